#include "tune/match/checkpoint.h"

#include <inttypes.h>

#include "base/files/binary.h"
#include "base/files/file.h"
#include "base/files/input.h"
#include "base/hash.h"

const FileFormat MATCH_FORMAT = {"enroque-match", 1, .description = "match checkpoint"};

enum { FILE_SIZE_LIMIT = 1 << 12, FINGERPRINT_SIZE = 8, COUNT_SIZE = 4 };

// 0 for a program that is found by PATH.
static uint64_t program_fingerprint(const char *path) {
    uint64_t hash = 0;
    Input input;
    if (file_size(path) <= 0 || !input_open(&input, path, &(Error){0})) return hash;
    for (Text chunk; (chunk = input_take(&input, INPUT_CHUNK_SIZE)).length;)
        hash = hash_chain(hash, chunk.start, chunk.length);
    input_close(&input);
    return hash;
}

static const char *name_of(const SearchAlgorithm *algorithm) {
    const char *name = NULL;
    const SearchAlgorithm *named = NULL;
    for (int i = 0; (name = search_algorithm_name(i)); i++)
        if (search_algorithm_named(text_of(name), &named, &(Error){0}) && named == algorithm) return name;
    return "";
}

static void describe_player(Buffer *out, const BoardGame *game, PlayerSettings settings, const Tunables *tunables) {
    if (settings.plays_at_random) {
        buffer_print(out, "random\n");
    } else if (settings.engine) {
        buffer_print(out, "engine %" PRIx64 "\n", program_fingerprint(settings.engine->path));
    } else {
        buffer_print(out, "%d %s %" PRIx64 " %" PRIx64 "\n", settings.depth, name_of(settings.algorithm),
                     board_game_is_chess(game) ? tunables_fingerprint(tunables)
                                               : tunables_game_fingerprint(tunables, game),
                     hash_bytes(&tunables->parameters, sizeof tunables->parameters));
    }
}

uint64_t match_fingerprint(const MatchRequest *request) {
    const MatchSettings *settings = &request->settings;
    Buffer text = {0};
    buffer_print(&text, "%s %" PRId64 " %" PRIu64 " %" PRIu64 " %" PRIx64 " %d\n", settings->game->rules->name,
                 request->games, request->seed, settings->limits.nodes, match_settings_fingerprint(settings),
                 request->pgn != NULL);
    describe_player(&text, settings->game, settings->players[0], request->first.tunables);
    describe_player(&text, settings->game, settings->players[1], request->second.tunables);
    const Sprt *sprt = request->sprt;
    if (sprt)
        buffer_print(&text, "%g %g %g %g %d\n", sprt->lower, sprt->higher, sprt->alpha, sprt->beta, (int)sprt->model);
    const uint64_t fingerprint = hash_bytes(buffer_text(&text).start, text.size);
    buffer_free(&text);
    return fingerprint;
}

static void put_counts(Buffer *body, const int64_t counts[], size_t length) {
    for (size_t i = 0; i < length; i++) binary_put(body, (uint64_t)counts[i], COUNT_SIZE);
}

bool match_checkpoint_save(MatchCheckpoint checkpoint, const MatchStats *stats, Error *error) {
    Buffer body = {0};
    binary_put(&body, checkpoint.fingerprint, FINGERPRINT_SIZE);
    put_counts(&body, stats->pairs, PAIR_OUTCOMES);
    put_counts(&body, (const int64_t[]){stats->wins, stats->draws, stats->losses}, 3);
    for (int player = 0; player < 2; player++) put_counts(&body, stats->forfeits[player], FORFEIT_CAUSES);
    const bool saved = binary_save_checksummed(checkpoint.path, &MATCH_FORMAT, &body, error);
    buffer_free(&body);
    return saved;
}

static int64_t take_count(BinaryReader *body) { return (int64_t)binary_take(body, COUNT_SIZE); }

static bool adds_up(const MatchStats *stats) {
    int64_t games = 0, half_points = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        games += 2 * stats->pairs[outcome];
        half_points += outcome * stats->pairs[outcome];
    }
    return games == match_stats_games(stats) && half_points == 2 * stats->wins + stats->draws &&
           match_stats_forfeits(stats) <= stats->wins + stats->losses;
}

static bool decode(BinaryReader *body, uint64_t fingerprint, MatchStats *stats, Error *error) {
    if (binary_take(body, FINGERPRINT_SIZE) != fingerprint)
        return FAIL(error,
                    "it belongs to a match with other players or settings: repeat those, or delete it to start afresh");
    MatchStats saved;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) saved.pairs[outcome] = take_count(body);
    saved.wins = take_count(body);
    saved.draws = take_count(body);
    saved.losses = take_count(body);
    for (int player = 0; player < 2; player++)
        for (int cause = 0; cause < FORFEIT_CAUSES; cause++) saved.forfeits[player][cause] = take_count(body);
    if (!binary_is_spent(body) || !adds_up(&saved)) return FAIL(error, "its counts do not add up");
    *stats = saved;
    return true;
}

bool match_checkpoint_load(MatchCheckpoint checkpoint, MatchStats *stats, Error *error) {
    Buffer contents = {0};
    BinaryReader body;
    const bool loaded =
        binary_load_checksummed(checkpoint.path, &MATCH_FORMAT, FILE_SIZE_LIMIT, &contents, &body, error) &&
        (decode(&body, checkpoint.fingerprint, stats, error) || FAIL_IN(error, "%s", checkpoint.path));
    buffer_free(&contents);
    return loaded;
}
