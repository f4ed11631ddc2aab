// The PGN file of a match. Games are only ever added to it.
#pragma once

#include "base/files/file_format.h"
#include "tune/match/pgn_recorder.h"

// PGN that starts with a game of a match.
extern const FileFormat MATCH_PGN_FORMAT;

typedef struct {
    PgnHeader header; // Every process needs it. Only the root opens the file.
    const char *path; // NULL unless it is open.
    int descriptor;
    int64_t size;          // -1 for a pipe or a device.
    bool needs_blank_line; // An editor may have taken the one after the earlier games.
} MatchPgn;

// It holds the file against other writers until it is closed.
bool match_pgn_open(MatchPgn *pgn, const char *path, Error *error);
void match_pgn_close(MatchPgn *pgn);

// A failure leaves no part of the games in the file.
bool match_pgn_append(MatchPgn *pgn, const Buffer *games, Error *error);
