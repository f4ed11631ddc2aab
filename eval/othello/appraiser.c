#define WEIGHTS_PREFIX "othello_"
#include "eval/discs/terms.h"

Text othello_default_weights(void);
const Appraiser OTHELLO_APPRAISER = {&OWN_TABLE, othello_default_weights, appraise_discs};
