// Targets for what people and programs type: protocol lines and command lines.
#include "tune/commands/commands.h"
#include "base/files/lines.h"
#include "engine/library/state.h"
#include "engine/options.h"
#include "engine/othello/protocols.h"
#include "engine/uci_loop.h"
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

static Enroque *start_engine(void) {
    Enroque *enroque = enroque_create();
    require(enroque && searcher_set_tt_size(enroque->front_end.engine.searcher, SMALL_TT_SIZE, &(Error){0}),
            "the engine starts");
    return enroque;
}

// Returns whether the engine had no complaint.
static bool converse(Enroque *enroque, Text script) {
    char *said = NULL;
    size_t size = 0;
    FILE *in = fopen(file_with(script), "rb"), *out = open_memstream(&said, &size);
    require(in && out && uci_run(enroque, in, out, &(Error){0}), "the dialogue starts");
    enroque->client.callback = NULL;
    fclose(in);
    fclose(out);
    const bool is_accepted = said && !strstr(said, "ERROR");
    free(said);
    return is_accepted;
}

bool fuzz_protocol(Text input) {
    Buffer script = tamed_script(input);
    Enroque *enroque = start_engine();
    const bool is_accepted = converse(enroque, buffer_text(&script));
    enroque_free(enroque);
    buffer_free(&script);
    return is_accepted;
}

// Both of Othello's protocols get the same lines.
bool fuzz_othello(Text input) {
    static Enroque *enroque;
    if (!enroque) enroque_set_option(enroque = start_engine(), "Game", "othello");
    OthelloProtocol *const protocols[] = {gtp_run, nboard_run};
    char *said = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&said, &size);
    for (size_t i = 0; i < COUNT_OF(protocols); i++) {
        FILE *in = fopen(file_with(input), "rb");
        require(in && out && enroque_set_position(enroque, "startpos"), "the dialogue starts");
        protocols[i](enroque, (Limits){.nodes = 100}, (Streams){in, out, out}, &(Error){0});
        fclose(in);
    }
    fclose(out);
    const bool is_accepted = said && strstr(said, "=== ");
    free(said);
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
    static Enroque *enroque;
    if (!enroque) enroque = start_engine();
    if (!options_set(&enroque->front_end, text_of("Game"), text_next_field(&input, '\n'), &(Error){0})) return false;
    enroque->front_end.engine.settings.chess960 = input.length % 2;
    engine_clear(&enroque->front_end.engine);
    Buffer script = tamed_script(input);
    const bool is_accepted = !sets_an_option(buffer_text(&script)) && converse(enroque, buffer_text(&script));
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
