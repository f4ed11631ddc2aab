#include "eval/classical.h"

#include "eval/classical/endgame.h"
#include "eval/classical/king.h"
#include "eval/classical/pawns.h"
#include "eval/classical/pieces.h"
#include "eval/classical/threats.h"

// The terms that need both sides' attacks.
ALWAYS_INLINE void score_relations(View view) {
    score_pawn_structure(view);
    score_passed_pawns(view);
    score_shelter(view);
    score_king_attack(view);
    score_threats(view);
    score_bare_king(view);
    add_term(view, &view.weights->tempo, view.board->side == view.us);
}

ALWAYS_INLINE Score evaluate(const Weights *weights, const Board *board, Trace *trace) {
    Terms terms = {.weights = weights, .trace = trace};
    Reach white_reach = {0}, black_reach = {0};
    const View white = {
        board, &weights->linear, &terms, .us = WHITE, .them = BLACK, .ours = &white_reach, .theirs = &black_reach};
    const View black = {
        board, &weights->linear, &terms, .us = BLACK, .them = WHITE, .ours = &black_reach, .theirs = &white_reach};

    map_pawns_and_king(white);
    map_pawns_and_king(black);
    score_pieces(white);
    score_pieces(black);
    score_relations(white);
    score_relations(black);

    const int phase = game_phase(board);
    const int scale = endgame_scale(&weights->shaping, board, terms.endgame > 0 ? WHITE : BLACK);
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
