// A UCI engine as a player. It keeps running between games, and is restarted after a forfeit.
#include <inttypes.h>

#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"
#include "tune/match/game_loop.h"
#include "tune/uci/connection.h"
#include "tune/uci/uci_info.h"

// For a move that comes without a score. It counts toward no adjudication.
enum { UNDECIDED_SCORE = 50 };

typedef struct {
    Player player;
    UciEngine *engine;
    Limits limits;
    bool plays_chess960;
    Connection connection;
    bool is_ready;   // For this game.
    Error failure;   // Why it is not.
    Buffer position; // The command, so far.
    bool has_moves;  // In that command.
    PvLine line;
} UciPlayer;

static bool start(UciPlayer *self) {
    const UciEngine *engine = self->engine;
    if (!connection_open(&self->connection, engine->path, engine->timeout, NULL, &self->failure)) return false;
    buffer_print(&self->connection.unsent, "%s%s", buffer_text(&engine->settings).start,
                 self->plays_chess960 ? "setoption name UCI_Chess960 value true\n" : "");
    return true;
}

static void new_game(Player *player, PlayerValues values) {
    UciPlayer *self = (UciPlayer *)player;
    Connection *connection = &self->connection;
    buffer_clear(&self->position);
    if (!self->is_ready) connection_close(connection);
    self->is_ready = self->is_ready || start(self);
    if (!self->is_ready) return;
    buffer_print(&connection->unsent, "%sucinewgame\n", values.commands ? values.commands : "");
    self->is_ready = connection_synchronise(connection, self->engine->timeout, &self->failure);
}

static void set_position(UciPlayer *self, const Position *position) {
    buffer_clear(&self->position);
    buffer_print(&self->position, "position fen %s",
                 fen_format(position, self->plays_chess960 ? FEN_SHREDDER : FEN_X).text);
    self->has_moves = false;
}

// Nothing before a capture or a pawn move can repeat, and in fast games a long list takes longer to read than to
// search.
static void add_move(UciPlayer *self, Move move, const Position *after) {
    if (after->halfmove_clock == 0) {
        set_position(self, after);
        return;
    }
    buffer_print(&self->position, "%s %s", self->has_moves ? "" : " moves",
                 move_to_uci(move, self->plays_chess960).text);
    self->has_moves = true;
}

// Returns the seconds that the engine may take.
static double write_go(const UciPlayer *self, const Turn *turn, Buffer *out) {
    const Limits *limits = &self->limits;
    const bool is_white = chess_of(turn->state)->position.board.side == WHITE;
    buffer_print(out, "go");
    if (limits->depth) buffer_print(out, " depth %d", limits->depth);
    if (limits->nodes) buffer_print(out, " nodes %" PRIu64, limits->nodes);
    if (limits->has_move_time) buffer_print(out, " movetime %" PRId64, limits->move_time);
    if (limits->has_clock)
        buffer_print(out, " wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64,
                     is_white ? turn->clock : turn->rival_clock, is_white ? turn->rival_clock : turn->clock,
                     limits->increment, limits->increment);
    buffer_print(out, "\n");
    return limits->has_clock ? (double)(turn->clock + TIME_MARGIN) / 1000
                             : self->engine->timeout + (double)limits->move_time / 1000;
}

static bool await_move(UciPlayer *self, const Board *board) {
    self->line.score = UNDECIDED_SCORE;
    for (Text line; connection_next_line(&self->connection, "bestmove", &line, &self->failure);) {
        const Text command = text_next_word(&line);
        if (text_is(command, "info")) uci_info_read_score(line, &self->line.score);
        if (!text_is(command, "bestmove")) continue;
        const Text move = text_next_word(&line);
        return move_from_uci(board, move, &self->line.pv.moves[0], &self->failure) ||
               FAIL(&self->failure, "it played the illegal move \"%.*s\"", TEXT_QUOTED(move));
    }
    return false;
}

static bool search(UciPlayer *self, const Turn *turn) {
    const Position *position = &chess_of(turn->state)->position;
    if (!self->position.size) set_position(self, &chess_of(turn->start)->position);
    if (turn->plies > 0) add_move(self, turn->last_move, position);
    buffer_print(&self->connection.unsent, "%s\n", buffer_text(&self->position).start);
    connection_allow(&self->connection, write_go(self, turn, &self->connection.unsent));
    if (!await_move(self, &position->board)) return false;
    Position next;
    position_play(&next, position, self->line.pv.moves[0]);
    add_move(self, self->line.pv.moves[0], &next);
    return true;
}

static const PvLine *choose_move(Player *player, const Turn *turn) {
    UciPlayer *self = (UciPlayer *)player;
    UciEngine *engine = self->engine;
    self->is_ready = self->is_ready && search(self, turn);
    if (self->is_ready) return &self->line;
    if (engine->abandon && *engine->abandon) return NULL;
    const int64_t earlier_forfeits = engine->forfeits++;
    if (!earlier_forfeits) engine->first_failure = self->failure;
    if (earlier_forfeits < MAX_WARNINGS)
        warn_that(engine->warnings, "%s loses a game and is restarted: %s, at %s", engine->path, self->failure.message,
                  fen_format(&chess_of(turn->state)->position, FEN_X).text);
    return NULL;
}

static void close_player(Player *player) {
    UciPlayer *self = (UciPlayer *)player;
    connection_close(&self->connection);
    buffer_free(&self->position);
    free(self);
}

Player *uci_player_create(UciEngine *engine, Limits limits, bool plays_chess960, Error *error) {
    if (plays_chess960 && !uci_engine_find_option(engine, text_of("UCI_Chess960"), &(UciOption){0}, error)) {
        error_add_context(error, "the openings are of Chess960");
        return NULL;
    }
    UciPlayer *self = malloc(sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    *self = (UciPlayer){.player = {new_game, choose_move, close_player},
                        .engine = engine,
                        .limits = limits,
                        .plays_chess960 = plays_chess960,
                        .connection.abandon = engine->abandon,
                        .line.pv.length = 1};
    return &self->player;
}
