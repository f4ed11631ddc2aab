// The target for what another UCI engine says to the tuner: its options and its scores.
#include "tests/fuzz/targets.h"
#include "tune/parameters/parameter_file.h"
#include "tune/uci/uci_info.h"

static void read_scores(Text lines) {
    UciInfo info = {.score = SCORE_DRAW};
    while (lines.length) {
        uci_info_read(text_next_field(&lines, '\n'), &info);
        require(abs(info.score) < SCORE_MATE && info.depth >= 0 && info.nodes >= 0,
                "what an engine reports is within range");
    }
}

static void set_defaults(UciEngine *engine) {
    UciOption option;
    Text value;
    for (Text lines = buffer_text(&engine->options); uci_engine_next_option(&lines, &option);)
        if (uci_engine_set(engine, option.name, option.default_value, &(Error){0}))
            uci_engine_setting(engine, option.name, &value);
}

// Accepted if the engine has an option to tune.
bool fuzz_engine(Text input) {
    read_scores(input);
    UciEngine engine = {.path = "engine"};
    buffer_append(&engine.options, input.start, input.length);
    set_defaults(&engine);

    Buffer parameters = {0};
    parameter_file_write_for(&parameters, &engine);
    ParameterSpace space;
    const bool is_tunable =
        parameter_file_read(&space, file_with(buffer_text(&parameters)), &engine, (Warnings){0}, &(Error){0});
    parameter_space_free(&space);
    buffer_free(&parameters);
    uci_engine_free(&engine);
    return is_tunable;
}
