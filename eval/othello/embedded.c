#include "base/embed.h"

EMBED_TEXT(othello_default_weights, "eval/othello/default.weights")
EMBED_TEXT(othello_default_patterns, "eval/othello/default.patterns")
