#include "tune/match/pgn_recorder.h"

#include <inttypes.h>
#include <time.h>

#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/writer.h"

// The tag's values are those that Cute Chess and fastchess write.
static const struct {
    const char *tag, *fault;
} TERMINATIONS[] = {
    [TERMINATION_NORMAL] = {"normal", NULL},
    [TERMINATION_ADJUDICATION] = {"adjudication", NULL},
    [TERMINATION_TIME] = {"time forfeit", "runs out of time"},
    [TERMINATION_ILLEGAL_MOVE] = {"illegal move", "makes an illegal move"},
    [TERMINATION_CRASH] = {"abandoned", "disconnects"},
    [TERMINATION_STALL] = {"stalled connection", "stalls"},
    [TERMINATION_IGNORED_LIMIT] = {"rules infraction", "ignores its limit"},
};

static const char *const DRAWS[] = {[STALEMATE] = "stalemate",
                                    [FIFTY_MOVES] = "the fifty-move rule",
                                    [THREEFOLD] = "threefold repetition",
                                    [INSUFFICIENT_MATERIAL] = "insufficient material"};

PgnHeader pgn_header_of(const char *first, const char *second) {
    PgnHeader header = {{first, second}, "????.??.??"};
    const struct tm *now = localtime(&(time_t){time(NULL)}); // NOLINT(concurrency-mt-unsafe): no other thread calls it.
    if (now) strftime(header.date, sizeof header.date, "%Y.%m.%d", now);
    return header;
}

static void play_move(PgnRecorder *recorder, Move move) {
    moves_write_san(&recorder->movetext, &recorder->game.position, &move, 1);
    game_play(&recorder->game, move);
}

void pgn_recorder_start(PgnRecorder *recorder, const Game *start, const BookLine *book_line) {
    recorder->start = book_line ? book_line->start : start->position;
    game_start(&recorder->game, &recorder->start);
    for (int ply = 0; book_line && ply < book_line->length; ply++) {
        play_move(recorder, book_line->moves[ply]);
        buffer_print(&recorder->movetext, " {book} ");
    }
}

// For the mover, in pawns or as the plies to mate.
static void write_score(Buffer *out, Score score, const Board *board, const Tunables *tunables) {
    if (score_is_mate(score)) {
        buffer_print(out, "%cM%d", score > 0 ? '+' : '-', plies_to_mate(score));
        return;
    }
    const int centipawns = tunables ? evaluation_centipawns(tunables_evaluation(tunables), score, board) : score;
    buffer_print(out, "%+.2f", centipawns / 100.0);
}

static void write_clock(Buffer *out, const GameClock *clock) {
    const int64_t left = llround(clock->left), seconds = left / 1000;
    buffer_print(out, " [%%clk %" PRId64 ":%02d:%02d.%03d]", seconds / 3600, (int)(seconds / 60 % 60),
                 (int)(seconds % 60), (int)(left % 1000));
}

void pgn_recorder_add_move(void *context, const PlayedMove *move) {
    PgnRecorder *recorder = context;
    Buffer *out = &recorder->movetext;
    const Board *board = &chess_of(move->before)->position.board;
    const PvLine *line = move->reply.line;
    play_move(recorder, line->pv.moves[0]);
    buffer_print(out, " {");
    if (line->score != SCORE_NONE) {
        write_score(out, line->score, board, recorder->players[board->side].tunables);
        buffer_print(out, "/%d ", move->reply.depth);
    }
    buffer_print(out, "%.3fs", move->seconds);
    if (move->clock->is_used) write_clock(out, move->clock);
    buffer_print(out, "} ");
}

static void write_ending(Buffer *out, const Game *game, Termination termination, Result result) {
    const char *const *sides = CHESS_RULES.players, *mover = sides[game->position.board.side];
    const char *winner = sides[result == RESULT_WIN ? WHITE : BLACK], *fault = TERMINATIONS[termination].fault;
    const bool is_drawn = result == RESULT_DRAW;
    if (fault)
        buffer_print(out, "{%s %s%s}", mover, fault, is_drawn ? ", but cannot be mated" : "");
    else if (is_drawn)
        buffer_print(out, "{Draw by %s}",
                     termination == TERMINATION_NORMAL ? DRAWS[game_ending(game)] : "adjudication");
    else
        buffer_print(out, "{%s %s}", winner, termination == TERMINATION_NORMAL ? "mates" : "wins by adjudication");
}

// A file's name and an engine's words may hold any bytes, and one that is not UTF-8 would stop most readers.
static void write_tag(Buffer *out, const char *name, const char *value) {
    Buffer valid = {0};
    for (Text rest = text_of(value); rest.length;) {
        const size_t length = text_utf8_length(rest);
        buffer_append(&valid, length ? rest.start : "?", length ? length : 1);
        rest = text_after(rest, length ? length : 1);
    }
    pgn_write_tag(out, text_of(name), buffer_text(&valid));
    buffer_free(&valid);
}

static void write_time_controls(Buffer *out, const PgnPlayer players[]) {
    Buffer controls[COLOR_COUNT] = {0};
    for (int side = 0; side < COLOR_COUNT; side++)
        if (players[side].limits.has_clock)
            time_control_write(&controls[side], &players[side].limits);
        else
            buffer_print(&controls[side], "-");
    const bool are_same = text_equals(buffer_text(&controls[WHITE]), buffer_text(&controls[BLACK]));
    write_tag(out, are_same ? "TimeControl" : "WhiteTimeControl", buffer_text(&controls[WHITE]).start);
    if (!are_same) write_tag(out, "BlackTimeControl", buffer_text(&controls[BLACK]).start);
    for (int side = 0; side < COLOR_COUNT; side++) buffer_free(&controls[side]);
}

void pgn_recorder_write(PgnRecorder *recorder, const GameOutcome *outcome, Buffer *out) {
    const Result result = (Result)outcome_half_points(*outcome, 1U << WHITE);
    buffer_print(out, "[Event \"" MATCH_EVENT "\"]\n[Site \"?\"]\n[Date \"%s\"]\n[Round \"%" PRIu64 ".%d\"]\n",
                 recorder->date, recorder->pair + 1, recorder->game_in_pair + 1);
    write_tag(out, "White", recorder->players[WHITE].name);
    write_tag(out, "Black", recorder->players[BLACK].name);
    write_tag(out, "Result", result_name(result));
    pgn_write_start(out, &recorder->start);
    write_time_controls(out, recorder->players);
    write_tag(out, "Termination", TERMINATIONS[outcome->termination].tag);
    if (outcome->cause) write_tag(out, "TerminationDetails", outcome->cause);
    write_ending(&recorder->movetext, &recorder->game, outcome->termination, result);
    pgn_write_moves(out, buffer_text(&recorder->movetext), result);
    out->failed |= recorder->movetext.failed;
}

void pgn_recorder_free(PgnRecorder *recorder) { buffer_free(&recorder->movetext); }
