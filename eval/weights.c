#include "eval/weights.h"

enum { VALUE_SIZE = sizeof(ParameterValue) };
#define VALUES_IN(bytes) ((int)(bytes) / VALUE_SIZE)
#define PLACE_OF(member) VALUES_IN(offsetof(Weights, member)), VALUES_IN(sizeof(((Weights *)NULL)->member))

static const Parameter PARAMETERS[] = {
#define WEIGHT(name, shape, meaning) {#name, meaning, PLACE_OF(linear.name), 2, -WEIGHT_LIMIT, WEIGHT_LIMIT},
#define SHAPING(name, shape, min, max, meaning) {#name, meaning, PLACE_OF(shaping.name), 1, min, max},
#include "eval/weights.def"
};

const ParameterTable WEIGHT_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS), VALUES_IN(sizeof(Weights))};
