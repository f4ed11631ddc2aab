#include "tune/play/selfplay.h"

#include <inttypes.h>

#include "tune/play/archive.h"
#include "tune/play/playout.h"

static bool enter_stored_game(void *context, Text bytes, Error *error) {
    Archive *archive = context;
    GameRecord game;
    if (!record_decode(bytes, &game, error)) return false;
    if (game.origin.nodes && game.turn_count && game.origin.seed == archive->request->seed)
        return ledger_enter(&archive->ledger, game.origin.number, record_position_count(&game), error);
    ledger_enter_foreign(&archive->ledger, record_position_count(&game));
    return true;
}

static bool fill(Archive *archive, SelfplaySummary *summary, Error *error) {
    const Workshop *workshop = archive->workshop;
    const Ledger *ledger = &archive->ledger;
    const char *path = archive->request->path;
    const bool leads = cluster_leads(&workshop->cluster);
    if (leads &&
        !journal_open(&archive->journal, path, &GAMES_FORMAT, enter_stored_game, archive, workshop->warnings, error))
        return false;
    if (ledger->games && ledger->wanted)
        workshop_note(workshop, "%s has %" PRIu64 " positions already", path, ledger->positions);

    archive->positions_at_start = ledger->positions;
    archive->progress = progress_start(workshop->log);
    if (workshop->cluster.others)
        archive_fill_by_processes(archive);
    else
        archive_fill_by_threads(archive);
    progress_clear(&archive->progress);
    *summary = (SelfplaySummary){ledger->games, ledger->positions, ledger->positions - archive->positions_at_start,
                                 progress_elapsed(&archive->progress)};

    const bool closed = !leads || journal_close(&archive->journal, error);
    return archive->failed
               ? FAIL(error, "%s; the %" PRIu64 " games before it are safe", archive->error.message, ledger->games)
               : closed;
}

bool selfplay_run(const SelfplayRequest *request, const Workshop *workshop, SelfplaySummary *summary, Error *error) {
    Archive archive = {.request = request,
                       .workshop = workshop,
                       .teacher = (uint32_t)tunables_fingerprint(request->tunables),
                       .ledger.wanted = request->positions};
    const int threads = pool_size(workshop->pool);
    bool ready = true;
    for (int member = 0; ready && member < threads; member++)
        ready = (archive.searchers[member] = playout_searcher(request->nodes, error)) != NULL;
    const bool filled = ready && fill(&archive, summary, error);
    for (int member = 0; member < threads; member++) searcher_destroy(archive.searchers[member]);
    ledger_free(&archive.ledger);
    return filled;
}
