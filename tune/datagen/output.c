#include "tune/datagen/output.h"

#include <inttypes.h>

bool datagen_play(const DatagenOutput *output, int thread_index, uint32_t number, GameRecord *game) {
    const DatagenRequest *request = output->request;
    game->source = (DatagenSource){request->seed, number, output->teacher, request->nodes};
    return selfplay_game(request, output->players[thread_index], number, output->work_context->interrupted, game);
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
