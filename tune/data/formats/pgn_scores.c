#include "tune/data/formats/pgn_scores.h"

#include <math.h>

#include "base/formats/csv.h"

// Two engines rarely both claim this much of an advantage.
enum { CLEAR_ADVANTAGE = 100, LEAST_EVIDENCE = 6 };
enum { CENTIPAWNS_PER_PAWN = 100 };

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
    return csv_number(text, &number) ? score_of(number * unit) : SCORE_NONE;
}

// A comment such as "+0.24/17 0.1s", "24/17" or "M5/30".
typedef struct {
    Text number;   // Empty if the move has no such comment.
    bool is_clear; // It cannot be a remark such as "6.5/9" or "1/2".
} EngineComment;

static bool has_sign(Text number) { return number.length && char_is_one_of(number.start[0], "+-"); }
static bool has_decimals(Text number) { return text_contains(number, '.') || text_contains(number, ','); }

// The score starts a comment, or follows Arena's variation in brackets.
static EngineComment engine_comment(Text annotations) {
    EngineComment found = {0};
    for (Text comment; !found.is_clear && pgn_next_comment(&annotations, &comment);) {
        if (text_starts_with(comment, "(")) text_next_field(&comment, ')');
        Text depth = text_next_word(&comment);
        const Text number = text_next_field(&depth, '/'), time = text_next_token(&comment, ",");
        const Score score = read_score(number, CENTIPAWNS_PER_PAWN);
        if (score == SCORE_NONE || !depth.length || !char_is_digit(depth.start[0])) continue;
        const bool has_time = time.length && char_is_digit(time.start[0]);
        const bool is_clear = text_contains(number, 'M') ||
                              (has_decimals(number) && (has_sign(number) || score == 0)) ||
                              (has_time && time.start[time.length - 1] == 's');
        if (is_clear || has_time || !time.length) found = (EngineComment){number, is_clear};
    }
    return found;
}

// TCEC's "d=30, pv=e4 e5, wv=0.30,", which is for White.
static Score tcec_score(Text annotations) {
    for (Text comment; pgn_next_comment(&annotations, &comment);)
        for (Text field; (field = text_next_token(&comment, ",")).length;)
            if (text_starts_with(field, "wv="))
                return read_score(text_after(field, strlen("wv=")), CENTIPAWNS_PER_PAWN);
    return SCORE_NONE;
}

// For White, after the move. ChessBase writes whole centipawns and a depth, and the others write pawns.
static Score annotated_score(Text annotations) {
    Text depth = pgn_command(annotations, "%eval");
    const Text number = text_next_field(&depth, ',');
    return read_score(number, depth.length && !text_contains(number, '.') ? 1 : CENTIPAWNS_PER_PAWN);
}

static Text annotations_after(const PgnGame *game, int ply) {
    return pgn_annotations(&game->annotations, game->annotation_ends, ply + 1);
}

static Score for_mover(Score for_white, const PgnGame *game, int ply) {
    const bool white_moves = (game->start.board.side == WHITE) == (ply % 2 == 0);
    return for_white == SCORE_NONE || white_moves ? for_white : -for_white;
}

static EngineComment comment_of(const PgnGame *game, int ply) {
    return ply >= 0 && ply < game->move_count ? engine_comment(annotations_after(game, ply)) : (EngineComment){0};
}

// An engine scores move after move, and a remark stands alone.
static Text engine_number(const PgnGame *game, int ply) {
    const EngineComment comment = comment_of(game, ply);
    const bool is_score =
        comment.is_clear ||
        (comment.number.length && (comment_of(game, ply - 2).number.length || comment_of(game, ply + 2).number.length));
    return is_score ? comment.number : text_of("");
}

// How a game's scores are written.
typedef struct {
    bool are_pawns, lack_plus_signs;
} Notation;

static Notation notation_of(const PgnGame *game) {
    Notation notation = {0};
    for (int ply = 0; ply < game->move_count; ply++) {
        const Text number = engine_number(game, ply);
        if (!has_decimals(number)) continue;
        notation.are_pawns = true;
        notation.lack_plus_signs |= !has_sign(number) && read_score(number, CENTIPAWNS_PER_PAWN) != 0;
    }
    return notation;
}

// Pawns without plus signs are written for either view, so they get no benefit of the doubt.
static bool signs_alternate(const ScoredMove moves[], int count, Notation notation) {
    const int least = notation.lack_plus_signs ? 1 : CLEAR_ADVANTAGE;
    int same = 0, opposite = 0;
    for (int ply = 1; ply < count; ply++) {
        const Score before = moves[ply - 1].score, after = moves[ply].score;
        if (before == SCORE_NONE || after == SCORE_NONE || min_int(abs(before), abs(after)) < least) continue;
        ++*((before > 0) == (after > 0) ? &same : &opposite);
    }
    return notation.lack_plus_signs ? same <= opposite : same < LEAST_EVIDENCE || same <= 2 * opposite;
}

static Score white_score(const PgnGame *game, int ply) {
    const Score score = tcec_score(annotations_after(game, ply));
    return score == SCORE_NONE && ply ? annotated_score(annotations_after(game, ply - 1)) : score;
}

bool pgn_scores_read(const PgnGame *game, PointOfView view, ScoredMove moves[]) {
    const Notation notation = notation_of(game);
    if (view == VIEW_UNSTATED && text_is(pgn_tag(game, "Event"), MATCH_EVENT)) view = VIEW_SIDE_TO_MOVE;
    for (int ply = 0; ply < game->move_count; ply++) {
        const Score score = read_score(engine_number(game, ply), notation.are_pawns ? CENTIPAWNS_PER_PAWN : 1);
        moves[ply].score = (int16_t)(view == VIEW_WHITE ? for_mover(score, game, ply) : score);
    }
    const bool is_trusted = view != VIEW_UNSTATED || signs_alternate(moves, game->move_count, notation);
    for (int ply = 0; ply < game->move_count; ply++)
        if (!is_trusted || moves[ply].score == SCORE_NONE)
            moves[ply].score = (int16_t)for_mover(white_score(game, ply), game, ply);
    return is_trusted;
}
