#include "engine/commands/coach.h"

enum { RECENT_RESULTS = 20 };

static void show_sparring(FILE *out, const Profile *profile) {
    fprintf(out, "Sparring   games: %.0f, moves: %.0f; the next is at strength %d\n", profile->games_sparred,
            profile->moves_sparred, profile_next_strength(profile));
    const int count = min_int(profile->sparring_result_count, RECENT_RESULTS);
    if (!count) return;
    const SparringResult *first = &profile->sparring_results[profile->sparring_result_count - count];
    SparringResult sum = {0};
    for (const SparringResult *game = first; game < first + count; game++) {
        sum.result += game->result;
        sum.moves += game->moves;
        sum.undecided_moves += game->undecided_moves;
        sum.offers += game->offers;
        sum.finds += game->finds;
    }
    fprintf(
        out,
        "           in the last %d, from strength %.0f: you scored %g, and found %.0f of %.0f tactics; %.0f%% of moves were undecided\n",
        count, first->strength, sum.result, sum.finds, sum.offers, 100 * sum.undecided_moves / fmax(sum.moves, 1));
}

static void send_json(FILE *out, const Profile *profile) {
    Json json = json_begin();
    json_fixed(&json, "level", profile->level, 0);
    json_fixed(&json, "strength", profile->strength, 0);
    json_unsigned(&json, "games_reviewed", profile->reviewed.count);
    json_fixed(&json, "games_sparred", profile->games_sparred, 0);
    json_fixed(&json, "moves_sparred", profile->moves_sparred, 0);
    json_fixed(&json, "exercises_tried", profile->exercises_tried, 0);
    json_fixed(&json, "exercises_solved", profile->exercises_solved, 0);
    json_integer(&json, "lesson_left", profile->lesson.count);
    json_open_object(&json, "needs");
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        json_fixed(&json, THEME_NAMES[theme], profile->themes[theme].need, 2);
    json_close_object(&json);
    json_send(&json, out);
}

static ExitStatus show(Call *call, Engine *engine) {
    Profile *profile = coach_open_existing(call, engine, true);
    if (!profile) return STATUS_FAILED;
    FILE *out = call->streams.out;
    fprintf(out, "Level      %.0f\nReviewed   games: %zu\n", profile->level, profile->reviewed.count);
    fprintf(out, "Drills     %.0f of %.0f solved; %d left in the lesson\n", profile->exercises_solved,
            profile->exercises_tried, profile->lesson.count);
    show_sparring(out, profile);
    fprintf(out, "\n");
    coach_show_needs(out, profile);
    if (arguments_has(&call->arguments, "json")) send_json(out, profile);
    profile_destroy(profile);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_engine(call, show); }

static const Flag FLAGS[] = {FLAG_PROFILE, FLAG_JSON, END_OF_FLAGS};

const Command COACH_STATUS_COMMAND = {"coach status", "",        "show the player's level, needs and progress", 0, 0,
                                      FLAGS,          .run = run};
