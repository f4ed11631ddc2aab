#include "engine/commands/coach.h"

enum { RECENT_RESULTS = 20 };

static void show_sparring(FILE *out, const Profile *profile) {
    fprintf(out, "Sparring   games: %.0f, moves: %.0f; the next is at strength %d\n", profile->games_sparred,
            profile->moves_sparred, profile_next_strength(profile));
    const int count = min_int(profile->sparring_result_count, RECENT_RESULTS);
    if (!count) return;
    const SparringResult *first = &profile->sparring_results[profile->sparring_result_count - count];
    SparringResult sum = {0};
    for (const SparringResult *sparring_result = first; sparring_result < first + count; sparring_result++) {
        sum.result += sparring_result->result;
        sum.moves += sparring_result->moves;
        sum.undecided_moves += sparring_result->undecided_moves;
        sum.offers += sparring_result->offers;
        sum.finds += sparring_result->finds;
    }
    fprintf(
        out,
        "           in the last %d, from strength %.0f: you scored %g, and found %.0f of %.0f tactics; %.0f%% of moves were undecided\n",
        count, first->strength, sum.result, sum.finds, sum.offers, 100 * sum.undecided_moves / fmax(sum.moves, 1));
}

static void write_json(FILE *out, const Profile *profile) {
    fprintf(
        out,
        "{\"level\": %.0f, \"strength\": %.0f, \"games_reviewed\": %zu, \"games_sparred\": %.0f, \"moves_sparred\": %.0f, ",
        profile->level, profile->strength, profile->reviewed.count, profile->games_sparred, profile->moves_sparred);
    fprintf(out, "\"exercises_tried\": %.0f, \"exercises_solved\": %.0f, \"lesson_left\": %d, \"needs\": {",
            profile->exercises_tried, profile->exercises_solved, profile->lesson.count);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        fprintf(out, "%s\"%s\": %.2f", theme ? ", " : "", THEME_NAMES[theme], profile->themes[theme].need);
    fprintf(out, "}}\n");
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
    if (arguments_has(&call->arguments, "json")) write_json(out, profile);
    profile_destroy(profile);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_engine(call, show); }

static const Flag FLAGS[] = {FLAG_PROFILE, FLAG_JSON, END_OF_FLAGS};

const Command COACH_STATUS_COMMAND = {"coach status", "", "show the player's level, needs and progress", 0, 0,
                                      FLAGS,          run};
