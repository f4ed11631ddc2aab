#define WEIGHTS_PREFIX "othello_"
#include "eval/discs/terms.h"

Text othello_default_weights(void);
const GameEvaluation OTHELLO_EVALUATION = {&OWN_TABLE, othello_default_weights, evaluate_discs, .has_patterns = true};
