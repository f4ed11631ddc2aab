#include "tune/uci/uci_option.h"

#include "base/compiler.h"

bool uci_option_is_line(Text line) {
    const Text first = text_next_word(&line);
    return text_is(first, "option") && text_is(text_next_word(&line), "name");
}

static bool read_number_after(Text text, const char *keyword, double *number) {
    Text before, after;
    return text_split_at_word(text, keyword, &before, &after) && text_to_real(text_next_word(&after), number);
}

// A name may itself hold the word "type".
static bool split_at_type(Text text, UciOption *option, Text *rest) {
    static const char *const TYPES[] = {"spin", "check", "combo", "string", "button", NULL};
    *rest = text;
    for (Text before; text_split_at_word(*rest, "type", &before, rest);) {
        Text after = *rest;
        const int type = text_index(text_next_word(&after), TYPES);
        if (type < 0) continue;
        option->name = text_trim(text_first(text, (size_t)(before.start + before.length - text.start)));
        option->type = (UciOptionType)type;
        *rest = after;
        return option->name.length > 0;
    }
    return false;
}

bool uci_option_parse(Text line, UciOption *option, Error *error) {
    *option = (UciOption){.choices = text_of("")};
    Text before, rest;
    text_split_at_word(line, "name", &before, &line);
    if (!split_at_type(line, option, &rest))
        return FAIL(error, "an option needs a name, and the type spin, check, combo, string or button");
    if (option->type == UCI_COMBO) text_split_at_word(rest, "var", &rest, &option->choices);
    text_split_at_word(rest, "default", &before, &option->default_value);
    if (option->type != UCI_SPIN) return true;
    Text value = option->default_value;
    option->default_value = text_next_word(&value);
    return (read_number_after(rest, "min", &option->min) && read_number_after(rest, "max", &option->max)) ||
           FAIL(error, "%.*s needs a min and a max", TEXT_QUOTED(option->name));
}

bool uci_option_next_choice(Text *choices, Text *choice) {
    text_split_at_word(*choices, "var", choice, choices);
    return choice->length > 0;
}

bool uci_option_accept(const UciOption *option, Text *value, Error *error) {
    if (text_contains(*value, '\n') || text_contains(*value, '\r'))
        return FAIL(error, "the value of %.*s has a line break", TEXT_QUOTED(option->name));
    if (option->type == UCI_STRING || option->type == UCI_BUTTON) return true;
    if (option->type == UCI_SPIN) {
        int64_t number = 0;
        return (text_to_integer(*value, &number) && (double)number >= option->min && (double)number <= option->max) ||
               FAIL(error, "the engine's %.*s takes a whole number from %.15g to %.15g, not \"%.*s\"",
                    TEXT_QUOTED(option->name), option->min, option->max, TEXT_QUOTED(*value));
    }
    Text choices = option->type == UCI_CHECK ? text_of("true var false") : option->choices;
    for (Text choice; uci_option_next_choice(&choices, &choice);)
        if (text_equals(choice, *value)) {
            *value = choice;
            return true;
        }
    return FAIL(error, "the engine's %.*s has no value \"%.*s\"", TEXT_QUOTED(option->name), TEXT_QUOTED(*value));
}

bool uci_option_is_setup(const UciOption *option) {
    static const char *const NAMES[] = {"Hash",          "Threads",      "Ponder",    "OwnBook",        "MultiPV",
                                        "Move Overhead", "MoveOverhead", "nodestime", "Use Search Log", NULL};
    return text_index(option->name, NAMES) >= 0 || text_starts_with(option->name, "UCI_") ||
           text_starts_with(option->name, "Syzygy");
}
