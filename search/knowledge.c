#include "search/knowledge.h"

static bool read_defaults(Text text, ParameterSet *set, Error *error) {
    return parameters_read("built-in weights", text, set, 1, error) &&
           (set->given == set->table->count || FAIL(error, "a declared weight is missing from default.weights"));
}

bool knowledge_load_weights(Knowledge *knowledge, const char *path, bool *has_weights, Error *error) {
    Weights weights;
    SearchParameters parameters;
    ParameterSet sets[] = {{.table = &WEIGHT_TABLE, .values = &weights},
                           {.table = &SEARCH_PARAMETER_TABLE, .values = &parameters}};
    if (!read_defaults(weights_default_text(), &sets[0], error) ||
        !read_defaults(search_parameters_default_text(), &sets[1], error) ||
        (path && !parameters_load(path, sets, COUNT_OF(sets), error)))
        return false;
    knowledge->weights = weights;
    knowledge->parameters = parameters;
    *has_weights = path && sets[0].given > 0;
    return true;
}

bool knowledge_init(Knowledge *knowledge, Error *error) {
    bool has_weights = false;
    return knowledge_load_weights(knowledge, NULL, &has_weights, error);
}

Evaluation knowledge_evaluation(const Knowledge *knowledge) { return (Evaluation){&knowledge->weights}; }
