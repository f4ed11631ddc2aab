#include "tune/datagen/datagen.h"

#include <inttypes.h>

#include "tune/datagen/output.h"

static bool enter_stored_game(void *context, Text bytes, Error *error) {
    DatagenOutput *output = context;
    GameRecord game;
    if (!record_decode(bytes, &game, error)) return false;
    if (repeats_note(&output->repeats, &game)) return true;
    if (game.source.nodes && game.move_count && game.source.seed == output->request->seed)
        return game_index_enter(&output->index, game.source.number, record_position_count(&game), error);
    game_index_enter_foreign(&output->index, record_position_count(&game));
    return true;
}

static bool fill(DatagenOutput *output, DatagenSummary *summary, Error *error) {
    const WorkContext *work_context = output->work_context;
    const GameIndex *index = &output->index;
    const char *path = output->request->path;
    const bool leads = cluster_is_root(&work_context->cluster);
    const bool opened = !leads || journal_open(&output->journal, path, &GAMES_FORMAT, enter_stored_game, output,
                                               work_context->warnings, error);
    repeats_finish(&output->repeats, work_context->warnings);
    if (!opened) return false;
    if (index->games && index->wanted)
        work_note(work_context, "%s has %" PRIu64 " positions already", path, index->positions);

    output->positions_at_start = index->positions;
    output->progress = progress_start(work_context->log);
    if (work_context->cluster.others)
        datagen_on_mpi(output);
    else
        datagen_on_threads(output);
    progress_clear(&output->progress);
    *summary = (DatagenSummary){index->games, index->positions, index->positions - output->positions_at_start,
                                progress_elapsed(&output->progress)};

    const bool closed = !leads || journal_close(&output->journal, error);
    return output->failed
               ? FAIL(error, "%s; the %" PRIu64 " games before it are safe", output->error.message, index->games)
               : closed;
}

bool datagen_run(const DatagenRequest *request, const WorkContext *work_context, DatagenSummary *summary,
                 Error *error) {
    DatagenOutput output = {.request = request,
                            .work_context = work_context,
                            .teacher = (uint32_t)tunables_fingerprint(request->tunables),
                            .index.wanted = request->positions};
    const int threads = pool_size(work_context->pool);
    bool ready = true;
    for (int thread_index = 0; ready && thread_index < threads; thread_index++)
        ready = (output.players[thread_index] = selfplay_player_create(request, error)) != NULL;
    const bool filled = ready && fill(&output, summary, error);
    for (int thread_index = 0; thread_index < threads; thread_index++)
        player_close((Player *)output.players[thread_index]);
    game_index_free(&output.index);
    return filled;
}
