// Writes a match's game as PGN. Each move has a comment as Cute Chess writes it, and the clock:
// {+0.24/17 0.132s [%clk 0:00:09.868]}.
#pragma once

#include "tune/data/formats/pgn_scores.h"
#include "tune/match/game_loop.h"

// What all games of a match share.
typedef struct {
    const char *names[2]; // Of the first player and the second.
    char date[sizeof "2000.01.01"];
} PgnHeader;

// It is dated today.
PgnHeader pgn_header_of(const char *first, const char *second);

typedef struct {
    const char *name;
    Limits limits;
    const Tunables *tunables; // They give the scale of Enroque's scores. NULL for a UCI engine.
} PgnPlayer;

// The caller sets the first four fields.
typedef struct {
    const char *date;
    uint64_t pair;    // From 0.
    int game_in_pair; // The same.
    PgnPlayer players[COLOR_COUNT];

    Position start;
    Game game;
    Buffer movetext;
} PgnRecorder;

// If a book line leads to the start, the record begins with its moves.
void pgn_recorder_start(PgnRecorder *recorder, const Game *start, const BookLine *book_line);

// For the game loop's `on_move`.
void pgn_recorder_add_move(void *context, const PlayedMove *move);

// Appends the game.
void pgn_recorder_write(PgnRecorder *recorder, const GameOutcome *outcome, Buffer *out);
void pgn_recorder_free(PgnRecorder *recorder);
