#include "search/algorithms.h"

#include "base/cli/arguments.h"
#include "search/search_state.h"
#include "tt/wide.h"

static void prepare_chess(SharedState *shared, const SearchRequest *request, SearchControl *control) {
    root_moves_generate(&shared->root_moves, request);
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
    .names = {"minimax", "expectiminimax"},
    .start = start_generic,
    .value = minimax_value,
    .clear = clear_generic,
};

const SearchAlgorithm ALPHABETA_SEARCH = {
    .names = {"alphabeta", "paranoid", "star1"},
    .start = start_generic,
    .value = alphabeta_value,
    .clear = clear_generic,
    .hashfull = tt_hashfull,
    .fingerprint = generic_fingerprint,
};

const SearchAlgorithm MAXN_SEARCH = {
    .names = {"maxn"},
    .start = start_generic,
    .value = maxn_value,
    .clear = clear_generic,
    .hashfull = maxn_hashfull,
    .fingerprint = generic_fingerprint,
};

static const SearchAlgorithm *const ALGORITHMS[] = {&CHESS_SEARCH, &MINIMAX_SEARCH, &ALPHABETA_SEARCH, &MAXN_SEARCH};

// The values of the Search option, ended by NULL, and the algorithm of each.
typedef struct {
    const char *names[1 + COUNT_OF(ALGORITHMS) * MAX_ALGORITHM_NAMES + 1];
    const SearchAlgorithm *algorithms[1 + COUNT_OF(ALGORITHMS) * MAX_ALGORITHM_NAMES];
} NameList;

static NameList list_names(void) {
    NameList list = {.names = {"auto"}};
    int count = 1;
    for (size_t row = 0; row < COUNT_OF(ALGORITHMS); row++)
        for (int i = 0; i < MAX_ALGORITHM_NAMES && ALGORITHMS[row]->names[i]; i++) {
            list.algorithms[count] = ALGORITHMS[row];
            list.names[count++] = ALGORITHMS[row]->names[i];
        }
    return list;
}

const char *search_algorithm_name(int index) { return list_names().names[index]; }

bool search_algorithm_named(Text name, const SearchAlgorithm **algorithm, Error *error) {
    const NameList list = list_names();
    const int index = text_index(name, list.names);
    if (index >= 0) {
        *algorithm = list.algorithms[index];
        return true;
    }
    Buffer known = {0};
    flag_list_choices(&(Flag){.choices = list.names}, &known);
    error_set(error, "takes %s, not \"%.*s\"", buffer_text(&known).start, TEXT_QUOTED(name));
    buffer_free(&known);
    return false;
}
