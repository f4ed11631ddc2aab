#include "engine/terminal/saved_game.h"

#include <time.h>

#include "base/files/file.h"
#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/writer.h"

static const char EVENT[] = "Enroque terminal game", ENGINE_NAME[] = "Enroque level ";

// Saving writes the tags anew, so one that the user has added or changed would be lost.
static bool has_only_own_tags(const PgnGame *pgn, Color side) {
    static const char *const OWN[] = {"Event", "Date", "Result", "Variant", "SetUp", "FEN", NULL};
    Text tags = buffer_text(&pgn->tags);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (text_index(tag.name, OWN) < 0 && !text_is(tag.name, side == WHITE ? "BlackElo" : "WhiteElo") &&
            text_index(tag.value, (const char *const[]){"?", "-", PERSON_NAME, NULL}) < 0 &&
            !text_starts_with(tag.value, ENGINE_NAME))
            return false;
    return true;
}

static bool take_game(void *context, const PgnGame *pgn, Error *error) {
    (void)error;
    SavedGame *game = context;
    game->start = pgn->start;
    game->result = pgn->result;
    game->move_count = pgn->move_count;
    memcpy(game->moves, pgn->moves, (size_t)pgn->move_count * sizeof(Move));
    game->side = text_is(pgn_tag(pgn, "White"), PERSON_NAME) ? WHITE
                 : text_is(pgn_tag(pgn, "Black"), PERSON_NAME)
                     ? BLACK
                     : (Color)((pgn->start.board.side + pgn->move_count) % COLOR_COUNT);
    const Text rival = pgn_tag(pgn, game->side == WHITE ? "Black" : "White");
    int64_t level = 0;
    if (text_starts_with(rival, ENGINE_NAME)) text_to_integer(text_after(rival, strlen(ENGINE_NAME)), &level);
    game->level = (int)clamp_int64(level, 0, INT8_MAX);
    game->is_rewritable = ++game->games_in_file == 1 && text_is(pgn_tag(pgn, "Event"), EVENT) &&
                          !pgn->annotations.size && has_only_own_tags(pgn, game->side);
    return true;
}

bool saved_game_load(SavedGame *game, const char *path, Warnings warnings, Error *error) {
    LineReader lines;
    if (!file_require_regular(path, error) || !lines_open(&lines, path, error)) return false;
    game->games_in_file = 0;
    int64_t skipped = 0;
    const bool read = pgn_read(&lines, take_game, game, warnings, &skipped, error);
    if (lines.input.zstd) game->is_rewritable = false;
    lines_close(&lines);
    if (read && skipped) return FAIL(error, "%s: a game in it cannot be read", path);
    return read && (game->games_in_file > 0 || FAIL(error, "%s: it holds no game", path));
}

static void write_tags(Buffer *out, const SavedGame *game, int elo) {
    char date[16] = "????.??.??", engine[32];
    const struct tm *now = localtime(&(time_t){time(NULL)}); // NOLINT(concurrency-mt-unsafe): no other thread calls it.
    if (now) strftime(date, sizeof date, "%Y.%m.%d", now);
    snprintf(engine, sizeof engine, "%s%d", ENGINE_NAME, game->level);
    const bool is_white = game->side == WHITE;
    buffer_print(
        out,
        "[Event \"%s\"]\n[Site \"?\"]\n[Date \"%s\"]\n[Round \"-\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n",
        EVENT, date, is_white ? PERSON_NAME : engine, is_white ? engine : PERSON_NAME, result_name(game->result));
    if (elo) buffer_print(out, "[%sElo \"%d\"]\n", is_white ? "Black" : "White", elo);
    pgn_write_start(out, &game->start);
}

bool saved_game_save(const SavedGame *game, int elo, const char *path, Error *error) {
    Buffer out = {0}, words = {0};
    write_tags(&out, game, elo);
    moves_write_san(&words, &game->start, game->moves, game->move_count);
    pgn_write_moves(&out, buffer_text(&words), game->result);
    out.failed |= words.failed;
    const bool saved = file_replace(path, &out, error);
    buffer_free(&out);
    buffer_free(&words);
    return saved;
}
