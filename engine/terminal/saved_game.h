// A game of chess in the terminal, as a PGN file.
#pragma once

#include "base/error.h"
#include "boards/chess/pgn/pgn.h"

#define PERSON_NAME "You"

typedef struct {
    Position start;
    Color side; // The person's.
    int level;  // 0 if the file does not say.
    Result result;
    int move_count;
    Move moves[MAX_PGN_PLIES];
    int games_in_file;
    bool is_rewritable; // Its file holds nothing that saving would lose.
} SavedGame;

// Takes the file's last game. Unless a side is the person's by name, the person has the side to move.
bool saved_game_load(SavedGame *game, const char *path, Warnings warnings, Error *error);

// `elo` is the engine's, or 0 at full strength.
bool saved_game_save(const SavedGame *game, int elo, const char *path, Error *error);
