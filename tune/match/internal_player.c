#include "tune/match/player.h"

enum { TT_BYTES_PER_NODE = 128, MIN_TT_BYTES = 1 << 16, MAX_TT_BYTES = 1 << 26 };

// A small TT stays in the processor's cache, and is quick to clear between games.
Searcher *searcher_for_nodes(uint64_t nodes, Error *error) {
    return searcher_create((size_t)clamp_int64((int64_t)nodes * TT_BYTES_PER_NODE, MIN_TT_BYTES, MAX_TT_BYTES), error);
}

static void new_game(Player *player, PlayerValues values) {
    InternalPlayer *self = (InternalPlayer *)player;
    self->tunables = values.tunables;
    searcher_clear(self->searcher);
}

static Reply choose_move(Player *player, const Turn *turn) {
    const InternalPlayer *self = (InternalPlayer *)player;
    SearchRequest request = {
        .tunables = self->tunables, .limits = self->limits, .omits_mate_solver = self->omits_mate_solver};
    if (request.limits.has_clock) {
        request.limits.clock = game_clock_shown(turn->clock);
        request.limits.moves_to_go = turn->clock->moves_to_go;
    }
    request.limits.start = clock_now();
    request_set_position(&request, self->game, turn->state, self->algorithm);
    const SearchResult result = searcher_run(self->searcher, &request);
    return (Reply){.line = result.lines, .depth = result.depth};
}

static void close_player(Player *player) {
    searcher_destroy(((InternalPlayer *)player)->searcher);
    free(player);
}

InternalPlayer *internal_player_create(const BoardGame *game, const SearchAlgorithm *algorithm, Limits limits,
                                       uint64_t nodes, Error *error) {
    InternalPlayer *self = malloc(sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    *self = (InternalPlayer){.player = {new_game, choose_move, close_player},
                             .searcher = searcher_for_nodes(nodes, error),
                             .game = game,
                             .algorithm = algorithm,
                             .limits = limits};
    if (self->searcher) return self;
    free(self);
    return NULL;
}
