// The checkpoint of a match. A pair's opening depends only on its number, so the counts are all the state there is.
#pragma once

#include "base/files/file_format.h"
#include "tune/match/match.h"

extern const FileFormat MATCH_FORMAT;

typedef struct {
    const char *path;
    uint64_t fingerprint;
} MatchCheckpoint;

// Of all that decides the games and the verdict. That includes a UCI engine's program file, so that the games of two
// builds are never counted together.
uint64_t match_fingerprint(const MatchRequest *request);

bool match_checkpoint_save(MatchCheckpoint checkpoint, const MatchStats *stats, Error *error);

// It refuses the checkpoint of another match.
bool match_checkpoint_load(MatchCheckpoint checkpoint, MatchStats *stats, Error *error);
