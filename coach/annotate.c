#include "boards/chess/notation.h"
#include "boards/chess/pgn_writer.h"
#include "coach/review.h"
#include "coach/verdict.h"

static const char FALL[] = ": the chances fall from ";

static void write_tags(Buffer *out, const PlayedGame *game) {
    static const char *const REWRITTEN[] = {"FEN",           "SetUp",         "Variant", "Annotator",
                                            "WhiteAccuracy", "BlackAccuracy", NULL};
    Text tags = buffer_text(&game->tags);
    pgn_write_roster(out, tags, game->result);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (!pgn_is_roster_tag(tag.name) && text_index(tag.name, REWRITTEN) < 0)
            pgn_write_tag(out, tag.name, tag.value);
    pgn_write_start(out, &game->start);
    pgn_write_tag(out, text_of("Annotator"), text_of("Enroque"));
    for (Color side = WHITE; side <= BLACK; side++) {
        const double accuracy = verdict_accuracy(game, side);
        if (!isnan(accuracy)) buffer_print(out, "[%sAccuracy \"%.0f\"]\n", side == WHITE ? "White" : "Black", accuracy);
    }
}

static void write_themes(Buffer *words, const char *label, Themes themes) {
    if (!themes) return;
    buffer_print(words, " %s: ", label);
    themes_write(words, themes, ", ");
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

// As in a game that was reviewed before.
static bool has_verdict(Text annotations) {
    for (Text comment; pgn_next_comment(&annotations, &comment);)
        if (text_index(text_next_field(&comment, ':'), (const char *const[]){MOVE_ERROR_NAMES[0], MOVE_ERROR_NAMES[1],
                                                                             MOVE_ERROR_NAMES[2], NULL}) >= 0 &&
            text_starts_with(text_trim(comment), FALL + strlen(": ")))
            return true;
    return false;
}

// Copies the glyphs with which the annotations start, and adds this one unless it is among them.
static void write_glyphs(Buffer *words, Text *annotations, const char *added) {
    while (text_starts_with(text_trim(*annotations), "$")) {
        const Text glyph = text_next_word(annotations);
        if (!text_is(glyph, added)) buffer_print(words, " %.*s", TEXT_WHOLE(glyph));
    }
    buffer_print(words, " %s", added);
}

// Removes the comments that come before the first variation.
static Text take_leading_comments(Text *annotations) {
    const Text whole = *annotations;
    while (text_starts_with(text_trim(*annotations), "{")) text_next_field(annotations, '}');
    return text_first(whole, whole.length - annotations->length);
}

static void write_verdict(Buffer *words, const PlayedGame *game, const MoveError *move_error) {
    buffer_print(words, " {%s%s%.0f%% to %.0f%%. %s ", MOVE_ERROR_NAMES[move_error->kind], FALL,
                 100 * move_error->before, 100 * move_error->after, buffer_text(&move_error->reason).start);
    if (lacks_evaluation(game, move_error->ply + 1)) write_evaluation(words, game->scores[move_error->ply + 1]);
    write_themes(words, "Missed", move_error->missed);
    write_themes(words, "Allowed", move_error->allowed);
    write_themes(words, "Stage", move_error->stage);
    buffer_print(words, "}");
}

static void write_annotations(Buffer *words, const PlayedGame *game, int ply) {
    static const char *const GLYPHS[MOVE_ERROR_KIND_COUNT] = {"$6", "$2", "$4"};
    Text annotations = played_game_annotations(game, ply + 1);
    const MoveError *move_error = has_verdict(annotations) ? NULL : played_game_move_error(game, ply);
    write_glyphs(words, &annotations, move_error ? GLYPHS[move_error->kind] : "");
    if (move_error) {
        write_verdict(words, game, move_error);
        const Text comments = take_leading_comments(&annotations);
        const Combination *better = move_error->missed ? &move_error->tactic : &move_error->better;
        buffer_print(words, " %.*s (", TEXT_WHOLE(comments));
        moves_write_san(words, &better->start, better->moves, better->length);
        buffer_print(words, ")");
    } else if (lacks_evaluation(game, ply + 1)) {
        buffer_print(words, " {");
        write_evaluation(words, game->scores[ply + 1]);
        buffer_print(words, "}");
    }
    buffer_print(words, " %.*s ", TEXT_WHOLE(annotations));
}

void review_write_pgn(Buffer *out, const PlayedGame *game) {
    write_tags(out, game);
    Buffer words = {0};
    buffer_print(&words, "%.*s ", TEXT_WHOLE(played_game_annotations(game, 0)));
    Position position = game->start;
    for (int ply = 0; ply < game->move_count; ply++) {
        const Position before = position;
        moves_write_san(&words, &before, &game->moves[ply], 1);
        write_annotations(&words, game, ply);
        position_play(&position, &before, game->moves[ply]);
    }
    out->failed |= words.failed;
    pgn_write_moves(out, buffer_text(&words), game->result);
    buffer_free(&words);
}
