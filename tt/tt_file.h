// Tables on disk (docs/formats.md). Saving and loading need the table to themselves, and their errors name the file.
#pragma once

#include "tt/transposition_table.h"

// `fingerprint` stands for whatever gives the scores their meaning. The file is replaced atomically, and only if it is
// empty or a saved table already.
bool tt_save(const TranspositionTable *tt, uint64_t fingerprint, const char *path, Error *error);

// Replaces the contents of a table of any size. The whole file is checked first, so a bad one changes nothing.
// Under another fingerprint the static evaluations are dropped, since a search would take them for its own.
bool tt_load(TranspositionTable *tt, Pool *pool, uint64_t fingerprint, const char *path, Error *error);

// Whether the file is a saved table with scores that came from another evaluation.
bool table_file_is_foreign(const char *path, uint64_t fingerprint);
