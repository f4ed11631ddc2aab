#include "tune/objectives/objective.h"

#include "base/memory.h"

enum { LEAST_EXACT_EVALUATIONS = 8 };

void *objective_create(size_t size, const ParameterSpace *space, const WorkContext *work_context, Error *error) {
    Objective *objective = memory_allocate_zeroed(size);
    if (!objective) {
        error_set(error, "out of memory");
        return NULL;
    }
    objective->problem = (Problem){.size = space->size, .dimensions = space->dimensions, .context = objective};
    objective->space = space;
    objective->work_context = work_context;
    objective->least_evaluations = LEAST_EXACT_EVALUATIONS;
    return objective;
}

void objective_destroy(Objective *objective) {
    if (!objective) return;
    if (objective->destroy) objective->destroy(objective);
    free(objective->results);
    memory_free(objective);
}

Candidate objective_candidate(Objective *objective, const Tunables *base, const double point[]) {
    Candidate candidate;
    if (!parameter_space_apply(objective->space, base, point, &candidate)) objective->lacks_memory = true;
    return candidate;
}

static void fail_for_memory(Objective *objective) {
    error_set(&objective->error, "out of memory");
    objective->failed = objective->abandoned = true;
}

void objective_share(Objective *objective, size_t groups, size_t items_each, size_t width, ItemWork *work,
                     double sums[]) {
    for (size_t i = 0; i < groups * width; i++) sums[i] = 0;
    const size_t items = groups * items_each;
    double *results = memory_grow(objective->results, &objective->results_capacity, items * width, sizeof *results);
    if (!results) {
        fail_for_memory(objective);
        return;
    }
    objective->results = results;
    const ParallelLoop loop = {items, width, work, objective, objective->is_slow, objective->deadline};
    objective->abandoned = objective->abandoned || !work_parallel_for(objective->work_context, &loop, results);
    if (objective->lacks_memory) fail_for_memory(objective);
    for (size_t item = 0; item < items && !objective->abandoned; item++)
        for (size_t i = 0; i < width; i++) sums[item / items_each * width + i] += results[item * width + i];
}

Comparison objective_compare_clusters(Objective *objective, ItemWork *work) {
    double results[COMPARED_CLUSTERS][2];
    objective_share(objective, COMPARED_CLUSTERS, 1, 2, work, results[0]);
    GainCluster clusters[COMPARED_CLUSTERS];
    for (int i = 0; i < COMPARED_CLUSTERS; i++) clusters[i] = (GainCluster){results[i][0], results[i][1]};
    return (Comparison){gain_of_clusters(clusters, COMPARED_CLUSTERS), NAN, NAN};
}
