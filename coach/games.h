// One player's games, gathered from a PGN.
#pragma once

#include "base/error.h"
#include "boards/chess/pgn.h"
#include "coach/tactics.h"

enum { MAX_REVIEWED_GAMES = 20000 };

typedef enum { MOVE_ERROR_INACCURACY, MOVE_ERROR_MISTAKE, MOVE_ERROR_BLUNDER, MOVE_ERROR_KIND_COUNT } MoveErrorKind;

// A move that lost winning chances.
typedef struct {
    int ply;
    MoveErrorKind kind;
    double before, after; // The player's chances.
    Combination better;   // The tactic that the player missed, or else allowed; empty if there is neither.
    Combination tactic;   // That the player missed, or else allowed; empty if there is neither.
    Themes missed, allowed, stage;
} MoveError;

typedef struct {
    Buffer tags; // As in a PgnGame.
    Position start;
    Result result;
    Color player;
    int rating; // The player's, or 0.
    char date[12];
    uint64_t key;         // The same whether a tag is missing or "?", as it is in the annotated copy.
    uint64_t literal_key; // Tells the two apart. A stored profile may know the game by this one.
    int move_count, move_error_count;
    Move *moves;
    MoveError *move_errors; // In order, once it is reviewed.
} PlayedGame;

typedef struct {
    PlayedGame *games;
    size_t count, capacity;
    bool are_newest_first; // Sites export them either way.
} PlayedGames;

// Free the games whether or not this succeeds. If none is the player's, the error lists the file's names.
bool played_games_load(PlayedGames *games, const char *path, const char *player, Warnings warnings, Error *error);
void played_games_free(PlayedGames *games);
