#define WEIGHTS_PREFIX "rolit_"
#include "eval/discs/terms.h"

Text rolit_default_weights(void);
const Appraiser ROLIT_APPRAISER = {&OWN_TABLE, rolit_default_weights, appraise_discs};
