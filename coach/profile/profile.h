// All that the coach knows of a player.
#pragma once

#include "base/key_set.h"
#include "coach/profile/practice_settings.h"
#include "coach/profile/trend.h"
#include "coach/puzzle.h"
#include "optim/fuzzy/fuzzy.h"

enum { FIRST_LEVEL = 1500, MAX_LISTED_PUZZLES = 200, MAX_SPARRING_RESULTS = 200 };

typedef struct {
    int count;
    Puzzle puzzles[MAX_LISTED_PUZZLES];
} PuzzleList;

// A sparring game.
typedef struct {
    double strength, result; // The result is the player's.
    double moves, undecided_moves, offers, finds;
    double mean_elo, least_elo, greatest_elo; // Of the engine's moves; `strength` is only their base. 0 if not known.
} SparringResult;

// Counts are doubles too, so that one table reads and writes every number.
typedef struct {
    double need; // How much of the player's recent errors were of this kind.
    double mistakes, tried, solved;
} ThemeRecord;

typedef struct {
    double level;    // On the scale of the player's ratings, and of puzzles.
    double strength; // The UCI_Elo at which sparring is even.
    double games_sparred, moves_sparred, exercises_tried, exercises_solved;
    ThemeRecord themes[THEME_COUNT];
    Trend trend;
    PracticeSettings settings;
    FuzzySystem strategy;

    int sparring_result_count;
    SparringResult sparring_results[MAX_SPARRING_RESULTS]; // The latest, oldest first.
    PuzzleList mistakes;                                   // The player's own mistakes, waiting for a lesson.
    PuzzleList repeats;                                    // Failed exercises, each with the day on which it returns.
    PuzzleList lesson, spares;                             // What is left to drill, and what a new plan may draw on.
    Practice drill;                                        // So far in this lesson.
    double drill_tried, drill_solved;

    KeySet reviewed, assigned; // Games, and the positions of exercises.
    KeySet settled;            // Journals that are counted, but may not be deleted yet.
    Buffer remarks;            // The user's comment lines.
} Profile;

// A new player's, or NULL.
Profile *profile_create(Error *error);
void profile_destroy(Profile *profile);

// Takes a rating from elsewhere as the level, and as the strength, if they are still a new player's.
void profile_guess_level(Profile *profile, double rating);

// The UCI_Elo at which sparring should be even. Before the first game, that is the level.
double profile_strength(const Profile *profile);

// The base of the next sparring game, as a UCI_Elo.
int profile_next_strength(const Profile *profile);

// Each need as a share of the greatest. Stages count for less, since every mistake has one.
void profile_needs(const Profile *profile, double needs[THEME_COUNT]);
Theme greatest_need(const double needs[THEME_COUNT]);

// Changes the needs after the player solved or failed something of those themes.
void profile_note_attempt(Profile *profile, Themes themes, bool solved);

// A full list drops its oldest puzzle, and no position is in it twice.
void puzzle_list_add(PuzzleList *list, const Puzzle *puzzle);
// Says whether it was there.
bool puzzle_list_remove(PuzzleList *list, Key key);
