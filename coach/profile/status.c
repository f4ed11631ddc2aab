#include "coach/profile/status.h"

int status_needs(const Profile *profile, Theme themes[THEME_COUNT], double shares[THEME_COUNT]) {
    profile_needs(profile, shares);
    int count = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        if (profile->themes[theme].need <= 0) continue;
        int place = count++;
        for (; place > 0 && shares[themes[place - 1]] < shares[theme]; place--) themes[place] = themes[place - 1];
        themes[place] = theme;
    }
    return count;
}

// They are null while there is no trend.
static void write_change(Json *json, const TrendChange *change, double earlier, double latest) {
    json_fixed(json, "earlier", change->games ? earlier : NAN, 2);
    json_fixed(json, "latest", change->games ? latest : NAN, 2);
}

static void write_themes(Json *json, const Profile *profile, const TrendChange *change) {
    Theme themes[THEME_COUNT];
    double shares[THEME_COUNT];
    const int count = status_needs(profile, themes, shares);
    json_open_array(json, "themes");
    for (const Theme *theme = themes; theme < themes + count; theme++) {
        const ThemeRecord *record = &profile->themes[*theme];
        json_open_object(json, NULL);
        json_string(json, "name", text_of(THEME_WORDS[*theme]));
        json_fixed(json, "need", shares[*theme], 2);
        json_fixed(json, "mistakes", record->mistakes, 0);
        json_fixed(json, "tried", record->tried, 0);
        json_fixed(json, "solved", record->solved, 0);
        write_change(json, change, change->earlier.mistakes[*theme], change->latest.mistakes[*theme]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_accuracy(Json *json, const Trend *trend, const TrendChange *change) {
    json_open_object(json, "accuracy");
    write_change(json, change, change->earlier.accuracy, change->latest.accuracy);
    json_open_array(json, "games");
    for (int i = 0; i < trend->count; i++) json_fixed(json, NULL, trend->games[i].accuracy, 1);
    json_close_array(json);
    json_close_object(json);
}

static void write_last_sparring(Json *json, const Profile *profile) {
    if (!profile->sparring_result_count) return;
    const SparringResult *game = &profile->sparring_results[profile->sparring_result_count - 1];
    if (game->mean_elo <= 0) return;
    json_open_object(json, "last_sparring");
    json_fixed(json, "mean", game->mean_elo, 0);
    json_fixed(json, "least", game->least_elo, 0);
    json_fixed(json, "greatest", game->greatest_elo, 0);
    json_close_object(json);
}

void status_write_json(Json *json, const Profile *profile) {
    json_fixed(json, "level", profile->level, 0);
    json_fixed(json, "strength", profile->strength, 0);
    json_unsigned(json, "games_reviewed", profile->reviewed.count);
    json_fixed(json, "games_sparred", profile->games_sparred, 0);
    json_fixed(json, "moves_sparred", profile->moves_sparred, 0);
    json_fixed(json, "exercises_tried", profile->exercises_tried, 0);
    json_fixed(json, "exercises_solved", profile->exercises_solved, 0);
    json_integer(json, "lesson_left", profile->lesson.count);
    json_open_object(json, "needs");
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        json_fixed(json, THEME_NAMES[theme], profile->themes[theme].need, 2);
    json_close_object(json);
    const TrendChange change = trend_change(&profile->trend);
    json_integer(json, "trend_games", change.games);
    write_accuracy(json, &profile->trend, &change);
    write_themes(json, profile, &change);
    write_last_sparring(json, profile);
}
