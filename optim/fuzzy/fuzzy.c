#include "optim/fuzzy/fuzzy.h"

#include <math.h>
#include <string.h>

static const FuzzySet AMOUNTS[MAX_SETS] = {{{0, 0, 3, 12}, DEFAULT_CREDIT},
                                           {{3, 12, 25, 40}, DEFAULT_CREDIT},
                                           {{25, 40, 55, 70}, DEFAULT_CREDIT},
                                           {{55, 70, 100, 100}, DEFAULT_CREDIT}};
static const FuzzySet EVENTS[MAX_SETS] = {
    {{0, 0, 20, 40}, DEFAULT_CREDIT}, {{20, 40, 60, 80}, DEFAULT_CREDIT}, {{60, 80, 100, 100}, DEFAULT_CREDIT}};

void fuzzy_init(FuzzySystem *system, const FuzzyVariable variables[], int variable_count) {
    *system = (FuzzySystem){.variables = variables, .variable_count = variable_count};
    for (int i = 0; i < variable_count; i++)
        memcpy(system->sets[i], variables[i].kind == FUZZY_EVENT ? EVENTS : AMOUNTS, sizeof AMOUNTS);
}

int fuzzy_set_count(VariableKind kind) { return kind == FUZZY_EVENT ? MAX_SETS - 1 : MAX_SETS; }

static double membership_of(const FuzzySet *set, double value) {
    const double *corners = set->corners;
    if (value < corners[1]) return value <= corners[0] ? 0 : (value - corners[0]) / (corners[1] - corners[0]);
    if (value > corners[2]) return value >= corners[3] ? 0 : (corners[3] - value) / (corners[3] - corners[2]);
    return 1;
}

Firing fuzzy_fire(const FuzzySystem *system, const FuzzyRule *rule, const double values[]) {
    const Clause *end = rule->conditions.clauses + rule->conditions.count;
    Firing best = {0}, group = {.activation = INFINITY};
    for (const Clause *clause = rule->conditions.clauses; clause < end; clause++) {
        const double membership = membership_of(&system->sets[clause->variable][clause->set], values[clause->variable]);
        const double degree = clause->is_negated ? 1 - membership : membership;
        if (degree < group.activation) group = (Firing){degree, *clause};
        if (clause + 1 < end && !clause[1].follows_or) continue;
        if (group.activation > best.activation) best = group;
        group.activation = INFINITY;
    }
    return best;
}

// An action is the mean of the sets that the rules name for it. Rules that fire faintly leave it nearer nothing.
int fuzzy_infer(const FuzzySystem *system, double values[]) {
    double sums[MAX_VARIABLES] = {0}, weights[MAX_VARIABLES] = {0}, heaviest = 0;
    int strongest = -1;
    for (int i = 0; i < system->rule_count; i++) {
        const FuzzyRule *rule = &system->rules[i];
        const double weight = fuzzy_fire(system, rule, values).activation * rule->credit / DEFAULT_CREDIT;
        if (weight > heaviest) strongest = i;
        heaviest = fmax(heaviest, weight);
        for (const Clause *action = rule->actions.clauses; action < rule->actions.clauses + rule->actions.count;
             action++) {
            sums[action->variable] += weight * fuzzy_centre(&system->sets[action->variable][action->set]);
            weights[action->variable] += weight;
        }
    }
    for (int i = 0; i < system->variable_count; i++)
        if (system->variables[i].kind == FUZZY_ACTION) values[i] = sums[i] / fmax(weights[i], 1);
    return strongest;
}
