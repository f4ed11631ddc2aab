// Keeps sparring games as PGN, so that they can be reviewed.
#pragma once

#include "coach/sparring/move_log.h"

// Adds the game to the file, unless that has a game with this id already. A lone move is no game: it may be analysis.
bool sparring_pgn_add(const char *path, const MoveLog *move_log, uint64_t id, Error *error);
