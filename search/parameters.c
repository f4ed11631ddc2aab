#include "search/parameters.h"

#include "base/hash.h"

static const Parameter PARAMETERS[] = {
#define PARAMETER(name, min, max, meaning)                                                                             \
    {#name, meaning, PARAMETER_PLACE(SearchParameters, name), .group = 1, min, max},
#include "search/parameters.def"
};

const ParameterTable SEARCH_PARAMETER_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS),
                                               PARAMETER_VALUES_IN(sizeof(SearchParameters))};

// Structural depths and counts, which a short search hardly feels.
static const char *const LIMITS[] = {"aspiration_depth",
                                     "aspiration_score_divisor",
                                     "aspiration_max_width",
                                     "aspiration_max_reduction",
                                     "null_move_depth",
                                     "null_move_verification_depth",
                                     "null_move_lead_limit",
                                     "probcut_depth",
                                     "probcut_reduction",
                                     "history_pruning_depth",
                                     "quiescence_move_limit",
                                     "singular_tt_shortfall",
                                     "double_extension_limit",
                                     "negative_extension",
                                     "reduction_cutoff_count",
                                     "hindsight_reduction",
                                     NULL};

static const char *const EXTRAS[] = {"reverse_futility_correction", "probcut_tt_margin",
                                     "quiescence_futility_share",   "reduction_correction",
                                     "history_gain_slope",          "history_gain_tempo",
                                     "history_gain_limit",          "threat_bonus",
                                     "correction_threats",          NULL};

SearchParameterKind search_parameter_kind(const Parameter *parameter) {
    const Text name = text_of(parameter->name);
    if (text_starts_with(name, "use_")) return SWITCH_PARAMETER;
    if (text_starts_with(name, "style_")) return STYLE_PARAMETER;
    if (text_starts_with(name, "skill_")) return SKILL_PARAMETER;
    if (text_starts_with(name, "time_")) return TIME_PARAMETER;
    if (text_index(name, EXTRAS) >= 0) return EXTRA_PARAMETER;
    return text_index(name, LIMITS) >= 0 ? LIMIT_PARAMETER : MARGIN_PARAMETER;
}

uint64_t search_parameters_fingerprint(const SearchParameters *parameters) {
    ParameterValue values[COUNT_OF(PARAMETERS)];
    size_t count = 0;
    for (const Parameter *parameter = PARAMETERS; parameter < PARAMETERS + COUNT_OF(PARAMETERS); parameter++) {
        const ParameterValue *value = (const ParameterValue *)parameters + parameter->first;
        const SearchParameterKind kind = search_parameter_kind(parameter);
        if (kind == MARGIN_PARAMETER || (kind == SWITCH_PARAMETER && value != &parameters->use_mate_solver))
            values[count++] = *value;
    }
    return hash_bytes(values, count * sizeof *values);
}

ParameterTable search_parameters_of_style(void) {
    ParameterTable table = SEARCH_PARAMETER_TABLE;
    for (; search_parameter_kind(table.parameters) != STYLE_PARAMETER; table.count--) table.parameters++;
    return table;
}
