#include "boards/rolit/rules.h"

static const Grid FOR_THREE = {8, "RYGB", "RYG"}, FOR_FOUR = {8, "RYGB", "RYGB"};

static bool read_for_3(Text *rest, State *state, Error *error) { return discs_read(&FOR_THREE, rest, state, error); }
static bool read_for_4(Text *rest, State *state, Error *error) { return discs_read(&FOR_FOUR, rest, state, error); }
static void write_position(const State *state, Buffer *out) { discs_write(&FOR_FOUR, state, out); }
static void draw(const State *state, BoardView *view) { discs_draw(&FOR_FOUR, state, view); }
static int points(const State *state, int player) { return bits_count(discs_of(state)->colours[player]); }

static Discs captures_in(const DiscBoard *board) { return discs_captures(discs_own(board), discs_others(board)); }

static Discs legal_squares(const DiscBoard *board) {
    const Discs captures = captures_in(board);
    return captures ? captures : discs_around(board->taken) & ~board->taken;
}

static void list_moves(const State *state, MoveList *moves) { discs_list(legal_squares(discs_of(state)), moves); }

static bool read_move(const State *state, Text text, Move *move, Error *error) {
    const DiscBoard *board = discs_of(state);
    if (!discs_read_square(&FOR_FOUR, state, text, move, error)) return false;
    return legal_squares(board) >> (*move - 1) & 1 ||
           FAIL(error, "%s %s", discs_name_move(*move).text,
                captures_in(board) ? "turns no ball, and a capture is compulsory" : "touches no ball");
}

#define ROLIT_FOR(count)                                                                                               \
    {                                                                                                                  \
        .name = "rolit" #count, .title = "Rolit for " #count,                                                          \
        .guide = "Enclose other colours to turn them, as you must if you can; the most balls win. Type a square, as "  \
                 "in f4.",                                                                                             \
        .start = "--------/--------/--------/---RY---/---BG---/--------/--------/-------- R", .player_count = (count), \
        .players = {"Red", "Yellow", "Green", "Blue"}, .plays_for_points = true, .read = read_for_##count,             \
        .write = write_position, .draw = draw, .key = discs_key, .turn = discs_turn, .list_moves = list_moves,         \
        .play = discs_play, .points = points, .format_move = discs_name_move, .read_move = read_move,                  \
    }

const Rules ROLIT3_RULES = ROLIT_FOR(3), ROLIT4_RULES = ROLIT_FOR(4);
