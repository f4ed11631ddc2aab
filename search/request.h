// What a search is asked to do.
#pragma once

#include "boards/chess/rules.h"
#include "search/generic/method.h"
#include "search/limits.h"
#include "search/search_result.h"
#include "search/tunables.h"

typedef struct {
    Limits limits;
    int multi_pv;                 // How many of the best moves get a line; 0 means 1.
    const MoveList *search_moves; // If there are any, the legal moves to choose from.
    const Signals *signals;       // Optional.
    bool single_threaded;         // Use one thread only, so that a limit on nodes fixes the result.

    // Optional. Called on the caller's thread after each iteration but the last.
    void (*on_iteration)(void *context, const SearchResult *search_result);
    void *context;

    const Tunables *tunables; // After a change of evaluation, `searcher_clear` must come first.

    // For the chess search.
    const Game *game;
    Move forced_move;     // If there is one, it heads the first line whatever its score.
    int tablebase_pieces; // The open tablebases are asked about positions with at most this many.
    Score contempt;       // What the mover would give to avoid a draw.

    // For a generic search, which is made if there is no `game`. No roll may be due.
    const BoardGame *board_game;
    const State *state;
    SearchMethod method;
    bool same_depth_hits; // For tests: take no deeper result from the table, so that the score is exactly minimax's.
} SearchRequest;

// Aims the request at a position of any game.
static inline void request_set_position(SearchRequest *request, const BoardGame *game, const State *state,
                                        SearchMethod method) {
    request->game = board_game_is_chess(game) && method == SEARCH_AUTO ? chess_of(state) : NULL;
    request->board_game = game;
    request->state = state;
    request->method = method == SEARCH_AUTO && game->rules->player_count > 2 ? SEARCH_MAXN : method;
}
