#include "search/tunables.h"

#include "base/hash.h"
#include "base/memory.h"

static bool read_defaults(Text text, ParameterSet *set, Error *error) {
    return parameters_read("built-in weights", text, set, 1, error) &&
           (set->given == set->table->count || FAIL(error, "a declared weight is missing from default.weights"));
}

ParameterValue *tunables_weights_of(const Tunables *tunables, const BoardGame *game) {
    return board_game_is_chess(game)
               ? (ParameterValue *)&tunables->weights
               : (ParameterValue *)tunables->game_weights[board_game_weight_owner(game) - BOARD_GAMES];
}

// The sets follow the list of games.
static void note_weights_from_file(Tunables *tunables, const ParameterSet sets[], bool has_file) {
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++)
        if (board_game_weight_owner(game) == game)
            tunables->from_file.weights[game - BOARD_GAMES] = has_file && sets++->given > 0;
}

bool tunables_load_weights(Tunables *tunables, const char *path, bool *has_weights, Error *error) {
    enum { SEARCH_SET, CHESS_SET };
    Tunables loaded = *tunables;
    ParameterSet sets[1 + MAX_BOARD_GAMES] = {{.table = &SEARCH_PARAMETER_TABLE, .values = &loaded.parameters}};
    if (!read_defaults(search_parameters_default_text(), &sets[SEARCH_SET], error)) return false;
    int count = CHESS_SET;
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++) {
        if (board_game_weight_owner(game) != game) continue;
        sets[count] = (ParameterSet){.table = game->evaluation->table, .values = tunables_weights_of(&loaded, game)};
        if (!read_defaults(game->evaluation->default_weights(), &sets[count++], error)) return false;
    }
    memset(loaded.from_file.is_parameter_given, 0, sizeof loaded.from_file.is_parameter_given);
    sets[SEARCH_SET].is_given = loaded.from_file.is_parameter_given;
    if (path && !parameters_load(path, sets, count, error)) return false;
    *tunables = loaded;
    tunables->from_file.parameters = path && sets[SEARCH_SET].given > 0;
    tunables->from_file.parameters_fingerprint = path ? sets[SEARCH_SET].fingerprint : 0;
    note_weights_from_file(tunables, &sets[CHESS_SET], path != NULL);
    *has_weights = path && sets[CHESS_SET].given > 0;
    const bool wants_net = tunables->uses_net || tunables->net_set_aside;
    tunables->uses_net = wants_net && !*has_weights;
    tunables->net_set_aside = wants_net && *has_weights;
    tunables->uses_patterns = wants_net || (tunables->uses_patterns && tunables->from_file.patterns);
    for (int i = 0; i < BOARD_GAME_COUNT; i++)
        if (BOARD_GAMES[i].evaluation->has_patterns && tunables->from_file.weights[i]) tunables->uses_patterns = false;
    return true;
}

bool tunables_load_net(Tunables *tunables, const char *path, Error *error) {
    Network *net = nnue_load(path, error);
    if (!net) return false;
    memory_free(tunables->net);
    tunables->net = net;
    tunables->from_file.net = path != NULL;
    if (path) tunables->uses_net = true;
    return true;
}

bool tunables_load_patterns(Tunables *tunables, const char *path, Error *error) {
    Buffer contents = {0};
    const bool loaded = patterns_load(&tunables->patterns, path, &contents, error);
    buffer_free(loaded ? &tunables->patterns_file : &contents);
    if (!loaded) return false;
    tunables->patterns_file = contents;
    tunables->from_file.patterns = path != NULL;
    if (path) tunables->uses_patterns = true;
    return true;
}

bool tunables_load_eval_file(Tunables *tunables, const char *path, Error *error) {
    if (path && binary_file_has_name(path, &PATTERNS_FORMAT)) return tunables_load_patterns(tunables, path, error);
    return tunables_load_net(tunables, path, error) && (path || tunables_load_patterns(tunables, NULL, error));
}

bool tunables_init(Tunables *tunables, Error *error) {
    *tunables = (Tunables){.uses_net = true};
    bool has_weights = false;
    return tunables_load_weights(tunables, NULL, &has_weights, error) && tunables_load_eval_file(tunables, NULL, error);
}

void tunables_free(Tunables *tunables) {
    memory_free(tunables->net);
    buffer_free(&tunables->patterns_file);
}

void tunables_use_net(Tunables *tunables, bool uses_net) {
    tunables->uses_net = tunables->uses_patterns = uses_net;
    tunables->net_set_aside = false;
}

bool tunables_choose_evaluation(Tunables *tunables, Text name, Error *error) {
    if (!text_is(name, "net") && !text_is(name, "classical"))
        return FAIL(error, "takes net or classical, not \"%.*s\"", TEXT_QUOTED(name));
    tunables_use_net(tunables, text_is(name, "net"));
    return true;
}

Evaluation tunables_evaluation(const Tunables *tunables) {
    return (Evaluation){&tunables->weights, tunables->uses_net ? tunables->net : NULL};
}

uint64_t tunables_fingerprint(const Tunables *tunables) {
    return tunables->uses_net ? nnue_fingerprint(tunables->net) : hash_bytes(&tunables->weights, sizeof(Weights));
}

uint64_t tunables_lasting_fingerprint(const Tunables *tunables) {
    return tunables->uses_net && !tunables->from_file.net ? BUILT_IN_NET_FINGERPRINT : tunables_fingerprint(tunables);
}

uint64_t tunables_game_fingerprint(const Tunables *tunables, const BoardGame *game) {
    return hash_bytes(tunables_weights_of(tunables, game),
                      (size_t)game->evaluation->table->value_count * sizeof(ParameterValue)) +
           (tunables_has_patterns_in_use(tunables, game) ? tunables->patterns.fingerprint : 0);
}
