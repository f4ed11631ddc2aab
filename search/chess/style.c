#include "search/chess/style.h"

#include "boards/chess/see.h"
#include "eval/phase.h"

Style style_of(const SearchParameters *parameters, const Board *root) {
    const bool has_any = parameters->style_middlegame_scale || parameters->style_endgame_scale ||
                         parameters->style_pawn || parameters->style_knight || parameters->style_bishop ||
                         parameters->style_rook || parameters->style_queen || parameters->style_attack ||
                         parameters->style_caution || parameters->style_exchanges;
    return (Style){!has_any, root->side, game_phase(root)};
}

int king_zone_attacks(const Board *board, Color attacker) {
    const Square king = board_king(board, opponent(attacker));
    const Bitboard zone = king_attacks(king) | square_set(king);
    int attacks = 0;
    FOR_EACH_SQUARE (square, board_non_pawns(board, attacker))
        attacks += bits_count(board_attacks_from(board, square) & zone);
    return attacks;
}

Score style_apply(const Style *style, const SearchParameters *parameters, const Board *board, Score evaluation) {
    const Color us = style->side, them = opponent(us);
    const int phase = game_phase(board);
    const int piece_bonuses[] = {parameters->style_pawn, parameters->style_knight, parameters->style_bishop,
                                 parameters->style_rook, parameters->style_queen};
    Score bonus = parameters->style_exchanges * (style->root_phase - phase);
    for (PieceType type = PAWN; type < KING; type++) bonus += piece_bonuses[type] * pieces_ahead(board, us, type);
    if (parameters->style_attack) bonus += parameters->style_attack * king_zone_attacks(board, us);
    if (parameters->style_caution) bonus -= parameters->style_caution * king_zone_attacks(board, them);

    const int percent_by_phase =
        parameters->style_middlegame_scale * phase + parameters->style_endgame_scale * (FULL_PHASE - phase);
    return evaluation + evaluation * percent_by_phase / (100 * FULL_PHASE) + (board->side == us ? bonus : -bonus);
}
