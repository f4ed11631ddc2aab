#include "boards/othello/rules.h"

static const Grid GRID = {8, "XO", "XO"};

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

bool othello_must_pass(const State *state) {
    MoveList legal;
    list_moves(state, &legal);
    return move_list_contains(&legal, DISCS_PASS);
}

static bool read_move(const State *state, Text text, Move *move, Error *error) {
    MoveList legal;
    list_moves(state, &legal);
    if (!legal.count) return FAIL(error, "\"%.*s\" comes after the game is over", TEXT_QUOTED(text));
    if (text_index(text, (const char *const[]){"pass", "pa", "ps", "0000", NULL}) >= 0) {
        *move = DISCS_PASS;
        return legal.moves[0] == DISCS_PASS || FAIL(error, "only a player without a move may pass");
    }
    return discs_read_square(&GRID, state, text, move, error) &&
           (move_list_contains(&legal, *move) || FAIL(error, "%s turns no disc%s", discs_name_move(*move).text,
                                                      legal.moves[0] == DISCS_PASS ? ": the only move is pass" : ""));
}

// The length of the move that starts the text, or 0.
static size_t move_length(Text text) {
    if (text_starts_with(text, "pass")) return strlen("pass");
    const bool is_square = text.length > 1 && char_is_letter(text.start[0]) && char_is_digit(text.start[1]);
    return is_square || text_starts_with(text, "pa") || text_starts_with(text, "ps") ? 2 : 0;
}

static Text without_leading(Text text, const char *separators) {
    while (text.length && char_is_one_of(text.start[0], separators)) text = text_after(text, 1);
    return text;
}

// The moves from the start, which need not show their passes.
static bool read_transcript(Text *rest, State *state, Error *error) {
    *state = rules_start(&OTHELLO_RULES);
    int number = 1;
    for (Text next; move_length(next = without_leading(*rest, " \t-")); number++) {
        const Text name = text_first(next, move_length(next));
        if (char_is_digit(name.start[1]) && othello_must_pass(state)) discs_play(state, state, DISCS_PASS);
        Move move = NO_MOVE;
        if (!read_move(state, name, &move, error)) return FAIL_IN(error, "move %d", number);
        discs_play(state, state, move);
        *rest = text_after(next, name.length);
    }
    if (move_length(without_leading(*rest, ", ")))
        return FAIL(error,
                    "a comma may end a transcript or part its moves: use blanks between moves, and \";\" after them");
    // A mistyped move must not pass for a remark, so only a score may follow before a separator.
    Text ahead = *rest;
    Text remark = text_next_field(&ahead, ';');
    remark = text_next_field(&remark, ',');
    remark = text_next_field(&remark, '"');
    return !remark.length || (char_is_blank(rest->start[0]) && text_to_real(remark, &(double){0})) ||
           FAIL(error, "move %d: \"%.*s\" is not a square from a1 to h8", number, TEXT_QUOTED(remark));
}

static bool read_position(Text *rest, State *state, Error *error) {
    const Text unquoted = without_leading(*rest, " \t\"");
    if (!move_length(unquoted)) return discs_read(&GRID, rest, state, error);
    *rest = unquoted;
    return read_transcript(rest, state, error);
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
