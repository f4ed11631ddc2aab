#include "tune/match/settings.h"

#include <inttypes.h>

#include "base/hash.h"
#include "tune/match/time_control.h"

static bool has_own_limits(const PlayerSettings *player) { return !limits_are_open(&player->limits); }
static bool takes_limits(const PlayerSettings *player) { return !player->depth && !player->plays_at_random; }

Limits match_settings_limits_of(const MatchSettings *settings, int player) {
    const PlayerSettings *own = &settings->players[player];
    return !takes_limits(own) ? (Limits){.depth = own->depth} : has_own_limits(own) ? own->limits : settings->limits;
}

static void write_limits(Buffer *out, Limits limits) {
    const size_t start = out->size;
    if (limits.nodes) buffer_print(out, "%" PRIu64 " nodes", limits.nodes);
    if (limits.depth) buffer_print(out, "%sdepth %d", out->size > start ? " and " : "", limits.depth);
    if (limits.has_move_time)
        buffer_print(out, "%s%" PRId64 " ms a move", out->size > start ? " and " : "", limits.move_time);
    if (!limits.has_clock) return;
    buffer_print(out, "%s", out->size > start ? " and " : "");
    time_control_write(out, &limits);
}

void match_settings_write_limits(Buffer *out, const MatchSettings *settings) {
    const PlayerSettings *first = &settings->players[0], *second = &settings->players[1];
    if (takes_limits(first)) write_limits(out, match_settings_limits_of(settings, 0));
    if (!takes_limits(second) || (takes_limits(first) && !has_own_limits(first) && !has_own_limits(second))) return;
    buffer_print(out, "%s", takes_limits(first) ? " against " : "");
    write_limits(out, match_settings_limits_of(settings, 1));
}

uint64_t match_settings_fingerprint(const MatchSettings *settings) {
    Limits limits = settings->limits;
    limits.nodes = 0;
    Buffer text = {0};
    write_limits(&text, limits);
    for (int i = 0; i < 2; i++) {
        const PlayerSettings *player = &settings->players[i];
        if (has_own_limits(player)) buffer_print(&text, "\n%d: ", i);
        write_limits(&text, player->limits);
        const UciEngine *engine = player->engine;
        if (!engine) continue;
        buffer_print(&text, "\n%s\n%s", engine->path, buffer_text(&engine->settings).start);
        for (const char *const *word = engine->arguments; *word; word++) buffer_print(&text, "\n%s", *word);
    }
    const uint64_t fingerprint = text.size ? hash_bytes(text.bytes, text.size) : 0;
    buffer_free(&text);
    return fingerprint + (settings->openings ? settings->openings->fingerprint : 0);
}
