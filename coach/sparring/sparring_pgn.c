#include "coach/sparring/sparring_pgn.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "base/memory.h"
#include "boards/chess/game.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/writer.h"

static const size_t PGN_SIZE_LIMIT = 256 * MEBIBYTE;

// The engine is not told of the moves before its first. One move from the usual start can be inferred.
static Position start_of(const LoggedMove *first) {
    Position usual;
    fen_parse(text_of(START_FEN), CASTLING_STANDARD, &usual, &(Error){0});
    return first->before.move_number == 1 && move_between(&usual, &first->before) != NO_MOVE ? usual : first->before;
}

static bool write_move_to(Buffer *words, Game *game, const Position *next) {
    const Move move = move_between(&game->position, next);
    if (move == NO_MOVE) return false;
    moves_write_san(words, &game->position, &move, 1);
    buffer_print(words, " ");
    game_play(game, move);
    return true;
}

// The engine never sees a last move of the player's, so only a game that its own move ended has a result.
static Result write_moves(Buffer *words, const Position *start, const MoveLog *move_log) {
    Game game = game_from(start);
    for (const LoggedMove *move = move_log->items; move < move_log->items + move_log->count; move++) {
        if (game.position.key != move->before.key && !write_move_to(words, &game, &move->before)) break;
        if (!write_move_to(words, &game, &move->position)) break;
        buffer_print(words, "{Strength %d.} ", move->elo);
    }
    return game_result(&game);
}

static void write_game(Buffer *out, const MoveLog *move_log, const char *id_tag) {
    const LoggedMove *first = move_log->items;
    const Position start = start_of(first);
    Buffer words = {0};
    const Result result = write_moves(&words, &start, move_log);
    const bool is_white = first->before.board.side == WHITE;
    char date[16] = "????.??.??";
    const struct tm *day = gmtime_r(&(time_t){(time_t)first->day * SECONDS_IN_A_DAY}, &(struct tm){0});
    if (day && day->tm_year < 8000) strftime(date, sizeof date, "%Y.%m.%d", day);

    buffer_print(out, "[Event \"Sparring\"]\n[Site \"?\"]\n[Date \"%s\"]\n[Round \"-\"]\n", date);
    buffer_print(out, "[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n", is_white ? "Enroque" : "Player",
                 is_white ? "Player" : "Enroque", result_name(result));
    buffer_print(out, "[%sElo \"%d\"]\n%s\n", is_white ? "White" : "Black", move_log_strength(move_log).mean, id_tag);
    pgn_write_start(out, &start);
    pgn_write_moves(out, buffer_text(&words), result);
    out->failed |= words.failed;
    buffer_free(&words);
}

bool sparring_pgn_add(const char *path, const MoveLog *move_log, uint64_t id, Error *error) {
    if (move_log->count < 2 || !move_log->items[0].elo) return true;
    char id_tag[32];
    snprintf(id_tag, sizeof id_tag, "[GameId \"%016" PRIx64 "\"]", id);
    Buffer pgn = {0};
    bool added = !file_exists(path) || file_read_all(path, PGN_SIZE_LIMIT, &pgn, error);
    // Text in UTF-16 has NULs, and would be spoilt by what is added.
    if (added && strlen(buffer_text(&pgn).start) < pgn.size) added = FAIL(error, "%s: save it as UTF-8 text", path);
    if (added && !strstr(buffer_text(&pgn).start, id_tag)) {
        if (pgn.size && pgn.bytes[pgn.size - 1] != '\n') buffer_print(&pgn, "\n\n");
        write_game(&pgn, move_log, id_tag);
        added = file_replace(path, &pgn, error);
    }
    buffer_free(&pgn);
    return added || FAIL_IN(error, "a sparring game waits to be saved");
}
