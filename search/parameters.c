#include "search/parameters.h"

static const Parameter PARAMETERS[] = {
#define PARAMETER(group, name, min, max, meaning)                                                                      \
    {#name, meaning, PARAMETER_PLACE(SearchParameters, name), .width = 1, min, max},
#include "search/parameters.def"
#undef PARAMETER
};

const ParameterTable SEARCH_PARAMETER_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS),
                                               PARAMETER_VALUES_IN(sizeof(SearchParameters))};

SearchGroup search_parameter_group(const Parameter *parameter) {
    static const SearchGroup GROUPS[] = {
#define PARAMETER(group, name, min, max, meaning) group##_GROUP,
#include "search/parameters.def"
#undef PARAMETER
    };
    return GROUPS[parameter - PARAMETERS];
}

ParameterTable search_parameters_of_style(void) {
    ParameterTable table = SEARCH_PARAMETER_TABLE;
    for (; search_parameter_group(table.parameters) != STYLE_GROUP; table.count--) table.parameters++;
    return table;
}
