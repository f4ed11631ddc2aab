// The nodes of proof-number search for a mate: what is known or guessed about a position without searching it.
#pragma once

#include "boards/chess/game.h"
#include "search/control.h"
#include "search/search_result.h"
#include "tt/proof_entry.h"

enum { PROOF_INFINITE = MAX_PROOF_NUMBER + 1 };
// This many of its moves take as long as a node of alpha-beta, and count as one. So nodes stand for time, in limits and
// in the speed that a GUI shows.
enum { MOVES_IN_A_NODE = 3 };

// Proof and disproof numbers, seen from the side to move. The attacker's goal is to mate within the depth, and the
// defender's is to avoid that.
typedef struct {
    ProofNumber phi;   // The work left to show that the side to move reaches its goal. Zero if it does.
    ProofNumber delta; // The same, to show that it fails.
    int mate_depth;    // The plies to a mate that is proved, and otherwise 0.
} ProofNumbers;

// One thread's attempt to prove a mate by one side.
typedef struct {
    TranspositionTable *tt;
    NodeCounter *counter;
    uint64_t pause_at; // The thread's node count at which the search returns, to be taken up again from the TT.
    int uncounted_moves;
    int thread_index;
    Color attacker;
    Key salt;                    // Keeps these entries apart from alpha-beta's, and from those of another past.
    Key drawn[FIFTY_MOVE_PLIES]; // The positions that have already stood twice.
    int drawn_count;
    Key line[MAX_PLY + 1]; // By ply.
} ProofSearch;

typedef struct {
    const Position *position;
    int ply, depth;
    MoveList moves;
    ProofNumbers children[MAX_MOVES];
} ProofNode;

// Sets the attacker, and what depends on the game's past.
void proof_search_set_game(ProofSearch *search, const Game *game, Color attacker);

static inline bool attacker_moves(const ProofSearch *search, const Position *position) {
    return position->board.side == search->attacker;
}

static inline bool proves_mate(const ProofSearch *search, const Position *position, ProofNumbers numbers) {
    return (attacker_moves(search, position) ? numbers.phi : numbers.delta) == 0;
}

static inline ProofNumbers proved_numbers(const ProofSearch *search, const Position *position, int mate_depth) {
    return attacker_moves(search, position) ? (ProofNumbers){0, PROOF_INFINITE, mate_depth}
                                            : (ProofNumbers){PROOF_INFINITE, 0, mate_depth};
}

// Gives the node's moves their first numbers. Moves after one that settles the node are dropped.
void proof_node_expand(ProofSearch *search, ProofNode *node);

void proof_node_store(const ProofSearch *search, const ProofNode *node, ProofNumbers numbers, uint64_t nodes);

// The shortest mate that the TT knows, or NOT_PROVED.
int proof_node_stored_mate(const ProofSearch *search, const ProofNode *node);
