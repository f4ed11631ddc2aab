// Opening books in the Polyglot format. The file is searched where it lies, so it may have any size.
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "boards/chess/board.h"

typedef struct {
    MoveList list;
    int weights[MAX_MOVES];
} BookMoves;

// The format counts an en passant capture by a pinned pawn, which a Board does not keep: such a position is not found.
uint64_t book_key(const Board *board);

// Whether the file looks like a book, by its size and the order of a sample of its entries.
bool book_check(const char *path, Error *error);

// The board's legal book moves, which may be none.
bool book_look_up(const char *path, const Board *board, BookMoves *moves, Error *error);

// Draws by weight among those that are in `only`, unless that is NULL or empty. NO_MOVE if none has any weight.
Move book_draw(const BookMoves *moves, const MoveList *only, Random *random);
