#include "tune/match/checkpoint.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/files/binary.h"
#include "base/files/file.h"
#include "base/files/input.h"
#include "base/hash.h"

const FileFormat MATCH_FORMAT = {"enroque-match", 1, .description = "match checkpoint"};

enum { FILE_SIZE_LIMIT = 1 << 12, FINGERPRINT_SIZE = 8, COUNT_SIZE = 4, FINGERPRINT_NODES = 50000 };

// 0 if the path names no regular file.
static uint64_t file_fingerprint(const char *path) {
    uint64_t hash = 0;
    Input input;
    if (!file_require_regular(path, &(Error){0}) || !input_open(&input, path, &(Error){0})) return hash;
    for (Text chunk; (chunk = input_take(&input, INPUT_CHUNK_SIZE)).length;)
        hash = hash_chain(hash, chunk.start, chunk.length);
    input_close(&input);
    return hash;
}

// The program may be in any folder of PATH, so all that have its name count.
static uint64_t program_fingerprint(const char *path) {
    uint64_t hash = file_fingerprint(path);
    const char *variable = getenv("PATH");
    Text folders = text_of(variable && !strpbrk(path, "/\\") ? variable : "");
    for (const char separator = text_contains(folders, ';') ? ';' : ':'; folders.length;) {
        const Text folder = text_next_field(&folders, separator);
        for (int is_exe = 0; is_exe < 2; is_exe++) {
            Buffer found = {0};
            buffer_print(&found, "%.*s/%s%s", TEXT_WHOLE(folder), path, is_exe ? ".exe" : "");
            hash += file_fingerprint(buffer_text(&found).start);
            buffer_free(&found);
        }
    }
    return hash;
}

// An argument or an option may name a script or a net.
static uint64_t engine_fingerprint(const UciEngine *engine) {
    uint64_t hash = program_fingerprint(engine->path);
    for (const char *const *argument = engine->arguments; *argument; argument++) hash += file_fingerprint(*argument);
    Text lines = buffer_text(&engine->options), value;
    for (UciOption option; uci_engine_next_option(&lines, &option);) {
        char *path = uci_engine_setting(engine, option.name, &value) ? text_duplicate(value) : NULL;
        if (path) hash += file_fingerprint(path);
        free(path);
    }
    return hash;
}

// A change to the search's code shows in its node count, as in `bench`.
static uint64_t search_fingerprint(const Tunables *tunables) {
    Searcher *searcher = searcher_for_nodes(FINGERPRINT_NODES, &(Error){0});
    if (!searcher) return 0;
    const State start = rules_start(CHESS_GAME->rules);
    const SearchRequest request = {
        .game = chess_of(&start), .tunables = tunables, .limits.soft_nodes = FINGERPRINT_NODES};
    const uint64_t nodes = searcher_run(searcher, &request).nodes;
    searcher_destroy(searcher);
    return nodes;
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
        buffer_print(out, "engine %" PRIx64 "\n", engine_fingerprint(settings.engine));
    } else {
        buffer_print(out, "%d %s %" PRIx64 " %" PRIx64 "\n", settings.depth, name_of(settings.algorithm),
                     board_game_is_chess(game) ? tunables_fingerprint(tunables) + search_fingerprint(tunables)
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
