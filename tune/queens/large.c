#include "tune/queens/large.h"

#include <stdlib.h>

// Tries to find a free square for a queen at the start, and to find a partner for one in conflict.
enum { PLACING_TRIES = 200, MENDING_TRIES = 2000 };

// The rows are always a permutation, so only diagonals can clash.
typedef struct {
    int32_t size, *rows;
    int32_t *rising, *falling; // The queens on each diagonal.
    Random random;
} Queens;

static int32_t on_diagonals(const Queens *queens, int32_t column, int32_t row) {
    return queens->rising[row + queens->size - column] + queens->falling[row + column];
}

// Puts a column's queen on its diagonals, or with -1 takes it off.
static void mark(Queens *queens, int32_t column, int32_t change) {
    queens->rising[queens->rows[column] + queens->size - column] += change;
    queens->falling[queens->rows[column] + column] += change;
}

static void swap_rows(Queens *queens, int32_t a, int32_t b) {
    const int32_t held = queens->rows[a];
    queens->rows[a] = queens->rows[b];
    queens->rows[b] = held;
}

static void place_greedily(Queens *queens) {
    for (int32_t i = 0; i < 2 * queens->size; i++) queens->rising[i] = queens->falling[i] = 0;
    for (int32_t column = 0; column < queens->size; column++) {
        int32_t other = column;
        for (int tries = 0; tries < PLACING_TRIES; tries++) {
            other = column + random_below(&queens->random, queens->size - column);
            if (on_diagonals(queens, column, queens->rows[other]) == 0) break;
        }
        swap_rows(queens, column, other);
        mark(queens, column, 1);
    }
}

static bool is_attacked(const Queens *queens, int32_t column) {
    return on_diagonals(queens, column, queens->rows[column]) > 2;
}

static void exchange(Queens *queens, int32_t a, int32_t b) {
    mark(queens, a, -1);
    mark(queens, b, -1);
    swap_rows(queens, a, b);
    mark(queens, a, 1);
    mark(queens, b, 1);
}

// Looks for a swap after which neither queen is attacked, so that no queen repaired before is disturbed.
static bool repair(Queens *queens, int32_t column) {
    for (int tries = 0; tries < MENDING_TRIES; tries++) {
        const int32_t other = random_below(&queens->random, queens->size);
        if (other == column) continue;
        exchange(queens, column, other);
        if (!is_attacked(queens, column) && !is_attacked(queens, other)) return true;
        exchange(queens, column, other);
    }
    return false;
}

static bool repair_all(Queens *queens, int64_t *swaps) {
    *swaps = 0;
    for (int32_t column = 0; column < queens->size; column++) {
        if (!is_attacked(queens, column)) continue;
        if (!repair(queens, column)) return false;
        ++*swaps;
    }
    return true;
}

bool queens_solve(int32_t size, int32_t rows[], uint64_t seed, int64_t *swaps, Error *error) {
    if (size == 2 || size == 3) return FAIL(error, "%d queens have no solution", size);
    Queens queens = {
        size, rows, calloc(2 * (size_t)size, sizeof(int32_t)), calloc(2 * (size_t)size, sizeof(int32_t)), {seed}};
    const bool ready = queens.rising && queens.falling;
    for (int32_t column = 0; column < size; column++) rows[column] = column;
    for (bool solved = false; ready && !solved; solved = repair_all(&queens, swaps)) place_greedily(&queens);
    free(queens.rising);
    free(queens.falling);
    return ready || FAIL(error, "out of memory");
}

bool queens_verify(int32_t size, const int32_t rows[], Error *error) {
    // A flag for each row, then for each diagonal of the two directions.
    bool *taken = calloc(5 * (size_t)size, sizeof *taken);
    if (!taken) return FAIL(error, "out of memory");
    int64_t column = 0;
    for (; column < size && rows[column] >= 0 && rows[column] < size; column++) {
        bool *row = &taken[rows[column]], *falling = row + size + column, *rising = row + 4 * (int64_t)size - column;
        if (*row || *falling || *rising) break;
        *row = *falling = *rising = true;
    }
    free(taken);
    return column == size || FAIL(error, "the queen in column %d is attacked, or off the board", (int)column + 1);
}
