// Which games of a seed a file holds, and which it still needs.
//
// Games are numbered, and each depends only on the seed and its number. A file of N positions holds exactly those games
// whose predecessors have fewer than N between them, however many threads played them and however often they were
// killed. Its user does the locking.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct {
    uint64_t wanted, positions, games;
    uint64_t foreign_positions; // In games of other seeds, which count as coming first.
    uint16_t *lengths;          // By game number; 0 for a game that the file lacks.
    size_t known, capacity;
    uint32_t next; // The lowest number not handed out.
} GameIndex;

typedef enum { GAME_NEEDED, GAME_NOT_NEEDED, GAME_UNDECIDED } Need;

void game_index_free(GameIndex *index);
bool game_index_enter(GameIndex *index, uint32_t number, int length, Error *error);
void game_index_enter_foreign(GameIndex *index, int length);

// Hands out the next game that may be needed; false if there is none.
bool game_index_claim(GameIndex *index, uint32_t *number);

// For a game that has been handed out. It is undecided while that depends on the lengths of earlier ones being played,
// of which there are at most `in_play`.
Need game_index_need(const GameIndex *index, uint32_t number, int in_play);
