#include "eval/classical.h"

#include "eval/classical/endgame.h"
#include "eval/classical/king.h"
#include "eval/classical/pawns.h"
#include "eval/classical/pieces.h"
#include "eval/classical/threats.h"

// The terms that need both sides' attacks.
ALWAYS_INLINE void score_relations(EvalSide side) {
    score_pawn_structure(side);
    score_passed_pawns(side);
    score_shelter(side);
    score_king_attack(side);
    score_threats(side);
    score_bare_king(side);
    add_term(side, &side.weights->tempo, side.board->side == side.us);
}

ALWAYS_INLINE Score evaluate(const Weights *weights, const Board *board, Trace *trace) {
    EvalInfo terms = {.weights = weights, .trace = trace};
    AttackInfo white_attacks = {0}, black_attacks = {0};
    const EvalSide white = {
        board, &weights->linear, &terms, .us = WHITE, .them = BLACK, .ours = &white_attacks, .theirs = &black_attacks};
    const EvalSide black = {
        board, &weights->linear, &terms, .us = BLACK, .them = WHITE, .ours = &black_attacks, .theirs = &white_attacks};

    map_pawns_and_king(white);
    map_pawns_and_king(black);
    score_pieces(white);
    score_pieces(black);
    score_relations(white);
    score_relations(black);

    const int phase = game_phase(board);
    const int scale = endgame_scale(&weights->nonlinear, board, terms.endgame > 0 ? WHITE : BLACK);
    if (trace) {
        trace->phase = phase;
        trace->scale = scale;
    }
    const int64_t blend =
        (int64_t)terms.middlegame * phase * FULL_SCALE + (int64_t)terms.endgame * scale * (FULL_PHASE - phase);
    const Score for_white = clamp_evaluation((int)(blend / ((int64_t)FULL_PHASE * FULL_SCALE)));
    return board->side == WHITE ? for_white : -for_white;
}

Score classical_evaluate(const Weights *weights, const Board *board) { return evaluate(weights, board, NULL); }

Score classical_trace(const Weights *weights, const Board *board, Trace *trace) {
    *trace = (Trace){0};
    return evaluate(weights, board, trace);
}
