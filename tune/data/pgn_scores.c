#include "tune/data/pgn_scores.h"

#include <math.h>

// Two engines rarely both claim this much of an advantage.
enum { CLEAR_ADVANTAGE = 100, LEAST_EVIDENCE = 6 };

static Score score_of(double centipawns) {
    return (Score)lround(clamp_real(centipawns, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT));
}

// Takes "+0.24", "-M5" and "#-3". A number is multiplied by `unit`.
static Score read_score(Text text, double unit) {
    const size_t sign = text.length && char_is_one_of(text.start[0], "+-");
    double number = 0;
    if (text.length > sign && char_is_one_of(text.start[sign], "M#") &&
        text_to_real(text_after(text, sign + 1), &number))
        return number == 0 ? SCORE_NONE : text_contains(text, '-') ? -SCORE_SLOWEST_MATE : SCORE_SLOWEST_MATE;
    return text_to_real(text, &number) ? score_of(number * unit) : SCORE_NONE;
}

// It starts a comment, or follows Arena's variation in brackets. Its sign tells it from a remark such as "6.5/9".
static Score engine_score(Text annotations) {
    for (Text comment; pgn_next_comment(&annotations, &comment);) {
        if (text_starts_with(comment, "(")) text_next_field(&comment, ')');
        Text depth = text_next_token(&comment, ",");
        const Text number = text_next_field(&depth, '/');
        if (!number.length || !depth.length || !char_is_digit(depth.start[0])) continue;
        const bool is_shaped = text_contains(number, '.') || text_contains(number, 'M');
        const Score score = is_shaped ? read_score(number, 100) : SCORE_NONE;
        if (score != SCORE_NONE && (score == 0 || char_is_one_of(number.start[0], "+-"))) return score;
    }
    return SCORE_NONE;
}

// For White, after the move. ChessBase writes whole centipawns and a depth, and the others write pawns.
static Score annotated_score(Text annotations) {
    Text depth = pgn_command(annotations, "%eval");
    const Text number = text_next_field(&depth, ',');
    return read_score(number, depth.length && !text_contains(number, '.') ? 1 : 100);
}

static Text annotations_after(const PgnGame *game, int ply) {
    return pgn_annotations(&game->annotations, game->annotation_ends, ply + 1);
}

static Score for_mover(Score for_white, const PgnGame *game, int ply) {
    const bool white_moves = (game->start.board.side == WHITE) == (ply % 2 == 0);
    return for_white == SCORE_NONE || white_moves ? for_white : -for_white;
}

static bool signs_alternate(const ScoredMove moves[], int count) {
    int same = 0, opposite = 0;
    for (int ply = 1; ply < count; ply++) {
        const Score before = moves[ply - 1].score, after = moves[ply].score;
        if (before == SCORE_NONE || after == SCORE_NONE || min_int(abs(before), abs(after)) < CLEAR_ADVANTAGE) continue;
        ++*((before > 0) == (after > 0) ? &same : &opposite);
    }
    return same < LEAST_EVIDENCE || same <= 2 * opposite;
}

bool pgn_scores_read(const PgnGame *game, PointOfView view, ScoredMove moves[]) {
    for (int ply = 0; ply < game->move_count; ply++) {
        const Score score = engine_score(annotations_after(game, ply));
        moves[ply].score = (int16_t)(view == VIEW_WHITE ? for_mover(score, game, ply) : score);
    }
    const bool is_trusted = view != VIEW_UNSTATED || signs_alternate(moves, game->move_count);
    for (int ply = 0; ply < game->move_count; ply++)
        if (!is_trusted || moves[ply].score == SCORE_NONE)
            moves[ply].score =
                (int16_t)(ply ? for_mover(annotated_score(annotations_after(game, ply - 1)), game, ply) : SCORE_NONE);
    return is_trusted;
}
