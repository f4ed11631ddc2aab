#include "tune/play/selfplay.h"

#include <inttypes.h>

#include "base/journal.h"
#include "base/progress.h"
#include "search/openings.h"
#include "tune/play/ledger.h"
#include "tune/play/playout.h"

// One game in PLAYED_OUT_ODDS goes on to the mate, so that won endings are learnt too.
enum { OPENING_MARGIN = 400, PLAYED_OUT_ODDS = 8, HARD_LIMIT_FACTOR = 8 };

typedef struct {
    const SelfplayRequest *request;
    const Workshop *workshop;
    uint32_t teacher;

    pthread_mutex_t lock; // Guards all below.
    pthread_cond_t game_settled;
    Journal journal;
    Ledger ledger;
    uint64_t positions_at_start;
    Progress progress;
    bool failed;
    Error error;
} Selfplay;

static bool enter_stored_game(void *context, Text bytes, Error *error) {
    Selfplay *run = context;
    GameRecord game;
    if (!record_decode(bytes, &game, error)) return false;
    if (game.origin.nodes && game.turn_count && game.origin.seed == run->request->seed)
        return ledger_enter(&run->ledger, game.origin.number, game.turn_count, error);
    ledger_enter_foreign(&run->ledger, game.turn_count);
    return true;
}

static bool play_game(const Selfplay *run, Searcher *searcher, uint32_t number, GameRecord *game) {
    const SelfplayRequest *request = run->request;
    Random random = random_stream(request->seed, number);
    const Position start = opening_draw(searcher, request->knowledge, &random, OPENING_MARGIN);
    const Adjudication adjudication = random_below(&random, PLAYED_OUT_ODDS) ? ADJUDICATE_ALL : ADJUDICATE_DRAWS;
    const Limits limits = {.soft_nodes = request->nodes, .nodes = (uint64_t)request->nodes * HARD_LIMIT_FACTOR};
    const Player player = {searcher, request->knowledge, limits};
    game->origin = (Origin){request->seed, number, run->teacher, request->nodes};
    return playout((Player[]){player, player}, &start, adjudication, run->workshop->interrupted, game);
}

static void show_progress(Selfplay *run) {
    const Ledger *ledger = &run->ledger;
    const double made = (double)(ledger->positions - run->positions_at_start);
    progress_show(&run->progress, made / ((double)ledger->wanted - (double)run->positions_at_start),
                  "%" PRIu64 " of %" PRIu64 " positions, %.0f a second", ledger->positions, ledger->wanted,
                  made / progress_elapsed(&run->progress));
}

static bool is_over(const Selfplay *run) { return run->failed || workshop_interrupted(run->workshop); }

// Only in the run's last moments can a game have to wait for earlier ones.
static void settle_game(Selfplay *run, const GameRecord *game) {
    const int threads = pool_size(run->workshop->pool);
    Need need;
    while ((need = ledger_need(&run->ledger, game->origin.number, threads)) == GAME_UNDECIDED && !is_over(run))
        pthread_cond_wait(&run->game_settled, &run->lock);
    if (need != GAME_NEEDED || run->failed) return;

    Buffer bytes = {0};
    record_encode(game, &bytes);
    run->failed = !journal_append(&run->journal, &bytes, &run->error) ||
                  !ledger_enter(&run->ledger, game->origin.number, game->turn_count, &run->error);
    buffer_free(&bytes);
    show_progress(run);
}

static void play_games(void *context, int member) {
    (void)member;
    Selfplay *run = context;
    Error error;
    Searcher *searcher = playout_searcher(run->request->nodes, &error);

    pthread_mutex_lock(&run->lock);
    if (!searcher) run->error = error;
    run->failed |= !searcher;
    for (uint32_t number; !is_over(run) && ledger_claim(&run->ledger, &number);) {
        pthread_mutex_unlock(&run->lock);
        GameRecord game;
        const bool finished = play_game(run, searcher, number, &game);
        pthread_mutex_lock(&run->lock);
        if (finished) settle_game(run, &game);
        pthread_cond_broadcast(&run->game_settled);
    }
    pthread_mutex_unlock(&run->lock);
    searcher_destroy(searcher);
}

static bool fill_file(Selfplay *run, SelfplaySummary *summary, Error *error) {
    run->positions_at_start = run->ledger.positions;
    if (run->ledger.games)
        workshop_note(run->workshop, "%s has %" PRIu64 " positions already", run->request->path, run->ledger.positions);
    run->progress = progress_start(run->workshop->log);
    pool_run(run->workshop->pool, play_games, run);
    progress_clear(&run->progress);

    *summary = (SelfplaySummary){run->ledger.games, run->ledger.positions,
                                 run->ledger.positions - run->positions_at_start, progress_elapsed(&run->progress)};
    const bool closed = journal_close(&run->journal, error);
    return run->failed
               ? FAIL(error, "%s; the %" PRIu64 " games before it are safe", run->error.message, run->ledger.games)
               : closed;
}

bool selfplay_run(const SelfplayRequest *request, const Workshop *workshop, SelfplaySummary *summary, Error *error) {
    Selfplay run = {.request = request,
                    .workshop = workshop,
                    .teacher = (uint32_t)knowledge_fingerprint(request->knowledge),
                    .ledger.wanted = request->positions};
    pthread_mutex_init(&run.lock, NULL);
    pthread_cond_init(&run.game_settled, NULL);
    const bool filled =
        journal_open(&run.journal, request->path, &GAMES_FORMAT, enter_stored_game, &run, workshop->warnings, error) &&
        fill_file(&run, summary, error);
    ledger_free(&run.ledger);
    pthread_mutex_destroy(&run.lock);
    pthread_cond_destroy(&run.game_settled);
    return filled;
}
