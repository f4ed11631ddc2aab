#include "tune/objectives/moves.h"

#include "base/hash.h"
#include "tune/match/player.h"

enum { POSITIONS_IN_AN_ITEM = 8, MEASUREMENTS = 6 };

typedef struct {
    Objective objective;
    const Tunables *start;
    const TestSets *tests;
    uint64_t nodes;
    Searcher *searchers[MAX_THREADS];
    const Suite *suite;   // Being searched,
    const double *points; // under these.
    Candidate compared[2];
} Moves;

static size_t items_in(const Suite *suite) { return (suite->count + POSITIONS_IN_AN_ITEM - 1) / POSITIONS_IN_AN_ITEM; }

static double points_missed_in(const Moves *moves, int thread_index, const Tunables *tunables,
                               const TestPosition *test) {
    Game game;
    game_start(&game, &test->position);
    searcher_clear(moves->searchers[thread_index]);
    const SearchRequest request = {.game = &game, .tunables = tunables, .limits = {.nodes = moves->nodes}};
    const SearchResult result = searcher_run(moves->searchers[thread_index], &request);
    return FULL_POINTS - test_position_points(test, &result);
}

static void search_item(void *context, int thread_index, size_t item, double points_missed[]) {
    Moves *moves = context;
    const ParameterSpace *space = moves->objective.space;
    const Suite *suite = moves->suite;
    Candidate candidate = objective_candidate(&moves->objective, moves->start,
                                              moves->points + item / items_in(suite) * (size_t)space->size);
    const size_t first = item % items_in(suite) * POSITIONS_IN_AN_ITEM;
    for (size_t i = first; i < min_size(first + POSITIONS_IN_AN_ITEM, suite->count); i++)
        *points_missed += points_missed_in(moves, thread_index, &candidate.tunables, &suite->tests[i]);
    candidate_free(&candidate);
}

static void search_suite(Moves *moves, const Suite *suite, const double points[], int count, double shares[]) {
    moves->suite = suite;
    moves->points = points;
    objective_share(&moves->objective, (size_t)count, items_in(suite), 1, search_item, shares);
    for (int i = 0; i < count; i++) shares[i] /= (double)suite->count * FULL_POINTS;
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    Moves *moves = context;
    search_suite(moves, &moves->tests->training, points, count, costs);
}

static Measurement measure(Objective *objective, const double point[]) {
    Moves *moves = (Moves *)objective;
    Measurement measurement = {NAN, NAN};
    search_suite(moves, &moves->tests->training, point, 1, &measurement.training);
    if (moves->tests->held_out.count) search_suite(moves, &moves->tests->held_out, point, 1, &measurement.held_out);
    return measurement;
}

static void compare_cluster(void *context, int thread_index, size_t item, double cluster[]) {
    const Moves *moves = context;
    const Suite *suite = &moves->tests->held_out;
    for (size_t i = item; i < suite->count; i += COMPARED_CLUSTERS) {
        cluster[0] += (points_missed_in(moves, thread_index, &moves->compared[0].tunables, &suite->tests[i]) -
                       points_missed_in(moves, thread_index, &moves->compared[1].tunables, &suite->tests[i])) /
                      FULL_POINTS;
        cluster[1]++;
    }
}

static Comparison compare(Objective *objective, const double start[], const double result[], int64_t evaluations) {
    (void)evaluations;
    Moves *moves = (Moves *)objective;
    moves->compared[0] = objective_candidate(objective, moves->start, start);
    moves->compared[1] = objective_candidate(objective, moves->start, result);
    const Comparison comparison = objective_compare_clusters(objective, compare_cluster);
    for (size_t i = 0; i < COUNT_OF(moves->compared); i++) candidate_free(&moves->compared[i]);
    return comparison;
}

static void destroy(Objective *objective) {
    for (int thread_index = 0; thread_index < MAX_THREADS; thread_index++)
        searcher_destroy(((Moves *)objective)->searchers[thread_index]);
}

Objective *moves_objective(const ParameterSpace *space, const Tunables *start, const TestSets *tests, uint64_t nodes,
                           const WorkContext *work_context, Error *error) {
    Moves *moves = objective_create(sizeof *moves, space, work_context, error);
    if (!moves) return NULL;
    moves->start = start;
    moves->tests = tests;
    moves->nodes = nodes;

    Objective *objective = &moves->objective;
    objective->problem.score = score;
    objective->problem.has_goal = true;
    objective->unit = "share of points missed";
    objective->measurements = MEASUREMENTS;
    objective->is_slow = true;
    objective->measure = measure;
    objective->compare = compare;
    objective->destroy = destroy;
    objective->fingerprint = nodes;
    for (size_t i = 0; i < tests->training.count; i++) {
        const TestPosition *test = &tests->training.tests[i];
        objective->fingerprint += hash_chain(test->position.key, test->best, (size_t)test->best_count * sizeof(Move));
    }

    for (int thread_index = 0; thread_index < pool_size(work_context->pool); thread_index++)
        if (!(moves->searchers[thread_index] = searcher_for_nodes(nodes, error))) {
            objective_destroy(objective);
            return NULL;
        }
    return objective;
}
