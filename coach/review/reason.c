#include "coach/review/reason.h"

#include "boards/chess/notation/notation.h"
#include "boards/chess/see.h"
#include "coach/review/features.h"
#include "coach/review/line_outcome.h"
#include "coach/themes.h"

enum { WON_SCORE = 250, DRAWN_SCORE = 70, SHOWN_MATE_PLIES = 5, SURE_PLIES_FOR_A_PAWN = 5 };

static Position position_after_move(const MoveComparison *lines) {
    return position_after(&lines->before->position, lines->played.pv.moves[0]);
}

// The opponent's answer and what follows, up to that many plies from before the move.
static void write_refutation(Buffer *out, const MoveComparison *lines, int plies) {
    const Position after = position_after_move(lines);
    moves_write_san(out, &after, lines->played.pv.moves + 1, min_int(plies, lines->played.pv.length) - 1);
}

static MoveName best_move_name(const MoveComparison *lines) {
    return move_to_san(&lines->before->position.board, lines->best.pv.moves[0]);
}

static bool write_mate(Buffer *out, const MoveComparison *lines) {
    const Score best = lines->best.score, played = lines->played.score;
    if (score_is_mate(played) && played < 0 && lines->played.pv.length > 1) {
        const int plies = plies_to_mate(played);
        buffer_print(out, "It allows mate in %d%s", plies / 2,
                     plies - 1 > SHOWN_MATE_PLIES ? ", starting with " : ": ");
        write_refutation(out, lines, plies - 1 > SHOWN_MATE_PLIES ? 2 : plies);
        return true;
    }
    if (!score_is_mate(best) || best < 0) return false;
    buffer_print(out, "It misses mate in %d, %s %s", moves_to_mate(best),
                 moves_to_mate(best) == 1 ? "by" : "starting with", best_move_name(lines).text);
    return true;
}

static bool write_draw(Buffer *out, const MoveComparison *lines) {
    static const char *const DRAWS[] = {[STALEMATE] = "stalemate",
                                        [FIFTY_MOVES] = "a draw by the fifty-move rule",
                                        [THREEFOLD] = "a draw by repetition",
                                        [INSUFFICIENT_MATERIAL] = "a draw, with too little left to mate"};
    Game game = *lines->before;
    // Any level line may shuffle. A first repetition is the cause only if checks force it.
    int checks_in_a_row = 0;
    for (int plies = 1; abs(lines->played.score) <= 1 && plies <= min_int(lines->played.pv.length, SURE_PLIES);
         plies++) {
        game_play(&game, lines->played.pv.moves[plies - 1]);
        if (plies % 2 == 0) checks_in_a_row = game.position.checkers ? checks_in_a_row + 1 : 0;
        const Ending ending = checks_in_a_row >= 2 && game_earlier_occurrences(&game) ? THREEFOLD : game_ending(&game);
        if (!ending_is_draw(ending)) continue;
        buffer_print(out, plies == 1 ? "It is %s" : "It allows %s after ", DRAWS[ending]);
        write_refutation(out, lines, plies);
        return true;
    }
    return false;
}

// Writes the pieces whose count has that sign.
static void write_pieces(Buffer *out, const int counts[PIECE_TYPE_COUNT], int sign, const char *before) {
    static const char *const NAMES[] = {"pawn", "knight", "bishop", "rook", "queen"};
    static const char *const NUMBERS[] = {"two", "three", "four", "several"};
    bool has_any = false;
    for (int type = QUEEN; type >= PAWN; type--) {
        const int count = sign * counts[type];
        if (count <= 0) continue;
        const char *number = count > 1       ? NUMBERS[min_int(count - 2, COUNT_OF(NUMBERS) - 1)]
                             : type == QUEEN ? "the"
                                             : "a";
        buffer_print(out, "%s%s %s%s", has_any ? " and " : before, number, NAMES[type], count > 1 ? "s" : "");
        has_any = true;
    }
}

// As in "a rook for a knight". A bishop for a knight is an even trade.
static void write_trade(Buffer *out, LineOutcome outcome, int sign) {
    for (int *won = outcome.won; won[KNIGHT] * won[BISHOP] < 0;) {
        const int step = won[KNIGHT] > 0 ? 1 : -1;
        won[KNIGHT] -= step;
        won[BISHOP] += step;
    }
    write_pieces(out, outcome.won, sign, "");
    write_pieces(out, outcome.won, -sign, " for ");
}

static void write_loss(Buffer *out, const MoveComparison *lines, const LineOutcome *played) {
    const Position after = position_after_move(lines);
    if (played->promotes[after.board.side]) {
        buffer_print(out, "It lets a pawn promote");
    } else {
        buffer_print(out, "It loses ");
        write_trade(out, *played, -1);
    }
    if (played->plies <= 3) {
        buffer_print(out, " %s %s", played->promotes[after.board.side] ? "by" : "to",
                     move_to_san(&after.board, lines->played.pv.moves[1]).text);
    } else {
        buffer_print(out, " after ");
        write_refutation(out, lines, played->plies);
    }
}

static void write_missed_gain(Buffer *out, const MoveComparison *lines, const LineOutcome *best) {
    const Position *before = &lines->before->position;
    buffer_print(out, "It misses ");
    if (best->plies <= 2)
        buffer_print(out, "%s", best_move_name(lines).text);
    else
        moves_write_san(out, before, lines->best.pv.moves, best->plies);
    if (best->promotes[before->board.side]) {
        buffer_print(out, ", which promotes a pawn");
        return;
    }
    buffer_print(out, ", which %s ",
                 move_to(lines->best.pv.moves[0]) == lines->before->last_capture ? "takes back" : "wins");
    write_trade(out, *best, 1);
}

static bool is_sure(const LineOutcome *outcome) {
    return outcome->plies <= (abs(outcome->gain) > see_value(PAWN) ? SURE_PLIES : SURE_PLIES_FOR_A_PAWN);
}

// So far ahead, the search is surer that material falls than which.
static void write_distant_loss(Buffer *out, const MoveComparison *lines) {
    buffer_print(out, "It loses material in the end, starting with ");
    write_refutation(out, lines, 2);
}

// Names the greater of the loss and the missed gain. A distant gain is too unsure to name.
static bool write_material(Buffer *out, const MoveComparison *lines, const LineOutcome *best,
                           const LineOutcome *played) {
    const int lost = min_int(best->gain, 0) - played->gain;
    const int missed = is_sure(best) ? best->gain - max_int(played->gain, 0) : 0;
    if (lost >= missed && lost > 0 && is_sure(played))
        write_loss(out, lines, played);
    else if (lost >= missed && lost > see_value(PAWN))
        write_distant_loss(out, lines);
    else if (missed > 0)
        write_missed_gain(out, lines, best);
    else
        return false;
    return true;
}

static bool write_ending(Buffer *out, const MoveComparison *lines) {
    const Score best = lines->best.score, played = lines->played.score;
    if (!themes_have(themes_of_stage(&lines->before->position), THEME_ENDGAME)) return false;
    const bool was_won = best >= WON_SCORE && played <= DRAWN_SCORE,
               is_lost = best >= -DRAWN_SCORE && played <= -WON_SCORE;
    if (was_won)
        buffer_print(out, "It lets a won ending go: %s keeps the win", best_move_name(lines).text);
    else if (is_lost)
        buffer_print(out, "It leads to a lost ending, which %s holds", best_move_name(lines).text);
    return was_won || is_lost;
}

static bool write_feature(Buffer *out, const MoveComparison *lines, const LineOutcome *best,
                          const LineOutcome *played) {
    const char *phrase = features_name_worst(&played->early_end, &best->early_end, lines->before->position.board.side);
    if (!phrase) return false;
    buffer_print(out, "It %s", phrase);
    if (played->early_plies < 2) return true;
    buffer_print(out, ", after ");
    write_refutation(out, lines, played->early_plies);
    return true;
}

void reason_write(Buffer *out, const MoveComparison *lines) {
    const LineOutcome best = line_outcome(&lines->before->position, &lines->best.pv);
    const LineOutcome played = line_outcome(&lines->before->position, &lines->played.pv);
    if (write_draw(out, lines) || write_mate(out, lines) || write_material(out, lines, &best, &played) ||
        write_ending(out, lines) || write_feature(out, lines, &best, &played))
        buffer_print(out, ".");
}
