#include "tune/objectives/user_traces.h"

#include <float.h>

#include "base/hash.h"
#include "base/memory.h"
#include "tune/objectives/texel_linear.h"

// Neighbouring rows may be of one game, so rows are held out in blocks: every tenth. A block runs on to its game's end.
enum {
    BLOCKS_FOR_ONE_HELD_OUT = 10,
    MAX_BLOCK_ROWS = 1000,
    MAX_GAME_ROWS = 600,
    LEAST_BLOCKS = 40,
    MAX_MEASURED_ROWS = 100000
};
// No move changes the phase by this much.
static const float PHASE_JUMP = 0.3F;

// The sigmoid's scale in centipawns, and in the traces' units. Local search moves by whole ones of those.
static const double SCALE_IN_CENTIPAWNS = 180, SCALE_IN_UNITS = 720;
// A weight's range lets its term move the sigmoid's argument this far.
static const double MAX_LOGITS = 32;
// Adam may have to carry a queen from 0 to its value.
static const double GRADIENT_CENTIPAWNS = 4;

typedef struct {
    LinearTexel linear;
    Traces held_out;
    uint8_t *clusters; // By held-out row.
    float *values[2];  // Of the points being measured or compared.
} UserTraces;

static ShortText user_weight_name(const UserTerm *term, int phase) {
    ShortText name;
    snprintf(name.text, sizeof name.text, "%s.%s", term->name, phase ? "end" : "middle");
    return name;
}

bool user_traces_freeze(TraceFile *file, const char *names, Error *error) {
    for (Text rest = text_of(names), name; (name = text_next_token(&rest, ",")).length;) {
        bool is_known = false;
        for (UserTerm *term = file->terms; term < file->terms + file->term_count; term++)
            for (int phase = 0; phase < 2; phase++) {
                if (!text_matches(name, term->name) && !text_matches(name, user_weight_name(term, phase).text))
                    continue;
                if (!term->has_start)
                    return FAIL(error, "%s has no weight to keep: give it one in the file of --start", term->name);
                term->is_frozen[phase] = is_known = true;
            }
        if (!is_known) return FAIL(error, "no term is named \"%.*s\"", TEXT_QUOTED(name));
    }
    return true;
}

static bool fill_space(ParameterSpace *space, const UserTracesRequest *request, Error *error) {
    const TraceFile *file = request->file;
    if (!parameter_space_allocate(space, 2 * file->term_count, error)) return false;
    for (int value = 0; value < 2 * file->term_count; value++) {
        const UserTerm *term = &file->terms[value / 2];
        if (term->is_frozen[value % 2]) continue;
        const double start = term->weights[value % 2];
        const double reach = MAX_LOGITS * request->scale / (term->largest_count > 0 ? fmin(term->largest_count, 1) : 1);
        const TunedParameter slot = {.name = user_weight_name(term, value % 2), .offset = value, .width = 1};
        parameter_space_add(space, &slot, (Dimension){DIMENSION_REAL, start - reach, start + reach, start, .step = 1},
                            error);
    }
    return space->size > 0 || FAIL(error, "every term is frozen");
}

double *user_traces_weights(const TraceFile *file, const ParameterSpace *space, const double point[]) {
    double *weights = calloc(2 * (size_t)file->term_count, sizeof *weights);
    for (int value = 0; weights && value < 2 * file->term_count; value++)
        weights[value] = file->terms[value / 2].weights[value % 2];
    for (int i = 0; weights && point && i < space->size; i++) weights[space->slots[i].offset] = point[i];
    return weights;
}

// Counts that are not small whole numbers are stored as fractions of their term's largest.
static bool choose_count_units(Traces *traces, const TraceFile *file, Error *error) {
    for (int i = 0; i < file->term_count; i++) {
        const UserTerm *term = &file->terms[i];
        if (!term->has_fraction && term->largest_count <= INT16_MAX) continue;
        if (!traces->count_units) {
            if (!(traces->count_units = calloc((size_t)file->term_count, sizeof(float))))
                return FAIL(error, "out of memory");
            for (int each = 0; each < file->term_count; each++) traces->count_units[each] = 1;
        }
        traces->count_units[i] = fmaxf(term->largest_count / INT16_MAX, FLT_MIN);
    }
    return true;
}

static bool copy_rows(Traces *traces, const TraceFile *file, const size_t order[], const float count_units[],
                      Error *error) {
    size_t total = 0, used = 0;
    for (size_t i = 0; i < traces->count; i++) total += file->rows[order[i]].end - file->rows[order[i]].first;
    traces->rows = calloc(traces->count + 1, sizeof *traces->rows);
    traces->coefficients = calloc(total + 1, sizeof *traces->coefficients);
    if (!traces->rows || !traces->coefficients) return FAIL(error, "out of memory for %zu rows", file->row_count);
    for (size_t i = 0; i < traces->count; i++) {
        const TraceRow *row = &file->rows[order[i]];
        const long middlegame = lrintf(row->shares[0] * BLEND_ONE),
                   both = lrintf((row->shares[0] + row->shares[1]) * BLEND_ONE);
        const double most = MAX_LOGITS * SCALE_IN_UNITS,
                     offset = clamp_real(row->offset / traces->score_unit, -most, most);
        traces->rows[i] = (TexelEntry){.shares = {(uint16_t)middlegame, (uint16_t)(both - middlegame)},
                                       .offset = (int32_t)lrint(offset * BLEND_ONE),
                                       .target = (uint16_t)lrintf(row->result * UINT16_MAX),
                                       .first = used};
        for (const TermCount *each = file->counts + row->first; each < file->counts + row->end; each++)
            traces->coefficients[used++] =
                (Coefficient){each->term, (int16_t)lrintf(each->count / (count_units ? count_units[each->term] : 1))};
    }
    traces->rows[traces->count].first = used;
    return true;
}

// A result that is blended with a score changes from row to row, and so shows nothing.
static bool starts_game(const TraceRow *row) {
    const bool are_results = fmodf(row[0].result, 0.5F) == 0 && fmodf(row[-1].result, 0.5F) == 0;
    return (are_results && row[0].result != row[-1].result) || fabsf(row[0].phase - row[-1].phase) > PHASE_JUMP;
}

// The training rows are shuffled, since a mini-batch is a run of them.
static bool split_rows(UserTraces *self, const UserTracesRequest *request, Error *error) {
    const TraceFile *file = request->file;
    Traces *training = &self->linear.traces, *held_out = &self->held_out;
    *training = *held_out = (Traces){.unit = (float)(1 / SCALE_IN_UNITS / BLEND_ONE),
                                     .term_count = file->term_count,
                                     .score_unit = request->scale / SCALE_IN_UNITS};
    const size_t block_rows =
        min_size(file->row_count / BLOCKS_FOR_ONE_HELD_OUT / COMPARED_CLUSTERS + 1, MAX_BLOCK_ROWS);
    size_t *order = calloc(2 * file->row_count, sizeof *order);
    if (!order || !(self->clusters = malloc(file->row_count))) {
        free(order);
        return FAIL(error, "out of memory");
    }
    size_t *held_order = order + file->row_count;
    // Rows that show no games must still make enough blocks.
    const size_t longest_wait = min_size(file->row_count / LEAST_BLOCKS, MAX_GAME_ROWS);
    Random random = {request->seed};
    for (size_t row = 0, block = 0, block_end = block_rows; row < file->row_count; row++) {
        if (row >= block_end &&
            (request->has_fixed_blocks || row >= block_end + longest_wait || starts_game(&file->rows[row]))) {
            block++;
            block_end = row + block_rows;
        }
        if (block % BLOCKS_FOR_ONE_HELD_OUT == BLOCKS_FOR_ONE_HELD_OUT - 1) {
            self->clusters[held_out->count] = (uint8_t)(block / BLOCKS_FOR_ONE_HELD_OUT % COMPARED_CLUSTERS);
            held_order[held_out->count++] = row;
            continue;
        }
        const size_t partner = random_index(&random, training->count + 1);
        order[training->count++] = order[partner];
        order[partner] = row;
    }
    const bool copied = choose_count_units(training, file, error) &&
                        copy_rows(training, file, order, training->count_units, error) &&
                        copy_rows(held_out, file, held_order, training->count_units, error);
    free(order);
    return copied;
}

static double mean_error(const Traces *traces, size_t rows, const float values[]) {
    double sum = 0;
    for (size_t row = 0; row < rows; row++) sum += traces_row_error(traces, row, values);
    return rows ? sum / (double)rows : NAN;
}

static Measurement measure(Objective *objective, const double point[]) {
    UserTraces *self = (UserTraces *)objective;
    const Traces *training = &self->linear.traces;
    linear_texel_values(&self->linear, point, self->values[0]);
    return (Measurement){mean_error(training, min_size(training->count, MAX_MEASURED_ROWS), self->values[0]),
                         mean_error(&self->held_out, self->held_out.count, self->values[0])};
}

static void compare_cluster(void *context, int thread_index, size_t item, double cluster[]) {
    (void)thread_index;
    const UserTraces *self = context;
    for (size_t row = 0; row < self->held_out.count; row++) {
        if (self->clusters[row] != item) continue;
        cluster[0] += traces_row_error(&self->held_out, row, self->values[0]) -
                      traces_row_error(&self->held_out, row, self->values[1]);
        cluster[1]++;
    }
}

static Comparison compare(Objective *objective, const double start[], const double result[], int64_t evaluations) {
    (void)evaluations;
    UserTraces *self = (UserTraces *)objective;
    linear_texel_values(&self->linear, start, self->values[0]);
    linear_texel_values(&self->linear, result, self->values[1]);
    return objective_compare_clusters(objective, compare_cluster);
}

static void destroy(Objective *objective) {
    UserTraces *self = (UserTraces *)objective;
    traces_free(&self->held_out);
    free(self->clusters);
    free(self->values[0]);
    free(self->values[1]);
    linear_texel_destroy(objective);
}

static uint64_t fingerprint_of(const Traces *traces, const UserTracesRequest *request) {
    uint64_t hash = hash_bytes((const double[]){request->scale, request->prior}, 2 * sizeof(double));
    for (const TexelEntry *row = traces->rows; row < traces->rows + traces->count; row++)
        hash = hash_chain(hash + row->target + ((uint64_t)row->offset << 16), row->shares, sizeof row->shares);
    for (const UserTerm *term = request->file->terms; term < request->file->terms + traces->term_count; term++)
        if (term->is_frozen[0] || term->is_frozen[1]) hash = hash_chain(hash, term->weights, sizeof term->weights);
    return hash_chain(hash, traces->coefficients, traces->rows[traces->count].first * sizeof(Coefficient));
}

static bool prepare(UserTraces *self, ParameterSpace *space, const UserTracesRequest *request, Error *error) {
    LinearTexel *linear = &self->linear;
    Objective *objective = &linear->objective;
    linear_texel_init(linear, request->prior, request->scale, request->file->row_count);
    linear->centipawn = request->scale / SCALE_IN_CENTIPAWNS;
    objective->problem.gradient_scale = GRADIENT_CENTIPAWNS * linear->centipawn;
    objective->measure = measure;
    objective->compare = compare;
    objective->destroy = destroy;
    for (int i = 0; i < 2; i++)
        if (!(self->values[i] = calloc(2 * (size_t)request->file->term_count, sizeof(float))))
            return FAIL(error, "out of memory");
    double *weights = user_traces_weights(request->file, space, NULL);
    const bool is_ready = (weights || FAIL(error, "out of memory")) && split_rows(self, request, error) &&
                          linear_texel_start(linear, space, weights, error);
    free(weights);
    if (!is_ready) return false;
    objective->fingerprint = fingerprint_of(&linear->traces, request);
    work_note(objective->work_context, "%d terms, %zu rows to learn from, and %zu held out", request->file->term_count,
              linear->traces.count, self->held_out.count);
    return true;
}

Objective *user_traces_objective(ParameterSpace *space, const UserTracesRequest *request,
                                 const WorkContext *work_context, Error *error) {
    UserTraces *self =
        fill_space(space, request, error) ? objective_create(sizeof *self, space, work_context, error) : NULL;
    if (!self) return NULL;
    if (prepare(self, space, request, error)) return &self->linear.objective;
    objective_destroy(&self->linear.objective);
    return NULL;
}
