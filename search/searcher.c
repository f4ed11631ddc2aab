#include "search/searcher.h"

#include "search/search_state.h"
#include "search/thread_vote.h"
#include "tt/tt_file.h"

// Whose entries are in the transposition table.
typedef struct {
    const SearchAlgorithm *algorithm;
    uint64_t fingerprint;
} TtOwner;

static const TtOwner FIRST_OWNER = {&CHESS_SEARCH, 0};

struct Searcher {
    SharedState shared;
    Pool *pool;
    bool is_prepared;
    bool has_searched; // Since it was last cleared.
    int draw_leaning;  // In the TT's scores: see `draw_leaning_of`.
    TtOwner owner;
    const SearchRequest *request;
    ThreadState *threads[MAX_THREADS];
    SearchThread search_threads[MAX_THREADS];
    alignas(CACHE_LINE) SearchControl control;
};

static void free_threads(Searcher *searcher, int first) {
    for (int i = first; i < MAX_THREADS; i++) {
        memory_free(searcher->threads[i]);
        searcher->threads[i] = NULL;
    }
}

// Each thread makes its own state, so that the memory is near its core.
static void create_thread(void *context, int thread_index) {
    Searcher *searcher = context;
    if (!searcher->threads[thread_index]) searcher->threads[thread_index] = memory_allocate_zeroed(sizeof(ThreadState));
}

static bool create_threads(Searcher *searcher, Pool *pool, Error *error) {
    const int threads = pool_size(pool);
    bool created = (size_t)threads * sizeof(ThreadState) < memory_available();
    if (created) pool_run(pool, create_thread, searcher);
    for (int i = 0; i < threads; i++) created = created && searcher->threads[i];
    return created || FAIL(error, "not enough memory for %d threads", threads);
}

bool searcher_set_threads(Searcher *searcher, int threads, Error *error) {
    const int before = searcher->pool ? pool_size(searcher->pool) : 0;
    if (threads == before) return true;
    Pool *pool = pool_create(threads, error);
    if (!pool || !create_threads(searcher, pool, error)) {
        pool_destroy(pool);
        free_threads(searcher, before);
        return false;
    }
    pool_destroy(searcher->pool);
    free_threads(searcher, threads);
    searcher->pool = pool;
    searcher->shared.tt.storage.shared = threads > 1;
    return true;
}

static bool allocate_tt(Searcher *searcher, size_t bytes, Error *error) {
    if (!buckets_resize(&searcher->shared.tt.storage, bytes, error)) return false;
    searcher->is_prepared = false;
    return true;
}

void searcher_prepare(Searcher *searcher) {
    if (!searcher->is_prepared) tt_clear(&searcher->shared.tt, searcher->pool);
    searcher->is_prepared = true;
}

bool searcher_set_tt_size(Searcher *searcher, size_t bytes, Error *error) {
    if (bytes / sizeof(Bucket) != searcher->shared.tt.storage.count && !allocate_tt(searcher, bytes, error))
        return false;
    searcher_prepare(searcher);
    return true;
}

Searcher *searcher_create(size_t tt_bytes, Error *error) {
    Searcher *searcher = memory_allocate_zeroed(sizeof *searcher);
    if (!searcher) return FAIL_WITH(NULL, error, "out of memory");
    searcher->owner = FIRST_OWNER;
    if (searcher_set_threads(searcher, 1, error) && allocate_tt(searcher, tt_bytes, error)) return searcher;
    searcher_destroy(searcher);
    return NULL;
}

void searcher_destroy(Searcher *searcher) {
    if (!searcher) return;
    pool_destroy(searcher->pool);
    free_threads(searcher, 0);
    buckets_free(&searcher->shared.tt.storage);
    memory_free(searcher);
}

static void clear_thread(void *context, int thread_index) {
    const Searcher *searcher = context;
    searcher->owner.algorithm->clear(searcher->threads[thread_index]);
}

void searcher_clear(Searcher *searcher) {
    searcher_prepare(searcher);
    if (!searcher->has_searched) return;
    searcher->has_searched = false;
    searcher->draw_leaning = 0;
    tt_clear(&searcher->shared.tt, searcher->pool);
    pool_run(searcher->pool, clear_thread, searcher);
    searcher->owner = FIRST_OWNER;
}

bool searcher_save_tt(Searcher *searcher, const Tunables *tunables, const char *path, Error *error) {
    searcher_prepare(searcher);
    if (!searcher->owner.algorithm->tt_can_be_saved) return FAIL(error, "only the chess search's table can be saved");
    return tt_save(&searcher->shared.tt, tunables_fingerprint(tunables), path, error);
}

bool searcher_load_tt(Searcher *searcher, const Tunables *tunables, const char *path, Error *error) {
    searcher_prepare(searcher);
    if (!tt_load(&searcher->shared.tt, searcher->pool, tunables_fingerprint(tunables), path, error)) return false;
    searcher->has_searched = true;
    searcher->draw_leaning = 0;
    searcher->owner = FIRST_OWNER;
    return true;
}

bool searcher_has_foreign_scores(const Searcher *searcher) { return searcher->shared.tt.has_foreign_scores; }

static const SearchAlgorithm *algorithm_for(const SearchRequest *request) {
    return request->algorithm ? request->algorithm : &CHESS_SEARCH;
}

// Lazy SMP: the threads share nothing but the transposition table, and differ only by what they find in it and when.
static void run_thread(void *context, int thread_index) {
    Searcher *searcher = context;
    ThreadState *state = searcher->threads[thread_index];
    state->index = thread_index;
    SearchThread *search_thread = &searcher->search_threads[thread_index];
    const SearchRequest *request = searcher->request;
    const NodeCounter counter = node_counter_start(&searcher->control, thread_index == 0);
    *search_thread = algorithm_for(request)->start(state, &searcher->shared, request, counter);
    if (thread_index == 0)
        iterative_deepening_main(search_thread, request);
    else
        iterative_deepening_helper(search_thread);
}

static const SearchThread *best_thread(const Searcher *searcher) {
    const SearchThread *best = searcher->search_threads;
    if (searcher->request->single_threaded || pool_size(searcher->pool) == 1 || best->root->multi_pv > 1 ||
        searcher->control.limits.depth)
        return best;
    const Root *roots[MAX_THREADS] = {best->root};
    for (int i = 1; i < pool_size(searcher->pool); i++) roots[i] = searcher->search_threads[i].root;
    return &searcher->search_threads[thread_vote(roots, pool_size(searcher->pool))];
}

// A helper may have proved a mate that the main thread had no time to take from the TT.
static SearchResult final_result(const Searcher *searcher) {
    const SearchThread *threads = searcher->search_threads;
    SearchResult result = search_thread_result(threads, best_thread(searcher)->root, searcher->request);
    for (int i = 1; !searcher->request->single_threaded && i < pool_size(searcher->pool); i++)
        if (threads[i].finish_result) threads[i].finish_result(threads[i].worker, &result);
    return result;
}

static TtOwner owner_for(const SearchRequest *request) {
    const SearchAlgorithm *algorithm = algorithm_for(request);
    return (TtOwner){algorithm, algorithm->fingerprint ? algorithm->fingerprint(request) : 0};
}

// 1 if contempt makes a draw good for Black, -1 if for White, or 0.
static int draw_leaning_of(const SearchRequest *request) {
    if (!request->contempt || !request->game) return 0;
    return (request->contempt > 0) == (request->game->position.board.side == WHITE) ? 1 : -1;
}

// Entries that would mislead the new search are cleared out.
static void claim_tt(Searcher *searcher, const SearchRequest *request) {
    const TtOwner old = searcher->owner, owner = owner_for(request);
    if (owner.algorithm != old.algorithm || owner.fingerprint != old.fingerprint ||
        (searcher->draw_leaning && searcher->draw_leaning != draw_leaning_of(request)))
        searcher_clear(searcher);
    searcher->owner = owner;
    searcher->has_searched = true;
    searcher->draw_leaning = draw_leaning_of(request);
    tt_advance_age(&searcher->shared.tt);
}

SearchResult searcher_run(Searcher *searcher, const SearchRequest *request) {
    searcher_prepare(searcher);
    claim_tt(searcher, request);
    searcher->request = request;
    search_control_start(&searcher->control, &request->limits, &request->tunables->parameters, request->signals);
    const SearchAlgorithm *algorithm = algorithm_for(request);
    if (algorithm->prepare) algorithm->prepare(&searcher->shared, request, &searcher->control);
    if (request->single_threaded)
        run_thread(searcher, 0);
    else
        pool_run(searcher->pool, run_thread, searcher);
    return final_result(searcher);
}

int searcher_thread_count(const Searcher *searcher) { return pool_size(searcher->pool); }

int searcher_hashfull(const Searcher *searcher) {
    const SearchAlgorithm *algorithm = searcher->owner.algorithm;
    return algorithm->hashfull ? algorithm->hashfull(&searcher->shared.tt) : 0;
}

void searcher_try_policy(Searcher *searcher, PolicyTrial *trial) { searcher->shared.tt.trial = trial; }
