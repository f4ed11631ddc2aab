#include "base/embed.h"

// The Makefile sets it to EVALFILE.
#ifndef NET_FILE
#define NET_FILE "eval/default.net"
#endif

EMBED_TEXT(weights_default_text, "eval/default.weights")
EMBED_TEXT(nnue_default_bytes, NET_FILE)
