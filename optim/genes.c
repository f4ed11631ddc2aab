#include "optim/genes.h"

#include "base/numbers.h"

enum { CODES = 1 << GENE_BITS, BINARY_RANGE_IN_STEPS = 32 };
// How far beyond either parent a real child may lie, which keeps a population from only shrinking.
static const double OVERSHOOT = 0.25;

double gene_decode(unsigned code, double low, double high) { return low + (double)code / CODES * (high - low); }

typedef struct {
    double low, high;
} Span;

static Span coded_span(const Dimension *dimension) {
    const double reach = BINARY_RANGE_IN_STEPS * dimension->step;
    const double low = fmax(dimension->min, dimension->start - reach),
                 high = fmin(dimension->max, dimension->start + reach);
    return dimension->kind == DIMENSION_REAL ? (Span){low, high} : (Span){low - 0.5, high + 0.5};
}

static unsigned encode(const Dimension *dimension, double value) {
    const Span span = coded_span(dimension);
    return (unsigned)clamp_real(round((value - span.low) / (span.high - span.low) * CODES), 0, CODES - 1);
}

static double decode(const Dimension *dimension, unsigned code) {
    const Span span = coded_span(dimension);
    return dimension_fit(dimension, gene_decode(code, span.low, span.high));
}

static void cross_bits(const Breeder *breeder, const double mother[], const double father[], double child[]) {
    const int cut = random_below(breeder->random, breeder->problem->size * GENE_BITS), split = cut / GENE_BITS;
    for (int i = 0; i < breeder->problem->size; i++) child[i] = i < split ? mother[i] : father[i];
    if (mother[split] == father[split]) return;
    const Dimension *dimension = &breeder->problem->dimensions[split];
    const unsigned from_father = (CODES - 1U) >> cut % GENE_BITS;
    child[split] = decode(dimension, (encode(dimension, mother[split]) & ~from_father) |
                                         (encode(dimension, father[split]) & from_father));
}

static bool holds(const double genes[], int count, double value) {
    for (int i = 0; i < count; i++)
        if (genes[i] == value) return true;
    return false;
}

static void cross_orders(const Breeder *breeder, const double mother[], const double father[], double child[]) {
    const int size = breeder->problem->size;
    const int begin = random_below(breeder->random, size), length = 1 + random_below(breeder->random, size - begin);
    for (int i = 0, next = 0; i < size; i++) {
        if (i >= begin && i < begin + length) {
            child[i] = mother[i];
            continue;
        }
        while (holds(mother + begin, length, father[next])) next++;
        child[i] = father[next++];
    }
}

void genes_cross(const Breeder *breeder, const double mother[], const double father[], double child[]) {
    const Problem *problem = breeder->problem;
    const double share = (1 + 2 * OVERSHOOT) * random_unit(breeder->random) - OVERSHOOT;
    switch (breeder->encoding) {
    case GENES_REAL:
        for (int i = 0; i < problem->size; i++)
            child[i] = dimension_clamp(&problem->dimensions[i], mother[i] + share * (father[i] - mother[i]));
        break;
    case GENES_INTEGER:
        for (int i = 0; i < problem->size; i++) child[i] = random_next(breeder->random) & 1 ? mother[i] : father[i];
        break;
    case GENES_BINARY: cross_bits(breeder, mother, father, child); break;
    case GENES_ORDER: cross_orders(breeder, mother, father, child); break;
    }
}

static double creep(const Dimension *dimension, double value, double strength, Random *random) {
    if (dimension->kind == DIMENSION_CHOICE)
        return dimension->min + random_below(random, (int)(dimension->max - dimension->min) + 1);
    const double change = strength * dimension->step * random_normal(random);
    const bool too_small = dimension->kind == DIMENSION_INTEGER && fabs(change) < 1;
    return dimension_fit(dimension, value + (too_small ? copysign(1, change) : change));
}

static void swap(double *a, double *b) {
    const double held = *a;
    *a = *b;
    *b = held;
}

void gene_mutate(const Breeder *breeder, double genome[], int index, double strength) {
    const Dimension *dimension = &breeder->problem->dimensions[index];
    Random *random = breeder->random;
    double *gene = &genome[index];
    switch (breeder->encoding) {
    case GENES_REAL:
        *gene = dimension_clamp(dimension, *gene + strength * dimension->step * random_normal(random));
        break;
    case GENES_INTEGER: *gene = creep(dimension, *gene, strength, random); break;
    case GENES_BINARY:
        *gene = decode(dimension, encode(dimension, *gene) ^ 1U << random_below(random, GENE_BITS));
        break;
    case GENES_ORDER: swap(gene, &genome[random_below(random, breeder->problem->size)]); break;
    }
}

void genes_shuffle(const Breeder *breeder, double genome[]) {
    for (int i = 0; i < breeder->problem->size; i++) {
        genome[i] = breeder->problem->dimensions[0].min + i;
        swap(&genome[i], &genome[random_below(breeder->random, i + 1)]);
    }
}
