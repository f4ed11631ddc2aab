// A UCI engine as a player. It keeps running between games, and is restarted after a fault.
#include <inttypes.h>

#include "boards/chess/movegen.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"
#include "tune/match/player.h"
#include "tune/uci/connection.h"
#include "tune/uci/limit_check.h"

typedef struct {
    Player player;
    UciEngine *engine;
    Limits limits;
    bool plays_chess960, may_end_early;
    Connection connection;
    bool is_ready;     // For this game.
    Termination fault; // Why it is not,
    Error failure;     // and the same in words.
    Buffer position;   // The command, so far.
    bool has_moves;    // In that command.
    UciInfo info;      // Of the last search.
    LimitCheck limit_check;
    PvLine line;
} UciPlayer;

static bool start(UciPlayer *self) {
    const UciEngine *engine = self->engine;
    if (!connection_open(&self->connection, uci_engine_command(engine).words, engine->timeout, NULL, &self->failure))
        return false;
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
    if (self->is_ready) {
        buffer_print(&connection->unsent, "%sucinewgame\n", values.commands ? values.commands : "");
        self->is_ready = connection_synchronise(connection, self->engine->timeout, &self->failure);
    }
    if (!self->is_ready) self->fault = connection->is_late ? TERMINATION_STALL : TERMINATION_CRASH;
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

static void set_start(UciPlayer *self, const Turn *turn) {
    const BookLine *book_line = turn->book_line;
    Position position = book_line ? book_line->start : chess_of(turn->start)->position;
    set_position(self, &position);
    for (int ply = 0; book_line && ply < book_line->length; ply++) {
        position = position_after(&position, book_line->moves[ply]);
        add_move(self, book_line->moves[ply], &position);
    }
}

// Engines expect both clocks, so an opponent without one seems to have the engine's own.
static void write_clocks(Buffer *out, const Turn *turn) {
    const GameClock *own = turn->clock, *rival = turn->rival_clock->is_used ? turn->rival_clock : own;
    const bool is_white = chess_of(turn->state)->position.board.side == WHITE;
    const GameClock *white = is_white ? own : rival, *black = is_white ? rival : own;
    buffer_print(out, " wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64, game_clock_shown(white),
                 game_clock_shown(black), white->increment, black->increment);
    if (own->moves_to_go) buffer_print(out, " movestogo %d", own->moves_to_go);
}

// Returns the seconds that the engine may take.
static double write_go(const UciPlayer *self, const Turn *turn, Buffer *out) {
    const Limits *limits = &self->limits;
    buffer_print(out, "go");
    if (limits->depth) buffer_print(out, " depth %d", limits->depth);
    if (limits->nodes) buffer_print(out, " nodes %" PRIu64, limits->nodes);
    if (limits->has_move_time) buffer_print(out, " movetime %" PRId64, limits->move_time);
    if (limits->has_clock) write_clocks(out, turn);
    buffer_print(out, "\n");
    return limits->has_clock ? (turn->clock->left + TIME_MARGIN) / 1000
                             : self->engine->timeout + (double)limits->move_time / 1000;
}

static bool await_move(UciPlayer *self, const Board *board) {
    self->info = (UciInfo){.score = SCORE_NONE};
    for (Text line; connection_next_line(&self->connection, "bestmove", &line, &self->failure);) {
        const Text command = text_next_word(&line);
        if (text_is(command, "info")) uci_info_read(line, &self->info);
        if (!text_is(command, "bestmove")) continue;
        const Text move = text_next_word(&line);
        if (move_from_uci(board, move, &self->line.pv.moves[0], &self->failure)) return true;
        self->fault = TERMINATION_ILLEGAL_MOVE;
        return FAIL(&self->failure, "it played the illegal move \"%.*s\"", TEXT_QUOTED(move));
    }
    const Termination if_late = self->limits.has_clock ? TERMINATION_TIME : TERMINATION_STALL;
    self->fault = self->connection.is_late ? if_late : TERMINATION_CRASH;
    return false;
}

static bool check_limit(UciPlayer *self, const Board *board, Milliseconds time) {
    const EngineSearch search = {.info = self->info,
                                 .time = time,
                                 .may_end_early = self->may_end_early || movegen_count(board) == 1,
                                 .is_unanswered = self->connection.is_late};
    if (limit_check_add(&self->limit_check, &self->limits, &search, &self->failure)) return true;
    self->fault = TERMINATION_IGNORED_LIMIT;
    return false;
}

static bool search(UciPlayer *self, const Turn *turn) {
    const Position *position = &chess_of(turn->state)->position;
    if (!self->position.size) set_start(self, turn);
    if (turn->plies > 0) add_move(self, turn->last_move, position);
    buffer_print(&self->connection.unsent, "%s\n", buffer_text(&self->position).start);
    connection_allow(&self->connection, write_go(self, turn, &self->connection.unsent));
    const Milliseconds started = clock_now();
    const bool has_moved = await_move(self, &position->board);
    if ((has_moved || self->fault == TERMINATION_STALL) && !check_limit(self, &position->board, clock_now() - started))
        return false;
    if (!has_moved) return false;
    const Position next = position_after(position, self->line.pv.moves[0]);
    add_move(self, self->line.pv.moves[0], &next);
    return true;
}

static Reply choose_move(Player *player, const Turn *turn) {
    UciPlayer *self = (UciPlayer *)player;
    self->is_ready = self->is_ready && search(self, turn);
    self->line.score = self->info.score;
    if (self->is_ready) return (Reply){.line = &self->line, .depth = self->info.depth};
    const Error failure = self->failure;
    error_set(&self->failure, "%s, at %s", failure.message, fen_format(&chess_of(turn->state)->position, FEN_X).text);
    return (Reply){.fault = self->fault, .cause = self->failure.message};
}

static void close_player(Player *player) {
    UciPlayer *self = (UciPlayer *)player;
    connection_close(&self->connection);
    buffer_free(&self->position);
    free(self);
}

static bool is_told_to_search_less(const UciEngine *engine) {
    return uci_engine_is_on(engine, "UCI_LimitStrength") || uci_engine_is_on(engine, "OwnBook") ||
           uci_engine_setting(engine, text_of("Skill Level"), &(Text){0});
}

Player *uci_player_create(UciEngine *engine, Limits limits, bool needs_chess960, Error *error) {
    if (needs_chess960 && !uci_engine_find_option(engine, text_of("UCI_Chess960"), &(UciOption){0}, error)) {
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
                        .plays_chess960 = needs_chess960 || uci_engine_is_on(engine, "UCI_Chess960"),
                        .may_end_early = is_told_to_search_less(engine),
                        .connection.abandon = engine->abandon,
                        .line.pv.length = 1};
    return &self->player;
}
