#include "engine/board_view.h"

static const char *const COLOURS[MAX_PLAYERS] = {"\033[1;31m", "\033[1;33m", "\033[1;32m", "\033[1;34m"};
static const char FAINT[] = "\033[2m", PLAIN[] = "\033[0m";

static bool has_numbers(const BoardView *view) {
    for (int row = 0; row < view->height; row++)
        for (int column = 0; column < view->width; column++)
            if (view->squares[row][column].number) return true;
    return false;
}

static void show_square(Buffer *out, SquareView square, SquareView old, int width, bool in_colour) {
    const bool is_new = square.symbol != old.symbol || square.number != old.number;
    const char name[] = {(char)(square.symbol ? square.symbol : '.'), square.number, '\0'};
    const char *colour = square.symbol ? COLOURS[square.owner] : FAINT;
    buffer_print(out, "%c%s%-*s%s%c", is_new ? '[' : ' ', in_colour ? colour : "", width, name, in_colour ? PLAIN : "",
                 is_new ? ']' : ' ');
}

void board_view_show(Buffer *out, const Rules *rules, const State *state, ViewOptions options) {
    BoardView view, old;
    rules->draw(state, &view);
    rules->draw(options.before ? options.before : state, &old);
    const bool is_turned = view.turns_round && options.viewer == 1;
    const int width = has_numbers(&view) ? 2 : 1;
    for (int y = 0; y < view.height; y++) {
        const int row = is_turned ? view.height - 1 - y : y;
        buffer_print(out, " %c |", view.rows[row]);
        for (int x = 0; x < view.width; x++) {
            const int column = is_turned ? view.width - 1 - x : x;
            show_square(out, view.squares[row][column], old.squares[row][column], width, options.in_colour);
        }
        buffer_print(out, "|\n");
    }
    buffer_print(out, "   ");
    for (int x = 0; x < view.width; x++)
        buffer_print(out, "%*c", x ? width + 2 : 3, view.columns[is_turned ? view.width - 1 - x : x]);
    buffer_print(out, "\n%s%s", view.caption, view.caption[0] ? "\n" : "");
}
