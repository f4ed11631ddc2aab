#include "tune/objectives/texel_linear.h"

#include "base/memory.h"

enum {
    ROWS_IN_AN_ITEM = 2048,
    MAX_ROWS_SCORED_WHOLE = 65536, // Beyond that, many generations on samples get further than a few on all.
    SAMPLE_ROWS = 16384,
    BATCH_ROWS = 8192,
    BATCH_ITEMS = 8,
    DEFAULT_EPOCHS = 30,
    MEASUREMENTS = 30,
    MIN_GRADIENT_ROUNDS = 3000,    // Each moves a weight by about one at most.
    ENTRIES_WORTH_SHARING = 60000, // Fewer take less time than waking the threads.
};
// A dimension's step changes the score of the average position by about the first, and is at most the second.
static const double STEP_EFFECT = 1.5, MAX_STEP = 16;

static const double TYPICAL_SIGMOID_SLOPE = 0.2;

static const ParameterSpace *parameter_space_of(const LinearTexel *linear) { return linear->objective.space; }

// What a weight is multiplied by to give its value in the traces.
static double factor_of_value(const LinearTexel *linear, int value) {
    const float *count_units = linear->traces.count_units;
    return (count_units ? count_units[value / 2] : 1) / linear->traces.score_unit;
}

static double factor_of(const LinearTexel *linear, int dimension) {
    return factor_of_value(linear, parameter_space_of(linear)->slots[dimension].offset);
}

static void set_values(LinearTexel *linear, const double point[]) {
    const ParameterSpace *space = parameter_space_of(linear);
    for (int d = 0; d < space->size; d++)
        linear->values[space->slots[d].offset] = (float)(point[d] * factor_of(linear, d));
}

static int batch_count(const LinearTexel *linear, size_t rows) {
    return (int)((linear->traces.count + rows - 1) / rows);
}

// Selects the round's mini-batch of about that many rows, and returns its size.
static size_t choose_batch(LinearTexel *linear, size_t rows, uint64_t round) {
    const int batches = batch_count(linear, rows);
    linear->batch = range_share(linear->traces.count, (int)(round % (uint64_t)batches), batches);
    return linear->batch.end - linear->batch.begin;
}

static void score_item(void *context, int thread_index, size_t item, double errors[]) {
    (void)thread_index;
    const LinearTexel *linear = context;
    const size_t first = linear->batch.begin + item * ROWS_IN_AN_ITEM;
    traces_add_errors(&linear->traces, (Range){first, min_size(first + ROWS_IN_AN_ITEM, linear->batch.end)},
                      linear->candidates, errors);
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    LinearTexel *linear = context;
    const ParameterSpace *space = parameter_space_of(linear);
    const bool samples = linear->objective.problem.scores_samples;
    const size_t rows = choose_batch(linear, samples ? SAMPLE_ROWS : linear->traces.count, round);
    for (int first = 0; first < count; first += CANDIDATE_BATCH_SIZE) {
        const int batch_size = min_int(CANDIDATE_BATCH_SIZE, count - first);
        for (int i = 0; i < batch_size; i++) {
            const double *point = points + (size_t)(first + i) * (size_t)space->size;
            for (int d = 0; d < space->size; d++)
                ((float *)linear->candidates[space->slots[d].offset].vectors)[i] =
                    (float)(point[d] * factor_of(linear, d));
            costs[first + i] = linear->stiffness * parameter_space_distance(parameter_space_of(linear), point);
        }
        double errors[CANDIDATE_BATCH_SIZE];
        const size_t items = (rows + ROWS_IN_AN_ITEM - 1) / ROWS_IN_AN_ITEM;
        objective_share(&linear->objective, 1, items, CANDIDATE_BATCH_SIZE, score_item, errors);
        for (int i = 0; i < batch_size; i++) costs[first + i] += errors[i] / (double)rows;
    }
}

static Range share_of(Range range, size_t part, int parts) {
    const Range share = range_share(range.end - range.begin, (int)part, parts);
    return (Range){range.begin + share.begin, range.begin + share.end};
}

static void differentiate_item(void *context, int thread_index, size_t item, double slopes[]) {
    (void)thread_index;
    const LinearTexel *linear = context;
    traces_add_gradient(&linear->traces, share_of(linear->batch, item, BATCH_ITEMS), linear->values, slopes);
}

static void differentiate(void *context, const double point[], uint64_t round, float gradient[]) {
    LinearTexel *linear = context;
    const ParameterSpace *space = parameter_space_of(linear);
    set_values(linear, point);
    const size_t rows = choose_batch(linear, BATCH_ROWS, round);
    double *slopes = linear->slopes;
    objective_share(&linear->objective, 1, BATCH_ITEMS, traces_value_count(&linear->traces), differentiate_item,
                    slopes);
    for (int d = 0; d < space->size; d++)
        gradient[d] = (float)(slopes[space->slots[d].offset] * factor_of(linear, d) / (double)rows +
                              2 * linear->stiffness * (point[d] - space->dimensions[d].start));
}

static double cost_of(const LinearTexel *linear, int64_t error, double distance) {
    return (double)error / INDEX_ERROR_ONE / (double)linear->traces.count + linear->stiffness * distance;
}

static bool prepare_walker(LinearTexel *linear, TexelWalker *walker, Error *error) {
    if (!linear->index.entries && !term_index_build(&linear->index, &linear->traces, error)) return false;
    if (!walker->states) walker->states = memory_allocate(linear->traces.count * sizeof(RowState));
    return walker->states || FAIL(error, "out of memory");
}

static double place(void *context, int number, const double point[]) {
    LinearTexel *linear = context;
    Objective *objective = &linear->objective;
    TexelWalker *walker = &linear->walkers[number];
    objective->failed = objective->failed || !prepare_walker(linear, walker, &objective->error);
    if (objective->failed) return WORST_COST;
    set_values(linear, point);
    walker->error = term_index_place(&linear->index, linear->values, walker->states);
    walker->distance = parameter_space_distance(parameter_space_of(linear), point);
    return cost_of(linear, walker->error, walker->distance);
}

// A probe, in the terms of the index.
typedef struct {
    int value, change;
    Range entries;
    double distance; // Of the walker after it.
} WeightChange;

static WeightChange weight_change_of(const LinearTexel *linear, const double walkers[], const Probe *probe) {
    const ParameterSpace *space = parameter_space_of(linear);
    const double now = walkers[probe->walker * space->size + probe->index],
                 start = space->dimensions[probe->index].start;
    const int value = space->slots[probe->index].offset;
    const double factor = factor_of(linear, probe->index);
    const int change = term_index_round((float)(probe->value * factor)) - term_index_round((float)(now * factor));
    return (WeightChange){value, change, term_index_entries(&linear->index, value),
                          linear->walkers[probe->walker].distance +
                              (probe->value - now) * (probe->value + now - 2 * start)};
}

static void try_share(const LinearTexel *linear, size_t part, int parts, double differences[]) {
    for (int i = 0; i < linear->probe_count; i++) {
        const WeightChange change = weight_change_of(linear, linear->points, &linear->probes[i]);
        differences[i] = (double)term_index_try(&linear->index, linear->walkers[linear->probes[i].walker].states,
                                                change.value, change.change, share_of(change.entries, part, parts));
    }
}

static void try_item(void *context, int thread_index, size_t item, double differences[]) {
    (void)thread_index;
    const LinearTexel *linear = context;
    try_share(linear, item, linear->hands, differences);
}

static void probe(void *context, const double walkers[], Probe probes[], int count) {
    LinearTexel *linear = context;
    linear->points = walkers;
    linear->probes = probes;
    linear->probe_count = count;
    size_t entries = 0;
    for (int i = 0; i < count; i++) {
        const Range range = weight_change_of(linear, walkers, &probes[i]).entries;
        entries += range.end - range.begin;
    }
    double differences[MAX_PROBES] = {0};
    if (linear->hands > 1 && entries >= ENTRIES_WORTH_SHARING)
        objective_share(&linear->objective, 1, (size_t)linear->hands, (size_t)count, try_item, differences);
    else
        try_share(linear, 0, 1, differences);
    for (int i = 0; i < count; i++)
        probes[i].cost = cost_of(linear, linear->walkers[probes[i].walker].error + (int64_t)differences[i],
                                 weight_change_of(linear, walkers, &probes[i]).distance);
}

static void move(void *context, const double walkers[], const Probe *taken) {
    LinearTexel *linear = context;
    TexelWalker *walker = &linear->walkers[taken->walker];
    const WeightChange change = weight_change_of(linear, walkers, taken);
    walker->error += term_index_apply(&linear->index, walker->states, change.value, change.change, change.entries);
    walker->distance = change.distance;
}

static void copy(void *context, int to, int from) {
    LinearTexel *linear = context;
    const TexelWalker *source = &linear->walkers[from];
    TexelWalker *target = &linear->walkers[to];
    *target = (TexelWalker){memcpy(target->states, source->states, linear->traces.count * sizeof(RowState)),
                            source->error, source->distance};
}

static const IncrementalCost INCREMENTAL = {place, probe, move, copy};

void linear_texel_destroy(Objective *objective) {
    LinearTexel *linear = (LinearTexel *)objective;
    traces_free(&linear->traces);
    term_index_free(&linear->index);
    for (int i = 0; i < MAX_WALKERS; i++) memory_free(linear->walkers[i].states);
    memory_free(linear->candidates);
    free(linear->values);
    free(linear->slopes);
}

// A term that few positions have can take a longer step before it matters.
static void choose_steps(const LinearTexel *linear, ParameterSpace *space) {
    const Traces *traces = &linear->traces;
    double *squares = linear->slopes;
    for (const TexelEntry *row = traces->rows; row < traces->rows + traces->count; row++)
        for (const Coefficient *each = traces->coefficients + row->first; each < traces->coefficients + row[1].first;
             each++)
            for (int phase = 0; phase < 2; phase++) {
                const double effect = (double)each->count * row->shares[phase] / BLEND_ONE;
                squares[2 * each->term + phase] += effect * effect;
            }
    for (int d = 0; d < space->size; d++) {
        const double effect =
            sqrt(squares[space->slots[d].offset] / (double)traces->count) * factor_of(linear, d) * traces->score_unit;
        const double step = effect * MAX_STEP > STEP_EFFECT ? fmax(STEP_EFFECT / effect, 1) : MAX_STEP;
        space->dimensions[d].step = step * linear->centipawn;
    }
}

void linear_texel_init(LinearTexel *linear, double prior, double scale, size_t rows) {
    linear->stiffness = prior * pow(TYPICAL_SIGMOID_SLOPE / scale, 2) / (double)rows;
    linear->centipawn = 1;
    linear->objective.unit = "mean squared error";
    linear->objective.measurements = MEASUREMENTS;
    linear->objective.destroy = linear_texel_destroy;
}

bool linear_texel_start(LinearTexel *linear, ParameterSpace *space, const double fixed[], Error *error) {
    const size_t count = traces_value_count(&linear->traces);
    linear->values = calloc(count, sizeof *linear->values);
    linear->slopes = calloc(count, sizeof *linear->slopes);
    linear->candidates = memory_allocate(count * sizeof *linear->candidates);
    if (!linear->values || !linear->slopes || !linear->candidates) return FAIL(error, "out of memory");
    for (size_t value = 0; value < count; value++) {
        linear->values[value] = (float)(fixed[value] * factor_of_value(linear, (int)value));
        for (int i = 0; i < CANDIDATE_BATCH_VECTORS; i++)
            linear->candidates[value].vectors[i] = vector_f32_of(linear->values[value]);
    }
    choose_steps(linear, space);

    Objective *objective = &linear->objective;
    linear->hands = work_thread_total(objective->work_context);
    objective->problem.score = score;
    objective->problem.gradient = differentiate;
    // Without the index, walkers need exact scores.
    objective->problem.incremental = term_index_can_hold(&linear->traces) ? &INCREMENTAL : NULL;
    objective->problem.scores_samples = objective->problem.incremental && linear->traces.count > MAX_ROWS_SCORED_WHOLE;
    objective->gradient_rounds =
        max_int64((int64_t)batch_count(linear, BATCH_ROWS) * DEFAULT_EPOCHS, MIN_GRADIENT_ROUNDS);
    return true;
}

void linear_texel_values(LinearTexel *linear, const double point[], float values[]) {
    set_values(linear, point);
    memcpy(values, linear->values, traces_value_count(&linear->traces) * sizeof *values);
}
