// The flags that say how to read rows of labelled positions, for every command that reads them.
#pragma once

#include "base/cli/program.h"
#include "tune/data/label_options.h"

extern const char *const SCORE_UNITS[], *const POINTS_OF_VIEW[], *const DECIMAL_MARKS[];

#define FLAGS_OF_LABELS                                                                                                \
    FLAGS_FOR("Reading rows of text"),                                                                                 \
        FLAG_STRING("fen-column", "NAME|N", "the column of positions, by its header or counted from 1"),               \
        FLAG_STRING("score-column", "NAME|N", "the column of scores, or none (also for PGN)"),                         \
        FLAG_STRING("result-column", "NAME|N", "the column of results, or none"),                                      \
        FLAG_ONE_OF("score-unit", SCORE_UNITS, "the unit of the scores"),                                              \
        FLAG_ONE_OF("score-view", POINTS_OF_VIEW, "whose scores they are (default white; for ce and PGN, mover)"),     \
        FLAG_STRING("result-values", "W,D,L", "how a win, a draw and a loss are written (default 1,0.5,0)"),           \
        FLAG_ONE_OF("result-view", POINTS_OF_VIEW, "whose results they are (default white)"),                          \
        FLAG_ONE_OF("decimal-mark", DECIMAL_MARKS, "which of the two marks decimals; the other marks thousands")

// The options point into the arguments. A failure is one of usage.
bool label_flags_read(const Arguments *arguments, LabelOptions *options, Error *error);
