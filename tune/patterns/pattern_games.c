#include "tune/patterns/pattern_games.h"

#include "tune/match/player.h"

enum { TYPICAL_NODES = 1024, SOLVED_EMPTIES = 11 };

// Random moves show the patterns the poor positions that a search meets, and that good play never reaches.
enum { RANDOM_OPENING_PLIES = 4, RANDOM_MOVE_ODDS = 16 };

// TD(lambda): the weight of the next position's label, against this one's search score.
static const double LAMBDA = 0.85;

typedef struct {
    const PatternGames *request;
    PatternSample *samples; // MAX_GAME_SAMPLES for each game.
    Searcher *searchers[MAX_THREADS];
} Players;

typedef struct {
    DiscPair discs;
    double margin;       // By the search.
    bool follows_search; // The game went on by the search's move, so its future tells of this position.
} PlayedPly;

static int play_game(const PatternGames *request, Searcher *searcher, Random random, PlayedPly plies[]) {
    const Rules *rules = request->game->rules;
    searcher_clear(searcher);
    int count = 0;
    for (State state = rules_start(rules); count < MAX_GAME_SAMPLES && !rules_is_over(rules, &state); count++) {
        const DiscBoard *board = discs_of(&state);
        const bool is_ending = bits_count(~board->taken) <= SOLVED_EMPTIES;
        SearchRequest search = {.tunables = request->tunables, .limits.depth = is_ending ? MAX_DEPTH : request->depth};
        request_set_position(&search, request->game, &state, NULL);
        const PvLine *line = searcher_run(searcher, &search).lines;
        const bool is_random = count < RANDOM_OPENING_PLIES || random_below(&random, RANDOM_MOVE_ODDS) == 0;
        const Move move = is_random ? rules_random_move(rules, &state, &random) : line->pv.moves[0];
        plies[count] = (PlayedPly){disc_pair_of(board), margin_of_score(line->score),
                                   move == line->pv.moves[0] && !line->is_certain};
        rules->play(&state, &state, move);
    }
    return count;
}

// Its result is the number of samples.
static void play_and_label(void *context, int thread_index, size_t item, double results[]) {
    const Players *players = context;
    const PatternGames *request = players->request;
    PlayedPly plies[MAX_GAME_SAMPLES];
    const int count = play_game(request, players->searchers[thread_index],
                                random_stream(request->seed, request->first_game + item), plies);
    double label = 0;
    for (int i = count - 1; i >= 0; i--) {
        label = plies[i].follows_search ? (1 - LAMBDA) * plies[i].margin - LAMBDA * label : plies[i].margin;
        players->samples[item * MAX_GAME_SAMPLES + (size_t)i] = (PatternSample){plies[i].discs, (float)label};
    }
    results[0] = count;
}

bool pattern_games_play(const PatternGames *request, const WorkContext *work_context, PatternSample samples[],
                        size_t *count, Error *error) {
    Players players = {request, samples + *count, {NULL}};
    double *counts = calloc(request->games, sizeof *counts);
    bool is_played = counts || FAIL(error, "out of memory");
    const int threads = pool_size(work_context->pool);
    for (int i = 0; i < threads && is_played; i++)
        is_played = (players.searchers[i] = searcher_for_nodes(TYPICAL_NODES, error));
    const ParallelLoop loop = {request->games, 1, play_and_label, &players, .may_be_abandoned = true};
    is_played = is_played && (work_parallel_for(work_context, &loop, counts) || FAIL(error, "interrupted"));
    for (size_t game = 0; is_played && game < request->games; game++) {
        memmove(samples + *count, players.samples + game * MAX_GAME_SAMPLES, (size_t)counts[game] * sizeof *samples);
        *count += (size_t)counts[game];
    }
    for (int i = 0; i < threads; i++) searcher_destroy(players.searchers[i]);
    free(counts);
    return is_played;
}
