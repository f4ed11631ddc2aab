#include "search/knowledge.h"

#include "base/hash.h"
#include "base/memory.h"

static bool read_defaults(Text text, ParameterSet *set, Error *error) {
    return parameters_read("built-in weights", text, set, 1, error) &&
           (set->given == set->table->count || FAIL(error, "a declared weight is missing from default.weights"));
}

ParameterValue *knowledge_weights_of(const Knowledge *knowledge, const BoardGame *game) {
    return board_game_is_chess(game)
               ? (ParameterValue *)&knowledge->weights
               : (ParameterValue *)knowledge->game_weights[board_game_weight_owner(game) - BOARD_GAMES];
}

// The sets follow the list of games.
static void note_weights_from_file(Knowledge *knowledge, const ParameterSet sets[], bool has_file) {
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++)
        if (board_game_weight_owner(game) == game)
            knowledge->from_file.weights[game - BOARD_GAMES] = has_file && sets++->given > 0;
}

bool knowledge_load_weights(Knowledge *knowledge, const char *path, bool *has_weights, Error *error) {
    enum { SEARCH_SET, CHESS_SET };
    Knowledge loaded = *knowledge;
    ParameterSet sets[1 + MAX_BOARD_GAMES] = {{.table = &SEARCH_PARAMETER_TABLE, .values = &loaded.parameters}};
    if (!read_defaults(search_parameters_default_text(), &sets[SEARCH_SET], error)) return false;
    int count = CHESS_SET;
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++) {
        if (board_game_weight_owner(game) != game) continue;
        sets[count] = (ParameterSet){.table = game->evaluation->table, .values = knowledge_weights_of(&loaded, game)};
        if (!read_defaults(game->evaluation->default_weights(), &sets[count++], error)) return false;
    }
    if (path && !parameters_load(path, sets, count, error)) return false;
    *knowledge = loaded;
    knowledge->from_file.parameters = path && sets[SEARCH_SET].given > 0;
    note_weights_from_file(knowledge, &sets[CHESS_SET], path != NULL);
    *has_weights = path && sets[CHESS_SET].given > 0;
    const bool wants_net = knowledge->uses_net || knowledge->net_set_aside;
    knowledge->uses_net = wants_net && !*has_weights;
    knowledge->net_set_aside = wants_net && *has_weights;
    return true;
}

bool knowledge_load_net(Knowledge *knowledge, const char *path, Error *error) {
    Network *net = nnue_load(path, error);
    if (!net) return false;
    memory_free(knowledge->net);
    knowledge->net = net;
    knowledge->from_file.net = path != NULL;
    if (path) knowledge->uses_net = true;
    return true;
}

bool knowledge_init(Knowledge *knowledge, Error *error) {
    *knowledge = (Knowledge){.uses_net = true};
    bool has_weights = false;
    return knowledge_load_weights(knowledge, NULL, &has_weights, error) && knowledge_load_net(knowledge, NULL, error);
}

void knowledge_free(Knowledge *knowledge) { memory_free(knowledge->net); }

void knowledge_use_net(Knowledge *knowledge, bool uses_net) {
    knowledge->uses_net = uses_net;
    knowledge->net_set_aside = false;
}

bool knowledge_choose_evaluation(Knowledge *knowledge, Text name, Error *error) {
    if (!text_is(name, "net") && !text_is(name, "classical"))
        return FAIL(error, "takes net or classical, not \"%.*s\"", TEXT_QUOTED(name));
    knowledge_use_net(knowledge, text_is(name, "net"));
    return true;
}

Evaluation knowledge_evaluation(const Knowledge *knowledge) {
    return (Evaluation){&knowledge->weights, knowledge->uses_net ? knowledge->net : NULL};
}

uint64_t knowledge_fingerprint(const Knowledge *knowledge) {
    return knowledge->uses_net ? nnue_fingerprint(knowledge->net) : hash_bytes(&knowledge->weights, sizeof(Weights));
}

uint64_t knowledge_play_fingerprint(const Knowledge *knowledge) {
    return knowledge_fingerprint(knowledge) + hash_bytes(&knowledge->parameters, sizeof(SearchParameters));
}

uint64_t knowledge_game_fingerprint(const Knowledge *knowledge, const BoardGame *game) {
    return hash_bytes(knowledge_weights_of(knowledge, game),
                      (size_t)game->evaluation->table->value_count * sizeof(ParameterValue));
}
