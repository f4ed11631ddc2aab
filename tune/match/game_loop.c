#include "tune/match/game_loop.h"

enum {
    WON_SCORE = 900,
    WON_PLIES = 4,
    DRAWN_SCORE = 10,
    DRAWN_PLIES = 10,
    EARLIEST_DRAW_PLY = 60,
    TABLE_BYTES_PER_NODE = 128,
    MIN_TABLE_BYTES = 1 << 16,
    MAX_TABLE_BYTES = 1 << 26,
};

// For how many plies running each verdict has held.
typedef struct {
    int white_wins, black_wins, drawn;
} AdjudicationTracker;

static Result adjudicate(AdjudicationTracker *tracker, Score for_white, int plies, int ply, Adjudication adjudication) {
    tracker->white_wins = for_white >= WON_SCORE ? tracker->white_wins + plies : 0;
    tracker->black_wins = for_white <= -WON_SCORE ? tracker->black_wins + plies : 0;
    tracker->drawn = abs(for_white) <= DRAWN_SCORE ? tracker->drawn + plies : 0;
    if (adjudication == ADJUDICATE_ALL && tracker->white_wins >= WON_PLIES) return RESULT_WIN;
    if (adjudication == ADJUDICATE_ALL && tracker->black_wins >= WON_PLIES) return RESULT_LOSS;
    const bool drawn = (ply >= EARLIEST_DRAW_PLY && tracker->drawn >= DRAWN_PLIES) || ply >= MAX_GAME_PLIES;
    return drawn ? RESULT_DRAW : RESULT_UNKNOWN;
}

static Result result_by_rule(const Game *game) {
    const Ending ending = game_ending(game);
    if (ending == CHECKMATE) return game->position.board.side == WHITE ? RESULT_LOSS : RESULT_WIN;
    return ending == GAME_GOES_ON ? RESULT_UNKNOWN : RESULT_DRAW;
}

// A line's last move is left out, since no reply to it was searched.
static bool passes_through(const Position *position, const PrincipalVariation *line, int ply, int stride) {
    return stride > 1 && ply + 1 < line->length &&
           (ply < stride || position->checkers || board_is_noisy(&position->board, line->moves[ply]));
}

// Returns how many plies it played.
static int follow_line(Game *game, const PvLine *line, int stride, GameRecord *record) {
    int ply = 0;
    do {
        const Move move = line->pv.moves[ply];
        record->moves[record->move_count++] = (ScoredMove){move, (int16_t)(ply == 0 ? line->score : SCORE_DROPPED)};
        game_play(game, move);
        record->result = result_by_rule(game);
    } while (record->result == RESULT_UNKNOWN && passes_through(&game->position, &line->pv, ++ply, stride));
    return ply;
}

bool playout(const Player players[COLOR_COUNT], const Position *start, Adjudication adjudication,
             const atomic_bool *abandon, GameRecord *record) {
    Game game;
    game_start(&game, start);
    AdjudicationTracker tracker = {0};
    record->start = *start;
    record->move_count = 0;
    record->result = result_by_rule(&game);
    while (record->result == RESULT_UNKNOWN) {
        if (abandon && *abandon) return false;
        const Color mover = game.position.board.side;
        const Player *player = &players[mover];
        const SearchRequest request = {.game = &game, .tunables = player->tunables, .limits = player->limits};
        const PvLine *line = searcher_run(player->searcher, &request).lines;
        const int plies = follow_line(&game, line, player->stride, record);
        if (record->result == RESULT_UNKNOWN)
            record->result = adjudicate(&tracker, mover == WHITE ? line->score : -line->score, plies,
                                        record->move_count, adjudication);
    }
    if (players[WHITE].stride > 1) record->result = RESULT_UNKNOWN;
    return true;
}

// A small table stays in the processor's cache, and is quick to clear between games.
Searcher *playout_searcher(uint64_t nodes, Error *error) {
    return searcher_create((size_t)clamp_int64((int64_t)nodes * TABLE_BYTES_PER_NODE, MIN_TABLE_BYTES, MAX_TABLE_BYTES),
                           error);
}
