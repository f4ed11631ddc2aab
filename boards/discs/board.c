#include "boards/discs/board.h"

#include "base/hash.h"

uint64_t discs_key(const State *state) { return hash_bytes(state, sizeof(DiscBoard)); }
int discs_turn(const State *state) { return discs_of(state)->to_move; }

void discs_play(State *next, const State *state, Move move) {
    DiscBoard board = *discs_of(state);
    if (move != DISCS_PASS) {
        const Discs placed = (Discs)1 << (move - 1);
        const Discs gained = placed | discs_turned(discs_own(&board), discs_others(&board), placed);
        for (int colour = 0; colour < MAX_PLAYERS; colour++)
            board.colours[colour] = (board.colours[colour] & ~gained) | (colour == board.to_move ? gained : 0);
        board.taken |= placed;
    }
    board.to_move = board.to_move + 1 < board.player_count ? board.to_move + 1 : 0;
    *(DiscBoard *)next = board;
}

MoveName discs_name_move(Move move) { return move == DISCS_PASS ? (MoveName){"pass"} : grid_name_square(move - 1); }

void discs_list(Discs squares, MoveList *moves) {
    const Discs risky = discs_around(DISCS_CORNERS);
    const Discs classes[] = {DISCS_CORNERS, ~(DISCS_CORNERS | risky), risky};
    moves->count = 0;
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        for (Discs rest = squares & classes[i]; rest; rest &= rest - 1)
            moves->moves[moves->count++] = (Move)(bits_lowest(rest) + 1);
}

bool discs_read(const Grid *grid, Text *rest, State *state, Error *error) {
    Diagram diagram;
    if (!grid_read(grid, rest, &diagram, error)) return false;
    DiscBoard board = {.to_move = diagram.to_move, .player_count = (int32_t)strlen(grid->player_letters)};
    for (int square = 0; square < GRID_SQUARES; square++) {
        if (diagram.kinds[square] == GRID_EMPTY) continue;
        board.colours[diagram.kinds[square]] |= (Discs)1 << square;
        board.taken |= (Discs)1 << square;
    }
    *(DiscBoard *)state = board;
    return board.taken || FAIL(error, "the board is empty");
}

static Diagram diagram_of(const DiscBoard *board) {
    Diagram diagram = diagram_empty(board->to_move);
    for (int colour = 0; colour < MAX_PLAYERS; colour++)
        for (Discs rest = board->colours[colour]; rest; rest &= rest - 1)
            diagram.kinds[bits_lowest(rest)] = (int8_t)colour;
    return diagram;
}

void discs_write(const Grid *grid, const State *state, Buffer *out) {
    const Diagram diagram = diagram_of(discs_of(state));
    grid_write(grid, &diagram, out);
}

void discs_draw(const Grid *grid, const State *state, BoardView *view) {
    const DiscBoard *board = discs_of(state);
    const Diagram diagram = diagram_of(board);
    grid_draw(grid, &diagram, view);
    for (int player = 0; player < board->player_count; player++) {
        const size_t used = strlen(view->caption);
        snprintf(view->caption + used, sizeof view->caption - used, "%s%c has %d", player ? ", " : "",
                 grid->symbols[player], bits_count(board->colours[player]));
    }
}

bool discs_read_square(const Grid *grid, const State *state, Text text, Move *move, Error *error) {
    Text rest = text;
    int square = 0;
    if (!grid_read_square(grid, &rest, &square) || rest.length)
        return FAIL(error, "\"%.*s\" is not a square from a1 to h8", TEXT_QUOTED(text));
    *move = (Move)(square + 1);
    return !(discs_of(state)->taken >> square & 1) || FAIL(error, "%s is taken", grid_name_square(square).text);
}
