// Enroque's own weights and search parameters as a space to tune.
#pragma once

#include "search/tunables.h"
#include "tune/parameters/parameter_space.h"

// `names` is a list, split by commas, of weights and search parameters. A name may have * for any letters, or be one of
// the groups "linear", "shaping", "search", "limits", "style" and "net". Another game than chess has only its
// weights. Free the space whether or not this succeeds.
bool parameter_space_choose(ParameterSpace *space, const Tunables *start, const BoardGame *game, const char *names,
                            Error *error);

static inline bool parameter_space_is_net(const ParameterSpace *space) { return space->slots[0].owner == OWNER_NET; }
bool parameter_space_has_weights(const ParameterSpace *space);
bool parameter_space_has_search_parameters(const ParameterSpace *space);
bool parameter_space_has_search_parameters_before(const ParameterSpace *space, int offset);
bool parameter_space_is_linear(const ParameterSpace *space);

// A point as a player has it.
typedef struct {
    Tunables tunables;
    Network *net;    // If the point changes the net.
    Buffer commands; // For a UCI engine: "setoption" lines.
} Candidate;

// The candidate is `base` with the point's values. False if memory ran out; it is then still fit to play. Free it in
// any case.
bool parameter_space_apply(const ParameterSpace *space, const Tunables *base, const double point[],
                           Candidate *candidate);
void candidate_free(Candidate *candidate);

// The point at which the tunables stand, in a space without the net's values.
void parameter_space_point_of(const ParameterSpace *space, const Tunables *tunables, double point[]);
