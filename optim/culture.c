#include "optim/culture.h"

#include <string.h>

#include "base/numbers.h"

static const double MOMENTUM = 0.7, REPLAY_CHANCE = 0.25, MUTATION_STRENGTH = 1;

static Beliefs beliefs_of(Culture *culture) {
    return (Beliefs){culture->problem, culture->context_count, culture->event_count, culture->beliefs};
}

size_t culture_belief_count(const Culture *culture) {
    return beliefs_size(&(Beliefs){culture->problem, culture->context_count, culture->event_count, NULL});
}

static size_t traits_size(const Culture *culture) { return (size_t)culture->problem->size * sizeof(double); }

// The individual with these traits, or else a new one, which may replace the least fit.
static Individual *find_individual(Culture *culture, int context, const double traits[]) {
    Individual *people = culture->people[context], *place = people;
    for (Individual *each = people; each < people + culture->counts[context]; each++) {
        if (memcmp(each->traits, traits, traits_size(culture)) == 0) return each;
        if (each->fitness < place->fitness) place = each;
    }
    if (culture->counts[context] < PEOPLE_IN_A_CONTEXT) place = &people[culture->counts[context]++];
    *place = (Individual){0};
    memcpy(place->traits, traits, traits_size(culture));
    return place;
}

void culture_tell(Culture *culture, int context, const double traits[], double fitness, const double events[]) {
    Individual *played = find_individual(culture, context, traits);
    played->fitness += (fitness - played->fitness) / ++played->plays;

    double points[PEOPLE_IN_A_CONTEXT * MAX_TRAITS], costs[PEOPLE_IN_A_CONTEXT];
    const Population population = {
        {.problem = culture->problem}, .count = culture->counts[context], .points = points, .costs = costs};
    for (int i = 0; i < population.count; i++) {
        memcpy(individual(&population, i), culture->people[context][i].traits, traits_size(culture));
        costs[i] = -culture->people[context][i].fitness;
    }
    Beliefs beliefs = beliefs_of(culture);
    beliefs_accept(&beliefs, &population, MOMENTUM);
    beliefs_offer(&beliefs, BELIEF_DOMAIN, context, traits, -played->fitness, MOMENTUM);
    for (int event = 0; event < culture->event_count; event++)
        if (!isnan(events[event]))
            beliefs_offer(&beliefs, BELIEF_HISTORICAL, event, traits, 1 - events[event], MOMENTUM);
}

static const Individual *fittest_of(const Culture *culture, int context, int draws, Random *random) {
    const Individual *fittest = NULL;
    for (int i = 0; i < draws || !fittest; i++) {
        const Individual *drawn = &culture->people[context][random_below(random, culture->counts[context])];
        if (!fittest || drawn->fitness > fittest->fitness) fittest = drawn;
    }
    return fittest;
}

static void breed(Culture *culture, int context, int wanted_event, Random *random, double traits[]) {
    const Problem *problem = culture->problem;
    const int count = culture->counts[context];
    const Breeder breeder = {problem, GENES_REAL, random};
    if (count > 1) {
        const Individual *mother = fittest_of(culture, context, 2, random),
                         *father = fittest_of(culture, context, 2, random);
        genes_cross(&breeder, mother->traits, father->traits, traits);
    }
    const BeliefKind kind = (BeliefKind)random_below(random, BELIEF_HISTORICAL + 1);
    const Beliefs beliefs = beliefs_of(culture);
    beliefs_guide(&beliefs, kind, kind == BELIEF_DOMAIN ? context : wanted_event, traits,
                  random_below(random, problem->size), random);
    gene_mutate(&breeder, traits, random_below(random, problem->size), MUTATION_STRENGTH);
}

void culture_ask(Culture *culture, int context, int wanted_event, Random *random, double traits[]) {
    const Problem *problem = culture->problem;
    const int count = culture->counts[context];
    if (count > 1 && random_unit(random) < REPLAY_CHANCE)
        memcpy(traits, fittest_of(culture, context, 2 * count, random)->traits, traits_size(culture));
    else
        breed(culture, context, wanted_event, random, traits);
    for (int i = 0; i < problem->size; i++)
        traits[i] = without_minus_zero(dimension_fit(&problem->dimensions[i], traits[i]));
}
