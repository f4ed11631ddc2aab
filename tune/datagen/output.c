#include "tune/datagen/output.h"

#include <inttypes.h>

#include "search/openings.h"
#include "tune/match/game_loop.h"

// One game in PLAYED_OUT_ODDS goes on to the mate, so that won endings are learnt too.
// Openings may be lopsided, so that a net learns such positions too.
enum { OPENING_MARGIN = 400, PLAYED_OUT_ODDS = 8, HARD_LIMIT_FACTOR = 8 };

bool datagen_play(const DatagenOutput *output, int thread_index, uint32_t number, GameRecord *game) {
    const DatagenRequest *request = output->request;
    Searcher *searcher = output->searchers[thread_index];
    Random random = random_stream(request->seed, number);
    const Position start = opening_draw(searcher, request->tunables, &random, OPENING_MARGIN);
    const Adjudication adjudication = random_below(&random, PLAYED_OUT_ODDS) ? ADJUDICATE_ALL : ADJUDICATE_DRAWS;
    const Limits limits = {.soft_nodes = request->nodes, .nodes = (uint64_t)request->nodes * HARD_LIMIT_FACTOR};
    const Player player = {searcher, request->tunables, limits, request->stride};
    game->source = (DatagenSource){request->seed, number, output->teacher, request->nodes};
    return playout((Player[]){player, player}, &start, adjudication, output->work_context->interrupted, game);
}

void datagen_store(DatagenOutput *output, const GameRecord *game) {
    if (output->failed) return;
    GameIndex *index = &output->index;
    Buffer bytes = {0};
    record_encode(game, &bytes);
    output->failed = !journal_append(&output->journal, &bytes, &output->error) ||
                     !game_index_enter(index, game->source.number, record_position_count(game), &output->error);
    buffer_free(&bytes);

    const double made = (double)(index->positions - output->positions_at_start);
    progress_show(&output->progress, made / ((double)index->wanted - (double)output->positions_at_start),
                  "%" PRIu64 " of %" PRIu64 " positions, %.0f a second", index->positions, index->wanted,
                  made / progress_elapsed(&output->progress));
}
