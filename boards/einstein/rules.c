#include "base/hash.h"
#include "boards/einstein/board.h"

static const Grid GRID = {EINSTEIN_SIDE, "ABCDEFabcdef", "XO"};

// A step is its origin and, above that, its destination. The flag sets it apart from the rolls.
enum { SQUARE_BITS = 6, STEP_FLAG = 1 << 2 * SQUARE_BITS };

static Move step_of(int from, int to) { return (Move)(STEP_FLAG | to << SQUARE_BITS | from); }
static int origin_of(Move step) { return step % GRID_SQUARES; }
static int destination_of(Move step) { return (step >> SQUARE_BITS) % GRID_SQUARES; }

static bool has_won(const Einstein *board, int player) {
    return board->taken[player] >> einstein_goal(player) & 1 || !board->survivors[1 - player];
}

static bool is_over(const Einstein *board) { return has_won(board, 0) || has_won(board, 1); }
static int points(const State *state, int player) { return has_won(einstein_of(state), player); }
static uint64_t key(const State *state) { return hash_bytes(state, sizeof(Einstein)); }
static int turn(const State *state) { return einstein_of(state)->to_move; }
static bool awaits_roll(const State *state) { return !einstein_of(state)->roll && !is_over(einstein_of(state)); }

static void list_moves(const State *state, MoveList *moves) {
    const Einstein *board = einstein_of(state);
    moves->count = 0;
    if (is_over(board)) return;
    if (!board->roll) {
        for (int roll = 1; roll <= EINSTEIN_STONES; roll++) moves->moves[moves->count++] = (Move)roll;
        return;
    }
    for (unsigned stones = einstein_movable(board->survivors[board->to_move], board->roll - 1); stones;
         stones &= stones - 1) {
        const int from = board->squares[board->to_move][bits_lowest(stones)];
        // The diagonal step comes first.
        for (uint64_t steps = einstein_steps(board->to_move, (uint64_t)1 << from); steps;) {
            const int to = board->to_move ? bits_lowest(steps) : bits_highest(steps);
            moves->moves[moves->count++] = step_of(from, to);
            steps ^= (uint64_t)1 << to;
        }
    }
}

static void place(Einstein *board, int player, int stone, int square) {
    board->taken[player] |= (uint64_t)1 << square;
    board->squares[player][stone] = (uint8_t)square;
    board->survivors[player] |= (uint8_t)(1 << stone);
}

// Returns the player's stone that stood there, or -1.
static int lift(Einstein *board, int player, int square) {
    if (!(board->taken[player] >> square & 1)) return -1;
    int stone = 0;
    while (!(board->survivors[player] >> stone & 1) || board->squares[player][stone] != square) stone++;
    board->taken[player] ^= (uint64_t)1 << square;
    board->squares[player][stone] = 0;
    board->survivors[player] ^= (uint8_t)(1 << stone);
    return stone;
}

static void play(State *next, const State *state, Move move) {
    Einstein *board = (Einstein *)next;
    *board = *einstein_of(state);
    if (!board->roll) {
        board->roll = (uint8_t)move;
        return;
    }
    for (int player = 0; player < 2; player++) lift(board, player, destination_of(move));
    const int stone = lift(board, board->to_move, origin_of(move));
    if (stone >= 0) place(board, board->to_move, stone, destination_of(move));
    board->to_move ^= 1;
    board->roll = 0;
}

static void shuffle(State *state, Random *random) {
    for (int player = 0; player < 2; player++) {
        uint8_t *squares = ((Einstein *)state)->squares[player];
        for (int stone = EINSTEIN_STONES - 1; stone > 0; stone--) {
            const int other = random_below(random, stone + 1);
            const uint8_t square = squares[other];
            squares[other] = squares[stone];
            squares[stone] = square;
        }
    }
}

static MoveName format_move(Move move) {
    if (!(move & STEP_FLAG)) return (MoveName){{(char)('0' + move)}};
    const MoveName from = grid_name_square(origin_of(move)), to = grid_name_square(destination_of(move));
    return (MoveName){{from.text[0], from.text[1], to.text[0], to.text[1]}};
}

static bool is_roll(Text text) { return text.length == 1 && char_is_one_of(text.start[0], "123456"); }

static bool read_step(const State *state, Text text, Move *move, Error *error) {
    Text rest = text;
    int from = 0, to = 0;
    if (!grid_read_square(&GRID, &rest, &from) || !grid_read_square(&GRID, &rest, &to) || rest.length)
        return FAIL(error, "\"%.*s\" is not a step such as b2c3", TEXT_QUOTED(text));
    *move = step_of(from, to);
    MoveList legal;
    list_moves(state, &legal);
    if (move_list_contains(&legal, *move)) return true;
    for (int i = 0; i < legal.count; i++)
        if (origin_of(legal.moves[i]) == from)
            return FAIL(error, "%s is not one step toward the far corner", format_move(*move).text);
    return FAIL(error, "a roll of %d moves no stone on %s", einstein_of(state)->roll, grid_name_square(from).text);
}

static bool read_move(const State *state, Text text, Move *move, Error *error) {
    if (is_over(einstein_of(state))) return FAIL(error, "\"%.*s\" comes after the game is won", TEXT_QUOTED(text));
    if (!awaits_roll(state)) return read_step(state, text, move, error);
    if (!is_roll(text)) return FAIL(error, "a roll from 1 to 6 is due, not \"%.*s\"", TEXT_QUOTED(text));
    *move = (Move)(text.start[0] - '0');
    return true;
}

static bool read_position(Text *rest, State *state, Error *error) {
    Diagram diagram;
    if (!grid_read(&GRID, rest, &diagram, error)) return false;
    Einstein *board = (Einstein *)state;
    *board = (Einstein){.to_move = (uint8_t)diagram.to_move};
    for (int square = 0; square < GRID_SQUARES; square++) {
        const int8_t kind = diagram.kinds[square];
        if (kind == GRID_EMPTY) continue;
        const int player = kind / EINSTEIN_STONES, stone = kind % EINSTEIN_STONES;
        if (board->survivors[player] >> stone & 1) return FAIL(error, "stone %c is there twice", GRID.symbols[kind]);
        place(board, player, stone, square);
    }
    if (has_won(board, 0) && has_won(board, 1)) return FAIL(error, "both players have won");

    Text ahead = *rest;
    const Text roll = text_next_word(&ahead);
    if (!is_roll(roll)) return true;
    board->roll = (uint8_t)(roll.start[0] - '0');
    *rest = ahead;
    return true;
}

static Diagram diagram_of(const Einstein *board) {
    Diagram diagram = diagram_empty(board->to_move);
    for (int kind = 0; kind < 2 * EINSTEIN_STONES; kind++) {
        const int player = kind / EINSTEIN_STONES, stone = kind % EINSTEIN_STONES;
        if (board->survivors[player] >> stone & 1) diagram.kinds[board->squares[player][stone]] = (int8_t)kind;
    }
    return diagram;
}

static void write_position(const State *state, Buffer *out) {
    const Einstein *board = einstein_of(state);
    const Diagram diagram = diagram_of(board);
    grid_write(&GRID, &diagram, out);
    if (board->roll) buffer_print(out, " %d", board->roll);
}

static void draw(const State *state, BoardView *view) {
    const Einstein *board = einstein_of(state);
    const Diagram diagram = diagram_of(board);
    grid_draw(&GRID, &diagram, view);
    for (int row = 0; row < EINSTEIN_SIDE; row++)
        for (SquareView *mark = view->squares[row]; mark < view->squares[row] + EINSTEIN_SIDE; mark++) {
            if (!mark->symbol) continue;
            const int player = mark->owner / EINSTEIN_STONES, stone = mark->owner % EINSTEIN_STONES;
            *mark = (SquareView){GRID.player_letters[player], (int8_t)player, (char)('1' + stone)};
        }
    if (board->roll) snprintf(view->caption, sizeof view->caption, "The die shows %d.", board->roll);
}

const Rules EINSTEIN_RULES = {
    .name = "einstein",
    .title = "EinStein würfelt nicht!",
    .guide = "Move the stone that the die names, or else the nearest higher or lower, one step toward the far corner.\n"
             "Reach it, or take every enemy stone. Type a step, as in b2c3.",
    .start = "ABC--/DE---/F---f/---ed/--cba X",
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
    .awaits_roll = awaits_roll,
    .shuffle = shuffle,
};
