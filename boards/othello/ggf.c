#include "boards/othello/ggf.h"

#include "base/numbers.h"

enum { SIXTY = 60, MAX_SECONDS = 10000000 };

void ggf_start(GgfGame *game, const State *start) {
    game->start = game->state = *start;
    game->move_count = 0;
}

static void play(GgfGame *game, Move move) {
    discs_play(&game->state, &game->state, move);
    game->moves[game->move_count++] = move;
}

// As in "1:02:30", "15:00" or "0.25". An empty text is no time.
static bool read_seconds(Text text, double *seconds, Error *error) {
    *seconds = 0;
    for (Text rest = text; rest.length;) {
        double part = 0;
        if (!text_to_real(text_next_field(&rest, ':'), &part))
            return FAIL(error, "\"%.*s\" is not a time", TEXT_QUOTED(text));
        *seconds = clamp_real(*seconds * SIXTY + part, 0, MAX_SECONDS);
    }
    return true;
}

bool ggf_play(GgfGame *game, Text item, Error *error) {
    Move move = NO_MOVE;
    if (!OTHELLO_RULES.read_move(&game->state, text_next_field(&item, '/'), &move, error)) return false;
    text_next_field(&item, '/');
    double seconds = 0;
    if (!read_seconds(text_trim(item), &seconds, error)) return false;
    GgfClock *clock = &game->clocks[discs_turn(&game->state)];
    clock->left += clock->increment - seconds;
    play(game, move);
    return true;
}

static bool play_as(GgfGame *game, int player, Text item, Error *error) {
    if (discs_turn(&game->state) != player && othello_must_pass(&game->state)) play(game, DISCS_PASS);
    if (discs_turn(&game->state) != player) return FAIL(error, "it is the other side's turn");
    return ggf_play(game, item, error);
}

// The time, the increment, and a grace period that the engine does not count on.
static bool read_clock(Text text, GgfClock *clock, Error *error) {
    if (!read_seconds(text_next_field(&text, '/'), &clock->left, error)) return false;
    clock->is_used = clock->left > 0;
    return read_seconds(text_next_field(&text, '/'), &clock->increment, error);
}

// The size, the squares and the side to move, with "*" for Black and blanks anywhere.
static bool read_board(Text text, GgfGame *game, Error *error) {
    if (!text_is(text_next_word(&text), "8")) return FAIL(error, "the board must be 8 by 8");
    Buffer position = {0};
    for (size_t i = 0; i < text.length; i++)
        if (!char_is_blank(text.start[i]))
            buffer_print(&position, "%s%c", i + 1 == text.length ? " " : "",
                         text.start[i] == '*' ? 'X' : text.start[i]);
    State start;
    const bool is_read = rules_parse(&OTHELLO_RULES, buffer_text(&position), &start, error);
    buffer_free(&position);
    if (is_read) ggf_start(game, &start);
    return is_read;
}

static bool read_property(GgfGame *game, Text name, Text value, Error *error) {
    if (text_is(name, "BO")) return read_board(value, game, error);
    if (text_is(name, "B") || text_is(name, "W"))
        return play_as(game, text_is(name, "B") ? OTHELLO_BLACK : OTHELLO_WHITE, value, error);
    if (text_is(name, "GM")) return text_is(value, "Othello") || FAIL(error, "the game must be Othello");
    if (text_is(name, "TY")) return !text_count_of(value, "aA") || FAIL(error, "anti-Othello is not played");
    const bool is_for_both = text_is(name, "TI");
    return (!(is_for_both || text_is(name, "TB")) || read_clock(value, &game->clocks[OTHELLO_BLACK], error)) &&
           (!(is_for_both || text_is(name, "TW")) || read_clock(value, &game->clocks[OTHELLO_WHITE], error));
}

bool ggf_read(Text text, GgfGame *game, Error *error) {
    *game = (GgfGame){0};
    const State start = rules_start(&OTHELLO_RULES);
    ggf_start(game, &start);
    text = text_trim(text);
    if (!text_starts_with(text, "(;")) return FAIL(error, "a game in GGF starts with \"(;\"");
    for (text = text_after(text, 2); !text_starts_with(text, ";)"); text = text_trim(text)) {
        const Text name = text_next_field(&text, '[');
        if (!text_contains(text, ']')) return FAIL(error, "the game is cut short: it must end with \";)\"");
        const Text value = text_next_field(&text, ']');
        if (!read_property(game, name, value, error))
            return FAIL_IN(error, "%.*s[%.*s]", TEXT_QUOTED(name), TEXT_QUOTED(value));
    }
    return true;
}
