// An exercise, from a Lichess puzzle or from the player's own game.
#pragma once

#include "base/error.h"
#include "coach/day.h"
#include "coach/tactics.h"

enum { LOWEST_RATING = 100, HIGHEST_RATING = 3500, BEST_POPULARITY = 100 };

typedef struct {
    char id[16]; // Without blanks.
    int rating, popularity;
    Themes themes;
    bool is_own;
    Combination solution;
    char origin[120]; // Of an own one, as in "where you played 3. Nc3 in Ann - Bo"; or empty.
    int showings;     // One more than its successes since it was last failed; 0 if it never was.
    Day due;          // When a failed one returns.
} Puzzle;

void puzzle_set_id(Puzzle *puzzle, Text id);

void puzzle_set_origin(Puzzle *puzzle, Text origin);

// As in "White to move, where you played 3. Nc3 in Ann - Bo".
void puzzle_describe(Buffer *out, const Puzzle *puzzle);

// Reads moves in UCI's notation from the solution's start. A last move of the opponent is dropped.
bool puzzle_read_moves(Puzzle *puzzle, Text words, Error *error);

// As a line of the profile.
bool puzzle_read(Puzzle *puzzle, Text text, Error *error);
void puzzle_write(Buffer *out, const Puzzle *puzzle);

static inline Key puzzle_key(const Puzzle *puzzle) { return puzzle->solution.start.key; }
