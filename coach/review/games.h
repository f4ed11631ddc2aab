// The games to review, gathered from a PGN.
#pragma once

#include "base/error.h"
#include "boards/chess/pgn/pgn.h"
#include "coach/line.h"
#include "coach/reasons/reason.h"
#include "coach/tactics.h"
#include "coach/verdict.h"

enum { MAX_REVIEWED_GAMES = 20000, BETTER_LINE_PLIES = 5 };

// A move that lost winning chances.
typedef struct {
    int ply;
    MoveErrorKind kind;
    double before, after; // The mover's chances.
    Combination better;   // The start of the best line.
    Combination tactic;   // That the mover missed, or else allowed; empty if there is neither.
    Themes missed, allowed, stage;
    Reason reason;
    Line refutation; // From the opponent's answer on.
} MoveError;

typedef struct {
    Buffer tags, annotations; // As in a PgnGame, but only the user's. The closing comment is the last move's.
    uint32_t *annotation_ends;
    Position start;
    Result result;
    bool is_reviewed[COLOR_COUNT]; // The player's side, or both.
    int rating;                    // The player's, or 0.
    char date[12];
    const Language *language; // Of its moves, as they were written.
    bool was_reviewed;        // By Enroque, before it was read.
    size_t age;               // How many of the other games are later.
    uint64_t key;             // The same whether a tag is missing or "?", as it is in the annotated copy.
    uint64_t literal_key;     // Tells the two apart. A stored profile may know the game by this one.
    int move_count, move_error_count;
    Move *moves;

    // The review fills these.
    Score *scores;          // White's centipawns or mate, at the start and after each move.
    Line *best_lines;       // In the same positions.
    MoveError *move_errors; // In order.
} PlayedGame;

static inline Color played_game_mover(const PlayedGame *game, int ply) {
    return (Color)((game->start.board.side + ply) % COLOR_COUNT);
}

// The annotations that follow that many moves.
static inline Text played_game_annotations(const PlayedGame *game, int moves) {
    return pgn_annotations(&game->annotations, game->annotation_ends, moves);
}

// NULL if that move is none.
const MoveError *played_game_move_error(const PlayedGame *game, int ply);

// As in "Ann - Bo, 2024.05.01".
void played_game_write_title(Buffer *out, const PlayedGame *game);

typedef struct {
    PlayedGame *games;
    size_t count, capacity;
    size_t *latest_first; // Their indices, by age.
} PlayedGames;

// Without a player, it takes all games. Free them whether or not this succeeds. If none is the player's, the error
// lists the file's names.
bool played_games_load(PlayedGames *games, const char *path, const char *player, Warnings warnings, Error *error);

// The same from a file's contents.
bool played_games_parse(PlayedGames *games, Text pgn, const char *player, Warnings warnings, Error *error);
void played_games_free(PlayedGames *games);
