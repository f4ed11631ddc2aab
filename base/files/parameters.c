#include "base/files/parameters.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "base/files/lines.h"
#include "base/hash.h"

const FileFormat WEIGHTS_FORMAT = {"enroque-weights", 1, .description = "weights file"};

enum { GROUPS_IN_A_ROW = 8, MAX_PARAMETERS = 1024 };
static const size_t FILE_SIZE_LIMIT = 16 * MEBIBYTE;
static const char SEPARATORS[] = ",;=";

typedef struct {
    ParameterSet *sets;
    int set_count;
    bool started, ended;
    ParameterSet *set;
    const Parameter *current;
    int values_read;
    const Parameter *seen[MAX_PARAMETERS];
    int seen_count;
} ReadContext;

const Parameter *parameters_find(const ParameterTable *table, Text name) {
    for (int i = 0; i < table->count; i++)
        if (text_is(name, table->parameters[i].name)) return &table->parameters[i];
    return NULL;
}

static bool read_heading(Text name, Text *rest, Error *error) {
    int64_t version = 0;
    if (!text_is(name, WEIGHTS_FORMAT.name) || !text_to_integer(text_next_token(rest, SEPARATORS), &version) ||
        version < 1)
        return FAIL(error, "not a weights file: it must start with \"%s %" PRIu32 "\"", WEIGHTS_FORMAT.name,
                    WEIGHTS_FORMAT.version);
    return version <= WEIGHTS_FORMAT.version ||
           FAIL(error, "weights format %" PRId64 " needs a newer Enroque", version);
}

static bool finish_parameter(const ReadContext *reader, Error *error) {
    const Parameter *current = reader->current;
    if (!current || reader->values_read == current->count) return true;
    return FAIL(error, "%s has %d of its %d values", current->name, reader->values_read, current->count);
}

static bool start_parameter(ReadContext *reader, Text name, Error *error) {
    for (ParameterSet *set = reader->sets; set < reader->sets + reader->set_count; set++) {
        const Parameter *parameter = parameters_find(set->table, name);
        if (!parameter) continue;
        for (int i = 0; i < reader->seen_count; i++)
            if (reader->seen[i] == parameter) return FAIL(error, "%s is given twice", parameter->name);
        if (reader->seen_count < MAX_PARAMETERS) reader->seen[reader->seen_count++] = parameter;
        reader->current = parameter;
        reader->set = set;
        reader->values_read = 0;
        set->given++;
        if (set->is_given) set->is_given[parameter->first] = true;
        return true;
    }
    return FAIL(error, "no weight or parameter is named \"%.*s\"", TEXT_QUOTED(name));
}

static bool read_value(ReadContext *reader, Text token, Error *error) {
    const Parameter *current = reader->current;
    int64_t value = 0;
    if (!text_to_integer(token, &value)) return FAIL(error, "\"%.*s\" is not a whole number", TEXT_QUOTED(token));
    if (!current) return FAIL(error, "a value comes before any name");
    if (reader->values_read == current->count)
        return FAIL(error, "%s has more than its %d values", current->name, current->count);
    if (value < current->min || value > current->max)
        return FAIL(error, "%s must be from %d to %d, not %.*s", current->name, current->min, current->max,
                    TEXT_QUOTED(token));
    ((ParameterValue *)reader->set->values)[current->first + reader->values_read++] = (ParameterValue)value;
    reader->set->fingerprint += hash_chain((uint64_t)value, current->name, strlen(current->name));
    return true;
}

static bool read_token(ReadContext *reader, Text token, Text *rest, Error *error) {
    if (!reader->started) {
        reader->started = true;
        return read_heading(token, rest, error);
    }
    if (reader->ended) return FAIL(error, "\"%.*s\" comes after \"end\"", TEXT_QUOTED(token));
    if (char_is_one_of(token.start[0], "+-.0123456789")) return read_value(reader, token, error);
    if (!finish_parameter(reader, error)) return false;
    reader->ended = text_is(token, "end");
    return reader->ended || start_parameter(reader, token, error);
}

static bool read_lines(ReadContext *reader, LineReader *lines, Error *error) {
    Text line;
    LineStatus status;
    while ((status = lines_next(lines, &line, error)) == LINE_READ) {
        Text rest = text_next_field(&line, '#');
        for (Text token; (token = text_next_token(&rest, SEPARATORS)).length;)
            if (!read_token(reader, token, &rest, error)) return lines_locate(lines, error);
    }
    if (status != LINE_END) return false;
    if (!reader->started) return FAIL(error, "%s: not a weights file: it is empty", lines->name);
    if (reader->ended) return true;
    error_set(error, "the file is cut short: its last word must be \"end\"");
    return lines_locate(lines, error);
}

bool parameters_read(const char *name, Text contents, ParameterSet sets[], int set_count, Error *error) {
    for (int i = 0; i < set_count; i++)
        sets[i] = (ParameterSet){.table = sets[i].table, .values = sets[i].values, .is_given = sets[i].is_given};
    ReadContext reader = {.sets = sets, .set_count = set_count};
    LineReader lines;
    lines_open_text(&lines, name, contents);
    const bool read = read_lines(&reader, &lines, error);
    lines_close(&lines);
    return read;
}

bool parameters_load(const char *path, ParameterSet sets[], int set_count, Error *error) {
    Buffer contents = {0};
    const bool loaded = file_read_all(path, FILE_SIZE_LIMIT, &contents, error) &&
                        parameters_read(path, buffer_text(&contents), sets, set_count, error);
    buffer_free(&contents);
    return loaded;
}

static void write_parameter(Buffer *out, const Parameter *parameter, const ParameterValue values[]) {
    if (parameter->count == 1) {
        buffer_print(out, "%-32s %6d  # %s\n", parameter->name, values[0], parameter->meaning);
        return;
    }
    buffer_print(out, "%s  # %s", parameter->name, parameter->meaning);
    for (int i = 0; i < parameter->count; i++) {
        const bool starts_row = i % (GROUPS_IN_A_ROW * parameter->width) == 0;
        buffer_print(out, "%s %4d", starts_row ? "\n  " : i % parameter->width == 0 ? "," : "", values[i]);
    }
    buffer_print(out, "\n");
}

void parameters_write(Buffer *out, const ParameterSet sets[], int set_count) {
    buffer_print(out, "%s %" PRIu32 "\n", WEIGHTS_FORMAT.name, WEIGHTS_FORMAT.version);
    for (const ParameterSet *set = sets; set < sets + set_count; set++)
        for (int i = 0; i < set->table->count; i++) {
            const Parameter *parameter = &set->table->parameters[i];
            write_parameter(out, parameter, (const ParameterValue *)set->values + parameter->first);
        }
    buffer_print(out, "end\n");
}
