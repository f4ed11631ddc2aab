#include "base/embed.h"
#include "eval/weights.h"

EMBED_FILE(default_weights, default_weights_end, "eval/default.weights");

Text weights_default_text(void) { return (Text){default_weights, (size_t)(default_weights_end - default_weights)}; }
