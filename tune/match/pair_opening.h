// The opening of a game pair.
#pragma once

#include "search/openings/opening_file.h"
#include "search/searcher.h"

typedef struct {
    State state;
    const BookLine *book_line; // The moves that led to it, if a book gave them.
    unsigned first_seats;      // A bit for each that the first player takes in the first game.
} PairOpening;

// Tells whether a position is near level.
typedef struct {
    Searcher *searcher;
    const Tunables *tunables;
} OpeningJudge;

// Random plies from the start of chess, to a level position.
PairOpening pair_opening_level(OpeningJudge judge, Random *random);

// Each of a book's openings serves one pair. Later pairs add random plies to them, so that no game repeats.
PairOpening pair_opening_from_book(const Openings *book, uint64_t number, OpeningJudge judge, Random *random);

// A few random plies of any game. The players take alternate seats.
PairOpening pair_opening_unjudged(const Rules *rules, Random *random);
