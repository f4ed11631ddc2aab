#include "base/embed.h"

EMBED_TEXT(search_parameters_default_text, "search/default.weights")
