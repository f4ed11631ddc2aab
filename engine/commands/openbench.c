// What OpenBench asks of an engine, beyond UCI and `bench`.
#include "boards/chess/notation/fen.h"
#include "engine/commands/commands.h"
#include "search/openings/opening_file.h"
#include "search/openings/random_opening.h"

enum { OPENING_MARGIN = 300, PLIES_AFTER_BOOK = 2, MAX_WORDS = 64, BOOK_SAMPLE_SIZE = 65536 };

// OpenBench's advice for SPSA: steps that end at a twentieth of the range, and this rate.
enum { STEPS_IN_A_RANGE = 20 };
static const double SPSA_RATE = 0.002;

static const char *word_after(const Arguments *arguments, const char *label, const char *fallback) {
    const char *word = NULL;
    for (int i = 1; (word = arguments_operand(arguments, i)); i++)
        if (strcmp(arguments_operand(arguments, i - 1), label) == 0) return word;
    return fallback;
}

// Seeds have all 64 bits, which `text_to_integer` would cap.
static bool read_seed(const char *text, uint64_t *seed) {
    char *end = NULL;
    *seed = strtoull(text, &end, 10);
    return end != text && !*end;
}

static ExitStatus print_openings(Call *call, FrontEnd *front_end) {
    Engine *engine = &front_end->engine;
    call_uses_options(call, engine, PURPOSE_ANALYSIS, (const char *const[]){OPTIONS_OF_EVALUATION, "Hash", NULL});
    int64_t count = 0;
    uint64_t seed = 0;
    if (!text_to_integer(text_of(arguments_operand(&call->arguments, 0)), &count) || count < 0 ||
        !read_seed(word_after(&call->arguments, "seed", "0"), &seed))
        return FAIL_WITH(STATUS_USAGE, &call->error, "the count and the seed must be whole numbers");
    const char *book = word_after(&call->arguments, "book", "None");
    const OpeningFiles files = {&book, !text_is(text_of(book), "None"), BOOK_SAMPLE_SIZE, .seed = seed};
    Openings starts;
    const bool ready = openings_load(&starts, files, call->warnings, &call->error);
    for (int64_t i = 0; ready && i < count && !ferror(call->streams.out); i++) {
        Random random = random_stream(seed, (uint64_t)i);
        const Position opening = starts.count
                                     ? opening_draw_from(&starts.positions[(size_t)i % starts.count], PLIES_AFTER_BOOK,
                                                         engine->searcher, &engine->tunables, &random, OPENING_MARGIN)
                                     : opening_draw(engine->searcher, &engine->tunables, &random, OPENING_MARGIN);
        uci_output_print(&front_end->output, "info string genfens %s\n", fen_format(&opening, FEN_X).text);
    }
    openings_free(&starts);
    return status_of(ready);
}

static ExitStatus print_parameters(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, (const char *const[]){"WeightsFile", NULL});
    const ParameterValue *values = (const ParameterValue *)&engine->tunables.parameters;
    for (int i = 0; i < SEARCH_PARAMETER_TABLE.count; i++) {
        const Parameter *parameter = &SEARCH_PARAMETER_TABLE.parameters[i];
        const double step = fmax((double)(parameter->max - parameter->min) / STEPS_IN_A_RANGE, 0.5);
        const SearchGroup group = search_parameter_group(parameter);
        if (group != SWITCH_GROUP && group != STYLE_GROUP)
            fprintf(call->streams.out, "%s, int, %d, %d, %d, %g, %g\n", parameter->name, values[parameter->first],
                    parameter->min, parameter->max, step, SPSA_RATE);
    }
    return STATUS_OK;
}

static ExitStatus run_genfens(Call *call) { return run_with_front_end(call, print_openings, ANY_SEARCH); }
static ExitStatus run_spsa(Call *call) { return run_with_engine(call, print_parameters); }

static const Flag FLAGS[] = {FLAG_OPTION, END_OF_FLAGS};

const Command GENFENS_COMMAND = {
    "genfens", "N [seed S] [book FILE]", "print random openings for OpenBench", 1, MAX_WORDS,
    FLAGS,     .run = run_genfens};
const Command SPSA_COMMAND = {"spsa",         "", "print the search parameters as OpenBench's SPSA input", 0, 0, FLAGS,
                              .run = run_spsa};
