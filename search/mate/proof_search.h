// Depth-first proof-number search (df-pn) for a mate within a given depth. It prunes nothing, so both its proofs and
// its disproofs are exact.
#pragma once

#include "search/mate/proof_node.h"

// Searches those moves until the position is solved, the search pauses or it is stopped. There must be a move. The
// depth is in plies: odd if the attacker moves, and even if the defender does.
ProofNumbers proof_search_run(ProofSearch *search, const Position *root, const MoveList *moves, int depth);

// For a mate that is proved within that depth: a line whose length is a proved depth too, with the longest known
// defence. It does not pause, and fails only if it is stopped.
bool proof_search_line(ProofSearch *search, const Position *root, const MoveList *moves, int depth,
                       PrincipalVariation *line);
