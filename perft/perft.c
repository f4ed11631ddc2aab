#include "perft/perft.h"

#include "base/memory.h"
#include "boards/chess/movegen.h"
#include "boards/chess/rules.h"

// A cached count is two words: the whole key, and the count above the depth.
enum { CACHE_ENTRY_WORDS = 2, DEPTH_BITS = 8, DEPTH_MASK = (1 << DEPTH_BITS) - 1, MIN_CACHED_DEPTH = 2 };

typedef struct {
    Perft *perft;
    const Rules *rules;
    const State *root;
    int depth;
    PerftResult *result;
    atomic_int next_move;
} Division;

bool perft_init(Perft *perft, int threads, size_t cache_mebibytes, Error *error) {
    *perft = (Perft){.pool = pool_create(threads, error), .cache.shared = threads > 1};
    if (!perft->pool || (cache_mebibytes && !buckets_resize(&perft->cache, cache_mebibytes * MEBIBYTE, error))) {
        perft_free(perft);
        return false;
    }
    if (cache_mebibytes) buckets_clear(&perft->cache, perft->pool);
    return true;
}

void perft_free(Perft *perft) {
    pool_destroy(perft->pool);
    buckets_free(&perft->cache);
    perft->pool = NULL;
}

static bool stopped(const Perft *perft) {
    return perft->stop && atomic_load_explicit(perft->stop, memory_order_relaxed);
}

// Nearly all the time is spent here, two plies from the leaves. The last ply is bulk counted, not played.
static FLATTEN uint64_t count_two_plies(const Board *board) {
    MoveList legal;
    movegen_legal(board, &legal);
    uint64_t leaves = 0;
    for (int i = 0; i < legal.count; i++) {
        Board next;
        board_play(&next, board, legal.moves[i]);
        leaves += (uint64_t)movegen_count(&next);
    }
    return leaves;
}

static uint64_t count_plainly(const Perft *perft, const Board *board, int depth) {
    if (depth == 2) return count_two_plies(board);
    if (depth < 2) return depth ? (uint64_t)movegen_count(board) : 1;
    MoveList legal;
    movegen_legal(board, &legal);
    uint64_t leaves = 0;
    for (int i = 0; i < legal.count && !stopped(perft); i++) {
        Board next;
        board_play(&next, board, legal.moves[i]);
        leaves += count_plainly(perft, &next, depth - 1);
    }
    return leaves;
}

static bool cache_find(const Buckets *cache, Key key, int depth, uint64_t *leaves) {
    BucketAccess access = buckets_locate(cache, key);
    bucket_begin_read(&access);
    for (int word = 0; word < BUCKET_WORDS; word += CACHE_ENTRY_WORDS) {
        const uint64_t contents = bucket_load(access.bucket, word + 1);
        if (bucket_load(access.bucket, word) != key || (int)(contents & DEPTH_MASK) != depth) continue;
        *leaves = contents >> DEPTH_BITS;
        return bucket_end_read(&access);
    }
    return false;
}

// The smallest count is replaced, since it is the cheapest to repeat.
static void cache_store(const Buckets *cache, Key key, int depth, uint64_t leaves) {
    BucketAccess access = buckets_locate(cache, key);
    if (leaves >> (64 - DEPTH_BITS) || !bucket_begin_write(&access)) return;
    int smallest = 0;
    for (int word = CACHE_ENTRY_WORDS; word < BUCKET_WORDS; word += CACHE_ENTRY_WORDS)
        if (bucket_load(access.bucket, word + 1) < bucket_load(access.bucket, smallest + 1)) smallest = word;
    bucket_store(access.bucket, smallest, key);
    bucket_store(access.bucket, smallest + 1, leaves << DEPTH_BITS | (uint64_t)depth);
    bucket_end_write(&access);
}

static uint64_t count_after(const Perft *perft, const Position *parent, Move move, int depth) {
    Position position;
    position_play(&position, parent, move);
    if (!perft->cache.count || depth < MIN_CACHED_DEPTH) return count_plainly(perft, &position.board, depth);

    uint64_t leaves = 0;
    if (cache_find(&perft->cache, position.key, depth, &leaves)) return leaves;
    if (depth == MIN_CACHED_DEPTH) {
        leaves = count_plainly(perft, &position.board, depth);
    } else {
        MoveList legal;
        movegen_legal(&position.board, &legal);
        for (int i = 0; i < legal.count; i++)
            buckets_prefetch(&perft->cache, position_likely_key(&position, legal.moves[i]));
        leaves = 0;
        for (int i = 0; i < legal.count && !stopped(perft); i++)
            leaves += count_after(perft, &position, legal.moves[i], depth - 1);
    }
    if (!stopped(perft)) cache_store(&perft->cache, position.key, depth, leaves);
    return leaves;
}

static uint64_t count_by_rules(const Perft *perft, const Rules *rules, const State *parent, Move move, int depth) {
    if (depth == 0) return 1;
    State state;
    rules->play(&state, parent, move);
    MoveList legal;
    rules->list_moves(&state, &legal);
    if (!legal.count) return rules->perft_counts_endings;
    if (depth == 1) return (uint64_t)legal.count;

    uint64_t leaves = 0;
    if (perft->cache.count && cache_find(&perft->cache, rules->key(&state), depth, &leaves)) return leaves;
    leaves = 0;
    for (int i = 0; i < legal.count && !stopped(perft); i++)
        leaves += count_by_rules(perft, rules, &state, legal.moves[i], depth - 1);
    if (perft->cache.count && !stopped(perft)) cache_store(&perft->cache, rules->key(&state), depth, leaves);
    return leaves;
}

static void count_first_moves(void *context, int thread_index) {
    (void)thread_index;
    Division *division = context;
    const Perft *perft = division->perft;
    PerftResult *result = division->result;
    for (int i; (i = atomic_fetch_add(&division->next_move, 1)) < result->moves.count;) {
        const Move move = result->moves.moves[i];
        result->counts[i] = division->rules == &CHESS_RULES
                                ? count_after(perft, &chess_of(division->root)->position, move, division->depth - 1)
                                : count_by_rules(perft, division->rules, division->root, move, division->depth - 1);
    }
}

bool perft_count_game(Perft *perft, const Rules *rules, const State *state, int depth, PerftResult *result) {
    result->total = depth == 0;
    result->moves.count = 0;
    if (depth == 0) return true;

    rules_list_root_moves(rules, state, &result->moves);
    result->total = !result->moves.count && rules->perft_counts_endings;
    Division division = {.perft = perft, .rules = rules, .root = state, .depth = depth, .result = result};
    pool_run(perft->pool, count_first_moves, &division);
    for (int i = 0; i < result->moves.count; i++) result->total += result->counts[i];
    return !stopped(perft);
}

bool perft_count(Perft *perft, const Position *position, int depth, PerftResult *result) {
    State state;
    chess_set(&state, position);
    return perft_count_game(perft, &CHESS_RULES, &state, depth, result);
}
