// The scale of the sigmoid in a user's own units, which stands for Texel's K. It is 0 if the rows do not show it.
#pragma once

#include "tune/data/trace_file.h"

// The scale at which the file's weights best predict its results.
double trace_scale_for_weights(const TraceFile *file);

// The same where some terms have no start. They are fitted along with it, or it would take on their effect.
bool trace_scale_with_free_terms(const TraceFile *file, double *scale, Error *error);
