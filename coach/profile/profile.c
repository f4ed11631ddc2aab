#include "coach/profile/profile.h"

#include "coach/profile/strategy.h"
#include "search/chess/skill/skill.h"

static const double STAGE_WEIGHT = 0.15, MIN_NEED = 0.05, LEFT_WHEN_SOLVED = 0.85;
// A failure raises a need by a fixed amount, plus a capped share of the need.
static const double FAILURE_AMOUNT = 0.5, FAILURE_SHARE = 0.15, MAX_FAILURE_SHARE = 2;

Profile *profile_create(Error *error) {
    Profile *profile = calloc(1, sizeof *profile);
    if (!profile) return FAIL_WITH(NULL, error, "out of memory");
    profile->level = profile->strength = FIRST_LEVEL;
    practice_settings_init(&profile->settings);
    strategy_init(&profile->strategy);
    return profile;
}

void profile_destroy(Profile *profile) {
    if (!profile) return;
    key_set_free(&profile->reviewed);
    key_set_free(&profile->assigned);
    key_set_free(&profile->settled);
    buffer_free(&profile->remarks);
    free(profile);
}

void profile_guess_level(Profile *profile, double rating) {
    if (profile->exercises_tried == 0 && profile->level == FIRST_LEVEL)
        profile->level = clamp_real(rating, LOWEST_RATING, HIGHEST_RATING);
    if (profile->games_sparred == 0 && profile->strength == FIRST_LEVEL)
        profile->strength = clamp_real(rating, WEAKEST_ELO, STRONGEST_ELO);
}

double profile_strength(const Profile *profile) {
    const bool is_unknown = profile->games_sparred == 0 && profile->strength == FIRST_LEVEL;
    return is_unknown ? clamp_real(profile->level, WEAKEST_ELO, STRONGEST_ELO) : profile->strength;
}

int profile_next_strength(const Profile *profile) {
    return (int)clamp_real(profile_strength(profile) + profile->settings.values[PRACTICE_STRETCH], WEAKEST_ELO,
                           STRONGEST_ELO);
}

void profile_needs(const Profile *profile, double needs[THEME_COUNT]) {
    double greatest = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        needs[theme] = (profile->themes[theme].need + MIN_NEED) * (themes_have(TACTICS, theme) ? 1 : STAGE_WEIGHT);
        greatest = fmax(greatest, needs[theme]);
    }
    for (Theme theme = 0; theme < THEME_COUNT; theme++) needs[theme] /= greatest;
}

Theme greatest_need(const double needs[THEME_COUNT]) {
    Theme greatest = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (needs[theme] > needs[greatest]) greatest = theme;
    return greatest;
}

void profile_note_attempt(Profile *profile, Themes themes, bool solved) {
    for (; themes; themes &= themes - 1) {
        ThemeRecord *record = &profile->themes[bits_lowest(themes)];
        record->tried++;
        record->solved += solved;
        if (solved)
            record->need *= LEFT_WHEN_SOLVED;
        else
            record->need += FAILURE_AMOUNT + fmin(FAILURE_SHARE * record->need, MAX_FAILURE_SHARE);
    }
}

static void remove_at(PuzzleList *list, int index) {
    memmove(&list->puzzles[index], &list->puzzles[index + 1], (size_t)(--list->count - index) * sizeof(Puzzle));
}

bool puzzle_list_remove(PuzzleList *list, Key key) {
    for (int i = 0; i < list->count; i++) {
        if (puzzle_key(&list->puzzles[i]) != key) continue;
        remove_at(list, i);
        return true;
    }
    return false;
}

void puzzle_list_add(PuzzleList *list, const Puzzle *puzzle) {
    if (!puzzle_list_remove(list, puzzle_key(puzzle)) && list->count == MAX_LISTED_PUZZLES) remove_at(list, 0);
    list->puzzles[list->count++] = *puzzle;
}
