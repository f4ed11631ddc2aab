// Self-play within one process.
#include "tune/play/archive.h"

typedef struct {
    Archive *archive;
    pthread_mutex_t lock;
    pthread_cond_t game_settled;
} Team;

static bool is_over(const Archive *archive) { return archive->failed || workshop_interrupted(archive->workshop); }

// Only in the run's last moments can a game have to wait for earlier ones.
static void settle_game(Team *team, const GameRecord *game) {
    Archive *archive = team->archive;
    const int threads = pool_size(archive->workshop->pool);
    Need need;
    while ((need = ledger_need(&archive->ledger, game->origin.number, threads)) == GAME_UNDECIDED && !is_over(archive))
        pthread_cond_wait(&team->game_settled, &team->lock);
    if (need == GAME_NEEDED) archive_store(archive, game);
}

static void play_games(void *context, int member) {
    Team *team = context;
    pthread_mutex_lock(&team->lock);
    for (uint32_t number; !is_over(team->archive) && ledger_claim(&team->archive->ledger, &number);) {
        pthread_mutex_unlock(&team->lock);
        GameRecord game;
        const bool finished = archive_play(team->archive, member, number, &game);
        pthread_mutex_lock(&team->lock);
        if (finished) settle_game(team, &game);
        pthread_cond_broadcast(&team->game_settled);
    }
    pthread_mutex_unlock(&team->lock);
}

void archive_fill_by_threads(Archive *archive) {
    Team team = {.archive = archive};
    pthread_mutex_init(&team.lock, NULL);
    pthread_cond_init(&team.game_settled, NULL);
    pool_run(archive->workshop->pool, play_games, &team);
    pthread_mutex_destroy(&team.lock);
    pthread_cond_destroy(&team.game_settled);
}
