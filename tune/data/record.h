// A game as the data files keep it: a start, and each move with its score (docs/formats.md).
#pragma once

#include "base/files/binary.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"
#include "eval/score.h"

enum { MAX_RECORDED_PLIES = 16000 };

// Marks a position that is there only because its move leads to the next.
enum { SCORE_DROPPED = INT16_MIN };

// One position of the game.
typedef struct {
    Move move;     // Played from it. In the last it may be NO_MOVE.
    int16_t score; // For the side to move, or SCORE_NONE, or SCORE_DROPPED.
} ScoredMove;

// How a self-play game came about. All is zero for a game from elsewhere.
typedef struct {
    uint64_t seed;
    uint32_t number;  // The game's number under that seed.
    uint32_t teacher; // The low half of the evaluation's fingerprint.
    uint32_t nodes;
} DatagenSource;

typedef struct {
    DatagenSource source;
    Position start;
    Result result;
    int move_count;
    ScoredMove moves[MAX_RECORDED_PLIES];
} GameRecord;

extern const FileFormat GAMES_FORMAT;

// Starts the record of a game from elsewhere. The caller fills its moves.
void record_begin(GameRecord *record, const Position *start, Result result, int move_count);

// Counts the positions that are not dropped.
int record_position_count(const GameRecord *record);

void record_encode(const GameRecord *record, Buffer *out);

// Checks that the start can be played. `record_replay` checks the moves.
bool record_decode(Text bytes, GameRecord *record, Error *error);

// Visits each position that is not dropped, with its move and score. It fails at an illegal move.
typedef void ScoredMoveVisitor(void *context, const Position *position, ScoredMove scored);
bool record_replay(const GameRecord *record, ScoredMoveVisitor *visit, void *context, Error *error);
