#include "tune/data/row_games.h"

static GameStage stage_of(const Board *board, Result result) {
    GameStage stage = {.result = result};
    for (Color side = WHITE; side <= BLACK; side++) {
        const Bitboard pawns = board_pieces(board, side, PAWN);
        stage.men[side] = bits_count(board->by_color[side]);
        stage.pawns[side] = bits_count(pawns);
        stage.unmoved_pawns[side] = (side == WHITE ? pawns : __builtin_bswap64(pawns)) & rank_set(RANK_2);
    }
    return stage;
}

static bool leads_to(const GameStage *earlier, const GameStage *later, bool swaps_colors) {
    const bool is_decisive = later->result == RESULT_WIN || later->result == RESULT_LOSS;
    bool may_lead = earlier->result == (swaps_colors && is_decisive ? RESULT_WIN - later->result : later->result);
    for (Color side = WHITE; side <= BLACK; side++) {
        const Color same = swaps_colors ? !side : side;
        may_lead &= later->men[same] <= earlier->men[side] && later->pawns[same] <= earlier->pawns[side] &&
                    !(later->unmoved_pawns[same] & ~earlier->unmoved_pawns[side]);
    }
    return may_lead;
}

static bool may_lead_to(const GameStage *earlier, const GameStage *later) {
    return leads_to(earlier, later, false) || leads_to(earlier, later, true);
}

RowGame row_game_begin(const Board *board, Result result) { return (RowGame){stage_of(board, result), true, true}; }

bool row_game_extend(RowGame *game, const Board *board, Result result) {
    const GameStage stage = stage_of(board, result);
    *game = (RowGame){stage, game->may_run_forward && may_lead_to(&game->stage, &stage),
                      game->may_run_backward && may_lead_to(&stage, &game->stage)};
    return game->may_run_forward || game->may_run_backward;
}
