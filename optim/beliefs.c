#include "optim/beliefs.h"

#include "base/numbers.h"
#include "optim/method.h"

enum { EXEMPLARS = 3, ACCEPTED_ONE_IN = 5 };
// Values closer than this share of the dimension's step count as the same.
static const double SAME_VALUE = 0.125;
static const double FORGOTTEN = 1e-9; // A smaller count of occurrences becomes zero.

typedef struct {
    double value, occurrences, mean_cost;
} Exemplar;

typedef struct {
    double known, low, high;
    Exemplar exemplars[EXEMPLARS];
} GeneBeliefs;

typedef struct {
    double known, cost;
    double point[];
} Champion;

static size_t champion_size(const Beliefs *beliefs) {
    return state_for(sizeof(Champion)) + (size_t)beliefs->problem->size;
}
static size_t genes_size(const Beliefs *beliefs) {
    return (size_t)beliefs->problem->size * state_for(sizeof(GeneBeliefs));
}

size_t beliefs_size(const Beliefs *beliefs) {
    return genes_size(beliefs) + (size_t)(beliefs->context_count + beliefs->event_count) * champion_size(beliefs);
}

static GeneBeliefs *about_gene(const Beliefs *beliefs, int index) { return (GeneBeliefs *)beliefs->memory + index; }

static Champion *champion_of(const Beliefs *beliefs, BeliefKind kind, int which) {
    const size_t index = (size_t)(kind == BELIEF_DOMAIN ? which : beliefs->context_count + which);
    return (Champion *)(beliefs->memory + genes_size(beliefs) + index * champion_size(beliefs));
}

// A new value takes the place of the one seen least.
static void note_value(GeneBeliefs *gene, double value, double cost, double tolerance) {
    Exemplar *rarest = gene->exemplars;
    for (Exemplar *each = gene->exemplars; each < gene->exemplars + EXEMPLARS; each++) {
        if (each->occurrences > 0 && fabs(each->value - value) <= tolerance) {
            each->occurrences++;
            each->value += (value - each->value) / each->occurrences;
            each->mean_cost += (cost - each->mean_cost) / each->occurrences;
            return;
        }
        if (each->occurrences < rarest->occurrences) rarest = each;
    }
    *rarest = (Exemplar){value, 1, cost};
}

void beliefs_accept(Beliefs *beliefs, const Population *population, double momentum) {
    int order[MAX_POINTS] = {0};
    population_rank(population, order);
    const int accepted = max_int(population->count / ACCEPTED_ONE_IN, 1);

    for (int index = 0; index < beliefs->problem->size; index++) {
        GeneBeliefs *gene = about_gene(beliefs, index);
        for (int i = 0; i < EXEMPLARS; i++)
            gene->exemplars[i].occurrences *= gene->exemplars[i].occurrences > FORGOTTEN ? momentum : 0;
        double low = INFINITY, high = -INFINITY;
        for (int rank = 0; rank < accepted; rank++) {
            const double value = individual(population, order[rank])[index];
            note_value(gene, value, population->costs[order[rank]],
                       SAME_VALUE * beliefs->problem->dimensions[index].step);
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
        const double kept = gene->known * momentum;
        gene->low = kept * gene->low + (1 - kept) * low;
        gene->high = kept * gene->high + (1 - kept) * high;
        gene->known = 1;
    }
}

void beliefs_offer(Beliefs *beliefs, BeliefKind kind, int which, const double point[], double cost, double momentum) {
    Champion *champion = champion_of(beliefs, kind, which);
    if (champion->known > 0 && cost > champion->cost) {
        champion->cost = momentum * champion->cost + (1 - momentum) * cost;
        return;
    }
    champion->known = 1;
    champion->cost = cost;
    memcpy(champion->point, point, (size_t)beliefs->problem->size * sizeof *point);
}

// The cheaper of two exemplars, each drawn by how often it occurred.
static double good_value(const GeneBeliefs *gene, Random *random) {
    double total = 0;
    for (int i = 0; i < EXEMPLARS; i++) total += gene->exemplars[i].occurrences;
    const Exemplar *drawn[2];
    for (int draw = 0; draw < 2; draw++) {
        double ball = total * random_unit(random);
        int i = 0;
        while (i + 1 < EXEMPLARS && (ball -= gene->exemplars[i].occurrences) >= 0) i++;
        drawn[draw] = &gene->exemplars[i];
    }
    return drawn[drawn[1]->mean_cost < drawn[0]->mean_cost]->value;
}

void beliefs_guide(const Beliefs *beliefs, BeliefKind kind, int which, double genome[], int index, Random *random) {
    const GeneBeliefs *gene = about_gene(beliefs, index);
    if (kind == BELIEF_DOMAIN || kind == BELIEF_HISTORICAL) {
        const Champion *champion = champion_of(beliefs, kind, which);
        if (champion->known > 0) genome[index] = champion->point[index];
    } else if (gene->known > 0) {
        const double value = kind == BELIEF_NORMATIVE ? gene->low + (gene->high - gene->low) * random_unit(random)
                                                      : good_value(gene, random);
        // A mean of values at the range's edge can be rounded past it.
        genome[index] = dimension_clamp(&beliefs->problem->dimensions[index], value);
    }
}
