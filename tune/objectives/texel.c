#include "tune/objectives/texel.h"

#include "base/hash.h"
#include "tune/data/calibration.h"
#include "tune/objectives/texel_linear.h"

enum { SAMPLES_IN_AN_ITEM = 4096, MAX_MEASURED_IN_TRAINING = 100000 };

// Where all weights are linear, the optimisers work on traces. Otherwise every board is evaluated.
typedef struct {
    LinearTexel linear;
    TexelRequest request;
    const Samples *samples; // Being evaluated,
    const double *points;   // under these.
    Candidate compared[2];
} TexelObjective;

static double squared_error(const TexelRequest *request, const Candidate *candidate, const Sample *sample) {
    const double miss = sigmoid(sample_evaluate(tunables_evaluation(&candidate->tunables), sample) / request->scale) -
                        sample_target(sample, request->lambda, request->scale);
    return miss * miss;
}

static size_t items_in(const Samples *samples) {
    return (samples->count + SAMPLES_IN_AN_ITEM - 1) / SAMPLES_IN_AN_ITEM;
}

static void evaluate_item(void *context, int thread_index, size_t item, double error[]) {
    (void)thread_index;
    TexelObjective *positions = context;
    const TexelRequest *request = &positions->request;
    const Samples *samples = positions->samples;
    const ParameterSpace *space = positions->linear.objective.space;
    Candidate candidate = objective_candidate(&positions->linear.objective, request->start,
                                              positions->points + item / items_in(samples) * (size_t)space->size);

    const size_t first = item % items_in(samples) * SAMPLES_IN_AN_ITEM;
    double sum = 0;
    for (size_t i = first; i < min_size(first + SAMPLES_IN_AN_ITEM, samples->count); i++)
        sum += squared_error(request, &candidate, &samples->items[i]);
    candidate_free(&candidate);
    *error = sum / (double)samples->count;
}

static void evaluate(TexelObjective *positions, const Samples *samples, const double points[], int count,
                     double errors[]) {
    positions->samples = samples;
    positions->points = points;
    objective_share(&positions->linear.objective, (size_t)count, items_in(samples), 1, evaluate_item, errors);
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    TexelObjective *positions = context;
    const ParameterSpace *space = positions->linear.objective.space;
    evaluate(positions, &positions->request.data->training, points, count, costs);
    for (int i = 0; i < count; i++)
        costs[i] +=
            positions->linear.stiffness * parameter_space_distance(space, points + (size_t)i * (size_t)space->size);
}

// Always by the real evaluation, so that no shortcut of the traces can flatter it.
static Measurement measure(Objective *objective, const double point[]) {
    TexelObjective *positions = (TexelObjective *)objective;
    const Dataset *data = positions->request.data;
    const Samples some = {.items = data->training.items,
                          .count = min_size(data->training.count, MAX_MEASURED_IN_TRAINING)};
    Measurement measurement = {NAN, NAN};
    evaluate(positions, &some, point, 1, &measurement.training);
    if (data->held_out.count) evaluate(positions, &data->held_out, point, 1, &measurement.held_out);
    positions->samples = NULL;
    return measurement;
}

static void compare_cluster(void *context, int thread_index, size_t item, double cluster[]) {
    (void)thread_index;
    const TexelObjective *positions = context;
    const TexelRequest *request = &positions->request;
    const Samples *samples = &request->data->held_out;
    for (size_t index = 0; index < samples->count; index++) {
        const Sample *sample = &samples->items[index];
        if (sample->game % COMPARED_CLUSTERS != item) continue;
        cluster[0] += squared_error(request, &positions->compared[0], sample) -
                      squared_error(request, &positions->compared[1], sample);
        cluster[1]++;
    }
}

static Comparison compare(Objective *objective, const double start[], const double result[], int64_t evaluations) {
    (void)evaluations;
    TexelObjective *positions = (TexelObjective *)objective;
    positions->compared[0] = objective_candidate(objective, positions->request.start, start);
    positions->compared[1] = objective_candidate(objective, positions->request.start, result);
    const Comparison comparison = objective_compare_clusters(objective, compare_cluster);
    for (size_t i = 0; i < COUNT_OF(positions->compared); i++) candidate_free(&positions->compared[i]);
    return comparison;
}

static bool use_traces(LinearTexel *linear, ParameterSpace *space, const TexelRequest *request, Error *error) {
    const TraceContext tracing = {&request->start->weights, request->lambda, request->scale};
    double weights[2 * TERM_COUNT];
    for (size_t i = 0; i < COUNT_OF(weights); i++) weights[i] = ((const ParameterValue *)&request->start->weights)[i];
    return traces_build(&linear->traces, &request->data->training, tracing, error) &&
           linear_texel_start(linear, space, weights, error);
}

Objective *texel_objective(ParameterSpace *space, const TexelRequest *request, const WorkContext *work_context,
                           Error *error) {
    TexelObjective *positions = objective_create(sizeof *positions, space, work_context, error);
    if (!positions) return NULL;
    const Samples *training = &request->data->training;
    positions->request = *request;
    LinearTexel *linear = &positions->linear;
    linear_texel_init(linear, request->prior, request->scale, training->count);

    Objective *objective = &linear->objective;
    objective->problem.score = score;
    objective->measure = measure;
    objective->compare = compare;
    objective->is_slow = !parameter_space_is_linear(space);
    const double settings[] = {request->lambda, request->scale, linear->stiffness};
    objective->fingerprint = hash_chain(samples_fingerprint(training), settings, sizeof settings);
    if (objective->is_slow || use_traces(linear, space, request, error)) return objective;
    objective_destroy(objective);
    return NULL;
}
