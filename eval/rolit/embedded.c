#include "base/embed.h"

EMBED_TEXT(rolit_default_weights, "eval/rolit/default.weights")
