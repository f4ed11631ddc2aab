// Fuzzy logic: rules, and inference from them. Every variable runs from 0 to 100.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FUZZY_FULL = 100, MAX_VARIABLES = 24, MAX_SETS = 4, MAX_CLAUSES = 6, MAX_RULES = 200, DEFAULT_CREDIT = 50 };

typedef enum {
    FUZZY_AMOUNT, // Is none, low, medium or high.
    FUZZY_EVENT,  // Is false, partly or true.
    FUZZY_ACTION, // An amount that rules decide.
} VariableKind;

typedef struct {
    const char *name;
    VariableKind kind;
} FuzzyVariable;

// A trapezoid: membership rises from the first corner to the second, and falls from the third to the fourth.
typedef struct {
    double corners[4];
    double credit;
} FuzzySet;

typedef struct {
    uint8_t variable, set;
    bool is_negated;
    bool follows_or; // "And" binds more tightly.
} Clause;

typedef struct {
    int count;
    Clause clauses[MAX_CLAUSES];
} Clauses;

typedef struct {
    Clauses conditions, actions;
    double credit; // From 0 to 100. It is also the rule's weight against others that decide the same action.
} FuzzyRule;

typedef struct {
    const FuzzyVariable *variables;
    int variable_count, rule_count;
    FuzzySet sets[MAX_VARIABLES][MAX_SETS];
    FuzzyRule rules[MAX_RULES];
} FuzzySystem;

typedef struct {
    double activation;
    Clause decider; // The condition whose degree that is.
} Firing;

// With the default sets and no rules. The variables must outlive it.
void fuzzy_init(FuzzySystem *system, const FuzzyVariable variables[], int variable_count);

int fuzzy_set_count(VariableKind kind);
static inline double fuzzy_centre(const FuzzySet *set) { return (set->corners[1] + set->corners[2]) / 2; }

// Both take a value for each variable.
Firing fuzzy_fire(const FuzzySystem *system, const FuzzyRule *rule, const double values[]);
// Fills in the actions' values, and returns the index of the rule that acted most, or -1 if none fired.
int fuzzy_infer(const FuzzySystem *system, double values[]);
