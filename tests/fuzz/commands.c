// Targets for what people and programs type: protocol lines and command lines.
#include "tune/commands/commands.h"
#include "base/files/lines.h"
#include "engine/options.h"
#include "engine/uci/loop.h"
#include "tests/fuzz/targets.h"

enum { MAX_WORDS = 32, SMALL_TT_SIZE = 1 << 16 };

// Paths lose their slashes, so that all files stay in the current folder. `Hash` and `Threads` keep one digit; however
// they are spelt, their lines have an h.
static void write_tamed(Buffer *script, Text line) {
    Text rest = line;
    const Text command = text_next_word(&rest);
    const bool is_harmless = text_is(command, "position") || text_is(command, "go");
    bool has_digit = false;
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.start[i];
        const bool enlarges = has_digit && char_is_digit(c) && (text_contains(line, 'h') || text_contains(line, 'H'));
        has_digit |= char_is_digit(c);
        if (is_harmless || !(enlarges || c == '/')) buffer_append(script, &c, 1);
    }
    buffer_print(script, "\nstop\n");
}

static Buffer tamed_script(Text input) {
    Buffer script = {0};
    LineReader lines;
    lines_open_text(&lines, "input", input);
    lines.keeps_punctuation = true;
    for (Text line; lines_next(&lines, &line, &(Error){0}) == LINE_READ;) write_tamed(&script, line);
    lines_close(&lines);
    return script;
}

static void start_engine(FrontEnd *front_end) {
    Error error;
    require(front_end_init(front_end, NULL, &error) &&
                searcher_set_tt_size(front_end->engine.searcher, SMALL_TT_SIZE, &error),
            "the engine starts");
}

// Returns whether the engine had no complaint.
static bool converse(FrontEnd *front_end, Text script) {
    char *said = NULL;
    size_t size = 0;
    FILE *in = fopen(file_with(script), "rb"), *out = open_memstream(&said, &size);
    front_end->output.out = out;
    require(in && out && uci_run(front_end, in, &(Error){0}), "the dialogue starts");
    fclose(in);
    fclose(out);
    const bool is_accepted = said && !strstr(said, "ERROR");
    free(said);
    return is_accepted;
}

bool fuzz_protocol(Text input) {
    Buffer script = tamed_script(input);
    FrontEnd front_end;
    start_engine(&front_end);
    const bool is_accepted = converse(&front_end, buffer_text(&script));
    front_end_free(&front_end);
    buffer_free(&script);
    return is_accepted;
}

static bool sets_an_option(Text script) {
    for (Text word; (word = text_next_word(&script)).length;)
        if (text_is(word, "setoption")) return true;
    return false;
}

// The protocol without its options. One engine then serves every input, which is many times faster. The first line
// names the game.
bool fuzz_dialogue(Text input) {
    static FrontEnd front_end;
    if (!front_end.engine.searcher) start_engine(&front_end);
    if (!options_set(&front_end, text_of("Game"), text_next_field(&input, '\n'), &(Error){0})) return false;
    front_end.engine.settings.chess960 = input.length % 2;
    engine_clear(&front_end.engine);
    Buffer script = tamed_script(input);
    const bool is_accepted = !sets_an_option(buffer_text(&script)) && converse(&front_end, buffer_text(&script));
    buffer_free(&script);
    return is_accepted;
}

// A word on each line, for the command with the most kinds of flag.
bool fuzz_arguments(Text input) {
    char *words[MAX_WORDS] = {0};
    int count = 0;
    while (input.length && count < MAX_WORDS) words[count++] = text_duplicate(text_next_field(&input, '\n'));
    Arguments arguments;
    const bool parsed = arguments_parse(&arguments, FIT_COMMAND.flags, count, words, &(Error){0});
    for (const Flag *flag = FIT_COMMAND.flags; parsed && flag->name; flag++) {
        if (flag->kind != FLAG_INTEGER && flag->kind != FLAG_REAL) continue;
        const double value = flag->kind == FLAG_REAL
                                 ? arguments_real(&arguments, flag->name, flag->min)
                                 : (double)arguments_integer(&arguments, flag->name, (int64_t)flag->min);
        require(value >= flag->min && value <= flag->max, "a number is within its flag's range");
    }
    arguments_free(&arguments);
    while (count) free(words[--count]);
    return parsed;
}
