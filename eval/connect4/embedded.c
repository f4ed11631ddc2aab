#include "base/embed.h"

EMBED_TEXT(connect4_default_weights, "eval/connect4/default.weights")
