// The report's charts, as inline SVG.
#pragma once

#include "tune/fit/run.h"

// The colour that stands for the run of that index.
const char *chart_colour(int index);

// Each run's training or held-out curve against time. Nothing if there are no such measurements.
void chart_write_curves(Buffer *out, const char *title, const Run runs[], int run_count, bool held_out);

// How one dimension of the answer moved during the run.
void chart_write_path(Buffer *out, const Run *run, int index);

// One piece-square table in one phase, from White's side. Colours are full at `extent`.
void chart_write_squares(Buffer *out, const Weight squares[SQUARE_COUNT], bool endgame, int extent);
