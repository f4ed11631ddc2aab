#include "optim/fuzzy/fuzzy_text.h"

#include "base/formats/csv.h"

static const char *const *set_names(VariableKind kind) {
    static const char *const AMOUNTS[] = {"none", "low", "medium", "high", NULL};
    static const char *const EVENTS[] = {"false", "partly", "true", NULL};
    return kind == FUZZY_EVENT ? EVENTS : AMOUNTS;
}

static int variable_named(const FuzzySystem *system, Text name) {
    for (int i = 0; i < system->variable_count; i++)
        if (text_is(name, system->variables[i].name)) return i;
    return -1;
}

static bool read_variable(const FuzzySystem *system, Text name, bool is_action, Clause *clause, Error *error) {
    const int index = variable_named(system, name);
    clause->variable = (uint8_t)index;
    if (index >= 0 && (system->variables[index].kind == FUZZY_ACTION) == is_action) return true;
    Buffer known = {0};
    for (int i = 0; i < system->variable_count; i++)
        if ((system->variables[i].kind == FUZZY_ACTION) == is_action)
            buffer_print(&known, "%s%s", known.size ? ", " : "", system->variables[i].name);
    error_set(error, "\"%.*s\" is no %s: choose from %s", TEXT_QUOTED(name), is_action ? "action" : "condition",
              buffer_text(&known).start);
    buffer_free(&known);
    return false;
}

static bool read_set_name(const FuzzySystem *system, Text name, Clause *clause, Error *error) {
    const FuzzyVariable *variable = &system->variables[clause->variable];
    const int index = text_index(name, set_names(variable->kind));
    clause->set = (uint8_t)index;
    return index >= 0 || FAIL(error, "%s can be %s, not \"%.*s\"", variable->name,
                              variable->kind == FUZZY_EVENT ? "false, partly or true" : "none, low, medium or high",
                              TEXT_QUOTED(name));
}

static bool read_clause(const FuzzySystem *system, Text *rest, bool is_action, Clause *clause, Error *error) {
    if (!read_variable(system, text_next_word(rest), is_action, clause, error)) return false;
    if (!text_is(text_next_word(rest), "is"))
        return FAIL(error, "\"is\" must follow %s", system->variables[clause->variable].name);
    const Text word = text_next_word(rest);
    clause->is_negated = !is_action && text_is(word, "not");
    return read_set_name(system, clause->is_negated ? text_next_word(rest) : word, clause, error);
}

static bool read_clauses(const FuzzySystem *system, Text text, bool are_actions, Clauses *clauses, Error *error) {
    for (bool follows_or = false; clauses->count < MAX_CLAUSES;) {
        Clause *clause = &clauses->clauses[clauses->count++];
        clause->follows_or = follows_or;
        if (!read_clause(system, &text, are_actions, clause, error)) return false;
        const Text joint = text_next_word(&text);
        if (!joint.length) return true;
        follows_or = !are_actions && text_is(joint, "or");
        if (!follows_or && !text_is(joint, "and"))
            return FAIL(error, "expected %s, not \"%.*s\"", are_actions ? "\"and\"" : "\"and\", \"or\" or \"then\"",
                        TEXT_QUOTED(joint));
    }
    return FAIL(error, "a rule may have %d conditions, and as many actions", MAX_CLAUSES);
}

static bool read_percentage(Text word, double *value, Error *error) {
    return (csv_number(word, value) && *value >= 0 && *value <= FUZZY_FULL) ||
           FAIL(error, "expected a number from 0 to %d, not \"%.*s\"", FUZZY_FULL, TEXT_QUOTED(word));
}

bool fuzzy_read_rule(FuzzySystem *system, Text text, Error *error) {
    if (system->rule_count == MAX_RULES) return FAIL(error, "there are more than %d rules", MAX_RULES);
    Text credit, body, conditions, actions;
    if (!text_split_at_word(text, "if", &credit, &body) || !text_split_at_word(body, "then", &conditions, &actions))
        return FAIL(error, "a rule reads \"if CONDITIONS then ACTIONS\"");
    FuzzyRule rule = {.credit = DEFAULT_CREDIT};
    if ((credit.length && !read_percentage(credit, &rule.credit, error)) ||
        !read_clauses(system, conditions, false, &rule.conditions, error) ||
        !read_clauses(system, actions, true, &rule.actions, error))
        return false;
    system->rules[system->rule_count++] = rule;
    return true;
}

static void write_clauses(Buffer *out, const FuzzySystem *system, const char *opening, const Clauses *clauses) {
    for (int i = 0; i < clauses->count; i++) {
        const Clause clause = clauses->clauses[i];
        const FuzzyVariable *variable = &system->variables[clause.variable];
        const char *joint = clause.follows_or ? " or" : " and";
        buffer_print(out, "%s %s is %s%s", i ? joint : opening, variable->name, clause.is_negated ? "not " : "",
                     set_names(variable->kind)[clause.set]);
    }
}

void fuzzy_write_rule(Buffer *out, const FuzzySystem *system, const FuzzyRule *rule) {
    write_clauses(out, system, "if", &rule->conditions);
    write_clauses(out, system, " then", &rule->actions);
}

bool fuzzy_read_set(FuzzySystem *system, Text text, Error *error) {
    const Text name = text_next_word(&text);
    const int variable = variable_named(system, name);
    Clause which = {.variable = (uint8_t)variable};
    if (variable < 0) return FAIL(error, "there is no variable \"%.*s\"", TEXT_QUOTED(name));
    if (!read_set_name(system, text_next_word(&text), &which, error)) return false;
    FuzzySet set;
    for (size_t i = 0; i < COUNT_OF(set.corners); i++) {
        if (!read_percentage(text_next_word(&text), &set.corners[i], error)) return false;
        if (i > 0 && set.corners[i] < set.corners[i - 1]) return FAIL(error, "a set's corners must not fall");
    }
    if (!read_percentage(text_trim(text), &set.credit, error)) return false;
    system->sets[which.variable][which.set] = set;
    return true;
}

void fuzzy_write_set(Buffer *out, const FuzzySystem *system, int variable, int set) {
    const FuzzySet *shape = &system->sets[variable][set];
    buffer_print(out, "%s %s", system->variables[variable].name, set_names(system->variables[variable].kind)[set]);
    for (size_t i = 0; i < COUNT_OF(shape->corners); i++) buffer_print(out, " %.4g", shape->corners[i]);
    buffer_print(out, " %.4g", shape->credit);
}
