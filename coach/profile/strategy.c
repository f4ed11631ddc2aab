#include "coach/profile/strategy.h"

#include "optim/fuzzy/fuzzy_text.h"

static const FuzzyVariable VARIABLES[STRATEGY_VARIABLE_COUNT] = {
    {"lead", FUZZY_AMOUNT},     {"deficit", FUZZY_AMOUNT},  {"rise", FUZZY_AMOUNT},  {"fall", FUZZY_AMOUNT},
    {"errors", FUZZY_AMOUNT},   {"progress", FUZZY_AMOUNT}, {"hurry", FUZZY_AMOUNT}, {"calm", FUZZY_AMOUNT},
    {"missed", FUZZY_EVENT},    {"ease", FUZZY_ACTION},     {"press", FUZZY_ACTION}, {"sharpen", FUZZY_ACTION},
    {"simplify", FUZZY_ACTION}, {"offer", FUZZY_ACTION},
};

// Late in the game the engine stops easing off, so that games are decided.
static const char *const FIRST_RULES[] = {
    "if lead is low and progress is not high then ease is medium",
    "if lead is medium and progress is not high then ease is high",
    "if lead is high and progress is not high then ease is high",
    "if lead is not none and calm is high and progress is not high then offer is high",
    "if lead is high and progress is high then simplify is high",
    "if deficit is low then press is high",
    "if deficit is medium then press is high",
    "if deficit is high then press is high and sharpen is high",
    "if fall is high and lead is none then press is high",
    "if rise is high and deficit is none then offer is medium",
    "if errors is high and deficit is none then ease is high",
    "if missed is true and deficit is none then offer is medium",
    "if hurry is high then simplify is medium",
    "if lead is none and deficit is none and progress is not high then press is medium and sharpen is low",
};

void strategy_init(FuzzySystem *system) {
    fuzzy_init(system, VARIABLES, STRATEGY_VARIABLE_COUNT);
    Error impossible;
    for (size_t i = 0; i < COUNT_OF(FIRST_RULES); i++) fuzzy_read_rule(system, text_of(FIRST_RULES[i]), &impossible);
}
