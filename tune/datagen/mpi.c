// Datagen under MPI. In each round the root process names the games, all play their share, and the root stores them.
#include "tune/datagen/output.h"

// Longer rounds waste less in waiting for the slowest thread, and lose more to a kill.
enum { GAMES_PER_THREAD = 24, TYPICAL_GAME_PLIES = 100, NUMBER_BYTES = 4 };

typedef struct {
    const DatagenOutput *output;
    Buffer numbers;
    Buffer *games; // By their place in the round.
} Round;

static uint32_t number_at(const Round *round, size_t place) {
    BinaryReader in = {.rest = text_after(buffer_text(&round->numbers), place * NUMBER_BYTES)};
    return (uint32_t)binary_take(&in, NUMBER_BYTES);
}

static void name_games(DatagenOutput *output, size_t most, Buffer *numbers) {
    const GameIndex *index = &output->index;
    const uint64_t lacking = index->wanted > index->positions ? index->wanted - index->positions : 0;
    uint32_t number = 0;
    for (size_t count = min_size(most, 1 + lacking / TYPICAL_GAME_PLIES); count > 0; count--)
        if (!output->failed && game_index_claim(&output->index, &number)) binary_put(numbers, number, NUMBER_BYTES);
}

static void play_game(void *context, int thread_index, size_t place, double size[]) {
    const Round *round = context;
    GameRecord game;
    if (datagen_play(round->output, thread_index, number_at(round, place), &game))
        record_encode(&game, &round->games[place]);
    *size = (double)round->games[place].size;
}

// The gathered bytes hold each process's games in turn, and the processes took the places by turns.
static void store_games(DatagenOutput *output, Text gathered, const double sizes[], size_t count) {
    const size_t processes = (size_t)output->work_context->cluster.others + 1;
    Text *games = calloc(count, sizeof *games);
    for (size_t rank = 0; games && rank < processes; rank++)
        for (size_t place = rank; place < count; place += processes) {
            games[place] = text_first(gathered, min_size((size_t)sizes[place], gathered.length));
            gathered = text_after(gathered, games[place].length);
        }
    if (!games) error_set(&output->error, "out of memory");
    output->failed |= !games;
    for (size_t place = 0; place < count && !output->failed; place++) {
        GameRecord game;
        if (!games[place].length) continue;
        output->failed = !record_decode(games[place], &game, &output->error);
        if (!output->failed && game_index_need(&output->index, game.source.number, (int)count) == GAME_NEEDED)
            datagen_store(output, &game);
    }
    free(games);
}

// False if it was the last.
static bool run_round(DatagenOutput *output, Round *round, size_t most, double sizes[]) {
    const WorkContext *work_context = output->work_context;
    buffer_clear(&round->numbers);
    if (cluster_is_root(&work_context->cluster)) name_games(output, most, &round->numbers);
    cluster_all_gather(&work_context->cluster, &round->numbers);
    const size_t count = round->numbers.size / NUMBER_BYTES;
    if (count == 0) return false;

    const bool whole =
        work_parallel_for(work_context, &(ParallelLoop){count, 1, play_game, round, .may_be_abandoned = true}, sizes);
    Buffer gathered = {0};
    for (size_t place = 0; place < count; place++) {
        buffer_append(&gathered, round->games[place].bytes, round->games[place].size);
        buffer_free(&round->games[place]);
    }
    cluster_all_gather(&work_context->cluster, &gathered);
    if (cluster_is_root(&work_context->cluster)) store_games(output, buffer_text(&gathered), sizes, count);
    buffer_free(&gathered);
    return whole;
}

void datagen_on_mpi(DatagenOutput *output) {
    const size_t most = (size_t)work_thread_total(output->work_context) * GAMES_PER_THREAD;
    Round round = {.output = output, .games = calloc(most, sizeof(Buffer))};
    double *sizes = calloc(most, sizeof *sizes);
    if (round.games && sizes) {
        while (run_round(output, &round, most, sizes)) continue;
    } else {
        error_set(&output->error, "out of memory");
        output->failed = true;
    }
    buffer_free(&round.numbers);
    free(round.games);
    free(sizes);
}
