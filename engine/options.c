#include "engine/options.h"

// A tuning build offers each search parameter as an option too.
#ifdef TUNING
enum { OFFERS_PARAMETERS = true };
#else
enum { OFFERS_PARAMETERS = false };
#endif

typedef enum { OPTION_CHECK, OPTION_SPIN, OPTION_BUTTON, OPTION_STRING, OPTION_EVALUATION } OptionType;

// A checked value on its way into the engine.
typedef struct {
    int number;
    const char *text; // NULL for the empty string.
    const char *notice;
    Error *error;
} Change;

typedef struct {
    const char *name;
    OptionType type;
    int initial, min, max;
    bool (*apply)(Engine *engine, Change *change);
    bool affects_scores;
} Option;

static bool set_hash(Engine *engine, Change *change) {
    return searcher_set_table_size(engine->searcher, (size_t)change->number * MEBIBYTE, change->error) ||
           FAIL_IN(change->error, "keeping the current table");
}

static bool clear_hash(Engine *engine, Change *change) {
    (void)change;
    searcher_forget(engine->searcher);
    return true;
}

static bool set_threads(Engine *engine, Change *change) {
    return searcher_set_threads(engine->searcher, change->number, change->error);
}

static bool set_ponder(Engine *engine, Change *change) {
    engine->settings.ponder = change->number;
    return true;
}

static bool set_line_count(Engine *engine, Change *change) {
    engine->settings.line_count = change->number;
    return true;
}

static bool set_move_overhead(Engine *engine, Change *change) {
    engine->settings.move_overhead = change->number;
    return true;
}

static bool set_chess960(Engine *engine, Change *change) {
    engine->settings.chess960 = change->number;
    return true;
}

static bool set_evaluation(Engine *engine, Change *change) {
    return knowledge_choose_evaluation(&engine->knowledge, text_of(change->text ? change->text : ""), change->error);
}

static bool set_net_file(Engine *engine, Change *change) {
    const bool used_net = engine->knowledge.uses_net;
    if (!knowledge_load_net(&engine->knowledge, change->text, change->error)) return false;
    if (change->text && !used_net) change->notice = "using the net evaluation, with the file's net";
    return true;
}

static bool set_weights_file(Engine *engine, Change *change) {
    bool has_weights = false;
    if (!knowledge_load_weights(&engine->knowledge, change->text, &has_weights, change->error)) return false;
    if (has_weights) change->notice = "using the classical evaluation, with the file's weights";
    return true;
}

static const Option OPTIONS[] = {
    {"Hash", OPTION_SPIN, DEFAULT_HASH, 1, MAX_HASH, .apply = set_hash},
    {"Clear Hash", OPTION_BUTTON, .apply = clear_hash},
    {"Threads", OPTION_SPIN, 1, 1, MAX_THREADS, .apply = set_threads},
    {"Ponder", OPTION_CHECK, .apply = set_ponder},
    {"MultiPV", OPTION_SPIN, 1, 1, MAX_LINES, .apply = set_line_count},
    {"Move Overhead", OPTION_SPIN, DEFAULT_MOVE_OVERHEAD, 0, 10000, .apply = set_move_overhead},
    {"UCI_Chess960", OPTION_CHECK, .apply = set_chess960},
    {"Evaluation", OPTION_EVALUATION, .apply = set_evaluation, .affects_scores = true},
    {"EvalFile", OPTION_STRING, .apply = set_net_file, .affects_scores = true},
    {"WeightsFile", OPTION_STRING, .apply = set_weights_file, .affects_scores = true},
};

static void advertise(const Option *option, Buffer *out) {
    buffer_print(out, "option name %s type ", option->name);
    switch (option->type) {
    case OPTION_CHECK: buffer_print(out, "check default %s\n", option->initial ? "true" : "false"); break;
    case OPTION_SPIN:
        buffer_print(out, "spin default %d min %d max %d\n", option->initial, option->min, option->max);
        break;
    case OPTION_BUTTON: buffer_print(out, "button\n"); break;
    case OPTION_STRING: buffer_print(out, "string default <empty>\n"); break;
    case OPTION_EVALUATION:
        buffer_print(out, "combo default %s var net var classical\n", NET_IS_DEFAULT ? "net" : "classical");
        break;
    }
}

static Option option_for_parameter(const Engine *engine, const Parameter *parameter) {
    const ParameterValue *values = (const ParameterValue *)&engine->knowledge.parameters;
    return (Option){
        parameter->name, OPTION_SPIN, values[parameter->first], parameter->min, parameter->max, NULL, false};
}

void options_advertise(const Engine *engine, Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) advertise(&OPTIONS[i], out);
    for (int i = 0; OFFERS_PARAMETERS && i < SEARCH_PARAMETER_TABLE.count; i++) {
        const Option option = option_for_parameter(engine, &SEARCH_PARAMETER_TABLE.parameters[i]);
        advertise(&option, out);
    }
}

static bool is_named(const Option *option, Text name) {
    const char *wanted = option->name;
    for (size_t i = 0; i < name.length; i++) {
        if (char_is_blank(name.start[i])) continue;
        if (*wanted == ' ') wanted++;
        if (char_lower(*wanted++) != char_lower(name.start[i])) return false;
    }
    return !*wanted;
}

static bool read_number(const Option *option, Text value, Change *change) {
    int64_t number = 0;
    if (option->type == OPTION_CHECK) {
        number = text_is(value, "true") || text_is(value, "1");
        if (!number && !text_is(value, "false") && !text_is(value, "0"))
            return FAIL(change->error, "takes true or false, not \"%.*s\"", TEXT_QUOTED(value));
    } else if (option->type == OPTION_SPIN) {
        if (!text_to_integer(value, &number) || number < option->min || number > option->max)
            return FAIL(change->error, "takes a whole number from %d to %d, not \"%.*s\"", option->min, option->max,
                        TEXT_QUOTED(value));
    }
    change->number = (int)number;
    return true;
}

static bool apply(Engine *engine, const Option *option, Text value, Change *change) {
    if (!read_number(option, value, change)) return false;
    char *text = text_duplicate(value);
    if (!text) return FAIL(change->error, "out of memory");
    change->text = value.length && !text_is(value, "<empty>") ? text : NULL;
    const uint64_t before = option->affects_scores ? knowledge_fingerprint(&engine->knowledge) : 0;
    const bool applied = option->apply(engine, change);
    // The table holds scores and evaluations, which another evaluation would disown.
    if (option->affects_scores && knowledge_fingerprint(&engine->knowledge) != before)
        searcher_forget(engine->searcher);
    free(text);
    return applied;
}

static bool set_parameter(Engine *engine, const Parameter *parameter, Text value, Change *change) {
    const Option option = option_for_parameter(engine, parameter);
    if (!read_number(&option, value, change)) return FAIL_IN(change->error, "%s", option.name);
    ((ParameterValue *)&engine->knowledge.parameters)[parameter->first] = (ParameterValue)change->number;
    return true;
}

bool options_set(Engine *engine, Text name, Text value, const char **notice, Error *error) {
    Change change = {.error = error};
    *notice = NULL;
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (!is_named(option, name)) continue;
        if (!apply(engine, option, value, &change)) return FAIL_IN(error, "%s", option->name);
        *notice = change.notice;
        return true;
    }
    const Parameter *parameter = OFFERS_PARAMETERS ? parameters_find(&SEARCH_PARAMETER_TABLE, name) : NULL;
    return parameter ? set_parameter(engine, parameter, value, &change)
                     : FAIL(error, "there is no option \"%.*s\"", TEXT_QUOTED(name));
}
