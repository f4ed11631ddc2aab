#include "optim/fuzzy/classifier.h"

#include <string.h>

#include "base/numbers.h"

enum { BREEDING_ATTEMPTS = 20, CONDITIONS_OF_A_CHILD = 3 };
static const double PAYMENT_RATE = 0.02, SHIFT_RATE = 0.002, JOINING_CHANCE = 0.7;
// A child must earn its place before it outweighs, or outlives, a proven rule.
static const double INHERITED_SHARE = 0.6;

// Corners at the ends of the scale stay there, so that no value is left uncovered.
static void shift_set(FuzzySet *set, double shift) {
    for (int i = 0; i < 4; i++)
        if (set->corners[i] > 0 && set->corners[i] < FUZZY_FULL)
            set->corners[i] = clamp_real(set->corners[i] + shift, 1, FUZZY_FULL - 1);
}

void classifier_reward(FuzzySystem *system, const double values[], double reward) {
    Firing firings[MAX_RULES];
    double total = 0;
    for (int i = 0; i < system->rule_count; i++)
        total += (firings[i] = fuzzy_fire(system, &system->rules[i], values)).activation;
    for (int i = 0; i < system->rule_count; i++) {
        if (firings[i].activation <= 0) continue;
        const double share = firings[i].activation / total;
        system->rules[i].credit += PAYMENT_RATE * share * (reward - system->rules[i].credit);

        const Clause decider = firings[i].decider;
        FuzzySet *set = &system->sets[decider.variable][decider.set];
        const double surprise = (reward - set->credit) / DEFAULT_CREDIT;
        set->credit += PAYMENT_RATE * share * (reward - set->credit);
        if (!decider.is_negated)
            shift_set(set, SHIFT_RATE * share * surprise * (values[decider.variable] - fuzzy_centre(set)));
    }
}

static const FuzzyRule *choose_parent(const FuzzySystem *system, Random *random) {
    const FuzzyRule *first = &system->rules[random_below(random, system->rule_count)];
    const FuzzyRule *second = &system->rules[random_below(random, system->rule_count)];
    return first->credit >= second->credit ? first : second;
}

// Adds the clauses about variables that are not yet mentioned, and says whether there were any.
static bool join(Clauses *clauses, const Clauses *more, int most) {
    const int count_before = clauses->count;
    for (int i = 0; i < more->count && clauses->count < most && !more->clauses[i].follows_or; i++) {
        bool is_new = true;
        for (int own = 0; own < clauses->count; own++)
            is_new &= clauses->clauses[own].variable != more->clauses[i].variable;
        if (is_new) clauses->clauses[clauses->count++] = more->clauses[i];
    }
    return clauses->count > count_before;
}

static bool are_same(const Clauses *a, const Clauses *b) {
    return a->count == b->count && memcmp(a->clauses, b->clauses, (size_t)a->count * sizeof(Clause)) == 0;
}

static bool try_breeding(const FuzzySystem *system, Random *random, FuzzyRule *child) {
    const FuzzyRule *mother = choose_parent(system, random), *father = choose_parent(system, random);
    *child = (FuzzyRule){mother->conditions, father->actions, INHERITED_SHARE * (mother->credit + father->credit) / 2};
    if (random_unit(random) < JOINING_CHANCE) {
        if (!join(&child->conditions, &father->conditions, CONDITIONS_OF_A_CHILD)) return false;
        join(&child->actions, &mother->actions, 2);
    }
    for (const FuzzyRule *rule = system->rules; rule < system->rules + system->rule_count; rule++)
        if (are_same(&rule->conditions, &child->conditions) && are_same(&rule->actions, &child->actions)) return false;
    return true;
}

void classifier_breed(FuzzySystem *system, int room, Random *random) {
    for (int attempt = 0; attempt < BREEDING_ATTEMPTS && system->rule_count > 1; attempt++) {
        FuzzyRule child;
        if (!try_breeding(system, random, &child)) continue;
        int weakest = 0;
        for (int i = 1; i < system->rule_count; i++)
            if (system->rules[i].credit < system->rules[weakest].credit) weakest = i;
        const bool is_full = system->rule_count >= room || system->rule_count == MAX_RULES;
        system->rules[is_full ? weakest : system->rule_count++] = child;
        return;
    }
}
