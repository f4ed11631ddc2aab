#include "tune/fit/checkpoint.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "tune/fit/checkpoint_v2.h"

const FileFormat TUNING_FORMAT = {"enroque-tuning", 3, .description = "tuning checkpoint"};
static const size_t FILE_SIZE_LIMIT = 256 * MEBIBYTE;
static const char OLD_RUN_MARK[] = "v2 only=";

static uint64_t fingerprint_of(const RunRequest *request, const Objective *objective, uint32_t version) {
    const OptimiserSettings *settings = &request->settings;
    char text[256];
    const int length =
        snprintf(text, sizeof text, "%s %" PRIu64 " %d %d %d %" PRId64 " %d %d %d %d %a %" PRId64,
                 request->method->name, settings->seed, settings->population, settings->steepest, settings->sideways,
                 settings->restarts, (int)settings->cooling, settings->stochastic, (int)settings->encoding,
                 (int)settings->selection, request->seconds, request->evaluations);
    // This is 0 with the defaults, which keeps the fingerprints of version 1.
    const double others[] = {settings->spsa_step, settings->spsa_rate, settings->diagonal, settings->from != NULL};
    const uint64_t of_others =
        hash_bytes(others, sizeof others) - hash_bytes((double[COUNT_OF(others)]){0}, sizeof others);
    uint64_t fingerprint = hash_bytes(text, (size_t)length) + of_others + objective->fingerprint;
    if (request->start) fingerprint += tunables_lasting_fingerprint(request->start);
    const Tunables *players[] = {request->start, request->reference};
    for (size_t i = 0; i < COUNT_OF(players); i++)
        if (players[i])
            fingerprint += version < 3 ? checkpoint_v2_search_fingerprint(players[i])
                                       : players[i]->from_file.parameters_fingerprint;
    return fingerprint + (version < 3 ? checkpoint_v2_space_fingerprint(objective->space, request->start) : 0);
}

// The user's choice of values, and then a line for each dimension. Enroque's own ranges and starts may change with a
// release, so they are left out.
static void describe_space(Buffer *out, const RunRequest *request, const ParameterSpace *space) {
    buffer_print(out, "%s%s\n",
                 request->began_before_v3 ? OLD_RUN_MARK : "only=", request->names ? request->names : "");
    for (int i = 0; i < space->size; i++) {
        const TunedParameter *slot = &space->slots[i];
        const Dimension *dimension = &space->dimensions[i];
        buffer_print(out, "%s%s%s", slot->name.text, slot->type == VALUE_COMBO ? "=" : "", slot->choice.text);
        if (slot->owner == OWNER_USER)
            buffer_print(out, " %s %s %s %s", number_text(dimension->min).text, number_text(dimension->max).text,
                         number_text(dimension->start).text, number_text(dimension->step).text);
        if (dimension->schedule == SCHEDULE_OPENBENCH)
            buffer_print(out, " R_end=%s", number_text(dimension->rate).text);
        if (dimension->schedule == SCHEDULE_WEATHER_FACTORY) buffer_print(out, " weather-factory");
        buffer_print(out, "\n");
    }
}

bool tuning_checkpoint_save(const Run *run, const RunRequest *request, const Objective *objective, Error *error) {
    Buffer body = {0};
    describe_space(&body, request, objective->space);
    binary_put(&body, 0, 1);
    binary_put(&body, fingerprint_of(request, objective, TUNING_FORMAT.version), 8);
    binary_put_double(&body, run->seconds);
    binary_put(&body, (uint64_t)run->curve_length, 1);
    for (const CurvePoint *point = run->curve; point < run->curve + run->curve_length; point++) {
        binary_put_double(&body, point->seconds);
        binary_put(&body, (uint64_t)point->evaluations, 8);
        binary_put_double(&body, point->measurement.training);
        binary_put_double(&body, point->measurement.held_out);
    }
    optimiser_save(&run->optimiser, &body);
    binary_put(&body, (uint64_t)run->path_length, 1);
    for (size_t i = 0; i < run_path_values(run); i++) binary_put_double(&body, run->path[i]);
    const bool saved = binary_save_checksummed(request->checkpoint_path, &TUNING_FORMAT, &body, error);
    buffer_free(&body);
    return saved;
}

typedef struct {
    Buffer contents;
    uint32_t version;
    Text space;
    BinaryReader body; // What follows the space.
} Checkpoint;

// Free its contents whether or not this succeeds.
static bool read_file(Checkpoint *file, const char *path, Error *error) {
    *file = (Checkpoint){.space = text_of("")};
    if (!binary_load_checksummed(path, &TUNING_FORMAT, FILE_SIZE_LIMIT, &file->contents, &file->body, error))
        return false;
    file->version = binary_version(buffer_text(&file->contents));
    if (file->version >= 3) file->space = text_next_field(&file->body.rest, '\0');
    return true;
}

static const char REMEDY[] = "repeat those, or delete it to start afresh";

static bool check_space(Text saved, const RunRequest *request, const ParameterSpace *space, Error *error) {
    Buffer description = {0};
    describe_space(&description, request, space);
    bool is_same = true;
    for (Text rest = buffer_text(&description); is_same && (saved.length || rest.length);) {
        const Text old = text_next_field(&saved, '\n'), new = text_next_field(&rest, '\n');
        is_same = text_equals(old, new) ||
                  FAIL(error, "it belongs to a run with other parameters (\"%.*s\" in place of \"%.*s\"): %s",
                       TEXT_QUOTED(old), TEXT_QUOTED(new), REMEDY);
    }
    buffer_free(&description);
    return is_same;
}

// Version 1 has no path.
static bool decode_path(Run *run, BinaryReader *body) {
    if (body->rest.length) run->path_length = min_int((int)binary_take(body, 1), MAX_PATH_POINTS);
    for (size_t i = 0; i < run_path_values(run); i++) run->path[i] = binary_take_double(body);
    return binary_is_spent(body);
}

static bool decode(Checkpoint *file, Run *run, const RunRequest *request, const Objective *objective, Error *error) {
    BinaryReader *body = &file->body;
    if (file->version >= 3 && !check_space(file->space, request, objective->space, error)) return false;
    if (binary_take(body, 8) != fingerprint_of(request, objective, file->version))
        return FAIL(error, "it belongs to a run with other data or settings: %s", REMEDY);
    run->seconds = binary_take_double(body);
    run->curve_length = clamp_int((int)binary_take(body, 1), 1, MAX_CURVE_POINTS);
    for (CurvePoint *point = run->curve; point < run->curve + run->curve_length; point++) {
        point->seconds = binary_take_double(body);
        point->evaluations = (int64_t)binary_take(body, 8);
        point->measurement.training = binary_take_double(body);
        point->measurement.held_out = binary_take_double(body);
    }
    const SavedLayout layout = file->version < 3 ? LAYOUT_FORMER : LAYOUT_CURRENT;
    return (run->seconds >= 0 && optimiser_restore(&run->optimiser, body, layout) && decode_path(run, body)) ||
           FAIL(error, "it does not fit this run");
}

bool tuning_checkpoint_load(Run *run, const RunRequest *request, const Objective *objective, Error *error) {
    Checkpoint file;
    const bool loaded =
        read_file(&file, request->checkpoint_path, error) &&
        (decode(&file, run, request, objective, error) || FAIL_IN(error, "%s", request->checkpoint_path));
    buffer_free(&file.contents);
    return loaded;
}

void tuning_checkpoint_names(Buffer *out, const char *path, const char *names) {
    Checkpoint file;
    const bool is_read = read_file(&file, path, &(Error){0});
    if (is_read && file.version < 3) checkpoint_v2_names(out, names);
    text_next_field(&file.space, '=');
    if (is_read && text_equals(text_next_field(&file.space, '\n'), text_trim(text_of(names))))
        while (file.space.length) {
            Text line = text_next_field(&file.space, '\n');
            const Text name = text_next_token(&line, "[."); // As in "material[2].end".
            buffer_print(out, "%.*s,", TEXT_WHOLE(name));
        }
    buffer_free(&file.contents);
}

bool tuning_checkpoint_began_before_v3(const char *path) {
    Checkpoint file;
    const bool is_old =
        read_file(&file, path, &(Error){0}) && (file.version < 3 || text_starts_with(file.space, OLD_RUN_MARK));
    buffer_free(&file.contents);
    return is_old;
}
