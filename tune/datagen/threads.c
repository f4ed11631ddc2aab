// Datagen within one process.
#include "tune/datagen/output.h"

typedef struct {
    DatagenOutput *output;
    pthread_mutex_t lock;
    pthread_cond_t game_finished;
} Team;

static bool is_over(const DatagenOutput *output) { return output->failed || work_interrupted(output->work_context); }

// Only in the run's last moments can a game have to wait for earlier ones.
static void store_if_needed(Team *team, const GameRecord *game) {
    DatagenOutput *output = team->output;
    const int threads = pool_size(output->work_context->pool);
    Need need;
    while ((need = game_index_need(&output->index, game->source.number, threads)) == GAME_UNDECIDED && !is_over(output))
        pthread_cond_wait(&team->game_finished, &team->lock);
    if (need == GAME_NEEDED) datagen_store(output, game);
}

static void play_games(void *context, int thread_index) {
    Team *team = context;
    pthread_mutex_lock(&team->lock);
    for (uint32_t number; !is_over(team->output) && game_index_claim(&team->output->index, &number);) {
        pthread_mutex_unlock(&team->lock);
        GameRecord game;
        const bool finished = datagen_play(team->output, thread_index, number, &game);
        pthread_mutex_lock(&team->lock);
        if (finished) store_if_needed(team, &game);
        pthread_cond_broadcast(&team->game_finished);
    }
    pthread_mutex_unlock(&team->lock);
}

void datagen_on_threads(DatagenOutput *output) {
    Team team = {.output = output};
    pthread_mutex_init(&team.lock, NULL);
    pthread_cond_init(&team.game_finished, NULL);
    pool_run(output->work_context->pool, play_games, &team);
    pthread_mutex_destroy(&team.lock);
    pthread_cond_destroy(&team.game_finished);
}
