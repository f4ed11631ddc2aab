#include "tune/match/pair_runner.h"

#include "tune/match/pair_opening.h"

// Keeps a match's openings apart from those of datagen under the same seed.
static const uint64_t MATCH_STREAMS = (uint64_t)1 << 63;

// The size of a TT goes by the nodes for each move. This many stand in where there is another limit.
enum { NODES_IN_A_TIMED_MOVE = 1 << 17 };

// Once the engine has shown that it can play, an optimiser needs time to leave values that crash it.
enum { TUNING_FORFEITS_TO_GIVE_UP = 100, PLAYED_PER_TUNING_FORFEIT = 4 };

static bool gives_sound_scores(PlayerSettings player) {
    return !player.depth && !player.algorithm && !player.plays_at_random;
}

// Only the scores of a chess engine are fit to judge openings and to adjudicate games.
static bool trusts_scores(const MatchSettings *settings) {
    return board_game_is_chess(settings->game) && gives_sound_scores(settings->players[0]) &&
           gives_sound_scores(settings->players[1]);
}

static Player *create_player(const MatchSettings *match, int index, Error *error) {
    const PlayerSettings *settings = &match->players[index];
    const Limits limits = match_settings_limits_of(match, index);
    if (settings->plays_at_random) return random_player_create(match->game, error);
    if (settings->engine)
        return uci_player_create(settings->engine, limits, match->openings && match->openings->has_chess960, error);
    const uint64_t nodes = settings->depth ? match->limits.nodes : limits.nodes;
    return (Player *)internal_player_create(match->game, settings->algorithm, limits,
                                            nodes ? nodes : NODES_IN_A_TIMED_MOVE, error);
}

bool pair_runner_init(PairRunner *runner, const WorkContext *work_context, MatchSettings settings, Error *error) {
    *runner = (PairRunner){.work_context = work_context, .settings = settings};
    for (PairThread *thread = runner->threads; thread < runner->threads + pool_size(work_context->pool); thread++) {
        for (int i = 0; i < 2; i++)
            if (!(thread->players[i] = create_player(&settings, i, error))) return false;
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

// Only the first reason is kept.
static void give_up(PairRunner *runner, const char *what, const char *who, const char *cause) {
    if (!atomic_exchange(&runner->has_given_up, true))
        error_set(&runner->reason_to_give_up, "%s: %s: %s", what, who, cause);
}

static void count_forfeit(PairRunner *runner, UciEngine *engine, const GameOutcome *outcome, bool is_tuning) {
    const char *who = engine ? engine->path : "Enroque";
    if (outcome->termination == TERMINATION_IGNORED_LIMIT) {
        give_up(runner, "an engine ignores its limit, and needs one of another kind", who, outcome->cause);
        return;
    }
    if (engine) uci_engine_count_forfeit(engine, outcome->cause);
    if (runner->forfeits++ == 0) error_set(&runner->first_forfeit, "%s: %s", who, outcome->cause);
    const bool has_played = runner->played_out > 0;
    if (is_tuning && runner->forfeits >= TUNING_FORFEITS_TO_GIVE_UP &&
        runner->forfeits * PLAYED_PER_TUNING_FORFEIT > runner->played_out)
        give_up(runner, "more than one game in five was forfeited", who, outcome->cause);
    else if (++runner->forfeits_in_a_row >=
             (is_tuning && has_played ? TUNING_FORFEITS_TO_GIVE_UP : FORFEITS_TO_GIVE_UP))
        give_up(runner, has_played ? "game after game was forfeited" : "every game was forfeited", who, outcome->cause);
}

// One game of a pair.
typedef struct {
    const MatchSettings *settings;
    const GamePair *pair;
    const PairOpening *opening;
    int index;
} PairGame;

static unsigned first_seats(PairGame game) {
    return game.index ? ~game.opening->first_seats : game.opening->first_seats;
}
static int player_in(PairGame game, int seat) { return first_seats(game) >> seat & 1 ? 0 : 1; }

static void start_recording(PgnRecorder *recorder, PairGame game, GameSetup *setup) {
    const GamePair *pair = game.pair;
    *recorder = (PgnRecorder){.date = pair->pgn_header->date, .pair = pair->number, .game_in_pair = game.index};
    for (int side = 0; side < COLOR_COUNT; side++) {
        const int player = player_in(game, side);
        const Tunables *tunables = (player ? pair->second : pair->first).tunables;
        recorder->players[side] =
            (PgnPlayer){pair->pgn_header->names[player], match_settings_limits_of(game.settings, player),
                        game.settings->players[player].engine ? NULL : tunables};
    }
    pgn_recorder_start(recorder, chess_of(&game.opening->state), game.opening->book_line);
    setup->on_move = pgn_recorder_add_move;
    setup->context = recorder;
}

static bool play_game(PairRunner *runner, Player *const players[2], PairGame game, Random random,
                      GameOutcome *outcome) {
    GameSetup setup = {.rules = game.settings->game->rules,
                       .book_line = game.opening->book_line,
                       .adjudication = trusts_scores(game.settings) ? ADJUDICATE_ALL : ADJUDICATE_NOTHING,
                       .dice = random, // Both games have the same rolls.
                       .choices = random_stream(random.state, first_seats(game)),
                       .abandon = runner->work_context->interrupted};
    for (int seat = 0; seat < setup.rules->player_count; seat++) {
        const Limits limits = match_settings_limits_of(game.settings, player_in(game, seat));
        setup.seats[seat] = players[player_in(game, seat)];
        setup.clocks[seat] = game_clock_start(&limits);
    }
    players[0]->new_game(players[0], game.pair->first);
    players[1]->new_game(players[1], game.pair->second);
    if (!game.pair->pgn_header) return game_loop_run(setup, &game.opening->state, outcome);

    PgnRecorder recorder;
    start_recording(&recorder, game, &setup);
    const bool is_finished = game_loop_run(setup, &game.opening->state, outcome);
    if (is_finished) pgn_recorder_write(&recorder, outcome, game.pair->pgn);
    pgn_recorder_free(&recorder);
    return is_finished;
}

static PairOpening choose_opening(const MatchSettings *settings, const GamePair *pair, Searcher *searcher,
                                  Random *random) {
    const OpeningJudge judge = {searcher, pair->judge};
    const Openings *book = settings->openings;
    if (book)
        return pair_opening_from_book(book, pair->is_tuning ? random_index(random, book->count) : pair->number, judge,
                                      random);
    return trusts_scores(settings) ? pair_opening_level(judge, random)
                                   : pair_opening_unjudged(settings->game->rules, random);
}

bool pair_runner_play_pair(PairRunner *runner, int thread_index, GamePair pair, GameResult games[2]) {
    const PairThread *thread = &runner->threads[thread_index];
    const MatchSettings *settings = &runner->settings;
    Random random = random_stream(pair.seed, MATCH_STREAMS | pair.number);
    const PairOpening opening = choose_opening(settings, &pair, thread->opening_judge, &random);
    for (PairGame game = {settings, &pair, &opening, 0}; game.index < 2; game.index++) {
        GameOutcome outcome;
        if (runner->has_given_up || !play_game(runner, thread->players, game, random, &outcome)) return false;
        games[game.index] = (GameResult){outcome_half_points(outcome, first_seats(game)), outcome.termination};
        if (outcome.is_forfeit) {
            count_forfeit(runner, settings->players[games[game.index].half_points > 0].engine, &outcome,
                          pair.is_tuning);
        } else {
            runner->played_out++;
            runner->forfeits_in_a_row = 0;
        }
        if (outcome.termination == TERMINATION_IGNORED_LIMIT) return false;
    }
    return true;
}

// Gives every process the message of the first that has one.
static void share_message(const Cluster *cluster, const Error *own, const char *fallback, Error *shared) {
    Buffer all = {0};
    if (own->message[0]) buffer_append(&all, own->message, strlen(own->message) + 1);
    cluster_all_gather(cluster, &all);
    error_set(shared, "%s", all.size ? all.bytes : fallback);
    buffer_free(&all);
}

bool pair_runner_check(const PairRunner *runner, Error *error) {
    const Cluster *cluster = &runner->work_context->cluster;
    if (!cluster_any(cluster, runner->has_given_up)) return true;
    share_message(cluster, &runner->reason_to_give_up, "out of memory", error);
    return false;
}

void pair_runner_first_forfeit(const PairRunner *runner, Error *cause) {
    share_message(&runner->work_context->cluster, &runner->first_forfeit, "all before the match was resumed", cause);
}
