// The values being tuned: their names and ranges, and where those of Enroque's own go.
#pragma once

#include "optim/problem.h"
#include "search/tunables.h"

enum { MAX_DIMENSIONS = 4096, STEPS_IN_A_RANGE = 16 };

typedef enum { OWNER_CHESS, OWNER_SEARCH, OWNER_OTHER_GAME } SlotOwner;

typedef struct {
    char name[64]; // As in "material[2].end".
    SlotOwner owner;
    int offset; // Among the owner's values.
} Slot;

typedef struct {
    int size;
    Dimension *dimensions;
    Slot *slots;
    const BoardGame *game;
} Space;

// Free a space whether or not making it succeeds.

// Empty, with room for the most dimensions.
bool space_allocate(Space *space, Error *error);

// `names` is a list, split by commas, of weights and search parameters. A name may have * for any letters, or be one of
// the groups "linear", "shaping" and "search" (which leaves out the switches). Another game than chess has only its
// weights.
bool space_choose(Space *space, const Tunables *start, const BoardGame *game, const char *names, Error *error);

// Reads a user's own parameters: on each line a name, its least and greatest value, and perhaps its start and its step.
bool space_read(Space *space, const char *path, Error *error);

void space_free(Space *space);

bool space_has_weights(const Space *space);
bool space_has_search_parameters(const Space *space);
bool space_is_linear(const Space *space);

// A copy of `base`, sharing its net, with the point's values.
Tunables space_apply(const Space *space, const Tunables *base, const double point[]);

// A value as its dimension has it: whole, or with ten digits.
void space_write_value(Buffer *out, const Space *space, int index, double value);

// Of the names, ranges, starts and steps.
uint64_t space_fingerprint(const Space *space);
