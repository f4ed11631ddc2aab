#include "boards/othello/rules.h"

static const Grid GRID = {8, "XO", "XO"};

static bool read_position(Text *rest, State *state, Error *error) { return discs_read(&GRID, rest, state, error); }
static void write_position(const State *state, Buffer *out) { discs_write(&GRID, state, out); }
static void draw(const State *state, BoardView *view) { discs_draw(&GRID, state, view); }

static void list_moves(const State *state, MoveList *moves) {
    const Discs own = discs_own(discs_of(state)), others = discs_others(discs_of(state));
    discs_list(discs_captures(own, others), moves);
    if (!moves->count && discs_captures(others, own)) moves->moves[moves->count++] = DISCS_PASS;
}

// The empty squares go to the winner.
static int points(const State *state, int player) {
    const DiscBoard *board = discs_of(state);
    const int own = bits_count(board->colours[player]), others = bits_count(board->colours[1 - player]);
    return own > others ? GRID_SQUARES - others : own;
}

static bool read_move(const State *state, Text text, Move *move, Error *error) {
    MoveList legal;
    list_moves(state, &legal);
    if (!legal.count) return FAIL(error, "\"%.*s\" comes after the game is over", TEXT_QUOTED(text));
    if (text_is(text, "pass") || text_is(text, "0000")) {
        *move = DISCS_PASS;
        return legal.moves[0] == DISCS_PASS || FAIL(error, "only a player without a move may pass");
    }
    return discs_read_square(&GRID, state, text, move, error) &&
           (move_list_contains(&legal, *move) || FAIL(error, "%s turns no disc%s", discs_name_move(*move).text,
                                                      legal.moves[0] == DISCS_PASS ? ": the only move is pass" : ""));
}

const Rules OTHELLO_RULES = {
    .name = "othello",
    .title = "Othello",
    .guide = "Enclose the other colour's discs to turn them; the most discs win. Type a square, as in d3.",
    .start = "--------/--------/--------/---OX---/---XO---/--------/--------/-------- X",
    .player_count = 2,
    .players = {"X", "O"},
    .plays_for_points = true,
    .perft_counts_endings = true,
    .read = read_position,
    .write = write_position,
    .draw = draw,
    .key = discs_key,
    .turn = discs_turn,
    .list_moves = list_moves,
    .play = discs_play,
    .points = points,
    .format_move = discs_name_move,
    .read_move = read_move,
};
