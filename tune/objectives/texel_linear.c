// Texel tuning of linear weights, with a fast path for each family of methods: a gradient, one pass for a whole
// population, and an index for walkers.
#include "base/memory.h"
#include "optim/optimiser.h"
#include "tune/objectives/term_index.h"
#include "tune/objectives/texel.h"

enum {
    ROWS_IN_AN_ITEM = 2048,
    MAX_ROWS_SCORED_WHOLE = 65536, // Beyond that, many generations on samples get further than a few on all.
    SAMPLE_ROWS = 16384,
    BATCH_ROWS = 8192,
    BATCH_ITEMS = 8,
    DEFAULT_EPOCHS = 30,
    MIN_GRADIENT_ROUNDS = 3000,    // Each moves a weight by about one at most.
    ENTRIES_WORTH_SHARING = 60000, // Fewer take less time than waking the threads.
};
// A dimension's step changes the score of the average position by about the first, and is at most the second.
static const double STEP_EFFECT = 1.5, MAX_STEP = 16;

typedef struct {
    RowState *states;
    int64_t error;
    double distance;
} Walker;

typedef struct {
    TexelObjective positions;
    Traces traces;
    int hands;

    CandidateBatch candidates;
    float values[LINEAR_VALUE_COUNT];
    Range batch;

    TermIndex index; // Built when the first walker is placed.
    Walker walkers[MAX_WALKERS];
    const double *points;
    const Probe *probes;
    int probe_count;
} Linear;

static const ParameterSpace *parameter_space_of(const Linear *linear) { return linear->positions.objective.space; }
static const ParameterValue *start_values(const Linear *linear) {
    return (const ParameterValue *)&linear->positions.request.start->weights;
}

static int batch_count(const Linear *linear, size_t rows) { return (int)((linear->traces.count + rows - 1) / rows); }

// Selects the round's mini-batch of about that many rows, and returns its size.
static size_t choose_batch(Linear *linear, size_t rows, uint64_t round) {
    const int batches = batch_count(linear, rows);
    linear->batch = range_share(linear->traces.count, (int)(round % (uint64_t)batches), batches);
    return linear->batch.end - linear->batch.begin;
}

static void score_item(void *context, int thread_index, size_t item, double errors[]) {
    (void)thread_index;
    const Linear *linear = context;
    const size_t first = linear->batch.begin + item * ROWS_IN_AN_ITEM;
    traces_add_errors(&linear->traces, (Range){first, min_size(first + ROWS_IN_AN_ITEM, linear->batch.end)},
                      &linear->candidates, errors);
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    Linear *linear = context;
    const ParameterSpace *space = parameter_space_of(linear);
    const bool samples = linear->positions.objective.problem.scores_samples;
    const size_t rows = choose_batch(linear, samples ? SAMPLE_ROWS : linear->traces.count, round);
    for (int first = 0; first < count; first += CANDIDATE_BATCH_SIZE) {
        const int batch_size = min_int(CANDIDATE_BATCH_SIZE, count - first);
        for (int i = 0; i < batch_size; i++) {
            const double *point = points + (size_t)(first + i) * (size_t)space->size;
            for (int d = 0; d < space->size; d++)
                ((float *)linear->candidates.values[space->slots[d].offset])[i] = (float)point[d];
            costs[first + i] = linear->positions.stiffness * texel_distance(&linear->positions, point);
        }
        double errors[CANDIDATE_BATCH_SIZE];
        const size_t items = (rows + ROWS_IN_AN_ITEM - 1) / ROWS_IN_AN_ITEM;
        objective_share(&linear->positions.objective, 1, items, CANDIDATE_BATCH_SIZE, score_item, errors);
        for (int i = 0; i < batch_size; i++) costs[first + i] += errors[i] / (double)rows;
    }
}

static Range share_of(Range range, size_t part, int parts) {
    const Range share = range_share(range.end - range.begin, (int)part, parts);
    return (Range){range.begin + share.begin, range.begin + share.end};
}

static void differentiate_item(void *context, int thread_index, size_t item, double slopes[]) {
    (void)thread_index;
    const Linear *linear = context;
    traces_add_gradient(&linear->traces, share_of(linear->batch, item, BATCH_ITEMS), linear->values, slopes);
}

static void differentiate(void *context, const double point[], uint64_t round, float gradient[]) {
    Linear *linear = context;
    const ParameterSpace *space = parameter_space_of(linear);
    for (int d = 0; d < space->size; d++) linear->values[space->slots[d].offset] = (float)point[d];
    const size_t rows = choose_batch(linear, BATCH_ROWS, round);
    double slopes[LINEAR_VALUE_COUNT];
    objective_share(&linear->positions.objective, 1, BATCH_ITEMS, LINEAR_VALUE_COUNT, differentiate_item, slopes);
    for (int d = 0; d < space->size; d++)
        gradient[d] = (float)(slopes[space->slots[d].offset] / (double)rows +
                              2 * linear->positions.stiffness * (point[d] - space->dimensions[d].start));
}

static double cost_of(const Linear *linear, int64_t error, double distance) {
    return (double)error / INDEX_ERROR_ONE / (double)linear->traces.count + linear->positions.stiffness * distance;
}

static bool prepare_walker(Linear *linear, Walker *walker, Error *error) {
    if (!linear->index.entries && !term_index_build(&linear->index, &linear->traces, error)) return false;
    if (!walker->states) walker->states = memory_allocate(linear->traces.count * sizeof(RowState));
    return walker->states || FAIL(error, "out of memory");
}

static double place(void *context, int number, const double point[]) {
    Linear *linear = context;
    Objective *objective = &linear->positions.objective;
    Walker *walker = &linear->walkers[number];
    objective->failed = objective->failed || !prepare_walker(linear, walker, &objective->error);
    if (objective->failed) return WORST_COST;
    const Tunables tunables = parameter_space_apply(parameter_space_of(linear), linear->positions.request.start, point);
    walker->error = term_index_place(&linear->index, (const ParameterValue *)&tunables.weights, walker->states);
    walker->distance = texel_distance(&linear->positions, point);
    return cost_of(linear, walker->error, walker->distance);
}

// A probe, in the terms of the index.
typedef struct {
    int value, change;
    Range entries;
    double distance; // Of the walker after it.
} WeightChange;

static WeightChange weight_change_of(const Linear *linear, const double walkers[], const Probe *probe) {
    const ParameterSpace *space = parameter_space_of(linear);
    const double now = walkers[probe->walker * space->size + probe->index],
                 start = space->dimensions[probe->index].start;
    const int value = space->slots[probe->index].offset;
    return (WeightChange){value, (int)(probe->value - now), term_index_entries(&linear->index, value),
                          linear->walkers[probe->walker].distance +
                              (probe->value - now) * (probe->value + now - 2 * start)};
}

static void try_share(const Linear *linear, size_t part, int parts, double differences[]) {
    for (int i = 0; i < linear->probe_count; i++) {
        const WeightChange change = weight_change_of(linear, linear->points, &linear->probes[i]);
        differences[i] = (double)term_index_try(&linear->index, linear->walkers[linear->probes[i].walker].states,
                                                change.value, change.change, share_of(change.entries, part, parts));
    }
}

static void try_item(void *context, int thread_index, size_t item, double differences[]) {
    (void)thread_index;
    const Linear *linear = context;
    try_share(linear, item, linear->hands, differences);
}

static void probe(void *context, const double walkers[], Probe probes[], int count) {
    Linear *linear = context;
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
        objective_share(&linear->positions.objective, 1, (size_t)linear->hands, (size_t)count, try_item, differences);
    else
        try_share(linear, 0, 1, differences);
    for (int i = 0; i < count; i++)
        probes[i].cost = cost_of(linear, linear->walkers[probes[i].walker].error + (int64_t)differences[i],
                                 weight_change_of(linear, walkers, &probes[i]).distance);
}

static void move(void *context, const double walkers[], const Probe *taken) {
    Linear *linear = context;
    Walker *walker = &linear->walkers[taken->walker];
    const WeightChange change = weight_change_of(linear, walkers, taken);
    walker->error += term_index_apply(&linear->index, walker->states, change.value, change.change, change.entries);
    walker->distance = change.distance;
}

static void copy(void *context, int to, int from) {
    Linear *linear = context;
    const Walker *source = &linear->walkers[from];
    Walker *target = &linear->walkers[to];
    *target = (Walker){memcpy(target->states, source->states, linear->traces.count * sizeof(RowState)), source->error,
                       source->distance};
}

static const IncrementalCost INCREMENTAL = {place, probe, move, copy};

static void destroy(Objective *objective) {
    Linear *linear = (Linear *)objective;
    traces_free(&linear->traces);
    term_index_free(&linear->index);
    for (int i = 0; i < MAX_WALKERS; i++) memory_free(linear->walkers[i].states);
}

// A term that few positions have can take a longer step before it matters.
static void choose_steps(ParameterSpace *space, const Traces *traces) {
    double squares[LINEAR_VALUE_COUNT] = {0};
    for (const TexelEntry *row = traces->rows; row < traces->rows + traces->count; row++)
        for (const Coefficient *each = traces->coefficients + row->first; each < traces->coefficients + row[1].first;
             each++)
            for (int phase = 0; phase < 2; phase++) {
                const double effect = (double)each->count * row->shares[phase] / BLEND_ONE;
                squares[2 * each->term + phase] += effect * effect;
            }
    for (int d = 0; d < space->size; d++) {
        const double effect = sqrt(squares[space->slots[d].offset] / (double)traces->count);
        space->dimensions[d].step = effect * MAX_STEP > STEP_EFFECT ? fmax(STEP_EFFECT / effect, 1) : MAX_STEP;
    }
}

Objective *texel_linear_objective(ParameterSpace *space, const TexelRequest *request, const WorkContext *work_context,
                                  Error *error) {
    Linear *linear = objective_create(sizeof *linear, space, work_context, error);
    if (!linear) return NULL;
    Objective *objective = &linear->positions.objective;
    texel_init(&linear->positions, request);
    objective->destroy = destroy;
    const TraceContext tracing = {&request->start->weights, request->lambda, request->scale};
    if (!traces_build(&linear->traces, &request->data->training, tracing, error)) {
        objective_destroy(objective);
        return NULL;
    }
    choose_steps(space, &linear->traces);
    linear->hands = work_thread_total(work_context);
    for (int value = 0; value < LINEAR_VALUE_COUNT; value++) {
        linear->values[value] = start_values(linear)[value];
        for (int i = 0; i < CANDIDATE_BATCH_VECTORS; i++)
            linear->candidates.values[value][i] = vector_f32_of(linear->values[value]);
    }
    objective->problem.score = score;
    objective->problem.scores_samples = linear->traces.count > MAX_ROWS_SCORED_WHOLE;
    objective->problem.gradient = differentiate;
    objective->problem.incremental = &INCREMENTAL;
    objective->gradient_rounds =
        max_int64((int64_t)batch_count(linear, BATCH_ROWS) * DEFAULT_EPOCHS, MIN_GRADIENT_ROUNDS);
    return objective;
}
