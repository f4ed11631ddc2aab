#include "engine/options.h"

#include "base/files/file.h"
#include "engine/option_handlers.h"
#include "search/algorithms.h"
#include "search/chess/syzygy/material.h"

// A tuning build offers each search parameter as an option too.
#ifdef TUNING
enum { OFFERS_PARAMETERS = true };
#else
enum { OFFERS_PARAMETERS = false };
#endif

typedef enum { OPTION_CHECK, OPTION_SPIN, OPTION_BUTTON, OPTION_PATH, OPTION_STRING, OPTION_COMBO } OptionType;

typedef struct {
    const char *name;
    OptionType type;
    int initial, min, max;
    OptionHandler *handler; // With neither handler, the value only goes to `setting`.
    FrontEndHandler *front_end_handler;
    size_t setting; // An offset in Settings: of a bool for a check, and of an int for a spin.
    bool affects_scores;
    const char *(*choice)(int index); // For a combo. The first is the default, and NULL ends them.
} Option;

#define STORED_IN(field) .setting = offsetof(Settings, field)

static const char LOG_OPTION[] = "Debug Log File";

static const char *evaluation_choice(int index) { return (const char *[]){"net", "classical", NULL}[index]; }
static const char *game_choice(int index) { return index < BOARD_GAME_COUNT ? BOARD_GAMES[index].rules->name : NULL; }

static const Option OPTIONS[] = {
    {"Hash", OPTION_SPIN, DEFAULT_HASH, 1, MAX_HASH, .handler = on_hash},
    {"Clear Hash", OPTION_BUTTON, .handler = clear_hash},
    {"Threads", OPTION_SPIN, 1, 1, MAX_THREADS, .handler = on_threads},
    {"Ponder", OPTION_CHECK, .handler = on_ponder},
    {"MultiPV", OPTION_SPIN, 1, 1, MAX_MULTI_PV, STORED_IN(multi_pv)},
    {"Move Overhead", OPTION_SPIN, DEFAULT_MOVE_OVERHEAD, 0, 10000, STORED_IN(move_overhead)},
    {"UCI_Chess960", OPTION_CHECK, STORED_IN(chess960)},
    {"UCI_ShowWDL", OPTION_CHECK, STORED_IN(shows_wdl)},
    {"UCI_AnalyseMode", OPTION_CHECK, STORED_IN(analyses)},
    {"UCI_LimitStrength", OPTION_CHECK, STORED_IN(limits_strength)},
    {"UCI_Elo", OPTION_SPIN, DEFAULT_ELO, WEAKEST_ELO, STRONGEST_ELO, .handler = on_elo},
    {"Skill Level", OPTION_SPIN, FULL_SKILL_LEVEL, 0, FULL_SKILL_LEVEL, STORED_IN(skill_level)},
    {"UCI_Opponent", OPTION_STRING, .front_end_handler = on_opponent},
    {"Natural Pace", OPTION_CHECK, true, STORED_IN(has_natural_pace)},
    {"Contempt", OPTION_SPIN, 0, -100, 100, STORED_IN(contempt)},
    {"Mate Solver", OPTION_CHECK, true, STORED_IN(uses_mate_solver)},
    {"SyzygyPath", OPTION_PATH, .handler = on_syzygy_path},
    {"SyzygyProbeLimit", OPTION_SPIN, MAX_TABLEBASE_PIECES, 0, MAX_TABLEBASE_PIECES, STORED_IN(probe_limit)},
    {"OwnBook", OPTION_CHECK, STORED_IN(uses_book)},
    {"BookFile", OPTION_PATH, .handler = on_book_file},
    {"Evaluation", OPTION_COMBO, .handler = on_evaluation, .affects_scores = true, .choice = evaluation_choice},
    {"EvalFile", OPTION_PATH, .handler = on_net_file, .affects_scores = true},
    {"WeightsFile", OPTION_PATH, .handler = on_weights_file, .affects_scores = true},
    {"HashFile", OPTION_PATH, .handler = on_hash_file},
    {"Save Hash", OPTION_BUTTON, .handler = save_hash},
    {"Load Hash", OPTION_BUTTON, .handler = load_hash},
    {"CoachProfile", OPTION_PATH, .front_end_handler = on_coach_profile},
    {"Game", OPTION_COMBO, .handler = on_game, .choice = game_choice},
    {"Search", OPTION_COMBO, .handler = on_search, .choice = search_algorithm_name},
    {LOG_OPTION, OPTION_PATH, .front_end_handler = on_log_file},
};

static void advertise(const Option *option, Buffer *out) {
    buffer_print(out, "option name %s type ", option->name);
    switch (option->type) {
    case OPTION_CHECK: buffer_print(out, "check default %s\n", option->initial ? "true" : "false"); break;
    case OPTION_SPIN:
        buffer_print(out, "spin default %d min %d max %d\n", option->initial, option->min, option->max);
        break;
    case OPTION_BUTTON: buffer_print(out, "button\n"); break;
    case OPTION_PATH:
    case OPTION_STRING: buffer_print(out, "string default <empty>\n"); break;
    case OPTION_COMBO:
        buffer_print(out, "combo default %s", option->choice(0));
        for (int i = 0; option->choice(i); i++) buffer_print(out, " var %s", option->choice(i));
        buffer_print(out, "\n");
        break;
    }
}

static Option option_for_parameter(const Engine *engine, const Parameter *parameter) {
    const ParameterValue *values = (const ParameterValue *)&engine->tunables.parameters;
    return (Option){parameter->name, OPTION_SPIN,    values[parameter->first],
                    parameter->min,  parameter->max, .handler = NULL};
}

void options_advertise(const Engine *engine, Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) advertise(&OPTIONS[i], out);
    for (int i = 0; OFFERS_PARAMETERS && i < SEARCH_PARAMETER_TABLE.count; i++) {
        const Option option = option_for_parameter(engine, &SEARCH_PARAMETER_TABLE.parameters[i]);
        advertise(&option, out);
    }
}

static bool is_named(const char *wanted, Text name) {
    for (size_t i = 0; i < name.length; i++) {
        if (char_is_blank(name.start[i])) continue;
        if (*wanted == ' ') wanted++;
        if (char_lower(*wanted++) != char_lower(name.start[i])) return false;
    }
    return !*wanted;
}

static bool read_number(const Option *option, Text value, OptionValue *setting) {
    int64_t number = 0;
    if (option->type == OPTION_CHECK) {
        number = text_is(value, "true") || text_is(value, "1");
        if (!number && !text_is(value, "false") && !text_is(value, "0"))
            return FAIL(setting->error, "takes true or false, not \"%.*s\"", TEXT_QUOTED(value));
    } else if (option->type == OPTION_SPIN) {
        if (!text_to_integer(value, &number) || number < option->min || number > option->max)
            return FAIL(setting->error, "takes a whole number from %d to %d, not \"%.*s\"", option->min, option->max,
                        TEXT_QUOTED(value));
    }
    setting->number = (int)number;
    return true;
}

static void store_number(Settings *settings, const Option *option, int number) {
    void *setting = (char *)settings + option->setting;
    if (option->type == OPTION_CHECK)
        *(bool *)setting = number;
    else
        *(int *)setting = number;
}

static bool call_handler(FrontEnd *front_end, const Option *option, Text value, OptionValue setting) {
    Engine *engine = &front_end->engine;
    char *text = text_duplicate(option->type == OPTION_PATH ? file_tidy_path(value) : value);
    if (!text) return FAIL(setting.error, "out of memory");
    setting.text = text[0] && !text_is(value, "<empty>") ? text : NULL;
    const uint64_t before = option->affects_scores ? tunables_fingerprint(&engine->tunables) : 0;
    const bool handled =
        option->handler ? option->handler(engine, setting) : option->front_end_handler(front_end, setting);
    // The transposition table holds scores that are wrong for another evaluation.
    if (option->affects_scores && tunables_fingerprint(&engine->tunables) != before) restart_tt(engine);
    free(text);
    return handled;
}

static bool apply(FrontEnd *front_end, const Option *option, Text value, OptionValue *setting) {
    if (!read_number(option, value, setting)) return false;
    if (option->handler || option->front_end_handler) return call_handler(front_end, option, value, *setting);
    store_number(&front_end->engine.settings, option, setting->number);
    return true;
}

static bool set_parameter(Engine *engine, const Parameter *parameter, Text value, OptionValue *setting) {
    const Option option = option_for_parameter(engine, parameter);
    if (!read_number(&option, value, setting)) return FAIL_IN(setting->error, "%s", option.name);
    ((ParameterValue *)&engine->tunables.parameters)[parameter->first] = (ParameterValue)setting->number;
    return true;
}

// NULL if there is none.
static const Option *option_named(Text name) {
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if (is_named(option->name, name)) return option;
    return NULL;
}

bool options_is_log(Text name) { return is_named(LOG_OPTION, name); }

const char *options_proper_name(Text name) {
    const Option *option = option_named(name);
    return option ? option->name : NULL;
}

static bool resembles_value(const Option *option, Text word) {
    if (option->type == OPTION_COMBO) {
        for (int i = 0; option->choice(i); i++)
            if (text_is(word, option->choice(i))) return true;
        return false;
    }
    if (option->type == OPTION_CHECK)
        return text_index(word, (const char *const[]){"true", "false", "1", "0", NULL}) >= 0;
    return option->type == OPTION_SPIN && char_is_one_of(word.start[0], "+-0123456789");
}

Text options_find_value(Text name, Text words) {
    const Option *option = option_named(name);
    Text found = words;
    int count = 0;
    for (Text rest = words, word; option && (word = text_next_word(&rest)).length;)
        if (resembles_value(option, word) && count++ == 0) found = word;
    return count == 1 ? found : words;
}

bool options_set(FrontEnd *front_end, Text name, Text value, Error *error) {
    OptionValue setting = {.error = error};
    const Option *option = option_named(name);
    if (option) return apply(front_end, option, value, &setting) || FAIL_IN(error, "%s", option->name);
    const Parameter *parameter = OFFERS_PARAMETERS ? parameters_find(&SEARCH_PARAMETER_TABLE, name) : NULL;
    return parameter ? set_parameter(&front_end->engine, parameter, value, &setting)
                     : FAIL(error, "there is no option \"%.*s\"", TEXT_QUOTED(name));
}
