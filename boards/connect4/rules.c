#include "base/hash.h"
#include "boards/connect4/board.h"

static bool is_won(const Connect4 *board) { return connect4_has_four(connect4_opponent(board)); }
static int turn(const State *state) { return connect4_of(state)->stone_count % 2; }

static uint64_t key(const State *state) {
    const uint64_t identity = connect4_identity(connect4_of(state));
    return hash_bytes(&identity, sizeof identity);
}

static void list_moves(const State *state, MoveList *moves) {
    const Connect4 *board = connect4_of(state);
    const uint64_t playable = is_won(board) ? 0 : connect4_playable(board);
    moves->count = 0;
    for (int i = 0; i < C4_COLUMNS; i++)
        if (playable & connect4_column(C4_MIDDLE_FIRST[i]))
            moves->moves[moves->count++] = (Move)(C4_MIDDLE_FIRST[i] + 1);
}

static void play(State *next, const State *state, Move move) {
    Connect4 *board = (Connect4 *)next;
    *board = *connect4_of(state);
    board->own ^= board->taken;
    board->taken |= connect4_playable(board) & connect4_column(move - 1);
    board->moves[board->stone_count++] = (char)('0' + move);
}

static int points(const State *state, int player) { return player != turn(state) && is_won(connect4_of(state)); }
static MoveName format_move(Move move) { return (MoveName){{(char)('0' + move)}}; }

static bool read_move(const State *state, Text text, Move *move, Error *error) {
    const Connect4 *board = connect4_of(state);
    if (text.length != 1 || text.start[0] < '1' || text.start[0] > '0' + C4_COLUMNS)
        return FAIL(error, "\"%.*s\" is not a column from 1 to %d", TEXT_QUOTED(text), C4_COLUMNS);
    *move = (Move)(text.start[0] - '0');
    if (is_won(board)) return FAIL(error, "column %d comes after the game is won", *move);
    return (connect4_playable(board) & connect4_column(*move - 1)) || FAIL(error, "column %d is full", *move);
}

static bool read_position(Text *rest, State *state, Error *error) {
    *(Connect4 *)state = (Connect4){0};
    const Text digits = text_next_token(rest, ",;\"");
    for (size_t i = 0; i < digits.length; i++) {
        const Text from_here = text_after(digits, i);
        const size_t length = text_utf8_length(from_here);
        Move move = NO_MOVE;
        if (!read_move(state, text_first(from_here, length ? length : 1), &move, error))
            return FAIL_IN(error, "move %zu", i + 1);
        play(state, state, move);
    }
    return true;
}

static void write_position(const State *state, Buffer *out) {
    const Connect4 *board = connect4_of(state);
    if (board->stone_count)
        buffer_append(out, board->moves, board->stone_count);
    else
        buffer_print(out, "startpos");
}

static void draw(const State *state, BoardView *view) {
    const Connect4 *board = connect4_of(state);
    *view = (BoardView){C4_COLUMNS, C4_ROWS, .columns = "1234567", .rows = "      "};
    for (uint64_t rest = board->taken; rest; rest &= rest - 1) {
        const int square = bits_lowest(rest), owner = board->own >> square & 1 ? turn(state) : 1 - turn(state);
        view->squares[C4_ROWS - 1 - square % C4_STRIDE][square / C4_STRIDE] =
            (SquareView){.symbol = "XO"[owner], .owner = (int8_t)owner};
    }
}

const Rules CONNECT4_RULES = {
    .name = "connect4",
    .title = "Connect Four",
    .guide = "Make a line of four. Type a column, from 1 to 7.",
    .start = "",
    .player_count = 2,
    .players = {"X", "O"},
    .read = read_position,
    .write = write_position,
    .draw = draw,
    .key = key,
    .turn = turn,
    .list_moves = list_moves,
    .play = play,
    .points = points,
    .format_move = format_move,
    .read_move = read_move,
};
