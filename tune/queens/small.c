#include "tune/queens/small.h"

static void count_attacks(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    const int size = *(const int *)context;
    for (int i = 0; i < count; i++, points += size) {
        uint8_t rows[MAX_SMALL_QUEENS] = {0}, rising[2 * MAX_SMALL_QUEENS] = {0}, falling[2 * MAX_SMALL_QUEENS] = {0};
        int pairs = 0;
        for (int column = 0; column < size; column++) {
            const int row = (int)points[column];
            pairs += rows[row]++ + rising[row + size - column]++ + falling[row + column]++;
        }
        costs[i] = pairs;
    }
}

bool queens_try(int size, const Method *method, OptimiserSettings settings, int runs, int64_t evaluations,
                QueensStats *stats, Error *error) {
    Dimension columns[MAX_SMALL_QUEENS];
    for (int column = 0; column < size; column++)
        columns[column] = (Dimension){DIMENSION_CHOICE, 0, size - 1, 0, .step = 1};
    const Problem problem = {
        .size = size, .dimensions = columns, .context = &size, .score = count_attacks, .has_goal = true};
    Random seeds = {settings.seed};
    settings.random_start = true;

    for (*stats = (QueensStats){0}; stats->runs < runs; stats->runs++) {
        settings.seed = random_next(&seeds);
        Optimiser optimiser;
        const bool made = optimiser_init(&optimiser, method, &problem, settings, error);
        while (made && !optimiser.finished && (!evaluations || optimiser.evaluations < evaluations))
            optimiser_step(&optimiser, evaluations ? (double)optimiser.evaluations / (double)evaluations : 0);
        const bool solved = optimiser.best_cost == 0;
        stats->solved += solved;
        const double steps = (double)(optimiser.needs.walks ? optimiser.moves : optimiser.steps);
        if (solved)
            stats->steps_when_solved += steps;
        else
            stats->steps_when_stuck += steps;
        optimiser_free(&optimiser);
        if (!made) return false;
    }
    return true;
}
