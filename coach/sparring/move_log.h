// The engine's moves in a sparring game, and their records in its journal.
#pragma once

#include "base/files/journal.h"
#include "coach/day.h"
#include "coach/profile/practice_settings.h"
#include "coach/profile/strategy.h"
#include "coach/themes.h"
#include "eval/score.h"

enum { MAX_LOGGED_MOVES = 10000 };

extern const FileFormat SPARRING_FORMAT;

// Scores are the engine's.
typedef struct {
    int index;                       // In the game, from 0.
    Score score_before, score_after; // Before and after the engine's move.
    Themes offer;                    // The tactic that it left, if any.
    bool is_retry;                   // The player's move before it came after a takeback.
    int seconds;                     // The time that the player took for that move.
    int strength;                    // The game's base strength.
    double settings[PRACTICE_SETTING_COUNT];
    double conditions[CONDITION_COUNT];
    Position position; // After its move.

    // Version 1 of the journal has none of these, and `elo` is then 0.
    int elo; // The strength of this move.
    Day day;
    Position before;
} LoggedMove;

typedef struct {
    LoggedMove *items;
    size_t capacity;
    int count;
} MoveLog;

// The move replaces those from its index on, which were taken back.
bool move_log_put(MoveLog *move_log, const LoggedMove *move, Error *error);

void logged_move_write(Buffer *record, const LoggedMove *move);
// A RecordVisitor, whose context is the MoveLog.
bool move_log_read_record(void *move_log, Text record, Error *error);

// Whether the player made good use of the tactic left by that move, as the next one shows.
bool offer_was_found(const LoggedMove *move, const LoggedMove *next);

// The move that leads from one position to the other, or NO_MOVE.
Move move_between(const Position *from, const Position *to);

// Of the engine's moves. They are 0 if that is not known.
typedef struct {
    int mean, least, greatest;
} PlayedStrength;

PlayedStrength move_log_strength(const MoveLog *move_log);
