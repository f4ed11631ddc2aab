// All that is tuned or trained, and so all that sets one player apart from another.
#pragma once

#include "eval/evaluator.h"
#include "search/parameters.h"

// A plain copy shares the net, and must not outlive the original or load another.
typedef struct {
    Weights weights;
    SearchParameters parameters;
    Net *net;
    bool uses_net;
    bool net_set_aside; // By a weights file, and only until that is replaced.
} Knowledge;

enum { NET_IS_DEFAULT = true };

// The built-in values. Free it whether or not this succeeds.
bool knowledge_init(Knowledge *knowledge, Error *error);
void knowledge_free(Knowledge *knowledge);

// For both, a NULL path means the built-in values, and a failure changes nothing. A file selects its evaluation.

// Takes the built-in weights and parameters, and over them the file's. `has_weights` tells whether the file held any
// weight of the evaluation, and not only search parameters.
bool knowledge_load_weights(Knowledge *knowledge, const char *path, bool *has_weights, Error *error);
bool knowledge_load_net(Knowledge *knowledge, const char *path, Error *error);

// Takes "net" or "classical".
bool knowledge_choose_evaluation(Knowledge *knowledge, Text name, Error *error);

Evaluation knowledge_evaluation(const Knowledge *knowledge);

// Of the evaluation in use, to tell whether two are the same.
uint64_t knowledge_fingerprint(const Knowledge *knowledge);

// Of that and the search's parameters.
uint64_t knowledge_play_fingerprint(const Knowledge *knowledge);
