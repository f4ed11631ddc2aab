#include "tune/match/settings.h"

#include <inttypes.h>

#include "base/hash.h"

static void write_limits(Buffer *out, const Limits *limits) {
    const size_t start = out->size;
    if (limits->nodes) buffer_print(out, "%" PRIu64 " nodes", limits->nodes);
    if (limits->depth) buffer_print(out, "%sdepth %d", out->size > start ? " and " : "", limits->depth);
    if (limits->has_move_time)
        buffer_print(out, "%s%" PRId64 " ms a move", out->size > start ? " and " : "", limits->move_time);
    if (limits->has_clock)
        buffer_print(out, "%s%g+%g", out->size > start ? " and " : "", (double)limits->clock / 1000,
                     (double)limits->increment / 1000);
}

void match_settings_write_limits(Buffer *out, const MatchSettings *settings) { write_limits(out, &settings->limits); }

uint64_t match_settings_fingerprint(const MatchSettings *settings) {
    Limits limits = settings->limits;
    limits.nodes = 0;
    Buffer text = {0};
    write_limits(&text, &limits);
    for (int i = 0; i < 2; i++) {
        const UciEngine *engine = settings->players[i].engine;
        if (engine) buffer_print(&text, "\n%s\n%s", engine->path, buffer_text(&engine->settings).start);
    }
    const uint64_t fingerprint = text.size ? hash_bytes(text.bytes, text.size) : 0;
    buffer_free(&text);
    return fingerprint + (settings->openings ? settings->openings->fingerprint : 0);
}
