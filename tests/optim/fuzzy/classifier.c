#include "optim/fuzzy/classifier.h"
#include "optim/fuzzy/fuzzy_text.h"
#include "tests/support/support.h"

enum { HEAT, DAMP, OPEN, FAN, VARIABLE_COUNT };
static const FuzzyVariable VARIABLES[] = {
    {"heat", FUZZY_AMOUNT}, {"damp", FUZZY_AMOUNT}, {"open", FUZZY_EVENT}, {"fan", FUZZY_ACTION}};
static FuzzySystem fans;

static void set_up(void) { fuzzy_init(&fans, VARIABLES, VARIABLE_COUNT); }
TestSuite(classifier, .init = set_up);

static const FuzzyRule *add_rule(const char *text) {
    Error error;
    cr_assert(fuzzy_read_rule(&fans, text_of(text), &error), "%s", error.message);
    return &fans.rules[fans.rule_count - 1];
}

static double activation_of(const char *text) {
    return fuzzy_fire(&fans, add_rule(text), (double[]){61, 31, 100, 0}).activation;
}

Test(classifier, and_is_the_minimum_and_or_the_maximum) {
    cr_expect_float_eq(activation_of("if heat is high then fan is low"), 0.4, 1e-9);
    cr_expect_float_eq(activation_of("if heat is high and damp is low then fan is low"), 0.4, 1e-9);
    cr_expect_float_eq(activation_of("if heat is high or damp is low then fan is low"), 0.6, 1e-9);
    cr_expect_float_eq(
        activation_of("if heat is not high and open is true or damp is low and open is false then fan is low"), 0.6,
        1e-9);
}

Test(classifier, an_action_is_the_weighted_mean_of_its_rules) {
    add_rule("if heat is high then fan is high");
    add_rule("if heat is medium then fan is low");
    double values[] = {61, 0, 0, 0};
    cr_expect_eq(fuzzy_infer(&fans, values), 1);
    cr_expect_float_eq(values[FAN], 0.4 * 85 + 0.6 * 18.5, 1e-9);
    values[HEAT] = 0;
    cr_expect(fuzzy_infer(&fans, values) == -1 && values[FAN] == 0);
}

Test(classifier, credit_follows_reward_and_the_deciding_set_moves) {
    const FuzzyRule *good = add_rule("if heat is medium then fan is high"),
                    *bad = add_rule("if damp is high then fan is high");
    const FuzzyRule *idle = add_rule("if open is true then fan is low");
    for (int i = 0; i < 200; i++) {
        classifier_reward(&fans, (double[]){60, 0, 0, 0}, 90);
        classifier_reward(&fans, (double[]){0, 90, 0, 0}, 10);
    }
    cr_expect(fabs(good->credit - 90) < 1 && fabs(bad->credit - 10) < 1 && idle->credit == DEFAULT_CREDIT);
    cr_expect(fans.sets[HEAT][2].credit > 80 && fuzzy_centre(&fans.sets[HEAT][2]) > 48);

    Random random = {1};
    classifier_breed(&fans, 3, &random);
    cr_expect(fans.rule_count == 3 && bad->credit > 11 && fabs(good->credit - 90) < 1);
}

Test(classifier, bred_rules_can_be_written_and_read_back) {
    add_rule("if heat is high or open is partly then fan is high");
    add_rule("if damp is not none and heat is low then fan is low");
    add_rule("if open is true then fan is none");
    Random random = {2};
    for (int i = 0; i < 100; i++) classifier_breed(&fans, 12, &random);
    cr_assert_eq(fans.rule_count, 12);
    for (int i = 0; i < 12; i++) {
        Buffer text = {0};
        fuzzy_write_rule(&text, &fans, &fans.rules[i]);
        const Clauses *read = &add_rule(text.bytes)->conditions, *bred = &fans.rules[i].conditions;
        cr_expect(read->count == bred->count &&
                      memcmp(read->clauses, bred->clauses, (size_t)read->count * sizeof(Clause)) == 0,
                  "%s", text.bytes);
        buffer_free(&text);
    }
}
