#include "tune/match/time_control.h"

#include "base/numbers.h"

enum { MAX_SECONDS = 1000000, MAX_MOVES_IN_A_PERIOD = 1000, SECONDS_IN_A_MINUTE = 60 };

static bool read_seconds(Text text, Milliseconds *time) {
    double seconds = 0;
    if (!text_to_real(text, &seconds) || seconds < 0 || seconds > MAX_SECONDS) return false;
    *time = llround(seconds * 1000);
    return true;
}

// Takes a whole number and its separator from the front, if the text has that separator.
static bool read_prefix(Text *text, char separator, int64_t least, int64_t most, int64_t *number) {
    return !text_contains(*text, separator) ||
           (text_to_integer(text_next_field(text, separator), number) && *number >= least && *number <= most);
}

bool time_control_parse(Text text, Limits *limits) {
    Text base = text_next_field(&text, '+');
    int64_t moves = 0, minutes = 0;
    if (!read_prefix(&base, '/', 1, MAX_MOVES_IN_A_PERIOD, &moves) ||
        !read_prefix(&base, ':', 0, MAX_SECONDS / SECONDS_IN_A_MINUTE, &minutes) ||
        !read_seconds(base, &limits->clock) || (text.length && !read_seconds(text, &limits->increment)))
        return false;
    limits->has_clock = true;
    limits->clock += minutes * SECONDS_IN_A_MINUTE * 1000;
    limits->moves_to_go = (int)moves;
    return limits->clock > 0;
}

void time_control_write(Buffer *out, const Limits *limits) {
    if (limits->moves_to_go) buffer_print(out, "%d/", limits->moves_to_go);
    buffer_print(out, "%g+%g", (double)limits->clock / 1000, (double)limits->increment / 1000);
}

GameClock game_clock_start(const Limits *limits) {
    return (GameClock){.is_used = limits->has_clock,
                       .left = (double)limits->clock,
                       .base = limits->clock,
                       .increment = limits->increment,
                       .moves_in_period = limits->moves_to_go,
                       .moves_to_go = limits->moves_to_go};
}

bool game_clock_press(GameClock *clock, double seconds) {
    if (!clock->is_used) return true;
    const double left = clock->left - 1000 * seconds;
    clock->left = fmax(left, 0) + (double)clock->increment;
    if (clock->moves_in_period && --clock->moves_to_go == 0) {
        clock->left += (double)clock->base;
        clock->moves_to_go = clock->moves_in_period;
    }
    return left >= -TIME_MARGIN;
}

Milliseconds game_clock_shown(const GameClock *clock) { return max_int64((Milliseconds)clock->left, 1); }
