#include "tune/objectives/texel.h"

#include "base/hash.h"
#include "tune/fit/calibration.h"

enum { SAMPLES_IN_AN_ITEM = 4096, MEASUREMENTS = 30, MAX_MEASURED_IN_TRAINING = 100000 };
static const double DEFAULT_SIGMOID_SLOPE = 0.2;

static size_t items_in(const Samples *samples) {
    return (samples->count + SAMPLES_IN_AN_ITEM - 1) / SAMPLES_IN_AN_ITEM;
}

static void evaluate_item(void *context, int thread_index, size_t item, double error[]) {
    (void)thread_index;
    const TexelObjective *positions = context;
    const TexelRequest *request = &positions->request;
    const Samples *samples = positions->samples;
    const ParameterSpace *space = positions->objective.space;
    const Tunables tunables = parameter_space_apply(space, request->start,
                                                    positions->points + item / items_in(samples) * (size_t)space->size);

    const size_t first = item % items_in(samples) * SAMPLES_IN_AN_ITEM;
    double sum = 0;
    for (size_t i = first; i < min_size(first + SAMPLES_IN_AN_ITEM, samples->count); i++) {
        const Sample *sample = &samples->items[i];
        const double miss = sigmoid(classical_for_white(&tunables.weights, sample) / request->scale) -
                            sample_target(sample, request->lambda, request->scale);
        sum += miss * miss;
    }
    *error = sum / (double)samples->count;
}

static void evaluate(TexelObjective *positions, const Samples *samples, const double points[], int count,
                     double errors[]) {
    positions->samples = samples;
    positions->points = points;
    objective_share(&positions->objective, (size_t)count, items_in(samples), 1, evaluate_item, errors);
}

double texel_distance(const TexelObjective *positions, const double point[]) {
    const ParameterSpace *space = positions->objective.space;
    double sum = 0;
    for (int i = 0; i < space->size; i++)
        sum += (point[i] - space->dimensions[i].start) * (point[i] - space->dimensions[i].start);
    return sum;
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    TexelObjective *positions = context;
    evaluate(positions, &positions->request.data->training, points, count, costs);
    for (int i = 0; i < count; i++)
        costs[i] += positions->stiffness *
                    texel_distance(positions, points + (size_t)i * (size_t)positions->objective.space->size);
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

void texel_init(TexelObjective *positions, const TexelRequest *request) {
    const Samples *training = &request->data->training;
    positions->request = *request;
    positions->stiffness = request->prior * pow(DEFAULT_SIGMOID_SLOPE / request->scale, 2) / (double)training->count;

    Objective *objective = &positions->objective;
    objective->problem.score = score;
    objective->unit = "mean squared error";
    objective->measurements = MEASUREMENTS;
    objective->measure = measure;
    const double settings[] = {request->lambda, request->scale, positions->stiffness};
    objective->fingerprint = hash_chain(samples_fingerprint(training), settings, sizeof settings);
}

Objective *texel_objective(ParameterSpace *space, const TexelRequest *request, const WorkContext *work_context,
                           Error *error) {
    if (parameter_space_is_linear(space)) return texel_linear_objective(space, request, work_context, error);
    TexelObjective *positions = objective_create(sizeof *positions, space, work_context, error);
    if (!positions) return NULL;
    texel_init(positions, request);
    positions->objective.is_slow = true;
    return &positions->objective;
}
