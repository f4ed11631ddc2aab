#include "base/cli/arguments.h"

#include <stdlib.h>

#include "base/text.h"

static const Flag *find_flag(const Flag flags[], Text name) {
    for (const Flag *flag = flags; flag->name; flag++)
        if (flag->kind != FLAG_HEADING && text_is(name, flag->name)) return flag;
    return NULL;
}

static bool check_number(const Flag *flag, const char *value, Error *error) {
    if (flag->kind != FLAG_INTEGER && flag->kind != FLAG_REAL) return true;
    const Text text = text_of(value);
    int64_t integer = 0;
    double number = 0;
    const bool is_number = text_to_real(text, &number) && (flag->kind == FLAG_REAL || text_to_integer(text, &integer));
    if (is_number && number >= flag->min && number <= flag->max) return true;
    return FAIL(error, "--%s takes a %s from %.15g to %.15g, not \"%.*s\"", flag->name,
                flag->kind == FLAG_INTEGER ? "whole number" : "number", flag->min, flag->max, TEXT_QUOTED(text));
}

void flag_list_choices(const Flag *flag, Buffer *out) {
    for (int i = 0; flag->choices[i]; i++)
        buffer_print(out, "%s%s", !i ? "" : flag->choices[i + 1] ? ", " : " or ", flag->choices[i]);
}

static bool check_choice(const Flag *flag, const char *value, Error *error) {
    if (flag->kind != FLAG_CHOICE || text_index(text_of(value), flag->choices) >= 0) return true;
    Buffer choices = {0};
    flag_list_choices(flag, &choices);
    error_set(error, "--%s takes %s, not \"%.*s\"", flag->name, buffer_text(&choices).start,
              TEXT_QUOTED(text_of(value)));
    buffer_free(&choices);
    return false;
}

// Reads the flag in `word`. Its value may be `next`, which is NULL at the end.
static bool parse_flag(Argument *argument, const Flag flags[], const char *word, const char *next, Error *error) {
    const char *equals = strchr(word, '=');
    const Text dashed = equals ? (Text){word, (size_t)(equals - word)} : text_of(word);
    const Flag *flag = word[1] == '-' ? find_flag(flags, text_after(dashed, 2)) : NULL;
    if (!flag) return FAIL(error, "unknown flag %.*s", TEXT_QUOTED(dashed));
    if (flag->kind == FLAG_SWITCH && equals) return FAIL(error, "--%s takes no value", flag->name);

    *argument = (Argument){flag, flag->kind == FLAG_SWITCH ? "" : equals ? equals + 1 : next};
    if (!argument->value) return FAIL(error, "--%s needs a value", flag->name);
    return check_number(flag, argument->value, error) && check_choice(flag, argument->value, error);
}

static bool looks_like_flag(const char *word) { return word[0] == '-' && word[1] && !char_is_digit(word[1]); }

bool arguments_parse(Arguments *arguments, const Flag flags[], int word_count, char *const words[], Error *error) {
    *arguments = (Arguments){.items = calloc((size_t)word_count + 1, sizeof(Argument)), .flags = flags};
    if (!arguments->items) return FAIL(error, "out of memory");

    bool flags_ended = false;
    for (int i = 0; i < word_count; i++) {
        Argument argument = {.value = words[i]};
        if (!flags_ended && strcmp(words[i], "--") == 0) {
            flags_ended = true;
            continue;
        }
        if (!flags_ended && looks_like_flag(words[i])) {
            const char *next = i + 1 < word_count ? words[i + 1] : NULL;
            if (!parse_flag(&argument, flags, words[i], next, error)) return false;
            if (argument.flag->kind != FLAG_SWITCH && !strchr(words[i], '=')) i++;
        }
        arguments->items[arguments->count++] = argument;
    }
    for (const Flag *flag = flags; flag->name; flag++)
        if (flag->required && !arguments_has(arguments, flag->name)) return FAIL(error, "--%s is required", flag->name);
    return true;
}

void arguments_free(Arguments *arguments) { free(arguments->items); }

bool arguments_allow(const Arguments *arguments, const char *name) {
    return find_flag(arguments->flags, text_of(name)) != NULL;
}

// A NULL name matches operands.
static bool is_named(const Argument *argument, const char *name) {
    return argument->flag && name ? strcmp(argument->flag->name, name) == 0 : !argument->flag && !name;
}

static int occurrences(const Arguments *arguments, const char *name) {
    int count = 0;
    for (int i = 0; i < arguments->count; i++) count += is_named(&arguments->items[i], name);
    return count;
}

const char *arguments_nth(const Arguments *arguments, const char *name, int index) {
    for (int i = 0; i < arguments->count; i++)
        if (is_named(&arguments->items[i], name) && index-- == 0) return arguments->items[i].value;
    return NULL;
}

const char *arguments_operand(const Arguments *arguments, int index) { return arguments_nth(arguments, NULL, index); }
int arguments_operand_count(const Arguments *arguments) { return occurrences(arguments, NULL); }
bool arguments_has(const Arguments *arguments, const char *name) { return occurrences(arguments, name) > 0; }

const char *arguments_text(const Arguments *arguments, const char *name, const char *fallback) {
    const int count = occurrences(arguments, name);
    return count ? arguments_nth(arguments, name, count - 1) : fallback;
}

int64_t arguments_integer(const Arguments *arguments, const char *name, int64_t fallback) {
    int64_t value = 0;
    return text_to_integer(text_of(arguments_text(arguments, name, "")), &value) ? value : fallback;
}

double arguments_real(const Arguments *arguments, const char *name, double fallback) {
    double value = 0;
    return text_to_real(text_of(arguments_text(arguments, name, "")), &value) ? value : fallback;
}

int arguments_choice(const Arguments *arguments, const char *name, int fallback) {
    for (const Argument *argument = arguments->items; argument < arguments->items + arguments->count; argument++)
        if (is_named(argument, name)) fallback = text_index(text_of(argument->value), argument->flag->choices);
    return fallback;
}
