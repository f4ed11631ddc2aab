#include "base/embed.h"
#include "search/parameters.h"

EMBED_FILE(default_parameters, default_parameters_end, "search/default.weights");

Text search_parameters_default_text(void) {
    return (Text){default_parameters, (size_t)(default_parameters_end - default_parameters)};
}
