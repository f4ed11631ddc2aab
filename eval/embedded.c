#include "base/embed.h"
#include "eval/net.h"
#include "eval/weights.h"

// The Makefile sets it to EVALFILE.
#ifndef NET_FILE
#define NET_FILE "eval/default.net"
#endif

EMBED_FILE(default_weights, default_weights_end, "eval/default.weights");
EMBED_FILE(default_net, default_net_end, NET_FILE);

Text weights_default_text(void) { return (Text){default_weights, (size_t)(default_weights_end - default_weights)}; }
Text net_default_bytes(void) { return (Text){default_net, (size_t)(default_net_end - default_net)}; }
