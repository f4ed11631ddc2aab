// The chess search's parameters, all derived from parameters.def.
#pragma once

#include "base/parameters.h"

typedef struct {
#define PARAMETER(name, min, max, meaning) ParameterValue name;
#include "search/parameters.def"
#undef PARAMETER
} SearchParameters;

extern const ParameterTable SEARCH_PARAMETER_TABLE;

typedef enum {
    MARGIN_PARAMETER, // The margins, reductions and bonuses that are tuned by default.
    EXTRA_PARAMETER,  // More of those. Tuning checkpoints depend on the first group, so it cannot grow.
    LIMIT_PARAMETER,
    STYLE_PARAMETER,
    SWITCH_PARAMETER,
    SKILL_PARAMETER, // These act only at limited strength.
    TIME_PARAMETER,  // These act only in timed games.
} SearchParameterKind;

SearchParameterKind search_parameter_kind(const Parameter *parameter);

// Tuning checkpoints hold it, so it covers only the parameters that every release has.
uint64_t search_parameters_fingerprint(const SearchParameters *parameters);

// The part of the table that is the style.
ParameterTable search_parameters_of_style(void);

// The text of default.weights.
Text search_parameters_default_text(void);
