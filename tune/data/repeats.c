#include "tune/data/repeats.h"

#include <inttypes.h>

#include "base/hash.h"

enum { SHORTEST_UNIQUE_GAME = 40 }; // In plies.

bool repeats_note(Repeats *repeats, const GameRecord *game) {
    if (!game->source.nodes && game->move_count < SHORTEST_UNIQUE_GAME) return false;
    const uint64_t key =
        hash_chain(game->start.key + game->result, game->moves, (size_t)game->move_count * sizeof *game->moves);
    const bool is_repeat = !key_set_add(&repeats->seen, key);
    repeats->count += is_repeat;
    return is_repeat;
}

void repeats_finish(Repeats *repeats, Warnings warnings) {
    key_set_free(&repeats->seen);
    if (repeats->count)
        warn_that(warnings, "repeated games are left out: %" PRIu64 "; give each run of selfplay its own --seed",
                  repeats->count);
}
