#define WEIGHTS_PREFIX "rolit_"
#include "eval/discs/terms.h"

Text rolit_default_weights(void);
const GameEvaluation ROLIT_EVALUATION = {&OWN_TABLE, rolit_default_weights, .evaluate = evaluate_discs};
