#include "coach/review/games.h"

#include "base/hash.h"
#include "base/printable.h"
#include "boards/chess/pgn/player_names.h"
#include "boards/chess/pgn/writer.h"
#include "coach/review/earlier_review.h"
#include "coach/review/game_order.h"

enum { HIGHEST_TAGGED_RATING = 4000 };

typedef struct {
    PlayedGames *games;
    const char *player;
    PlayerNames player_names;
} CollectContext;

// The tags that a later export of the same game may add or change are left out.
static uint64_t key_of(const PgnGame *game, Color player, bool drops_unknown) {
    uint64_t key =
        hash_bytes(game->moves, (size_t)game->move_count * sizeof(Move)) + game->start.key + (uint64_t)player;
    static const char *const TAGS[] = {"White", "Black", "Date"};
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        Text value = pgn_tag(game, TAGS[i]);
        if (drops_unknown && text_is(value, pgn_unknown_value(TAGS[i]))) value.length = 0;
        key = 3 * key + hash_bytes(value.start, value.length);
    }
    return key;
}

static bool take_game(void *context, const PgnGame *game, Error *error) {
    CollectContext *collector = context;
    PlayedGames *games = collector->games;
    player_names_note(&collector->player_names, game);
    const Color player = !collector->player || text_is(pgn_tag(game, "White"), collector->player) ? WHITE : BLACK;
    if (player == BLACK && !text_is(pgn_tag(game, "Black"), collector->player)) return true;
    if (games->count == MAX_REVIEWED_GAMES)
        return FAIL(error, "there are more than the limit of %d games to review: split the file", MAX_REVIEWED_GAMES);

    PlayedGame *grown = memory_grow(games->games, &games->capacity, games->count + 1, sizeof *grown);
    if (!grown) return FAIL(error, "out of memory");
    games->games = grown;
    int64_t rating = 0;
    const bool is_rated = text_to_integer(pgn_tag(game, player == WHITE ? "WhiteElo" : "BlackElo"), &rating) &&
                          rating > 0 && rating <= HIGHEST_TAGGED_RATING;
    const size_t positions = (size_t)game->move_count + 1;
    PlayedGame *played = &grown[games->count++];
    *played = (PlayedGame){.start = game->start,
                           .result = game->result,
                           .is_reviewed = {player == WHITE, player == BLACK || !collector->player},
                           .annotation_ends = calloc(positions, sizeof(uint32_t)),
                           .scores = calloc(positions, sizeof(Score)),
                           .best_lines = calloc(positions, sizeof(Line)),
                           .language = game->language,
                           .rating = is_rated ? (int)rating : 0,
                           .key = key_of(game, player, true),
                           .literal_key = key_of(game, player, false),
                           .move_count = game->move_count,
                           .moves = calloc(positions, sizeof(Move))};
    snprintf(played->date, sizeof played->date, "%.*s", TEXT_QUOTED(pgn_tag(game, "Date")));
    if (!played->moves || !played->scores || !played->best_lines || !played->annotation_ends)
        return FAIL(error, "out of memory");
    memcpy(played->moves, game->moves, (size_t)game->move_count * sizeof(Move));
    earlier_review_remove(played, game);
    return !(played->tags.failed || played->annotations.failed || game->annotations.failed) ||
           FAIL(error, "out of memory");
}

// It closes the reader.
static bool read_games(PlayedGames *games, LineReader *lines, const char *player, Warnings warnings, Error *error) {
    CollectContext collector = {.games = games, .player = player};
    int64_t skipped = 0;
    const char *name = lines->name;
    const bool read = pgn_read(lines, take_game, &collector, warnings, &skipped, error);
    lines_close(lines);
    if (!read) return false;
    warn_of_skipped(warnings, name, skipped);
    if (games->count) return game_order_find(games, error);
    if (!player) return FAIL(error, "%s: it holds no game", name);
    player_names_explain_missing(collector.player_names, player, error);
    return FAIL_IN(error, "%s", name);
}

bool played_games_load(PlayedGames *games, const char *path, const char *player, Warnings warnings, Error *error) {
    *games = (PlayedGames){0};
    LineReader lines;
    return lines_open(&lines, path, error) && read_games(games, &lines, player, warnings, error);
}

bool played_games_parse(PlayedGames *games, Text pgn, const char *player, Warnings warnings, Error *error) {
    *games = (PlayedGames){0};
    LineReader lines;
    lines_open_text(&lines, "the PGN", pgn);
    return read_games(games, &lines, player, warnings, error);
}

void played_games_free(PlayedGames *games) {
    for (PlayedGame *game = games->games; games->count && game < games->games + games->count; game++) {
        buffer_free(&game->tags);
        buffer_free(&game->annotations);
        free(game->annotation_ends);
        free(game->moves);
        free(game->scores);
        free(game->best_lines);
        for (int i = 0; i < game->move_error_count; i++) buffer_free(&game->move_errors[i].reason.text);
        free(game->move_errors);
    }
    free(games->games);
    free(games->latest_first);
}

const MoveError *played_game_move_error(const PlayedGame *game, int ply) {
    for (int i = 0; i < game->move_error_count; i++)
        if (game->move_errors[i].ply == ply) return &game->move_errors[i];
    return NULL;
}

void played_game_write_title(Buffer *out, const PlayedGame *game) {
    const Text white = pgn_tags_find(buffer_text(&game->tags), "White"),
               black = pgn_tags_find(buffer_text(&game->tags), "Black");
    const size_t first = out->size;
    buffer_print(out, "%.*s%s - %.*s%s", TEXT_WHOLE(white), white.length ? "" : "?", TEXT_WHOLE(black),
                 black.length ? "" : "?");
    if (char_is_digit(game->date[0])) buffer_print(out, ", %s", game->date);
    if (!out->failed) printable_mask(out->bytes + first, '?');
}
