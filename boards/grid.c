#include "boards/grid.h"

static const char COLUMNS[] = "abcdefgh", ROWS[] = "12345678";

static int square_number(const Grid *grid, int index) { return index / grid->side * GRID_STRIDE + index % grid->side; }

Diagram diagram_empty(int to_move) {
    Diagram diagram = {.to_move = to_move};
    memset(diagram.kinds, GRID_EMPTY, sizeof diagram.kinds);
    return diagram;
}

static int index_of(const char *letters, char letter) {
    if (!char_is_one_of(letter, letters)) letter = char_upper(letter);
    return char_is_one_of(letter, letters) ? (int)(strchr(letters, letter) - letters) : GRID_EMPTY;
}

bool grid_read(const Grid *grid, Text *rest, Diagram *diagram, Error *error) {
    *diagram = diagram_empty(0);
    const Text squares = text_next_word(rest);
    const int wanted = grid->side * grid->side;
    int count = 0;
    for (size_t i = 0; i < squares.length; i++) {
        if (squares.start[i] == '/') continue;
        const int kind = index_of(grid->symbols, squares.start[i]);
        if (kind == GRID_EMPTY && !char_is_one_of(squares.start[i], "-."))
            return FAIL(error, "square %d must be - or one of %s", count + 1, grid->symbols);
        if (count == wanted) return FAIL(error, "there are more than %d squares", wanted);
        diagram->kinds[square_number(grid, count++)] = (int8_t)kind;
    }
    if (count < wanted) return FAIL(error, "there are %d squares, not %d", count, wanted);

    const Text to_move = text_next_token(rest, ";");
    diagram->to_move = to_move.length == 1 ? index_of(grid->player_letters, to_move.start[0]) : GRID_EMPTY;
    return diagram->to_move != GRID_EMPTY ||
           FAIL(error, "the mover must be one of %s, not \"%.*s\"", grid->player_letters, TEXT_QUOTED(to_move));
}

void grid_write(const Grid *grid, const Diagram *diagram, Buffer *out) {
    for (int i = 0; i < grid->side * grid->side; i++) {
        const int8_t kind = diagram->kinds[square_number(grid, i)];
        buffer_print(out, "%c", kind == GRID_EMPTY ? '-' : grid->symbols[kind]);
    }
    buffer_print(out, " %c", grid->player_letters[diagram->to_move]);
}

void grid_draw(const Grid *grid, const Diagram *diagram, BoardView *view) {
    *view = (BoardView){.width = grid->side, .height = grid->side, .columns = COLUMNS, .rows = ROWS};
    for (int square = 0; square < GRID_SQUARES; square++) {
        const int8_t kind = diagram->kinds[square];
        if (kind != GRID_EMPTY)
            view->squares[square / GRID_STRIDE][square % GRID_STRIDE] =
                (SquareView){.symbol = grid->symbols[kind], .owner = kind};
    }
}

bool grid_read_square(const Grid *grid, Text *rest, int *square) {
    if (rest->length < 2) return false;
    const int column = char_lower(rest->start[0]) - 'a', row = rest->start[1] - '1';
    if (column < 0 || column >= grid->side || row < 0 || row >= grid->side) return false;
    *square = row * GRID_STRIDE + column;
    *rest = text_after(*rest, 2);
    return true;
}

MoveName grid_name_square(int square) {
    return (MoveName){{COLUMNS[square % GRID_STRIDE], ROWS[square / GRID_STRIDE]}};
}
