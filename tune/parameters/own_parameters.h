// Enroque's own weights and search parameters as a space to tune.
#pragma once

#include "search/tunables.h"
#include "tune/parameters/parameter_space.h"

// `names` is a list, split by commas, of weights and search parameters. A name may have * for any letters, or be one of
// the groups "linear", "shaping", "search", "limits" and "style". Another game than chess has only its
// weights. Free the space whether or not this succeeds.
bool parameter_space_choose(ParameterSpace *space, const Tunables *start, const BoardGame *game, const char *names,
                            Error *error);

bool parameter_space_has_weights(const ParameterSpace *space);
bool parameter_space_has_search_parameters(const ParameterSpace *space);
bool parameter_space_has_search_parameters_before(const ParameterSpace *space, int offset);
bool parameter_space_is_linear(const ParameterSpace *space);

// A copy of `base`, sharing its net, with the point's values.
Tunables parameter_space_apply(const ParameterSpace *space, const Tunables *base, const double point[]);

// The reverse: the point at which the tunables stand.
void parameter_space_point_of(const ParameterSpace *space, const Tunables *tunables, double point[]);
