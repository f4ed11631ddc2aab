// The chess search's parameters, all derived from parameters.def.
#pragma once

#include "base/files/parameters.h"

typedef struct {
#define PARAMETER(group, name, min, max, meaning) ParameterValue name;
#include "search/parameters.def"
#undef PARAMETER
} SearchParameters;

extern const ParameterTable SEARCH_PARAMETER_TABLE;

typedef enum {
    MARGIN_GROUP, // The margins, reductions and bonuses, which are tuned by default.
    LIMIT_GROUP,  // Structural depths and counts, which a short search hardly feels.
    STYLE_GROUP,
    SWITCH_GROUP,
    SKILL_GROUP, // These act only at limited strength.
    TIME_GROUP,  // These act only in timed games.
} SearchGroup;

SearchGroup search_parameter_group(const Parameter *parameter);

// The part of the table that is the style.
ParameterTable search_parameters_of_style(void);

// The text of default.weights.
Text search_parameters_default_text(void);
