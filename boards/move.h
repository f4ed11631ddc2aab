// A move in any game: sixteen bits whose meaning is the game's own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Move;
enum { NO_MOVE = 0 };

// Chess reaches at most 218 legal moves, but a FEN may set up boards full of queens or promoting pawns, with up to 288.
enum { MAX_MOVES = 320 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

static inline bool moves_contain(const Move moves[], int count, Move move) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move) return true;
    return false;
}

static inline bool move_list_contains(const MoveList *list, Move move) {
    return moves_contain(list->moves, list->count, move);
}

typedef struct {
    char text[10];
} MoveName;
