#include "tune/match/match.h"

#include <inttypes.h>

#include "base/cli/progress.h"
#include "base/files/file.h"
#include "tune/match/checkpoint.h"
#include "tune/match/pair_runner.h"

// Threads wait for each other after each round, so a round should be long; but it is also how often progress shows.
enum { PAIRS_PER_THREAD = 12, TIMED_PAIRS_PER_THREAD = 3 };

// A forfeit now and then is a result like any other. One game in ten would shift the Elo by 35.
enum { GAMES_PER_TOLERATED_FORFEIT = 10 };

enum { SECONDS_BETWEEN_CHECKPOINTS = 5 };

// A pair's results, as the row of numbers in which they pass between processes.
enum { ROW_IS_FINISHED, ROW_HALF_POINTS, ROW_TERMINATIONS = ROW_HALF_POINTS + 2, ROW_WIDTH = ROW_TERMINATIONS + 2 };

typedef struct {
    const MatchRequest *request;
    const WorkContext *work_context;
    MatchStats *stats;
    PairRunner runner;
    MatchCheckpoint checkpoint; // Only the root process keeps it.
    double saved_at;            // By `clock_seconds`.

    size_t round_size; // In pairs.
    double *rows;
    Buffer *pgn_texts; // For each pair of the round.
} Match;

bool match_is_over(const MatchRequest *request, const MatchStats *stats) {
    return match_stats_games(stats) >= request->games ||
           (request->sprt && sprt_verdict(*request->sprt, stats) != SPRT_UNDECIDED);
}

static void play_pair(void *context, int thread_index, size_t item, double row[]) {
    Match *match = context;
    const MatchRequest *request = match->request;
    const GamePair pair = {.first = request->first,
                           .second = request->second,
                           .judge = request->second.tunables,
                           .seed = request->seed,
                           .number = (uint64_t)match_stats_games(match->stats) / 2 + item,
                           .pgn_header = request->pgn ? &request->pgn->header : NULL,
                           .pgn = &match->pgn_texts[item]};
    GameResult games[2];
    if (!pair_runner_play_pair(&match->runner, thread_index, pair, games)) return;
    row[ROW_IS_FINISHED] = true;
    for (int i = 0; i < 2; i++) {
        row[ROW_HALF_POINTS + i] = games[i].half_points;
        row[ROW_TERMINATIONS + i] = games[i].termination;
    }
}

static void count_pair(MatchStats *stats, const double row[]) {
    GameResult games[2];
    for (int i = 0; i < 2; i++)
        games[i] = (GameResult){(int)row[ROW_HALF_POINTS + i], (Termination)row[ROW_TERMINATIONS + i]};
    match_stats_add_pair(stats, games);
}

// Pairs count in their order, up to the first that is unfinished. So neither the number of threads nor an interruption
// changes the result.
static bool play_round(Match *match, Error *error) {
    const MatchRequest *request = match->request;
    const Cluster *cluster = &match->work_context->cluster;
    const size_t pairs =
        min_size(match->round_size, (size_t)(request->games - match_stats_games(match->stats) + 1) / 2);
    for (size_t pair = 0; pair < pairs; pair++) buffer_clear(&match->pgn_texts[pair]);
    work_parallel_for(match->work_context,
                      &(ParallelLoop){pairs, ROW_WIDTH, play_pair, match, .may_be_abandoned = true}, match->rows);
    for (size_t pair = 0; pair < pairs && !match_is_over(request, match->stats); pair++) {
        const double *row = match->rows + pair * ROW_WIDTH;
        if (row[ROW_IS_FINISHED] == 0) break;
        count_pair(match->stats, row);
        if (!request->pgn) continue;
        cluster_all_gather(cluster, &match->pgn_texts[pair]);
        if (cluster_is_root(cluster) && !match_pgn_append(request->pgn, &match->pgn_texts[pair], error)) return false;
    }
    return true;
}

// A few forfeits at the start of a long match may be bad luck.
static bool check_forfeits(const Match *match, bool is_last, Error *error) {
    const int64_t games = match_stats_games(match->stats), forfeits = match_stats_forfeits(match->stats);
    if (forfeits * GAMES_PER_TOLERATED_FORFEIT <= games || forfeits < (is_last ? 2 : FORFEITS_TO_GIVE_UP)) return true;
    pair_runner_first_forfeit(&match->runner, error);
    return forfeits == games ? FAIL_IN(error, "every game was forfeited")
                             : FAIL_IN(error, "%" PRId64 " of %" PRId64 " games were forfeited", forfeits, games);
}

// Games that the PGN file has and the checkpoint lacks would be written again after a crash.
static bool save_if_due(Match *match, bool is_last, Error *error) {
    const bool is_due =
        is_last || match->request->pgn || clock_seconds() > match->saved_at + SECONDS_BETWEEN_CHECKPOINTS;
    if (!match->checkpoint.path || !is_due) return true;
    match->saved_at = clock_seconds();
    return match_checkpoint_save(match->checkpoint, match->stats, error);
}

static void show_progress(const Match *match, Progress *progress, int64_t games_at_start) {
    const MatchRequest *request = match->request;
    const int64_t games = match_stats_games(match->stats);
    const Elo elo = match_stats_elo(match->stats);
    Buffer details = {0};
    match_write_details(&details, request, match->stats);
    // Nobody knows how long a test has left.
    const double share =
        request->sprt ? 0 : (double)(games - games_at_start) / (double)(request->games - games_at_start);
    progress_show(progress, share, "%" PRId64 " games, %+.0f +/- %.0f Elo, %s", games, elo.value, elo.error,
                  buffer_text(&details).start);
    buffer_free(&details);
}

static bool play_rounds(Match *match, Error *error) {
    const WorkContext *work_context = match->work_context;
    const int64_t games_at_start = match_stats_games(match->stats);
    Progress progress = progress_start(work_context->log);
    bool is_sound = true, is_last = match_is_over(match->request, match->stats);
    while (is_sound && !is_last) {
        is_sound = play_round(match, error) && pair_runner_check(&match->runner, error);
        if (!is_sound) break;
        is_last = match_is_over(match->request, match->stats) ||
                  cluster_any(&work_context->cluster, work_interrupted(work_context));
        is_sound = check_forfeits(match, is_last, error) && save_if_due(match, is_last, error);
        show_progress(match, &progress, games_at_start);
    }
    progress_clear(&progress);
    return is_sound;
}

static bool is_timed(Limits limits) { return limits.has_clock || limits.has_move_time; }

static bool prepare_rounds(Match *match, Error *error) {
    const MatchSettings *settings = &match->request->settings;
    const bool is_slow =
        is_timed(match_settings_limits_of(settings, 0)) || is_timed(match_settings_limits_of(settings, 1));
    match->round_size =
        (size_t)(is_slow ? TIMED_PAIRS_PER_THREAD : PAIRS_PER_THREAD) * (size_t)work_thread_total(match->work_context);
    match->rows = calloc(match->round_size * ROW_WIDTH, sizeof *match->rows);
    match->pgn_texts = calloc(match->round_size, sizeof *match->pgn_texts);
    return (match->rows && match->pgn_texts) || FAIL(error, "out of memory");
}

static bool resume(Match *match, Error *error) {
    const Cluster *cluster = &match->work_context->cluster;
    const char *path = cluster_is_root(cluster) ? match->request->checkpoint : NULL;
    if (path) match->checkpoint = (MatchCheckpoint){path, match_fingerprint(match->request)};
    if (path && !file_is_empty(path)) {
        if (!match_checkpoint_load(match->checkpoint, match->stats, error)) return false;
        work_note(match->work_context, "going on from %s, after %" PRId64 " games", path,
                  match_stats_games(match->stats));
    }
    Buffer of_root = {0};
    if (cluster_is_root(cluster)) buffer_append(&of_root, match->stats, sizeof *match->stats);
    cluster_all_gather(cluster, &of_root);
    const bool is_shared = of_root.size == sizeof *match->stats;
    if (is_shared) memcpy(match->stats, of_root.bytes, of_root.size);
    buffer_free(&of_root);
    return is_shared || FAIL(error, "out of memory");
}

static void warn_of_small_book(const MatchRequest *request, Warnings warnings) {
    const Openings *book = request->settings.openings;
    if (book && 2 * (int64_t)book->count < request->games)
        warn_that(warnings, "the book has enough openings for %zu games; any later ones start with random plies added",
                  2 * book->count);
}

bool match_continue(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error) {
    Match match = {.request = request, .work_context = work_context, .stats = stats, .saved_at = clock_seconds()};
    warn_of_small_book(request, work_context->warnings);
    const bool played = pair_runner_init(&match.runner, work_context, request->settings, error) &&
                        prepare_rounds(&match, error) && resume(&match, error) && play_rounds(&match, error);
    if (played && match.checkpoint.path && (match_is_over(request, stats) || !match_stats_games(stats)))
        file_remove(match.checkpoint.path);
    for (size_t pair = 0; match.pgn_texts && pair < match.round_size; pair++) buffer_free(&match.pgn_texts[pair]);
    free(match.pgn_texts);
    free(match.rows);
    pair_runner_free(&match.runner);
    return played;
}

bool match_run(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error) {
    *stats = (MatchStats){0};
    return match_continue(request, work_context, stats, error);
}
