#include "tune/objectives/positions.h"

#include "base/hash.h"
#include "tune/fit/calibration.h"

enum { SAMPLES_IN_AN_ITEM = 4096, MEASUREMENTS = 30, MAX_MEASURED_IN_TRAINING = 100000 };
static const double DEFAULT_SIGMOID_SLOPE = 0.2;

static size_t items_in(const Samples *samples) {
    return (samples->count + SAMPLES_IN_AN_ITEM - 1) / SAMPLES_IN_AN_ITEM;
}

static void evaluate_item(void *context, int member, size_t item, double error[]) {
    (void)member;
    const PositionsObjective *positions = context;
    const PositionsRequest *request = &positions->request;
    const Samples *samples = positions->samples;
    const Space *space = positions->objective.space;
    const Tunables tunables =
        space_apply(space, request->start, positions->points + item / items_in(samples) * (size_t)space->size);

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

static void evaluate(PositionsObjective *positions, const Samples *samples, const double points[], int count,
                     double errors[]) {
    positions->samples = samples;
    positions->points = points;
    objective_share(&positions->objective, (size_t)count, items_in(samples), 1, evaluate_item, errors);
}

double positions_distance(const PositionsObjective *positions, const double point[]) {
    const Space *space = positions->objective.space;
    double sum = 0;
    for (int i = 0; i < space->size; i++)
        sum += (point[i] - space->dimensions[i].start) * (point[i] - space->dimensions[i].start);
    return sum;
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    PositionsObjective *positions = context;
    evaluate(positions, &positions->request.data->training, points, count, costs);
    for (int i = 0; i < count; i++)
        costs[i] += positions->stiffness *
                    positions_distance(positions, points + (size_t)i * (size_t)positions->objective.space->size);
}

// Always by the real evaluation, so that no shortcut of the traces can flatter it.
static Measurement measure(Objective *objective, const double point[]) {
    PositionsObjective *positions = (PositionsObjective *)objective;
    const Dataset *data = positions->request.data;
    const Samples some = {.items = data->training.items,
                          .count = min_size(data->training.count, MAX_MEASURED_IN_TRAINING)};
    Measurement measurement = {NAN, NAN};
    evaluate(positions, &some, point, 1, &measurement.training);
    if (data->held_out.count) evaluate(positions, &data->held_out, point, 1, &measurement.held_out);
    positions->samples = NULL;
    return measurement;
}

void positions_init(PositionsObjective *positions, const PositionsRequest *request) {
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

Objective *positions_objective(Space *space, const PositionsRequest *request, const Workshop *workshop, Error *error) {
    if (space_is_linear(space)) return linear_objective(space, request, workshop, error);
    PositionsObjective *positions = objective_create(sizeof *positions, space, workshop, error);
    if (!positions) return NULL;
    positions_init(positions, request);
    positions->objective.is_slow = true;
    return &positions->objective;
}
