#include "search/algorithms.h"

#include "base/cli/arguments.h"
#include "search/search_state.h"
#include "tt/wide.h"

static void prepare_chess(SharedState *shared, const SearchRequest *request, SearchControl *control) {
    root_moves_generate(&shared->root_moves, request, control);
    if (shared->root_moves.are_probed) control->probes = (uint64_t)shared->root_moves.count;
}

static SearchThread start_chess(ThreadState *thread, SharedState *shared, const SearchRequest *request,
                                NodeCounter counter) {
    worker_start(&thread->chess.worker, request, &shared->tt, counter);
    return chess_thread_start(&thread->chess, request, &shared->root_moves, thread->index);
}

static SearchThread start_generic(ThreadState *thread, SharedState *shared, const SearchRequest *request,
                                  NodeCounter counter) {
    return generic_search_thread(&thread->generic, request->algorithm->value, request, &shared->tt, counter);
}

static SearchThread start_solving(ThreadState *thread, SharedState *shared, const SearchRequest *request,
                                  NodeCounter counter) {
    const SearchThread started = start_generic(thread, shared, request, counter);
    generic_worker_add_solver(&thread->generic);
    return started;
}

static void clear_chess(ThreadState *thread) { chess_thread_clear(&thread->chess); }
static void clear_generic(ThreadState *thread) { thread->generic.searches = 0; }
static int maxn_hashfull(const TranspositionTable *tt) { return wide_hashfull(&tt->storage); }

static uint64_t generic_fingerprint(const SearchRequest *request) {
    return tunables_game_fingerprint(request->tunables, request->board_game) +
           (uint64_t)(request->board_game - BOARD_GAMES);
}

const SearchAlgorithm CHESS_SEARCH = {
    .prepare = prepare_chess,
    .start = start_chess,
    .clear = clear_chess,
    .hashfull = tt_hashfull,
    .tt_can_be_saved = true,
};

const SearchAlgorithm MINIMAX_SEARCH = {
    .start = start_generic,
    .value = minimax_value,
    .clear = clear_generic,
};

const SearchAlgorithm ALPHABETA_SEARCH = {
    .start = start_generic,
    .value = alphabeta_value,
    .clear = clear_generic,
    .hashfull = tt_hashfull,
    .fingerprint = generic_fingerprint,
};

const SearchAlgorithm SOLVING_SEARCH = {
    .start = start_solving,
    .value = alphabeta_value,
    .clear = clear_generic,
    .hashfull = tt_hashfull,
    .fingerprint = generic_fingerprint,
};

const SearchAlgorithm MAXN_SEARCH = {
    .start = start_generic,
    .value = maxn_value,
    .clear = clear_generic,
    .hashfull = maxn_hashfull,
    .fingerprint = generic_fingerprint,
};

// The values of the Search option. A generic search copes with every kind of game, and has a name in each kind.
static const struct {
    const char *name;
    const SearchAlgorithm *algorithm;
} CHOICES[] = {
    {"auto", NULL},
    {"minimax", &MINIMAX_SEARCH},
    {"expectiminimax", &MINIMAX_SEARCH},
    {"alphabeta", &ALPHABETA_SEARCH},
    {"paranoid", &ALPHABETA_SEARCH},
    {"star1", &ALPHABETA_SEARCH},
    {"maxn", &MAXN_SEARCH},
};

const char *search_algorithm_name(int index) { return index < (int)COUNT_OF(CHOICES) ? CHOICES[index].name : NULL; }

bool search_algorithm_named(Text name, const SearchAlgorithm **algorithm, Error *error) {
    const char *names[COUNT_OF(CHOICES) + 1] = {NULL};
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) names[i] = CHOICES[i].name;
    const int index = text_index(name, names);
    if (index >= 0) {
        *algorithm = CHOICES[index].algorithm;
        return true;
    }
    Buffer known = {0};
    flag_list_choices(&(Flag){.choices = names}, &known);
    error_set(error, "takes %s, not \"%.*s\"", buffer_text(&known).start, TEXT_QUOTED(name));
    buffer_free(&known);
    return false;
}
