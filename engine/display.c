#include "engine/display.h"

#include <inttypes.h>

#include "boards/chess/notation/letters.h"
#include "boards/chess/notation/notation.h"
#include "engine/board_view.h"
#include "eval/endgame/endgame.h"
#include "search/generic/worker.h"

typedef struct {
    int middlegame, endgame;
} Sum;

MoveName display_move(const Rules *rules, Move move, bool chess960) {
    return rules == &CHESS_RULES || move == NO_MOVE ? move_to_uci(move, chess960) : rules->format_move(move);
}

static void display_position(Buffer *out, const Position *position, bool chess960) {
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        buffer_print(out, "%d ", rank + 1);
        for (int file = FILE_A; file <= FILE_H; file++)
            buffer_print(out, " %c", piece_letter(position->board.squares[square_at(file, rank)]));
        buffer_print(out, "\n");
    }
    buffer_print(out, "   a b c d e f g h\n\nFen: %s\nKey: %016" PRIX64 "\nCheckers:",
                 fen_format(position, chess960 ? FEN_SHREDDER : FEN_X).text, position->key);
    FOR_EACH_SQUARE (checker, position->checkers) buffer_print(out, " %c%c", file_letter(checker), rank_digit(checker));
    buffer_print(out, "\n");
}

void display_state(Buffer *out, const Settings *settings, const State *state) {
    const Rules *rules = settings->game->rules;
    if (board_game_is_chess(settings->game)) {
        display_position(out, &chess_of(state)->position, settings->chess960);
        return;
    }
    board_view_show(out, rules, state, (ViewOptions){0});
    buffer_print(out, "\nFen: ");
    rules->write(state, out);
    buffer_print(out, "\nKey: %016" PRIX64 "\n", rules->key(state));
}

void display_values(Buffer *out, const Engine *engine, const State *state) {
    const Rules *rules = engine->settings.game->rules;
    const PlayerScores values =
        static_scores(engine->settings.game, &engine->tunables, state, rules_is_over(rules, state), 0);
    for (int player = 0; player < rules->player_count; player++)
        buffer_print(out, "%-8s %+d\n", rules->players[player], values.of[player]);
}

static Sum sum_of(const Parameter *parameter, const Weights *weights, const int16_t counts[]) {
    Sum sum = {0};
    for (int term = parameter->first / 2; term < (parameter->first + parameter->count) / 2; term++) {
        sum.middlegame += counts[term] * weights->terms[term].middlegame;
        sum.endgame += counts[term] * weights->terms[term].endgame;
    }
    return sum;
}

static void display_term(Buffer *out, const char *name, Sum white, Sum black, const Trace *trace) {
    if (!(white.middlegame || white.endgame || black.middlegame || black.endgame)) return;
    const double blend = trace_middlegame_share(trace) * (white.middlegame - black.middlegame) +
                         trace_endgame_share(trace) * (white.endgame - black.endgame);
    buffer_print(out, "%-20s %6d %6d   %6d %6d   %+7.1f\n", name, white.middlegame, white.endgame, black.middlegame,
                 black.endgame, without_minus_zero(blend));
}

// Returns their sum, for White.
static Score display_terms(Buffer *out, const Weights *weights, const Position *position) {
    Trace trace;
    const Score score = classical_trace(weights, &position->board, &trace) * (position->board.side == WHITE ? 1 : -1);

    buffer_print(out, "%-20s %13s   %13s   %7s\n", "", "White", "Black", "Blend,");
    buffer_print(out, "%-20s %6s %6s   %6s %6s   %7s\n", "Term", "middle", "end", "middle", "end", "White's");
    for (int i = 0; i < WEIGHT_TABLE.count; i++) {
        const Parameter *parameter = &WEIGHT_TABLE.parameters[i];
        if (weight_is_linear(parameter))
            display_term(out, parameter->name, sum_of(parameter, weights, trace.counts[WHITE]),
                         sum_of(parameter, weights, trace.counts[BLACK]), &trace);
    }
    display_term(out, "king danger curve", (Sum){trace.king_attack[WHITE], 0}, (Sum){trace.king_attack[BLACK], 0},
                 &trace);
    buffer_print(out, "\nPhase %d of %d, endgame scale %d of %d\n", trace.phase, FULL_PHASE, trace.scale, FULL_SCALE);
    buffer_print(out, "Sum of the terms: %+d\n", score);
    return score;
}

static const char *use_mark(bool in_use) { return in_use ? "  (in use)" : ""; }

int display_evaluation(Buffer *out, const Tunables *tunables, const Position *position) {
    const Board *board = &position->board;
    const Score by_terms = display_terms(out, &tunables->weights, position);
    const int sign = board->side == WHITE ? 1 : -1;
    const Score by_net = nnue_evaluate(tunables->net, board) * sign;
    const int classical = evaluation_centipawns((Evaluation){&tunables->weights, NULL}, by_terms, board);
    const int net = evaluation_centipawns((Evaluation){&tunables->weights, tunables->net}, by_net, board);

    const Score in_use = (tunables->uses_net ? by_net : by_terms) * sign;
    const Score ruled = endgame_has_rule(board) ? endgame_evaluate(board) : endgame_adjust(board, in_use);
    const bool by_rule = endgame_has_rule(board) || ruled != in_use;
    buffer_print(out, "\nFor White, in pawns:\n");
    buffer_print(out, "Classical evaluation %+6.2f%s\n", classical / 100.0, use_mark(!by_rule && !tunables->uses_net));
    buffer_print(out, "Net evaluation       %+6.2f%s\n", net / 100.0, use_mark(!by_rule && tunables->uses_net));
    if (!by_rule) return tunables->uses_net ? net : classical;

    const int rule = evaluation_centipawns(tunables_evaluation(tunables), ruled * sign, board);
    buffer_print(out, "Endgame rule         %+6.2f%s\n", rule / 100.0, use_mark(true));
    return rule;
}

void display_division(Buffer *out, const Rules *rules, const PerftResult *result, bool chess960) {
    for (int i = 0; i < result->moves.count; i++)
        buffer_print(out, "%s: %" PRIu64 "\n", display_move(rules, result->moves.moves[i], chess960).text,
                     result->counts[i]);
    buffer_print(out, "\n");
}
