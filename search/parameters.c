#include "search/parameters.h"

static const Parameter PARAMETERS[] = {
#define PARAMETER(name, min, max, meaning)                                                                             \
    {#name, meaning, offsetof(SearchParameters, name) / sizeof(ParameterValue), 1, 1, min, max},
#include "search/parameters.def"
};

const ParameterTable SEARCH_PARAMETER_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS), COUNT_OF(PARAMETERS)};
