#include "tune/play/archive.h"

#include <inttypes.h>

#include "search/openings.h"
#include "tune/play/playout.h"

// One game in PLAYED_OUT_ODDS goes on to the mate, so that won endings are learnt too.
// Openings may be lopsided, so that a net learns such positions too.
enum { OPENING_MARGIN = 400, PLAYED_OUT_ODDS = 8, HARD_LIMIT_FACTOR = 8 };

bool archive_play(const Archive *archive, int member, uint32_t number, GameRecord *game) {
    const SelfplayRequest *request = archive->request;
    Searcher *searcher = archive->searchers[member];
    Random random = random_stream(request->seed, number);
    const Position start = opening_draw(searcher, request->tunables, &random, OPENING_MARGIN);
    const Adjudication adjudication = random_below(&random, PLAYED_OUT_ODDS) ? ADJUDICATE_ALL : ADJUDICATE_DRAWS;
    const Limits limits = {.soft_nodes = request->nodes, .nodes = (uint64_t)request->nodes * HARD_LIMIT_FACTOR};
    const Player player = {searcher, request->tunables, limits, request->stride};
    game->origin = (Origin){request->seed, number, archive->teacher, request->nodes};
    return playout((Player[]){player, player}, &start, adjudication, archive->workshop->interrupted, game);
}

void archive_store(Archive *archive, const GameRecord *game) {
    if (archive->failed) return;
    Ledger *ledger = &archive->ledger;
    Buffer bytes = {0};
    record_encode(game, &bytes);
    archive->failed = !journal_append(&archive->journal, &bytes, &archive->error) ||
                      !ledger_enter(ledger, game->origin.number, record_position_count(game), &archive->error);
    buffer_free(&bytes);

    const double made = (double)(ledger->positions - archive->positions_at_start);
    progress_show(&archive->progress, made / ((double)ledger->wanted - (double)archive->positions_at_start),
                  "%" PRIu64 " of %" PRIu64 " positions, %.0f a second", ledger->positions, ledger->wanted,
                  made / progress_elapsed(&archive->progress));
}
