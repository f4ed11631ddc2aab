#include "tune/match/pair_runner.h"

#include "search/openings/random_opening.h"
#include "tune/match/game_loop.h"

// Judged openings are near level, so that the players decide the result. The others are short, for the same reason.
enum { OPENING_MARGIN = 120, UNJUDGED_OPENING_PLIES = 4 };

// Keeps a match's openings apart from those of datagen under the same seed.
static const uint64_t MATCH_STREAMS = (uint64_t)1 << 63;

// A file's openings are used once each. Later pairs add this many random plies, or one more, so that no game repeats.
enum { PLIES_AFTER_OPENING = 2 };

// The size of a TT goes by the nodes for each move. This many stand in where there is another limit.
enum { NODES_IN_A_TIMED_MOVE = 1 << 17 };

// Enough that one candidate whose values crash the engine does not end a tuning run.
enum { FORFEITS_TO_GIVE_UP = 16 };

static bool gives_sound_scores(PlayerSettings player) {
    return !player.depth && !player.algorithm && !player.plays_at_random;
}

// Only the scores of a chess engine are fit to judge openings and to adjudicate games.
static bool trusts_scores(const MatchSettings *settings) {
    return board_game_is_chess(settings->game) && gives_sound_scores(settings->players[0]) &&
           gives_sound_scores(settings->players[1]);
}

static Player *create_player(const MatchSettings *match, PlayerSettings settings, Error *error) {
    if (settings.plays_at_random) return random_player_create(match->game, error);
    if (settings.engine)
        return uci_player_create(settings.engine, match->limits, match->openings && match->openings->has_chess960,
                                 error);
    const Limits limits = settings.depth ? (Limits){.depth = settings.depth} : match->limits;
    const uint64_t nodes = match->limits.nodes ? match->limits.nodes : NODES_IN_A_TIMED_MOVE;
    return (Player *)internal_player_create(match->game, settings.algorithm, limits, nodes, error);
}

bool pair_runner_init(PairRunner *runner, const WorkContext *work_context, MatchSettings settings, Error *error) {
    *runner = (PairRunner){.work_context = work_context, .settings = settings};
    for (PairThread *thread = runner->threads; thread < runner->threads + pool_size(work_context->pool); thread++) {
        for (int i = 0; i < 2; i++)
            if (!(thread->players[i] = create_player(&settings, settings.players[i], error))) return false;
        if (!(thread->opening_judge = searcher_for_nodes(settings.limits.nodes, error))) return false;
    }
    return true;
}

void pair_runner_free(PairRunner *runner) {
    for (PairThread *thread = runner->threads; thread < runner->threads + MAX_THREADS; thread++) {
        for (int i = 0; i < 2; i++) player_close(thread->players[i]);
        searcher_destroy(thread->opening_judge);
    }
}

typedef struct {
    State state;
    unsigned first_seats; // A bit for each that the first player takes in the first game.
} Opening;

static Position opening_from_file(const Openings *file, Searcher *judge, const GamePair *pair, Random *random) {
    if (pair->may_repeat_opening) return file->positions[random_index(random, file->count)];
    const Position *position = &file->positions[pair->number % file->count];
    return pair->number < file->count
               ? *position
               : opening_draw_from(position, PLIES_AFTER_OPENING, judge, pair->judge, random, OPENING_MARGIN);
}

static Opening chess_opening(const Openings *file, Searcher *judge, const GamePair *pair, Random *random) {
    Opening opening = {.first_seats = 1U << WHITE};
    const Position start =
        file ? opening_from_file(file, judge, pair, random) : opening_draw(judge, pair->judge, random, OPENING_MARGIN);
    chess_set(&opening.state, &start);
    return opening;
}

// The players take alternate seats.
static Opening random_opening(const Rules *rules, Random *random) {
    Opening opening = {.state = rules_start(rules)};
    State *state = &opening.state;
    if (rules->shuffle) rules->shuffle(state, random);
    for (int plies = UNJUDGED_OPENING_PLIES + random_below(random, rules->player_count);
         plies > 0 && !rules_is_over(rules, state); plies--)
        rules->play(state, state, rules_random_move(rules, state, random));
    const int first_seat = random_below(random, rules->player_count);
    for (int i = 0; i < rules->player_count; i += 2)
        opening.first_seats |= 1U << (first_seat + i) % rules->player_count;
    return opening;
}

void pair_runner_play_pair(PairRunner *runner, int thread_index, GamePair pair, double half_points[2]) {
    const PairThread *thread = &runner->threads[thread_index];
    const Rules *rules = runner->settings.game->rules;
    const MatchSettings *settings = &runner->settings;
    const bool is_judged = trusts_scores(settings);
    Random random = random_stream(pair.seed, MATCH_STREAMS | pair.number);
    const Opening opening = is_judged || settings->openings
                                ? chess_opening(settings->openings, thread->opening_judge, &pair, &random)
                                : random_opening(rules, &random);

    for (int game = 0; game < 2 && !runner->has_given_up; game++) {
        const unsigned first_seats = game == 0 ? opening.first_seats : ~opening.first_seats;
        GameSetup setup = {.rules = rules,
                           .adjudication = is_judged ? ADJUDICATE_ALL : ADJUDICATE_NOTHING,
                           .clock = settings->limits.clock,
                           .increment = settings->limits.increment,
                           .dice = random, // Both games have the same rolls.
                           .choices = random_stream(random.state, first_seats),
                           .abandon = runner->work_context->interrupted};
        for (int seat = 0; seat < rules->player_count; seat++)
            setup.seats[seat] = thread->players[first_seats >> seat & 1 ? 0 : 1];
        thread->players[0]->new_game(thread->players[0], pair.first);
        thread->players[1]->new_game(thread->players[1], pair.second);

        GameOutcome outcome;
        if (!game_loop_run(setup, &opening.state, &outcome)) return;
        half_points[game] = outcome_half_points(outcome, first_seats);
        runner->played_out += !outcome.is_forfeit;
        if (outcome.is_forfeit && ++runner->forfeits >= FORFEITS_TO_GIVE_UP && !runner->played_out)
            runner->has_given_up = true;
    }
}

bool pair_runner_check(const PairRunner *runner, bool is_last, Error *error) {
    const Cluster *cluster = &runner->work_context->cluster;
    if (!cluster_any(cluster, runner->has_given_up) &&
        !(is_last && cluster_any(cluster, runner->forfeits > 0) && !cluster_any(cluster, runner->played_out > 0)))
        return true;
    for (size_t i = 0; i < COUNT_OF(runner->settings.players); i++) {
        const UciEngine *engine = runner->settings.players[i].engine;
        if (engine && engine->forfeits)
            return FAIL(error, "every game was forfeited: %s: %s", engine->path, engine->first_failure.message);
    }
    return FAIL(error, "every game was forfeited%s", cluster->others ? "" : " on time");
}
