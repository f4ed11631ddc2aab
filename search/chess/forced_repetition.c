#include "search/chess/forced_repetition.h"

#include "boards/chess/movegen.h"

// A line is followed while it keeps to positions that have stood before, and through a few replies that leave them.
enum { MAX_NEW_REPLIES = 1, MAX_REPLIES = 6, MAX_PROBES = 2000 };

typedef struct {
    int replies, new_replies;
} Depth;

typedef struct {
    WdlProbe *probe;
    int probes_left;
} Prober;

static bool defender_draws(const Game *game, Depth depth, Prober *prober);

// Where the tables cannot tell, the win is taken to stand.
static bool attacker_wins(const Game *game, Depth depth, Prober *prober) {
    MoveList moves;
    movegen_legal(&game->position.board, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Game after = game_after(game, moves.moves[i]);
        if (ending_is_draw(game_ending(&after))) continue;
        Wdl wdl = WDL_LOSS;
        if (--prober->probes_left < 0 || !prober->probe(&after.position.board, &wdl)) return true;
        if (wdl == WDL_LOSS && !defender_draws(&after, depth, prober)) return true;
    }
    return false;
}

static bool defender_draws(const Game *game, Depth depth, Prober *prober) {
    if (game->past_count == 0) return false;
    MoveList moves;
    movegen_legal(&game->position.board, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Game after = game_after(game, moves.moves[i]);
        const int occurrences = game_earlier_occurrences(&after);
        if (occurrences >= 2) return true;
        const Depth left = {depth.replies - 1, depth.new_replies - (occurrences == 0)};
        if (after.past_count > 0 && left.replies >= 0 && left.new_replies >= 0 && !attacker_wins(&after, left, prober))
            return true;
    }
    return false;
}

bool defender_forces_repetition(const Game *game, WdlProbe *probe) {
    Prober prober = {probe, MAX_PROBES};
    return defender_draws(game, (Depth){MAX_REPLIES, MAX_NEW_REPLIES}, &prober);
}
