#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/writer.h"
#include "coach/review/accuracy.h"
#include "coach/review/earlier_review.h"
#include "coach/review/review.h"

static void write_tags(Buffer *out, const PlayedGame *game) {
    static const char *const REWRITTEN[] = {"FEN", "SetUp", "Annotator", NULL};
    const bool names_variant = !board_has_standard_castling(&game->start.board);
    Text tags = buffer_text(&game->tags);
    const Text others = pgn_tags_find(tags, "Annotator");
    pgn_write_roster(out, tags, game->result);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (!pgn_is_roster_tag(tag.name) && text_index(tag.name, REWRITTEN) < 0 &&
            !(names_variant && text_is(tag.name, "Variant")))
            pgn_write_tag(out, tag.name, tag.value);
    pgn_write_start(out, &game->start);
    Buffer annotators = {0};
    buffer_print(&annotators, "%.*s%s%s", TEXT_WHOLE(others), others.length ? ", " : "", ANNOTATOR);
    pgn_write_tag(out, text_of("Annotator"), buffer_text(&annotators));
    out->failed |= annotators.failed;
    buffer_free(&annotators);
    for (Color side = WHITE; side <= BLACK; side++) {
        const double accuracy = game_accuracy(game, side);
        if (!isnan(accuracy)) buffer_print(out, "[%s \"%.0f\"]\n", ACCURACY_TAGS[side], accuracy);
    }
}

static void write_themes(Buffer *words, const char *label, Themes themes) {
    if (!themes) return;
    buffer_print(words, " %s: ", label);
    themes_write_words(words, themes);
    buffer_print(words, ".");
}

// A mated position has no score to give.
static bool lacks_evaluation(const PlayedGame *game, int moves) {
    return abs(game->scores[moves]) != SCORE_MATE && !pgn_command(played_game_annotations(game, moves), "%eval").length;
}

static void write_evaluation(Buffer *words, Score score) {
    if (score_is_mate(score))
        buffer_print(words, "[%%eval #%d]", moves_to_mate(score));
    else
        buffer_print(words, "[%%eval %.2f]", score / 100.0);
}

// Copies the glyphs with which the annotations start, and says whether that one is among them.
static bool copy_glyphs(Buffer *words, Text *annotations, const char *wanted) {
    bool is_found = false;
    while (text_starts_with(text_trim(*annotations), "$")) {
        const Text glyph = text_next_word(annotations);
        is_found |= text_is(glyph, wanted);
        buffer_print(words, " %.*s", TEXT_WHOLE(glyph));
    }
    return is_found;
}

static void write_verdict(Buffer *words, const PlayedGame *game, const MoveError *move_error, bool is_marked) {
    buffer_print(words, " %s {%s: %s%.0f%% to %.0f%%. %s ", is_marked ? "" : MOVE_ERROR_GLYPHS[move_error->kind],
                 MOVE_ERROR_NAMES[move_error->kind], VERDICT_OPENING, 100 * move_error->before, 100 * move_error->after,
                 buffer_text(&move_error->reason.text).start);
    if (lacks_evaluation(game, move_error->ply + 1)) write_evaluation(words, game->scores[move_error->ply + 1]);
    write_themes(words, "Missed", move_error->missed);
    write_themes(words, "Allowed", move_error->allowed);
    write_themes(words, VERDICT_LAST_LABEL, move_error->stage);
    buffer_print(words, "%s}", is_marked ? VERDICT_ALREADY_MARKED : "");
}

static void write_annotations(Buffer *words, const PlayedGame *game, int ply) {
    Text annotations = played_game_annotations(game, ply + 1);
    const MoveError *move_error = played_game_move_error(game, ply);
    const bool is_marked = copy_glyphs(words, &annotations, move_error ? MOVE_ERROR_GLYPHS[move_error->kind] : "");
    if (move_error) {
        write_verdict(words, game, move_error, is_marked);
        const Text comments = annotations_take_comments(&annotations);
        const Combination *better = move_error->missed ? &move_error->tactic : &move_error->better;
        buffer_print(words, " %.*s (", TEXT_WHOLE(comments));
        moves_write_san(words, &better->start, better->moves, better->length);
        buffer_print(words, ")");
    } else if (lacks_evaluation(game, ply + 1)) {
        buffer_print(words, " {");
        write_evaluation(words, game->scores[ply + 1]);
        buffer_print(words, "}");
    } else if (text_starts_with(text_trim(annotations), EVALUATION_OPENING)) {
        // The blank tells the next review that this evaluation is the user's.
        buffer_print(words, " {");
        annotations = text_after(text_trim(annotations), 1);
    }
    buffer_print(words, " %.*s ", TEXT_WHOLE(annotations));
}

void review_write_pgn(Buffer *out, const PlayedGame *game) {
    write_tags(out, game);
    Buffer words = {0};
    buffer_print(&words, "%.*s ", TEXT_WHOLE(played_game_annotations(game, 0)));
    Position position = game->start;
    for (int ply = 0; ply < game->move_count; ply++) {
        moves_write_san(&words, &position, &game->moves[ply], 1);
        write_annotations(&words, game, ply);
        position = position_after(&position, game->moves[ply]);
    }
    out->failed |= words.failed;
    pgn_write_moves(out, buffer_text(&words), game->result);
    buffer_free(&words);
}
