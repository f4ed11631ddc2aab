#include "boards/chess/rules.h"

#include "boards/chess/movegen.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/letters.h"
#include "boards/chess/notation/notation.h"

_Static_assert(sizeof(Game) <= sizeof(State), "a state must hold it");

static const Board *board_of(const State *state) { return &chess_of(state)->position.board; }

static bool read_position(Text *rest, State *state, Error *error) {
    Position position;
    if (!fen_read(rest, CASTLING_UNKNOWN, &position, error)) return false;
    chess_set(state, &position);
    return true;
}

static void write_position(const State *state, Buffer *out) {
    buffer_print(out, "%s", fen_format(&chess_of(state)->position, FEN_X).text);
}

static const char *remark_on(const Game *game) {
    switch (game_ending(game)) {
    case CHECKMATE: return "Checkmate.";
    case STALEMATE: return "Stalemate.";
    case FIFTY_MOVES: return "Fifty moves without a capture or a pawn move.";
    case THREEFOLD: return "The same position for the third time.";
    case INSUFFICIENT_MATERIAL: return "Neither side can mate.";
    default: return game->position.checkers ? "Check." : "";
    }
}

static void draw(const State *state, BoardView *view) {
    *view = (BoardView){.width = 8, .height = 8, .columns = "abcdefgh", .rows = "87654321", .turns_round = true};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        const Piece piece = board_of(state)->squares[square];
        if (piece != NO_PIECE)
            view->squares[RANK_8 - rank_of(square)][file_of(square)] =
                (SquareView){.symbol = piece_letter(piece), .owner = (int8_t)piece_color(piece)};
    }
    snprintf(view->caption, sizeof view->caption, "%s", remark_on(chess_of(state)));
}

// Once a search could reach the fifty-move draw, the halfmove clock is part of the position.
static uint64_t key(const State *state) {
    const Position *position = &chess_of(state)->position;
    if (position->halfmove_clock < FIFTY_MOVE_PLIES / 2) return position->key;
    return position->key ^ random_next(&(Random){(uint64_t)position->halfmove_clock});
}

static int turn(const State *state) { return (int)board_of(state)->side; }

static void list_moves_regardless(const State *state, MoveList *moves) { movegen_legal(board_of(state), moves); }

static void list_moves(const State *state, MoveList *moves) {
    moves->count = 0;
    if (game_ending(chess_of(state)) == GAME_GOES_ON) movegen_legal(board_of(state), moves);
}

static void play(State *next, const State *state, Move move) {
    if (next != state) *(Game *)next = *chess_of(state);
    game_play((Game *)next, move);
}

static int points(const State *state, int player) {
    return game_ending(chess_of(state)) == CHECKMATE && player != turn(state);
}

static MoveName format_move(Move move) { return move_to_uci(move, false); }
static MoveName format_human_move(const State *state, Move move) { return move_to_san(board_of(state), move); }

// A GUI may play on after a draw that nobody claimed, so these two accept that.
static bool read_move(const State *state, Text text, Move *move, Error *error) {
    return move_from_uci(board_of(state), text, move, error);
}

static bool parse_human_move(const State *state, Text text, Move *move, Error *error) {
    return move_from_san(board_of(state), text, move, error);
}

const Rules CHESS_RULES = {
    .name = "chess",
    .title = "Chess",
    .guide = "White's pieces are the capitals. Type a move as in Nf3, exd5, O-O, e8=Q or g1f3.",
    .start = START_FEN,
    .player_count = 2,
    .players = {"White", "Black"},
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
    .list_moves_regardless = list_moves_regardless,
    .format_human_move = format_human_move,
    .parse_human_move = parse_human_move,
};
