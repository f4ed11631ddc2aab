#include "coach/lessons/spaced_repetition.h"

static const int INTERVALS[] = {0, 1, 3, 9, 27};

void spaced_repetition_schedule(Profile *profile, Puzzle puzzle, bool solved, Day today) {
    puzzle_list_remove(&profile->repeats, puzzle_key(&puzzle));
    if (solved && (!puzzle.showings || puzzle.showings >= (int)COUNT_OF(INTERVALS))) return;
    puzzle.showings = solved ? puzzle.showings + 1 : 1;
    puzzle.due = today + INTERVALS[puzzle.showings - 1];
    puzzle_list_add(&profile->repeats, &puzzle);
}

void spaced_repetition_add_due(const Profile *profile, Day today, int most, PuzzleList *lesson) {
    for (int i = 0; i < profile->repeats.count && lesson->count < most; i++)
        if (profile->repeats.puzzles[i].due <= today) puzzle_list_add(lesson, &profile->repeats.puzzles[i]);
}

int spaced_repetition_days_to_wait(const Profile *profile, Day today) {
    int days = -1;
    for (int i = 0; i < profile->repeats.count; i++) {
        const int wait = max_int(profile->repeats.puzzles[i].due - today, 0);
        if (days < 0 || wait < days) days = wait;
    }
    return days;
}
