#include "tune/uci/uci_engine.h"

#include "tune/uci/connection.h"

static const char SETOPTION[] = "setoption name ", VALUE[] = " value ";

bool uci_engine_load(UciEngine *engine, Error *error) {
    Connection connection = {.abandon = engine->abandon};
    const bool opened =
        connection_open(&connection, uci_engine_command(engine).words, engine->timeout, &engine->options, error);
    connection_close(&connection);

    static const char *const FAIR_PLAY[][2] = {{"Threads", "1"}, {"Ponder", "false"}, {"OwnBook", "false"}};
    for (size_t i = 0; i < COUNT_OF(FAIR_PLAY); i++)
        uci_engine_set(engine, text_of(FAIR_PLAY[i][0]), text_of(FAIR_PLAY[i][1]), &(Error){0});
    return opened;
}

void uci_engine_free(UciEngine *engine) {
    const long long forfeits = engine->forfeits;
    if (forfeits) warn_that(engine->warnings, "%s: games lost by forfeit: %lld", engine->path, forfeits);
    buffer_free(&engine->options);
    buffer_free(&engine->settings);
}

EngineCommand uci_engine_command(const UciEngine *engine) {
    EngineCommand command = {{engine->path}};
    memcpy(command.words + 1, engine->arguments, sizeof engine->arguments);
    return command;
}

void uci_engine_count_forfeit(UciEngine *engine, const char *cause) {
    if (engine->forfeits++ < MAX_WARNINGS) warn_that(engine->warnings, "%s loses a game: %s", engine->path, cause);
}

bool uci_engine_next_option(Text *lines, UciOption *option) {
    Error ignored;
    while (lines->length)
        if (uci_option_parse(text_next_field(lines, '\n'), option, &ignored)) return true;
    return false;
}

bool uci_engine_find_option(const UciEngine *engine, Text name, UciOption *option, Error *error) {
    for (Text lines = buffer_text(&engine->options); uci_engine_next_option(&lines, option);)
        if (text_equals(option->name, name)) return true;
    return FAIL(error, "%s has no option named \"%.*s\"", engine->path, TEXT_QUOTED(name));
}

bool uci_engine_set(UciEngine *engine, Text name, Text value, Error *error) {
    UciOption option;
    if (!uci_engine_find_option(engine, name, &option, error) || !uci_option_accept(&option, &value, error))
        return false;
    buffer_print(&engine->settings, "%s%.*s", SETOPTION, TEXT_WHOLE(option.name));
    if (option.type != UCI_BUTTON) buffer_print(&engine->settings, "%s%.*s", VALUE, TEXT_WHOLE(value));
    buffer_print(&engine->settings, "\n");
    return true;
}

bool uci_engine_setting(const UciEngine *engine, Text name, Text *value) {
    bool found = false;
    for (Text lines = buffer_text(&engine->settings); lines.length;) {
        const Text setting = text_after(text_next_field(&lines, '\n'), strlen(SETOPTION));
        if (setting.length < name.length || !text_equals(text_first(setting, name.length), name) ||
            !text_starts_with(text_after(setting, name.length), VALUE))
            continue;
        *value = text_after(setting, name.length + strlen(VALUE));
        found = true;
    }
    return found;
}

bool uci_engine_is_on(const UciEngine *engine, const char *name) {
    UciOption option;
    if (!uci_engine_find_option(engine, text_of(name), &option, &(Error){0})) return false;
    Text value = option.default_value;
    uci_engine_setting(engine, option.name, &value);
    return text_is(value, "true");
}
