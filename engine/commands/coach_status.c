#include "coach/profile/status.h"
#include "engine/commands/coach.h"

enum { RECENT_RESULTS = 20 };

static void show_sparring(FILE *out, const Profile *profile) {
    fprintf(out, "Sparring   games: %.0f, moves: %.0f; the next starts from strength %d\n", profile->games_sparred,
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
        "           in the last %d, you scored %g, and found %.0f of %.0f tactics; %.0f%% of moves were undecided\n",
        count, sum.result, sum.finds, sum.offers, 100 * sum.undecided_moves / fmax(sum.moves, 1));
    const SparringResult *last = first + count - 1;
    if (last->mean_elo > 0)
        fprintf(out, "           in the last game, the coach played at %.0f on average, from %.0f to %.0f\n",
                last->mean_elo, last->least_elo, last->greatest_elo);
}

static void show_accuracy(FILE *out, const Profile *profile) {
    const TrendChange change = trend_change(&profile->trend);
    if (change.games)
        fprintf(out, "Accuracy   %.0f%% in the latest %d of those, and %.0f%% in the %d before\n",
                change.latest.accuracy, change.games, change.earlier.accuracy, change.games);
}

static void send_json(FILE *out, const Profile *profile) {
    Json json = json_begin();
    status_write_json(&json, profile);
    json_send(&json, out);
}

static ExitStatus show(Call *call, Engine *engine) {
    Profile *profile = coach_open_existing(call, engine, true);
    if (!profile) return STATUS_FAILED;
    FILE *out = call->streams.out;
    fprintf(out, "Level      %.0f\nReviewed   games: %zu\n", profile->level, profile->reviewed.count);
    show_accuracy(out, profile);
    fprintf(out, "Drills     %.0f of %.0f solved; %d left in the lesson\n", profile->exercises_solved,
            profile->exercises_tried, profile->lesson.count);
    show_sparring(out, profile);
    fprintf(out, "\n");
    coach_show_needs(out, profile, THEME_COUNT);
    if (arguments_has(&call->arguments, "json")) send_json(out, profile);
    profile_destroy(profile);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_engine(call, show); }

static const Flag FLAGS[] = {FLAG_PROFILE, FLAG_JSON, END_OF_FLAGS};

const Command COACH_STATUS_COMMAND = {"coach status", "",        "show the player's level, needs and progress", 0, 0,
                                      FLAGS,          .run = run};
