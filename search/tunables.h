// All that is tuned or trained, and so all that sets one player apart from another.
#pragma once

#include "eval/evaluator.h"
#include "eval/nnue/network_file.h"
#include "eval/othello/patterns_file.h"
#include "search/games.h"
#include "search/parameters.h"

// Which values a file gave, in place of the built-in ones.
typedef struct {
    bool net, patterns, parameters;
    uint64_t parameters_fingerprint;
    bool is_parameter_given[PARAMETER_VALUES_IN(sizeof(SearchParameters))];
    bool weights[MAX_BOARD_GAMES]; // By the game that owns them.
} FromFile;

// A plain copy shares the net and the patterns, and must not outlive the original or load another.
typedef struct {
    Weights weights;
    SearchParameters parameters;
    ParameterValue game_weights[MAX_BOARD_GAMES][MAX_GAME_WEIGHTS]; // Of the other games.
    Network *net;
    bool uses_net;
    bool net_set_aside;       // By a weights file, and only until that is replaced.
    OthelloPatterns patterns; // Othello's learnt evaluation, which is chosen as the net is.
    Buffer patterns_file;
    bool uses_patterns;
    FromFile from_file;
} Tunables;

// The built-in values. Free it whether or not this succeeds.
bool tunables_init(Tunables *tunables, Error *error);
void tunables_free(Tunables *tunables);

// For these four, a NULL path means the built-in values, and a failure changes nothing. A file selects its evaluation.

// Takes the built-in weights and parameters, and over them the file's. `has_weights` tells whether the file held any
// weight of the classical chess evaluation.
bool tunables_load_weights(Tunables *tunables, const char *path, bool *has_weights, Error *error);
bool tunables_load_net(Tunables *tunables, const char *path, Error *error);
bool tunables_load_patterns(Tunables *tunables, const char *path, Error *error);
// A net or patterns, whichever the file holds.
bool tunables_load_eval_file(Tunables *tunables, const char *path, Error *error);

// The learnt evaluations, or the classical ones.
void tunables_use_net(Tunables *tunables, bool uses_net);

static inline bool tunables_has_patterns_in_use(const Tunables *tunables, const BoardGame *game) {
    return game->evaluation->has_patterns && tunables->uses_patterns;
}

// Takes "net" or "classical".
bool tunables_choose_evaluation(Tunables *tunables, Text name, Error *error);

// The values that the game's evaluation describes. As with strchr, the caller keeps them const if the tunables are.
ParameterValue *tunables_weights_of(const Tunables *tunables, const BoardGame *game);

Evaluation tunables_evaluation(const Tunables *tunables);

// Of the evaluation in use, to tell whether two are the same.
uint64_t tunables_fingerprint(const Tunables *tunables);

// Of the game's weights, and any patterns in use.
uint64_t tunables_game_fingerprint(const Tunables *tunables, const BoardGame *game);

// Of the evaluation in use, for checkpoints. So that they outlive an upgrade, the built-in net has one in every
// release.
uint64_t tunables_lasting_fingerprint(const Tunables *tunables);
