#include "boards/chess/notation.h"
#include "boards/chess/pgn_writer.h"
#include "coach/review.h"

static void write_tags(Buffer *out, const PlayedGame *game) {
    static const char *const REWRITTEN[] = {"FEN", "SetUp", "Variant", "Annotator", NULL};
    Text tags = buffer_text(&game->tags);
    pgn_write_roster(out, tags, game->result);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (!pgn_is_roster_tag(tag.name) && text_index(tag.name, REWRITTEN) < 0)
            pgn_write_tag(out, tag.name, tag.value);
    pgn_write_start(out, &game->start);
    pgn_write_tag(out, text_of("Annotator"), text_of("Enroque"));
}

static void write_themes(Buffer *words, const char *label, Themes themes) {
    if (!themes) return;
    buffer_print(words, " %s: ", label);
    themes_write(words, themes, ", ");
    buffer_print(words, ".");
}

static void write_move_error(Buffer *words, const MoveError *move_error) {
    static const char *const MARKS[MOVE_ERROR_KIND_COUNT] = {"$6 {Inaccuracy", "$2 {Mistake", "$4 {Blunder"};
    buffer_print(words, " %s: the chances fall from %.0f%% to %.0f%%.", MARKS[move_error->kind],
                 100 * move_error->before, 100 * move_error->after);
    write_themes(words, "Missed", move_error->missed);
    write_themes(words, "Allowed", move_error->allowed);
    write_themes(words, "Stage", move_error->stage);
    buffer_print(words, "} (");
    const Combination *better = move_error->missed ? &move_error->tactic : &move_error->better;
    moves_write_san(words, &better->start, better->moves, better->length);
    buffer_print(words, ")");
}

void review_write_pgn(Buffer *out, const PlayedGame *game) {
    write_tags(out, game);
    Buffer words = {0};
    Position position = game->start;
    for (int ply = 0, move_error = 0, written = 0; ply < game->move_count; ply++) {
        const bool slipped = move_error < game->move_error_count && game->move_errors[move_error].ply == ply;
        if (!slipped && ply + 1 < game->move_count) continue;
        buffer_print(&words, " ");
        moves_write_san(&words, &position, game->moves + written, ply + 1 - written);
        if (slipped) write_move_error(&words, &game->move_errors[move_error++]);
        for (; written <= ply; written++) {
            const Position before = position;
            position_play(&position, &before, game->moves[written]);
        }
    }
    out->failed |= words.failed;
    pgn_write_moves(out, buffer_text(&words), game->result);
    buffer_free(&words);
}
