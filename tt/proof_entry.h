// The entries of proof-number search. They share the transposition table (TT) with those of alpha-beta, to which they
// look like entries without a score. A false match would be a false proof, so they check 36 bits of the key.
#pragma once

#include "tt/transposition_table.h"

// An estimate of how many leaves must still be solved.
typedef uint32_t ProofNumber;

enum { MAX_PROOF_DEPTH = 254, NOT_PROVED = MAX_PROOF_DEPTH + 1, MAX_PROOF_NUMBER = 1 << 30 };

typedef struct {
    int proved_depth; // The goal can be forced within this many plies, or NOT_PROVED.
    // An entry holds either two numbers, which lose some low bits, or else the depth of a disproof.
    ProofNumber phi, delta;
    int disproved_depth;
    int worth; // For replacement, on the scale of alpha-beta's depths.
} ProofEntry;

// An entry that knows nothing if the key is not found.
ProofEntry tt_probe_proof(const TranspositionTable *tt, uint64_t key);
void tt_store_proof(TranspositionTable *tt, uint64_t key, ProofEntry entry);
