#include "tune/objectives/games.h"

#include "optim/optimiser.h"
#include "tune/match/pair_runner.h"

enum { HALF_POINTS_IN_A_PAIR = 4, LEAST_PAIRS = 100 };

typedef struct {
    Objective objective;
    GamesRequest request;
    PairRunner runner;
    const double *points; // Being played,
    uint64_t round;       // on this round's openings.
} Games;

static PlayerValues candidate_at(Games *games, size_t point, Candidate *candidate) {
    Objective *objective = &games->objective;
    *candidate =
        objective_candidate(objective, games->request.start, games->points + point * (size_t)objective->space->size);
    return player_values_of(candidate);
}

static double share_lost(Games *games, int thread_index, PlayerValues first, PlayerValues second, uint64_t opening) {
    // The complement keeps these openings out of the match that judges the result.
    const GamePair pair = {first,   second,           games->request.reference.tunables, ~games->request.seed,
                           opening, .is_tuning = true};
    GameResult results[2] = {0};
    pair_runner_play_pair(&games->runner, thread_index, pair, results);
    return 1 - (double)(results[0].half_points + results[1].half_points) / HALF_POINTS_IN_A_PAIR;
}

static void play_reference(void *context, int thread_index, size_t item, double cost[]) {
    Games *games = context;
    const size_t pairs = (size_t)games->request.pairs;
    Candidate candidate;
    *cost = share_lost(games, thread_index, candidate_at(games, item / pairs, &candidate), games->request.reference,
                       games->round * pairs + item % pairs) /
            (double)pairs;
    candidate_free(&candidate);
}

static void play_opposite(void *context, int thread_index, size_t item, double difference[]) {
    Games *games = context;
    Candidate plus, minus;
    const double lost = share_lost(games, thread_index, candidate_at(games, 2 * item, &plus),
                                   candidate_at(games, 2 * item + 1, &minus), games->round * MAX_POINTS + item);
    *difference = 2 * lost - 1;
    candidate_free(&plus);
    candidate_free(&minus);
}

// Abandoning the step keeps it out of a checkpoint.
static void check_forfeits(Games *games) {
    Objective *objective = &games->objective;
    if (!pair_runner_check(&games->runner, &objective->error)) objective->failed = objective->abandoned = true;
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    Games *games = context;
    games->points = points;
    games->round = round;
    objective_share(&games->objective, (size_t)count, (size_t)games->request.pairs, 1, play_reference, costs);
    check_forfeits(games);
}

static void contrast(void *context, const double pairs[], int pair_count, uint64_t round, double differences[]) {
    Games *games = context;
    games->points = pairs;
    games->round = round;
    objective_share(&games->objective, (size_t)pair_count, 1, 1, play_opposite, differences);
    check_forfeits(games);
}

static void destroy(Objective *objective) { pair_runner_free(&((Games *)objective)->runner); }

Objective *games_objective(const ParameterSpace *space, const GamesRequest *request, const WorkContext *work_context,
                           Error *error) {
    Games *games = objective_create(sizeof *games, space, work_context, error);
    if (!games) return NULL;
    games->request = *request;

    Objective *objective = &games->objective;
    objective->problem.score = score;
    objective->problem.contrast = contrast;
    objective->problem.is_noisy = true;
    objective->unit = "share of points lost";
    objective->is_slow = true;
    objective->destroy = destroy;
    objective->least_evaluations = (double)LEAST_PAIRS / request->pairs;
    objective->least_contrasts = LEAST_PAIRS;
    objective->fingerprint = tunables_lasting_fingerprint(request->reference.tunables) +
                             request->settings.limits.nodes * MAX_POINTS +
                             match_settings_fingerprint(&request->settings) + (uint64_t)request->pairs;
    // So that a checkpoint outlives an upgrade, the built-in patterns do not count.
    Tunables reference = *request->reference.tunables;
    reference.uses_patterns &= reference.from_file.patterns;
    if (!board_game_is_chess(request->settings.game))
        objective->fingerprint += tunables_game_fingerprint(&reference, request->settings.game) +
                                  (uint64_t)request->settings.game->rules->player_count;
    if (pair_runner_init(&games->runner, work_context, request->settings, error)) return objective;
    objective_destroy(objective);
    return NULL;
}
