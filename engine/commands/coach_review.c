#include "coach/review.h"
#include "engine/commands/coach.h"

enum { DEFAULT_NODES = 8000 };

typedef struct {
    PlayedGames games;
    size_t new_games;
} Outcome;

static bool record(void *context, Profile *profile, Error *error) {
    (void)error;
    Outcome *outcome = context;
    outcome->new_games = review_record(&outcome->games, profile);
    return true;
}

static void send_json(FILE *out, const Outcome *outcome, const int counts[MOVE_ERROR_KIND_COUNT], double level) {
    Json json = json_begin();
    json_unsigned(&json, "games", outcome->games.count);
    json_unsigned(&json, "new_games", outcome->new_games);
    json_integer(&json, "blunders", counts[MOVE_ERROR_BLUNDER]);
    json_integer(&json, "mistakes", counts[MOVE_ERROR_MISTAKE]);
    json_integer(&json, "inaccuracies", counts[MOVE_ERROR_INACCURACY]);
    json_fixed(&json, "level", level, 0);
    json_send(&json, out);
}

static void summarise(const Call *call, const Outcome *outcome, const Profile *profile) {
    int counts[MOVE_ERROR_KIND_COUNT] = {0};
    for (size_t i = 0; i < outcome->games.count; i++)
        for (int j = 0; j < outcome->games.games[i].move_error_count; j++)
            counts[outcome->games.games[i].move_errors[j].kind]++;
    FILE *out = coach_summary_stream(call);
    fprintf(out, "Games: %zu (%zu new to the profile). Blunders: %d, mistakes: %d, inaccuracies: %d. Level: %.0f.\n",
            outcome->games.count, outcome->new_games, counts[MOVE_ERROR_BLUNDER], counts[MOVE_ERROR_MISTAKE],
            counts[MOVE_ERROR_INACCURACY], profile->level);
    coach_show_needs(out, profile);
    if (arguments_has(&call->arguments, "json")) send_json(out, outcome, counts, profile->level);
}

static bool review_and_record(Call *call, Engine *engine, Outcome *outcome) {
    const ReviewRequest request = {
        &engine->tunables, (uint64_t)arguments_integer(&call->arguments, "nodes", DEFAULT_NODES),
        (int)arguments_integer(&call->arguments, "threads", thread_core_count()), call->streams.err};
    if (!review_games(&outcome->games, &request, &call->error)) return false;
    Buffer pgn = {0};
    for (size_t i = 0; i < outcome->games.count; i++) review_write_pgn(&pgn, &outcome->games.games[i]);
    const Store store = coach_store(call, engine);
    Profile *profile = coach_deliver_pgn(call, &pgn) ? store_update(&store, record, outcome, &call->error) : NULL;
    if (!profile) return false;
    summarise(call, outcome, profile);
    profile_destroy(profile);
    return true;
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_EVALUATION, NULL};

static ExitStatus review(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    Profile *profile = coach_begin(call);
    if (!profile) return STATUS_FAILED;
    profile_destroy(profile);
    Outcome outcome = {0};
    const bool reviewed =
        played_games_load(&outcome.games, arguments_operand(&call->arguments, 0),
                          arguments_text(&call->arguments, "player", ""), call->warnings, &call->error) &&
        review_and_record(call, engine, &outcome);
    played_games_free(&outcome.games);
    return status_of(reviewed);
}

static ExitStatus run(Call *call) { return run_with_chess(call, review); }

static const Flag FLAGS[] = {
    {.name = "player", .kind = FLAG_TEXT, .placeholder = "NAME", .help = "whose moves to review", .required = true},
    FLAG_PROFILE,
    FLAG_PGN_OUT,
    FLAG_FORCE,
    FLAG_COUNT("nodes", 100, 1e12, "nodes for each position (default 8000)"),
    FLAG_COUNT("threads", 1, MAX_THREADS, "threads to use (default: one for each core)"),
    FLAG_OPTION,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command COACH_REVIEW_COMMAND = {"coach review", "GAMES.pgn", "find a player's mistakes and needs", 1, 1,
                                      FLAGS,          run};
