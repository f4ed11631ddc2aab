#include "search/searcher.h"

#include "search/chess/root.h"
#include "search/generic/thinker.h"
#include "tt/table_file.h"
#include "tt/wide.h"

// What one thread works with.
typedef struct {
    Worker chess;
    Thinker generic;
} Desk;

// Whose entries are in the table. All zero is the chess search.
typedef struct {
    const BoardGame *game;
    SearchMethod method;
    uint64_t weights;
} Tenant;

struct Searcher {
    Table table;
    Pool *pool;
    size_t table_bytes;
    bool is_prepared;
    bool has_searched; // Since it last forgot.
    bool has_contempt; // In the table's scores.
    Tenant tenant;
    const SearchRequest *request;
    Choices choices;
    Desk *workers[MAX_THREADS];
    Seeker seekers[MAX_THREADS];
    alignas(CACHE_LINE) Control control;
};

static void free_workers(Searcher *searcher, int first) {
    for (int i = first; i < MAX_THREADS; i++) {
        memory_free(searcher->workers[i]);
        searcher->workers[i] = NULL;
    }
}

// Each thread makes its own worker, so that the memory is near its core.
static void create_worker(void *context, int member) {
    Searcher *searcher = context;
    if (!searcher->workers[member]) searcher->workers[member] = memory_allocate_zeroed(sizeof(Desk));
}

static bool create_workers(Searcher *searcher, Pool *pool, Error *error) {
    const int threads = pool_size(pool);
    bool created = (size_t)threads * sizeof(Desk) < memory_available();
    if (created) pool_run(pool, create_worker, searcher);
    for (int i = 0; i < threads; i++) created = created && searcher->workers[i];
    return created || FAIL(error, "not enough memory for %d threads", threads);
}

bool searcher_set_threads(Searcher *searcher, int threads, Error *error) {
    const int before = searcher->pool ? pool_size(searcher->pool) : 0;
    if (threads == before) return true;
    Pool *pool = pool_create(threads, error);
    if (!pool || !create_workers(searcher, pool, error)) {
        pool_destroy(pool);
        free_workers(searcher, before);
        return false;
    }
    pool_destroy(searcher->pool);
    free_workers(searcher, threads);
    searcher->pool = pool;
    searcher->table.storage.shared = threads > 1;
    return true;
}

static bool allocate_table(Searcher *searcher, size_t bytes, Error *error) {
    if (!buckets_resize(&searcher->table.storage, bytes, error)) return false;
    searcher->table_bytes = bytes;
    searcher->is_prepared = false;
    return true;
}

void searcher_prepare(Searcher *searcher) {
    if (!searcher->is_prepared) table_clear(&searcher->table, searcher->pool);
    searcher->is_prepared = true;
}

bool searcher_set_table_size(Searcher *searcher, size_t bytes, Error *error) {
    if (bytes != searcher->table_bytes && !allocate_table(searcher, bytes, error)) return false;
    searcher_prepare(searcher);
    return true;
}

Searcher *searcher_create(size_t table_bytes, Error *error) {
    Searcher *searcher = memory_allocate_zeroed(sizeof *searcher);
    if (!searcher) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (searcher_set_threads(searcher, 1, error) && allocate_table(searcher, table_bytes, error)) return searcher;
    searcher_destroy(searcher);
    return NULL;
}

void searcher_destroy(Searcher *searcher) {
    if (!searcher) return;
    pool_destroy(searcher->pool);
    free_workers(searcher, 0);
    buckets_free(&searcher->table.storage);
    memory_free(searcher);
}

static void clear_worker(void *context, int member) {
    const Searcher *searcher = context;
    if (!searcher->tenant.game) worker_forget(&searcher->workers[member]->chess);
    thinker_forget(&searcher->workers[member]->generic);
}

void searcher_forget(Searcher *searcher) {
    searcher_prepare(searcher);
    if (!searcher->has_searched) return;
    searcher->has_searched = searcher->has_contempt = false;
    table_clear(&searcher->table, searcher->pool);
    pool_run(searcher->pool, clear_worker, searcher);
    searcher->tenant = (Tenant){0};
}

bool searcher_save_table(Searcher *searcher, const Knowledge *knowledge, const char *path, Error *error) {
    searcher_prepare(searcher);
    if (searcher->tenant.game) return FAIL(error, "only the chess search's table can be saved");
    return table_save(&searcher->table, knowledge_fingerprint(knowledge), path, error);
}

bool searcher_load_table(Searcher *searcher, const Knowledge *knowledge, const char *path, Error *error) {
    searcher_prepare(searcher);
    if (!table_load(&searcher->table, searcher->pool, knowledge_fingerprint(knowledge), path, error)) return false;
    searcher->has_searched = true;
    searcher->has_contempt = false;
    searcher->tenant = (Tenant){0};
    return true;
}

// The threads share nothing but the table, and differ only by what they find in it and when.
static void run_worker(void *context, int member) {
    Searcher *searcher = context;
    Desk *desk = searcher->workers[member];
    Seeker *seeker = &searcher->seekers[member];
    const SearchRequest *request = searcher->request;
    const Meter meter = meter_start(&searcher->control, member == 0);
    if (request->game) {
        worker_start(&desk->chess, request, &searcher->table, meter);
        *seeker = chess_seeker(&desk->chess, &searcher->choices, request->line_count);
    } else {
        *seeker = generic_seeker(&desk->generic, request, &searcher->table, meter);
    }
    if (member == 0)
        deepen_as_leader(seeker, request);
    else
        deepen_as_helper(seeker);
}

static bool knows_better(const Root *helper, const Root *best) {
    const Line *found = &helper->lines[0], *held = &best->lines[0];
    if (helper->depth == 0 || found->bound != BOUND_EXACT) return false;
    if (score_is_decided(held->score)) return score_wins(found->score) && found->score > held->score;
    return score_wins(found->score) || (helper->depth > best->depth && found->score >= held->score);
}

static const Seeker *best_seeker(const Searcher *searcher) {
    const Seeker *best = searcher->seekers;
    if (searcher->request->alone || best->root->line_count > 1 || searcher->control.limits.depth) return best;
    for (int i = 1; i < pool_size(searcher->pool); i++)
        if (knows_better(searcher->seekers[i].root, best->root)) best = &searcher->seekers[i];
    return best;
}

static Tenant tenant_for(const SearchRequest *request) {
    if (request->game) return (Tenant){0};
    return (Tenant){request->board_game, request->method,
                    knowledge_game_fingerprint(request->knowledge, request->board_game)};
}

// Entries that would mislead the new search are cleared out.
static void let_table(Searcher *searcher, const SearchRequest *request) {
    const Tenant old = searcher->tenant, tenant = tenant_for(request);
    if (tenant.game != old.game || tenant.method != old.method || tenant.weights != old.weights ||
        (searcher->has_contempt && !request->contempt))
        searcher_forget(searcher);
    searcher->tenant = tenant;
    searcher->has_searched = true;
    searcher->has_contempt = request->contempt != 0;
    table_advance_age(&searcher->table);
}

Report searcher_run(Searcher *searcher, const SearchRequest *request) {
    searcher_prepare(searcher);
    let_table(searcher, request);
    searcher->request = request;
    control_start(&searcher->control, &request->limits, request->signals);
    if (request->game) choices_make(&searcher->choices, request);
    if (request->game && searcher->choices.are_probed) searcher->control.probes = (uint64_t)searcher->choices.count;
    if (request->alone)
        run_worker(searcher, 0);
    else
        pool_run(searcher->pool, run_worker, searcher);
    return deepening_report(best_seeker(searcher), request);
}

int searcher_thread_count(const Searcher *searcher) { return pool_size(searcher->pool); }

int searcher_permille_used(const Searcher *searcher) {
    return searcher->tenant.method == SEARCH_MAXN ? wide_permille_used(&searcher->table.storage)
                                                  : table_permille_used(&searcher->table);
}

void searcher_try_policy(Searcher *searcher, Trial *trial) { searcher->table.trial = trial; }
