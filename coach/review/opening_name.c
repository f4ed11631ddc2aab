#include "coach/review/opening_name.h"

#include "boards/chess/notation/notation.h"

enum { NAMING_PLIES = 4 };

// Chess.com names an opening only in a link, as in ".../French-Defense-Advance-Variation-3...c5".
static void write_from_link(Buffer *out, Text link) {
    static const char *const LAST_WORDS[] = {"Defense", "Opening", "Game", "Gambit", "Attack", "System", NULL};
    while (text_contains(link, '/')) text_next_field(&link, '/');
    for (Text word; (word = text_next_token(&link, "-.")).length && !char_is_digit(word.start[0]);) {
        buffer_print(out, "%s%.*s", out->size ? " " : "", TEXT_WHOLE(word));
        if (text_index(word, LAST_WORDS) >= 0) return;
    }
}

void opening_write_name(Buffer *out, const PlayedGame *game) {
    const Text tags = buffer_text(&game->tags), code = pgn_tags_find(tags, "ECO");
    Text opening = pgn_tags_find(tags, "Opening");
    opening = text_next_field(&opening, ':');
    if (opening.length > 1) buffer_print(out, "%.*s", TEXT_WHOLE(opening));
    if (!out->size) write_from_link(out, pgn_tags_find(tags, "ECOUrl"));
    if (!out->size && code.length > 1) buffer_print(out, "ECO %.*s", TEXT_WHOLE(code));
    if (!out->size) moves_write_san(out, &game->start, game->moves, min_int(game->move_count, NAMING_PLIES));
}
