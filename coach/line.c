#include "coach/line.h"

#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"
#include "coach/verdict.h"
#include "eval/score_name.h"

Line line_of(const PrincipalVariation *pv, int plies) {
    Line line = {.length = (uint8_t)min_int(min_int(pv->length, plies), MAX_LINE_PLIES)};
    memcpy(line.moves, pv->moves, line.length * sizeof(Move));
    return line;
}

void move_write_json(Json *json, const Position *before, Move move) {
    const Position after = position_after(before, move);
    char number[16];
    snprintf(number, sizeof number, "%d%s", before->move_number, before->board.side == WHITE ? "." : "...");
    json_string(json, "number", text_of(number));
    json_string(json, "san", text_of(move_to_san(&before->board, move).text));
    json_string(json, "uci", text_of(move_to_uci(move, false).text));
    json_string(json, "fen", text_of(fen_format(&after, FEN_X).text));
}

void line_write_json(Json *json, const char *key, const Position *start, const Move moves[], int length) {
    json_open_array(json, key);
    Position position = *start;
    for (int ply = 0; ply < length; ply++) {
        json_open_object(json, NULL);
        move_write_json(json, &position, moves[ply]);
        json_close_object(json);
        position = position_after(&position, moves[ply]);
    }
    json_close_array(json);
}

void score_write_json(Json *json, Score score) {
    json_string(json, "score", text_of(abs(score) == SCORE_MATE ? "mate" : score_name(score).text));
    json_fixed(json, "chances", verdict_chances(score), 3);
}
