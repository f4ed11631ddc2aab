#include "search/chess/root_moves.h"

#include "boards/chess/movegen.h"
#include "eval/endgame/known_win.h"
#include "search/chess/bitbase_work.h"
#include "search/chess/forced_repetition.h"
#include "search/chess/syzygy/tablebases.h"

enum {
    // While a win reaches its next capture or pawn move by this count, the search may choose how. Later, or once the
    // game has repeated, only the fastest ways are left, so that the win cannot be dawdled away.
    UNHURRIED_CLOCK = 60,
    // Up to this count, the fifty-move rule spoils no win of up to four pieces, and few others.
    HARMLESS_CLOCK = 30,
    RANKS_PER_WDL = 2048, // More than any distance.
    FORCED_MOVE_RANK = 8 * RANKS_PER_WDL,
};

static bool has_repeated(const Game *game) {
    for (int i = 0; i < game->past_count; i++) {
        if (game->past[i] == game->position.key) return true;
        for (int earlier = 0; earlier < i; earlier++)
            if (game->past[earlier] == game->past[i]) return true;
    }
    return false;
}

static int rank_of_probe(MoveProbe probe, int unhurried_plies) {
    const int base = (int)probe.wdl * RANKS_PER_WDL;
    if (probe.wdl == WDL_DRAW) return base;
    if (probe.wdl > WDL_DRAW) return base - max_int(probe.distance, unhurried_plies);
    // Likewise the longest resistance matters only where the fifty-move rule may come to the rescue.
    return base + max_int(probe.distance, unhurried_plies) - RANKS_PER_WDL / 2;
}

// The tables know nothing of the game's past.
static MoveProbe with_history(MoveProbe probe, const Game *game, bool may_repeat, Move move, WdlProbe *probe_wdl) {
    const Game after = game_after(game, move);
    const Ending ending = game_ending(&after);
    if (ending == CHECKMATE) return (MoveProbe){WDL_WIN, 0};
    if (ending != GAME_GOES_ON) return (MoveProbe){WDL_DRAW, 0};
    if (may_repeat && probe.wdl == WDL_WIN && defender_forces_repetition(&after, probe_wdl)) probe.wdl = WDL_CURSED_WIN;
    return probe;
}

// Without distances, the tables give the result for a halfmove clock of zero. A higher one can only make it a draw.
static bool holds_without_distance(Wdl wdl, const Position *position, Move move) {
    return (wdl != WDL_WIN && wdl != WDL_LOSS) || position_after(position, move).halfmove_clock <= HARMLESS_CLOCK;
}

static bool probe_each_move(const Board *board, const MoveList *moves, WdlProbe *probe_wdl, MoveProbe probes[]) {
    for (int i = 0; i < moves->count; i++) {
        const Board after = board_after(board, moves->moves[i]);
        Wdl reply = WDL_DRAW;
        if (!board_has_insufficient_material(&after) && !probe_wdl(&after, &reply)) return false;
        probes[i] = (MoveProbe){wdl_for_opponent(reply), 0};
    }
    return true;
}

static void rank_by_probes(RootMoveList *root_moves, const Game *game, const MoveProbe probes[], bool has_distances,
                           WdlProbe *probe_wdl) {
    // The fastest ways to win never come back to a position, so only one that has stood twice can spoil them.
    const bool may_repeat = has_repeated(game);
    const int unhurried_plies = may_repeat ? 0 : UNHURRIED_CLOCK - game->position.halfmove_clock;
    for (int i = 0; i < root_moves->count; i++) {
        RootMove *entry = &root_moves->moves[i];
        const MoveProbe probe = with_history(probes[i], game, may_repeat, entry->move, probe_wdl);
        entry->rank = rank_of_probe(probe, unhurried_plies);
        if (has_distances || holds_without_distance(probe.wdl, &game->position, entry->move))
            entry->known = wdl_score(probe.wdl, 0);
    }
}

static void rank_by_tablebases(RootMoveList *root_moves, const Game *game, const MoveList *moves) {
    MoveProbe probes[MAX_MOVES];
    const bool has_distances = tablebases_probe_dtz(&game->position, moves, probes);
    root_moves->are_probed = has_distances || probe_each_move(&game->position.board, moves, tablebases_probe, probes);
    if (root_moves->are_probed) rank_by_probes(root_moves, game, probes, has_distances, tablebases_probe);
    // The result is safe now. Probing on would only hide the mate behind a wall of equal scores.
    if (has_distances) root_moves->probe_pieces = 0;
}

static void rank_by_bitbases(RootMoveList *root_moves, const Game *game, const MoveList *moves,
                             const SearchControl *control) {
    const Board *board = &game->position.board;
    search_computes_bitbases(control, board, BITBASE_DTZ);
    MoveProbe probes[MAX_MOVES];
    const bool has_distances = bitbases_probe_dtz(&game->position, moves, probes);
    if (!has_distances && !probe_each_move(board, moves, bitbases_probe, probes)) return;
    rank_by_probes(root_moves, game, probes, has_distances, bitbases_probe);

    // A win keeps the score that it has inside the search, which is on the scale that datagen and the coach expect.
    for (RootMove *entry = root_moves->moves; entry < root_moves->moves + root_moves->count; entry++)
        if (entry->known != SCORE_NONE && score_is_decided(entry->known))
            entry->known = known_win_score(board, entry->known > 0 ? board->side : opponent(board->side));
}

// Whether tables have ranked the moves, and the best of them draw.
static bool is_known_draw(const RootMoveList *root_moves) {
    int best = 0;
    for (int i = 0; i < root_moves->count; i++) best = max_int(best, root_moves->moves[i].rank);
    return best == WDL_DRAW * RANKS_PER_WDL;
}

void root_moves_generate(RootMoveList *root_moves, const SearchRequest *request, const SearchControl *control) {
    const Position *position = &request->game->position;
    MoveList moves;
    if (request->search_moves && request->search_moves->count)
        moves = *request->search_moves;
    else
        movegen_legal(&position->board, &moves);

    root_moves->count = moves.count;
    root_moves->are_probed = false;
    root_moves->probe_pieces = request->tablebase_pieces;
    for (int i = 0; i < moves.count; i++)
        root_moves->moves[i] = (RootMove){.move = moves.moves[i], .known = SCORE_NONE};
    // The move that is soonest to a capture or a pawn move need not be the soonest to mate.
    if (!request->limits.mate && tablebases_cover(&position->board, request->tablebase_pieces))
        rank_by_tablebases(root_moves, request->game, &moves);
    if (!request->limits.mate && !root_moves->are_probed && !request->omits_bitbases &&
        bitbases_cover(&position->board))
        rank_by_bitbases(root_moves, request->game, &moves, control);
    // To the bitbases all draws are alike, but the evaluation keeps its men and lets the opponent go wrong.
    root_moves->probes_bitbases = !request->omits_bitbases && !is_known_draw(root_moves);
    for (int i = 0; i < moves.count; i++)
        if (moves.moves[i] == request->forced_move) root_moves->moves[i].rank = FORCED_MOVE_RANK;
}
