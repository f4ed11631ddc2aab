// Self-play under MPI. In each round the leader names the games, all play their share, and the leader stores them.
#include "tune/play/archive.h"

// Longer rounds waste less in waiting for the slowest hand, and lose more to a kill.
enum { GAMES_PER_HAND = 24, TYPICAL_GAME_PLIES = 100, NUMBER_BYTES = 4 };

typedef struct {
    const Archive *archive;
    Buffer numbers;
    Buffer *games; // By their place in the round.
} Round;

static uint32_t number_at(const Round *round, size_t place) {
    BinaryReader in = {.rest = text_after(buffer_text(&round->numbers), place * NUMBER_BYTES)};
    return (uint32_t)binary_take(&in, NUMBER_BYTES);
}

static void name_games(Archive *archive, size_t most, Buffer *numbers) {
    const Ledger *ledger = &archive->ledger;
    const uint64_t lacking = ledger->wanted > ledger->positions ? ledger->wanted - ledger->positions : 0;
    uint32_t number = 0;
    for (size_t count = min_size(most, 1 + lacking / TYPICAL_GAME_PLIES); count > 0; count--)
        if (!archive->failed && ledger_claim(&archive->ledger, &number)) binary_put(numbers, number, NUMBER_BYTES);
}

static void play_game(void *context, int member, size_t place, double size[]) {
    const Round *round = context;
    GameRecord game;
    if (archive_play(round->archive, member, number_at(round, place), &game))
        record_encode(&game, &round->games[place]);
    *size = (double)round->games[place].size;
}

// The pooled bytes hold each process's games in turn, and the processes took the places by turns.
static void store_games(Archive *archive, Text pooled, const double sizes[], size_t count) {
    const size_t processes = (size_t)archive->workshop->cluster.others + 1;
    Text *games = calloc(count, sizeof *games);
    for (size_t rank = 0; games && rank < processes; rank++)
        for (size_t place = rank; place < count; place += processes) {
            games[place] = text_first(pooled, min_size((size_t)sizes[place], pooled.length));
            pooled = text_after(pooled, games[place].length);
        }
    if (!games) error_set(&archive->error, "out of memory");
    archive->failed |= !games;
    for (size_t place = 0; place < count && !archive->failed; place++) {
        GameRecord game;
        if (!games[place].length) continue;
        archive->failed = !record_decode(games[place], &game, &archive->error);
        if (!archive->failed && ledger_need(&archive->ledger, game.origin.number, (int)count) == GAME_NEEDED)
            archive_store(archive, &game);
    }
    free(games);
}

// False if it was the last.
static bool run_round(Archive *archive, Round *round, size_t most, double sizes[]) {
    const Workshop *workshop = archive->workshop;
    buffer_clear(&round->numbers);
    if (cluster_leads(&workshop->cluster)) name_games(archive, most, &round->numbers);
    cluster_pool(&workshop->cluster, &round->numbers);
    const size_t count = round->numbers.size / NUMBER_BYTES;
    if (count == 0) return false;

    const bool whole =
        workshop_share(workshop, &(Assignment){count, 1, play_game, round, .may_be_abandoned = true}, sizes);
    Buffer pooled = {0};
    for (size_t place = 0; place < count; place++) {
        buffer_append(&pooled, round->games[place].bytes, round->games[place].size);
        buffer_free(&round->games[place]);
    }
    cluster_pool(&workshop->cluster, &pooled);
    if (cluster_leads(&workshop->cluster)) store_games(archive, buffer_text(&pooled), sizes, count);
    buffer_free(&pooled);
    return whole;
}

void archive_fill_by_processes(Archive *archive) {
    const size_t most = (size_t)workshop_thread_total(archive->workshop) * GAMES_PER_HAND;
    Round round = {.archive = archive, .games = calloc(most, sizeof(Buffer))};
    double *sizes = calloc(most, sizeof *sizes);
    if (round.games && sizes) {
        while (run_round(archive, &round, most, sizes)) continue;
    } else {
        error_set(&archive->error, "out of memory");
        archive->failed = true;
    }
    buffer_free(&round.numbers);
    free(round.games);
    free(sizes);
}
