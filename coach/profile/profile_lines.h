// The kinds of line in a profile that its reader and its writer both go through.
#pragma once

#include "coach/profile/profile.h"
#include "search/chess/skill/skill.h"

#define PROFILE_FORMAT "enroque-profile"
enum { PROFILE_VERSION = 3 };
// A sparring game's line may lack the strengths that were played.
enum { LEAST_GAME_NUMBERS = 6, GAME_NUMBERS = 9 };

#define MAX_NUMBER 1e12

// `count` doubles in a row.
typedef struct {
    const char *keyword;
    size_t offset, count;
    double least, most;
} NumberLine;

typedef struct {
    const char *keyword;
    size_t offset;
} MemberLine;

// clang-format off
static const NumberLine NUMBER_LINES[] = {
    {"level", offsetof(Profile, level), 1, LOWEST_RATING, HIGHEST_RATING},
    {"strength", offsetof(Profile, strength), 1, WEAKEST_ELO, STRONGEST_ELO},
    {"stretch", offsetof(Profile, settings.values[PRACTICE_STRETCH]), 1, -1000, 1000},
    {"offers", offsetof(Profile, settings.values[PRACTICE_OFFERS]), 1, 0, 100},
    {"length", offsetof(Profile, settings.values[PRACTICE_LENGTH]), 1, 1, 50},
    {"difficulty", offsetof(Profile, settings.values[PRACTICE_DIFFICULTY]), 1, -1000, 1000},
    {"per_point", offsetof(Profile, settings.per_point), 1, 0, 1000},
    {"per_second", offsetof(Profile, settings.per_second), 1, 0, 1000},
    {"games_sparred", offsetof(Profile, games_sparred), 1, 0, MAX_NUMBER},
    {"moves_sparred", offsetof(Profile, moves_sparred), 1, 0, MAX_NUMBER},
    {"exercises_tried", offsetof(Profile, exercises_tried), 1, 0, MAX_NUMBER},
    {"exercises_solved", offsetof(Profile, exercises_solved), 1, 0, MAX_NUMBER},
    {"drill_tried", offsetof(Profile, drill_tried), 1, 0, MAX_NUMBER},
    {"drill_solved", offsetof(Profile, drill_solved), 1, 0, MAX_NUMBER},
    {"drill_points", offsetof(Profile, drill.points), 1, 0, MAX_NUMBER},
    {"drill_seconds", offsetof(Profile, drill.seconds), 1, 0, MAX_NUMBER},
    {"drill_settings", offsetof(Profile, drill.values), PRACTICE_SETTING_COUNT, -1000, 1000},
};

static const MemberLine PUZZLE_LIST_LINES[] = {
    {"lesson", offsetof(Profile, lesson)}, {"spare", offsetof(Profile, spares)}, {"mistake", offsetof(Profile, mistakes)},
    {"repeat", offsetof(Profile, repeats)},
};

static const MemberLine KEY_LINES[] = {
    {"reviewed", offsetof(Profile, reviewed)}, {"assigned", offsetof(Profile, assigned)}, {"settled", offsetof(Profile, settled)},
};
// clang-format on

static inline void *profile_member(const Profile *profile, size_t offset) { return (char *)profile + offset; }
