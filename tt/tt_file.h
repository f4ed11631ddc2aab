// Saves and loads the transposition table (TT); see docs/formats.md. Both need exclusive access to it, and their errors
// name the file.
#pragma once

#include "tt/transposition_table.h"

// `fingerprint` stands for whatever gives the scores their meaning. The file is replaced atomically, and only if it is
// empty or a saved TT already.
bool tt_save(const TranspositionTable *tt, uint64_t fingerprint, const char *path, Error *error);

// Replaces the contents of a TT of any size. The whole file is checked first, so a bad one changes nothing.
// Under another fingerprint the static evaluations are dropped, since a search would take them for its own.
bool tt_load(TranspositionTable *tt, Pool *pool, uint64_t fingerprint, const char *path, Error *error);
