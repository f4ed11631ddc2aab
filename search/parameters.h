// The chess search's parameters, all derived from parameters.def.
#pragma once

#include "base/parameters.h"

typedef struct {
#define PARAMETER(name, min, max, meaning) ParameterValue name;
#include "search/parameters.def"
#undef PARAMETER
} SearchParameters;

extern const ParameterTable SEARCH_PARAMETER_TABLE;

static inline bool search_parameter_is_switch(const Parameter *parameter) { return parameter->max == 1; }

// These act only in timed games.
static inline bool search_parameter_is_of_time(const Parameter *parameter) {
    return text_starts_with(text_of(parameter->name), "time_");
}

// The text of default.weights.
Text search_parameters_default_text(void);
