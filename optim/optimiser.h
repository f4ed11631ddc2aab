// Runs any of the methods on any problem. The caller drives it a step at a time, and so decides when to stop, to report
// and to save. The same settings, and the same progress at each step, give the same run.
#pragma once

#include "base/files/binary.h"
#include "base/random.h"
#include "optim/problem.h"

typedef enum { COOLING_GEOMETRIC, COOLING_LINEAR, COOLING_INVERSE } Cooling;
typedef enum { GENES_REAL, GENES_INTEGER, GENES_BINARY, GENES_ORDER } GeneEncoding;
typedef enum { SELECTION_TOURNAMENT, SELECTION_ROULETTE } Selection;

enum { MAX_WALKERS = 16, MAX_POINTS = MAX_SCORED, MAX_PROBES = 64 };

typedef struct {
    uint64_t seed;
    int population;     // Individuals, the beam's width, or SPSA's points in a step.
    const double *from; // Optional. The point to go on from, in place of the dimensions' starts.
    bool random_start;  // Anywhere in the space, and not at the dimensions' starts.

    bool steepest; // Hill climbing takes the best neighbour, and not the first better one.
    int sideways;  // The moves in a row that it may make without gain.
    int64_t restarts;
    Cooling cooling;
    bool stochastic; // The beam draws its states, and does not just keep the best.
    GeneEncoding encoding;
    Selection selection;
    double spsa_step, spsa_rate; // Factors on the defaults; 0 means 1.
    bool diagonal;               // CMA-ES learns no correlations.
} OptimiserSettings;

typedef struct Optimiser Optimiser;

// How much of the optimiser's memory a method uses.
typedef struct {
    int points;
    size_t state;
    bool walks;          // Its points are walkers.
    size_t former_state; // The state's size in LAYOUT_FORMER, if it has changed; or 0.
} MemoryNeeds;

typedef struct {
    const char *name;
    int default_population;
    MemoryNeeds (*needs)(const Problem *problem, const OptimiserSettings *settings);
    void (*start)(Optimiser *optimiser); // Optional. `best` is the start, and the method's state is zero.
    void (*step)(Optimiser *optimiser, double progress);
} Method;

extern const Method ADAM_METHOD, SPSA_METHOD, HILL_METHOD, TABU_METHOD, ANNEAL_METHOD, BEAM_METHOD, GENETIC_METHOD,
    CULTURAL_METHOD, CMAES_METHOD;

enum { METHOD_COUNT = 9 };
extern const Method *const METHODS[METHOD_COUNT];

struct Optimiser {
    const Method *method;
    const Problem *problem;
    OptimiserSettings settings;
    MemoryNeeds needs;
    double
        *scratch; // Room for MAX_PROBES points and the method's own again, with costs. Nothing in it outlasts a step.

    // All that a step depends on, which is what is saved.
    Random random;
    int64_t steps, moves, evaluations;
    bool finished; // The method can get no further.
    // The answer so far. Under noise it is the method's current point, since the best score may be luck.
    double best_cost, *best;
    double *points, *costs, *state;
};

// A population of 0 means the method's default. Free the optimiser whether or not this succeeds.
bool optimiser_init(Optimiser *optimiser, const Method *method, const Problem *problem, OptimiserSettings settings,
                    Error *error);
void optimiser_free(Optimiser *optimiser);

// `progress` runs from 0 to 1 over the budget, and drives every schedule.
void optimiser_step(Optimiser *optimiser, double progress);

// The former layout is that of tuning checkpoints before version 3.
typedef enum { LAYOUT_CURRENT, LAYOUT_FORMER } SavedLayout;

// Restoring needs an optimiser made with the same method, problem and settings.
void optimiser_save(const Optimiser *optimiser, Buffer *out);
bool optimiser_restore(Optimiser *optimiser, BinaryReader *in, SavedLayout layout);
