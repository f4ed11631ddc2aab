// Opening books in the Polyglot format. The file is searched where it lies, so it may have any size.
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "boards/chess/game.h"

typedef struct {
    MoveList list;
    int weights[MAX_MOVES];
} BookMoves;

// The format counts the en passant file whenever a pawn stands ready to capture, even if it may not.
uint64_t book_key(const Board *board);

// Whether the file looks like a book, by its size and the order of a sample of its entries.
bool book_check(const char *path, Error *error);

// The board's legal book moves, which may be none.
bool book_look_up(const char *path, const Board *board, BookMoves *moves, Error *error);

// A book knows nothing of the game's past. This takes the weight from each move that repeats a position, draws, or lets
// the reply draw, since only a search can tell whether a draw is welcome.
void book_avoid_draws(BookMoves *moves, const Game *game);

// Draws by weight among those that are in `search_moves`, unless that is NULL or empty. NO_MOVE if none has any weight.
Move book_draw(const BookMoves *moves, const MoveList *search_moves, Random *random);
