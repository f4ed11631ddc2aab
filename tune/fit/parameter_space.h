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
} TunedParameter;

typedef struct {
    int size;
    Dimension *dimensions;
    TunedParameter *slots;
    const BoardGame *game;
} ParameterSpace;

// Free a space whether or not making it succeeds.

// Empty, with room for the most dimensions.
bool parameter_space_allocate(ParameterSpace *space, Error *error);

// `names` is a list, split by commas, of weights and search parameters. A name may have * for any letters, or be one of
// the groups "linear", "shaping", "search" and "limits". Another game than chess has only its weights.
bool parameter_space_choose(ParameterSpace *space, const Tunables *start, const BoardGame *game, const char *names,
                            Error *error);

// Reads a user's own parameters: on each line a name, its least and greatest value, and perhaps its start and its step.
bool parameter_space_read(ParameterSpace *space, const char *path, Error *error);

void parameter_space_free(ParameterSpace *space);

bool parameter_space_has_weights(const ParameterSpace *space);
bool parameter_space_has_search_parameters(const ParameterSpace *space);
bool parameter_space_is_linear(const ParameterSpace *space);

// A copy of `base`, sharing its net, with the point's values.
Tunables parameter_space_apply(const ParameterSpace *space, const Tunables *base, const double point[]);

// A value as its dimension has it: whole, or with ten digits.
void parameter_space_write_value(Buffer *out, const ParameterSpace *space, int index, double value);

// Of the names, ranges, starts and steps.
uint64_t parameter_space_fingerprint(const ParameterSpace *space);
