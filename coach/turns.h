// The engine's turns in a sparring game, and their records in its journal.
#pragma once

#include "base/journal.h"
#include "coach/practice_settings.h"
#include "coach/strategy.h"
#include "coach/themes.h"
#include "eval/score.h"

enum { MAX_TURNS = 10000 };

extern const BinaryFormat SPARRING_FORMAT;

// Scores are the engine's.
typedef struct {
    int index;                       // In the game. A turn replaces those from its index on, which were taken back.
    Score score_before, score_after; // Before and after the engine's move.
    Themes offer;                    // The tactic that it left, if any.
    bool is_retry;                   // The player's move before it came after a takeback.
    int seconds;                     // The time that the player took for that move.
    int strength;                    // The game's base strength.
    double settings[PRACTICE_SETTING_COUNT];
    double conditions[CONDITION_COUNT];
    Position position; // After its move.
} SparringTurn;

typedef struct {
    SparringTurn *items;
    size_t capacity;
    int count;
} Turns;

bool turns_put(Turns *turns, const SparringTurn *turn, Error *error);

void turn_write(Buffer *record, const SparringTurn *turn);
// A RecordVisitor, whose context is the Turns.
bool turns_read_record(void *turns, Text record, Error *error);

// Whether the player made good use of the tactic left on that turn, as the next one shows.
bool turn_offer_was_found(const SparringTurn *turn, const SparringTurn *next);
