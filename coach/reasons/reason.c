#include "coach/reasons/reason.h"

#include "boards/chess/notation/notation.h"
#include "boards/chess/see.h"
#include "coach/reasons/features.h"
#include "coach/reasons/line_outcome.h"
#include "coach/reasons/motif.h"
#include "coach/themes.h"
#include "coach/words.h"
#include "eval/score_name.h"

enum { WON_SCORE = 250, DRAWN_SCORE = 70, SHOWN_MATE_PLIES = 5, PROMPT_PLIES = 4 };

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

static bool write_allowed_mate(Buffer *out, const MoveComparison *lines) {
    const Score played = lines->played.score;
    if (!score_is_mate(played) || played > 0 || lines->played.pv.length < 2) return false;
    const int plies = plies_to_mate(played);
    buffer_print(out, "It allows mate in %d%s", plies / 2, plies - 1 > SHOWN_MATE_PLIES ? ", starting with " : ": ");
    write_refutation(out, lines, plies - 1 > SHOWN_MATE_PLIES ? 2 : plies);
    return true;
}

static bool write_missed_mate(Buffer *out, const MoveComparison *lines) {
    const Score best = lines->best.score;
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
    static const char *const NUMBERS[] = {"two", "three", "four", "several"};
    bool has_any = false;
    for (int type = QUEEN; type >= PAWN; type--) {
        const int count = sign * counts[type];
        if (count <= 0) continue;
        const char *number = count > 1       ? NUMBERS[min_int(count - 2, COUNT_OF(NUMBERS) - 1)]
                             : type == QUEEN ? "the"
                                             : "a";
        buffer_print(out, "%s%s %s%s", has_any ? " and " : before, number, piece_word((PieceType)type),
                     count > 1 ? "s" : "");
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
    if (!played->promotes[after.board.side])
        motif_write(out, &lines->before->position.board, lines->played.pv.moves, played->plies, after.board.side);
}

// Whether the best line wins all that the move played takes, and more.
static bool wins_more(const LineOutcome *best, const LineOutcome *played) {
    for (PieceType type = PAWN; type < KING; type++)
        if (played->won[type] < 0 || best->won[type] < played->won[type]) return false;
    return played->gain > 0 && played->plies <= 2;
}

static void write_missed_gain(Buffer *out, const MoveComparison *lines, LineOutcome best, const LineOutcome *played) {
    const Position *before = &lines->before->position;
    const Color side = before->board.side;
    buffer_print(out, "It misses ");
    if (best.plies <= 2)
        buffer_print(out, "%s", best_move_name(lines).text);
    else
        moves_write_san(out, before, lines->best.pv.moves, best.plies);
    if (best.promotes[side]) {
        buffer_print(out, ", which promotes a pawn%s",
                     best.won[QUEEN] > max_int(played->won[QUEEN], 0) ? " to a queen" : "");
        return;
    }
    const bool is_more = wins_more(&best, played);
    for (PieceType type = PAWN; is_more && type < KING; type++) best.won[type] -= played->won[type];
    const bool takes_back = move_to(lines->best.pv.moves[0]) == lines->before->last_capture;
    buffer_print(out, ", which %s ", is_more ? "also wins" : takes_back ? "takes back" : "wins");
    write_trade(out, best, 1);
    if (!is_more) motif_write(out, &before->board, lines->best.pv.moves, best.plies, side);
}

// Far ahead, the search is surer that material falls than which. So only a distant gain of more than a pawn is named.
static bool write_greater_loss(Buffer *out, const MoveComparison *lines, bool must_be_prompt) {
    const LineOutcome best = line_outcome(&lines->before->position, &lines->best.pv);
    const LineOutcome played = line_outcome(&lines->before->position, &lines->played.pv);
    const int lost = min_int(best.gain, 0) - played.gain, missed = best.gain - max_int(played.gain, 0);
    if (must_be_prompt && (lost >= missed ? played.plies : best.plies) > PROMPT_PLIES) return false;
    if (lost > 0 && lost >= missed && played.plies <= SURE_PLIES) {
        write_loss(out, lines, &played);
    } else if (missed > 0 && missed >= lost && (best.plies <= SURE_PLIES || missed > see_value(PAWN))) {
        write_missed_gain(out, lines, best, &played);
    } else if (best.settled <= played.settled) {
        return false;
    } else if (-played.settled >= best.settled && lines->played.pv.length > 1) {
        buffer_print(out, "It loses material in the end, starting with ");
        write_refutation(out, lines, 2);
    } else {
        buffer_print(out, "It misses %s, which wins material in the end", best_move_name(lines).text);
    }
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

static bool conclude(Reason *reason, ReasonKind kind) {
    reason->kind = kind;
    buffer_print(&reason->text, ".");
    return true;
}

bool reason_by_game_end(Reason *reason, const MoveComparison *lines) {
    if (write_draw(&reason->text, lines)) return conclude(reason, REASON_DRAW);
    return (write_allowed_mate(&reason->text, lines) || write_missed_mate(&reason->text, lines)) &&
           conclude(reason, REASON_MATE);
}

bool reason_by_material(Reason *reason, const MoveComparison *lines, bool must_be_prompt) {
    return write_greater_loss(&reason->text, lines, must_be_prompt) && conclude(reason, REASON_MATERIAL);
}

bool reason_by_position(Reason *reason, const MoveComparison *lines, int least_worth) {
    if (write_ending(&reason->text, lines)) return conclude(reason, REASON_ENDING);
    return features_write_worst(&reason->text, lines, least_worth) && conclude(reason, REASON_POSITIONAL);
}

// The best line may give material up too, but later and by choice.
static bool write_plain_loss(Buffer *out, const MoveComparison *lines, int most_plies) {
    const LineOutcome best = line_outcome(&lines->before->position, &lines->best.pv);
    const LineOutcome played = line_outcome(&lines->before->position, &lines->played.pv);
    if (played.gain >= 0 || played.settled > played.gain / 2 || played.plies > most_plies ||
        (best.gain <= played.gain && best.plies <= PROMPT_PLIES))
        return false;
    write_loss(out, lines, &played);
    return true;
}

bool reason_by_prompt_loss(Reason *reason, const MoveComparison *lines) {
    return write_plain_loss(&reason->text, lines, PROMPT_PLIES) && conclude(reason, REASON_MATERIAL);
}

void reason_write_refutation(Buffer *out, const MoveComparison *lines) {
    const Score best = lines->best.score, played = lines->played.score;
    if (score_is_mate(played) && played > 0) {
        buffer_print(out, "It mates in %d, and there is a faster way", moves_to_mate(played));
    } else if (!write_draw(out, lines) && !write_allowed_mate(out, lines) &&
               !write_plain_loss(out, lines, SURE_PLIES)) {
        buffer_print(out, "After ");
        write_refutation(out, lines, 2);
        if (score_is_mate(best) && best > 0)
            buffer_print(out, ", there is no mate in %d any more", moves_to_mate(best));
        else
            buffer_print(out, ", the score is %s, and the best move keeps %s", score_name(played).text,
                         score_name(best).text);
    }
    buffer_print(out, ".");
}
