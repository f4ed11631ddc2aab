#include "search/parameters.h"

static const Parameter PARAMETERS[] = {
#define PARAMETER(name, min, max, meaning)                                                                             \
    {#name, meaning, PARAMETER_PLACE(SearchParameters, name), .group = 1, min, max},
#include "search/parameters.def"
};

const ParameterTable SEARCH_PARAMETER_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS),
                                               PARAMETER_VALUES_IN(sizeof(SearchParameters))};
