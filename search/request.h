// What a search is asked to do.
#pragma once

#include "boards/chess/rules.h"
#include "search/limits.h"
#include "search/search_result.h"
#include "search/tunables.h"

// The rows of search/algorithms.c.
typedef struct SearchAlgorithm SearchAlgorithm;
extern const SearchAlgorithm CHESS_SEARCH, MINIMAX_SEARCH, ALPHABETA_SEARCH, SOLVING_SEARCH, MAXN_SEARCH;

typedef struct {
    const SearchAlgorithm *algorithm; // NULL for the chess search.
    Limits limits;
    int multi_pv;                 // How many of the best moves get a line; 0 means 1.
    const MoveList *search_moves; // If there are any, the legal moves to choose from.
    const Signals *signals;       // Optional.
    bool single_threaded;         // Use one thread only, so that a limit on nodes fixes the result.

    // Optional. Called on the caller's thread after each iteration but the last, and on finding a mate.
    void (*on_iteration)(void *context, const SearchResult *result);
    // Optional, with `on_iteration`. Once the search has lasted `details_after`, it is called for each move at the
    // root, and `on_iteration` also gets each score that falls outside the aspiration window.
    void (*on_root_move)(void *context, int depth, Move move, int number);
    Milliseconds details_after;
    void *context;

    const Tunables *tunables; // After a change of evaluation, `searcher_clear` must come first.

    // For the chess search.
    const Game *game;
    Move forced_move;       // If there is one, it heads the first line whatever its score.
    int tablebase_pieces;   // The open tablebases are asked about positions with at most this many.
    Score contempt;         // What the side to move would give to avoid a draw.
    bool omits_mate_solver; // Except in a search for a mate.
    bool omits_bitbases;    // For limited strength.

    // For a generic search. No roll may be due.
    const BoardGame *board_game;
    const State *state;
    bool same_depth_hits; // For tests: take no deeper result from the TT, so that the score is exactly minimax's.
} SearchRequest;

// Takes a position of any game. Without an algorithm it chooses one: the chess search for chess, max-n for more than
// two players, and otherwise alpha-beta, with the game's solver if it has one.
static inline void request_set_position(SearchRequest *request, const BoardGame *game, const State *state,
                                        const SearchAlgorithm *algorithm) {
    if (!algorithm && !board_game_is_chess(game))
        algorithm = game->rules->player_count > 2 ? &MAXN_SEARCH : game->hooks ? &SOLVING_SEARCH : &ALPHABETA_SEARCH;
    request->game = algorithm ? NULL : chess_of(state);
    request->board_game = game;
    request->state = state;
    request->algorithm = algorithm;
}
