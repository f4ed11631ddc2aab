#include "base/embed.h"

EMBED_TEXT(einstein_default_weights, "eval/einstein/default.weights")
