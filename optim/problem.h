// What an optimiser is given: a space of points, and ways to find their costs. A point is one double for each
// dimension; several points lie one after another. Lower costs are better.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

// The cost of a point that could not be scored. It is finite, so that differences of costs stay numbers.
#define WORST_COST 1e30

// The most points that are scored in one call.
enum { MAX_SCORED = 1024 };
enum { GAMES_IN_A_PAIR = 2 };

typedef enum {
    DIMENSION_REAL,
    DIMENSION_INTEGER,
    DIMENSION_CHOICE, // Alternatives, none nearer than another. If one dimension is such, all must be, and alike.
} DimensionKind;

// Whose gains SPSA follows in a dimension. Those of other tuners count games, so they need a problem with `contrast`.
typedef enum {
    SCHEDULE_OWN,
    SCHEDULE_OPENBENCH,       // The step is C_end, and the rate is R_end.
    SCHEDULE_WEATHER_FACTORY, // The step is the perturbation at the first game.
} GainSchedule;

typedef struct {
    DimensionKind kind;
    double min, max, start;
    double step; // A change that matters, but not too much.
    GainSchedule schedule;
    double rate; // For OpenBench's schedule.
} Dimension;

// The nearest value within the range; the least for one that is no number.
static inline double dimension_clamp(const Dimension *dimension, double value) {
    return value > dimension->max ? dimension->max : value > dimension->min ? value : dimension->min;
}

// The nearest value that the dimension allows.
static inline double dimension_fit(const Dimension *dimension, double value) {
    value = dimension_clamp(dimension, value);
    return dimension->kind == DIMENSION_REAL ? value : nearbyint(value);
}

// A walker is a point that moves one dimension at a time. A probe asks what such a move would cost.
typedef struct {
    int walker, index;
    double value;
    double cost; // Of the whole point after the move.
} Probe;

// For a problem that can evaluate a move faster than a whole point, by keeping state for each walker.
typedef struct {
    double (*place)(void *context, int walker, const double point[]); // Returns its cost.
    void (*probe)(void *context, const double walkers[], Probe probes[], int count);
    void (*move)(void *context, const double walkers[], const Probe *probe); // Before the point itself changes.
    void (*copy)(void *context, int to, int from);
} IncrementalCost;

typedef struct {
    int size;
    const Dimension *dimensions;
    void *context;

    // A noisy problem scores all points of one round with common random numbers, such as the same openings.
    void (*score)(void *context, const double points[], int count, uint64_t round, double costs[]);
    bool is_noisy;
    bool scores_samples; // `score` is noisy, since each round sees only a sample of the data; but `incremental` is
                         // exact.
    bool has_goal;       // A cost of zero cannot be bettered, and ends the run.

    // All optional.
    const IncrementalCost *incremental;
    // For a noisy problem of games. The two points of each pair play a game pair, which tells more than scoring both
    // would. Its difference is the first's losses less its wins, for each game.
    void (*contrast)(void *context, const double pairs[], int pair_count, uint64_t round, double differences[]);
    // The gradient on the round's batch of data.
    void (*gradient)(void *context, const double point[], uint64_t round, float gradient[]);
    double gradient_scale; // What a step down the gradient is multiplied by, for the dimensions' units. 0 means 1.
} Problem;
