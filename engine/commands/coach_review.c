#include "base/cli/output.h"
#include "base/cli/progress.h"
#include "base/files/file.h"
#include "boards/chess/notation/notation.h"
#include "coach/page/page.h"
#include "coach/review/accuracy.h"
#include "coach/review/review.h"
#include "coach/review/review_json.h"
#include "engine/commands/coach.h"

enum { MOST_GAMES_LISTED = 3, MOST_NEEDS_LISTED = 6 };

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

// NAN if that side has moved in no game.
static double mean_accuracy(const PlayedGames *games, Color side) {
    double sum = 0, count = 0;
    for (size_t i = 0; i < games->count; i++) {
        const double accuracy = game_accuracy(&games->games[i], side);
        sum += isnan(accuracy) ? 0 : accuracy;
        count += !isnan(accuracy);
    }
    return count > 0 ? sum / count : NAN;
}

static void send_json(const Call *call, const Outcome *outcome, const int counts[MOVE_ERROR_KIND_COUNT],
                      const Profile *profile) {
    Json json = json_begin();
    json_unsigned(&json, "games", outcome->games.count);
    if (profile) json_unsigned(&json, "new_games", outcome->new_games);
    json_integer(&json, "blunders", counts[MOVE_ERROR_BLUNDER]);
    json_integer(&json, "mistakes", counts[MOVE_ERROR_MISTAKE]);
    json_integer(&json, "inaccuracies", counts[MOVE_ERROR_INACCURACY]);
    if (profile) json_fixed(&json, "level", profile->level, 0);
    json_fixed(&json, "white_accuracy", mean_accuracy(&outcome->games, WHITE), 1);
    json_fixed(&json, "black_accuracy", mean_accuracy(&outcome->games, BLACK), 1);
    if (arguments_has(&call->arguments, "moves"))
        review_write_json(&json, &outcome->games, (ReviewDetail){SIZE_MAX, true});
    json_send(&json, coach_summary_stream(call));
}

static void list_game(Buffer *out, const PlayedGame *game) {
    played_game_write_title(out, game);
    if (game->move_count > 1)
        buffer_print(out, ". Accuracy: White %.0f%%, Black %.0f%%", game_accuracy(game, WHITE),
                     game_accuracy(game, BLACK));
    buffer_print(out, ".\n");
    for (int i = 0; i < game->move_error_count; i++) {
        const MoveError *move_error = &game->move_errors[i];
        const Combination *better = &move_error->better;
        if (move_error->kind == MOVE_ERROR_INACCURACY) continue;
        buffer_print(out, "  ");
        moves_write_san(out, &better->start, &game->moves[move_error->ply], 1);
        buffer_print(out, ": %s. %s%sBetter: %s.\n", MOVE_ERROR_NAMES[move_error->kind],
                     buffer_text(&move_error->reason.text).start, move_error->reason.text.size ? " " : "",
                     move_to_san(&better->start.board, better->moves[0]).text);
    }
}

// The profile may be NULL.
static void summarise(const Call *call, const Outcome *outcome, const Profile *profile) {
    const PlayedGames *games = &outcome->games;
    int counts[MOVE_ERROR_KIND_COUNT] = {0};
    for (size_t i = 0; i < games->count; i++)
        for (int j = 0; j < games->games[i].move_error_count; j++) counts[games->games[i].move_errors[j].kind]++;
    Buffer text = {0};
    buffer_print(&text, "Games: %zu", games->count);
    if (profile) buffer_print(&text, " (%zu new to the profile)", outcome->new_games);
    buffer_print(&text, ". Blunders: %d, mistakes: %d, inaccuracies: %d.", counts[MOVE_ERROR_BLUNDER],
                 counts[MOVE_ERROR_MISTAKE], counts[MOVE_ERROR_INACCURACY]);
    if (profile) buffer_print(&text, " Level: %.0f.", profile->level);
    buffer_print(&text, "\n");
    FILE *out = coach_summary_stream(call);
    buffer_send(&text, out);
    if (profile) coach_show_needs(out, profile, MOST_NEEDS_LISTED);
    for (size_t i = 0; games->count <= MOST_GAMES_LISTED && i < games->count; i++) list_game(&text, &games->games[i]);
    buffer_send(&text, out);
    if (arguments_has(&call->arguments, "json") || arguments_has(&call->arguments, "moves"))
        send_json(call, outcome, counts, profile);
}

static bool save_page(Call *call, const PlayedGames *games) {
    const char *path = arguments_text(&call->arguments, "report", NULL);
    if (!path) return true;
    Buffer page = {0};
    page_write(&page, games);
    const bool saved = file_replace(path, &page, &call->error);
    buffer_free(&page);
    return saved;
}

static bool show_progress(void *progress, double share) {
    progress_show(progress, share, "%.0f%% reviewed", 100 * share);
    return true;
}

static bool review_with_progress(Call *call, const Engine *engine, PlayedGames *games) {
    Progress progress = progress_start(call->streams.err);
    const ReviewRequest request = {
        &engine->tunables, (uint64_t)arguments_integer(&call->arguments, "nodes", DEFAULT_REVIEW_NODES),
        (int)arguments_integer(&call->arguments, "threads", thread_core_count()), show_progress, &progress};
    const bool reviewed = review_games(games, &request, &call->error);
    progress_clear(&progress);
    return reviewed;
}

static bool review_and_record(Call *call, Engine *engine, Outcome *outcome) {
    if (!review_with_progress(call, engine, &outcome->games) || !save_page(call, &outcome->games)) return false;
    Buffer pgn = {0};
    for (size_t i = 0; i < outcome->games.count; i++) review_write_pgn(&pgn, &outcome->games.games[i]);
    if (!coach_deliver_pgn(call, &pgn)) return false;
    const ProfileFile file = coach_profile_file(call, engine);
    Profile *profile = NULL;
    if (arguments_has(&call->arguments, "profile") &&
        !(profile = profile_file_update(&file, record, outcome, &call->error)))
        return false;
    summarise(call, outcome, profile);
    profile_destroy(profile);
    return true;
}

static bool claim_outputs(Call *call) {
    const char *page = arguments_text(&call->arguments, "report", NULL);
    if (page && !output_claim(call, (Output){page, &REVIEW_PAGE_FORMAT, OUTPUT_REPLACED, "report"})) return false;
    if (!arguments_has(&call->arguments, "profile")) return coach_claim_out(call);
    Profile *profile = coach_begin(call);
    const bool is_readable = profile != NULL;
    profile_destroy(profile);
    return is_readable;
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_EVALUATION, NULL};

static ExitStatus review(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    if (arguments_has(&call->arguments, "profile") && !arguments_has(&call->arguments, "player"))
        return FAIL_WITH(STATUS_USAGE, &call->error, "--player is required with --profile, which is one player's");
    if (!claim_outputs(call)) return STATUS_FAILED;
    Outcome outcome = {0};
    const bool reviewed =
        played_games_load(&outcome.games, arguments_operand(&call->arguments, 0),
                          arguments_text(&call->arguments, "player", NULL), call->warnings, &call->error) &&
        coach_check_earlier_out(call, &outcome.games) && review_and_record(call, engine, &outcome);
    played_games_free(&outcome.games);
    return status_of(reviewed);
}

static ExitStatus run(Call *call) { return run_with_chess(call, review); }

static const Flag FLAGS[] = {
    FLAG_STRING("player", "NAME", "review only this player's games and moves (default: both sides of all games)"),
    FLAG_INPUT("profile", "FILE", "record the player's mistakes and needs in this profile"),
    FLAG_OUTPUT("report", "FILE.html", "write a page with a board, a graph and the patterns"),
    FLAG_PGN_OUT,
    FLAG_FORCE,
    FLAG_COUNT("nodes", 100, 1e12, "nodes for each position (default 16000)"),
    FLAG_COUNT("threads", 1, MAX_THREADS, "threads to use (default: one for each core)"),
    FLAG_OPTION,
    FLAG_JSON,
    FLAG_TOGGLE("moves", "add every move's verdict, reason and lines to --json"),
    END_OF_FLAGS,
};

const Command COACH_REVIEW_COMMAND = {"coach review", "GAMES.pgn", "find and explain the mistakes in games", 1, 1,
                                      FLAGS,          .run = run};
