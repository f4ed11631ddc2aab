#include "coach/lessons/drill.h"

#include "coach/chances.h"
#include "coach/lessons/lesson.h"
#include "coach/lessons/spaced_repetition.h"

// The step by which the level changes shrinks from the first value to the last. It halves after that many exercises.
static const double FIRST_LEVEL_STEP = 120, LAST_LEVEL_STEP = 30, EXERCISES_TO_HALVE = 10;

// An exercise earns more points the harder it was for the player, and the more its theme was needed.
static void score_attempt(Profile *profile, const Attempt *attempt, const double needs[THEME_COUNT]) {
    const Puzzle *puzzle = &attempt->puzzle;
    const double expected = expected_result(profile->level - puzzle->rating);
    double need = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        need = fmax(need, themes_have(puzzle->themes, theme) ? needs[theme] : 0);
    profile->drill.points += attempt->solved * POINTS_FOR_AN_EXERCISE * (1 - expected) * (1 + need);
    profile->drill.seconds += fmin(attempt->seconds, MAX_THINKING_TIME * (puzzle->solution.length + 1.0) / 2);
    profile->drill_tried++;
    profile->drill_solved += attempt->solved;

    // The rating of a player's own mistake is only a guess.
    const double step =
        puzzle->is_own ? LAST_LEVEL_STEP / 2
                       : fmax(FIRST_LEVEL_STEP / (1 + profile->exercises_tried / EXERCISES_TO_HALVE), LAST_LEVEL_STEP);
    profile->level =
        round(clamp_real(profile->level + step * (attempt->solved - expected), LOWEST_RATING, HIGHEST_RATING));
    profile->exercises_tried++;
    profile->exercises_solved += attempt->solved;
    profile_note_attempt(profile, puzzle->themes, attempt->solved);
}

bool drill_record(Profile *profile, const Attempt *attempt, Random *random, bool *replanned, Error *error) {
    *replanned = false;
    // Another process may have drilled it meanwhile.
    if (!puzzle_list_remove(&profile->lesson, puzzle_key(&attempt->puzzle))) return true;
    spaced_repetition_schedule(profile, attempt->puzzle, attempt->solved, attempt->day);
    double before[THEME_COUNT], after[THEME_COUNT];
    profile_needs(profile, before);
    score_attempt(profile, attempt, before);
    profile_needs(profile, after);
    if (profile->lesson.count) {
        *replanned = !attempt->solved || greatest_need(after) != greatest_need(before);
        return !*replanned || lesson_replan(profile, random, error);
    }
    Practice *drill = &profile->drill;
    drill->activity = ACTIVITY_DRILL;
    drill->events[EVENT_CLOSE_GAME] = drill->events[EVENT_FOUND_TACTIC] = NAN;
    drill->events[EVENT_SOLVED_EXERCISE] = profile->drill_solved / profile->drill_tried;
    practice_settings_adapt(&profile->settings, drill, random);
    return true;
}
