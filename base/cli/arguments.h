// A command's arguments, checked against its declared flags before it runs.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef enum { FLAG_SWITCH, FLAG_INTEGER, FLAG_REAL, FLAG_TEXT, FLAG_CHOICE, FLAG_HEADING } FlagKind;

// Whether a flag's value is a file, which an output must then not replace. An option's value may be one.
typedef enum { FLAG_NAMES_NO_FILE, FLAG_NAMES_INPUT, FLAG_NAMES_OUTPUT, FLAG_NAMES_OPTION } FlagFile;

typedef struct {
    const char *name; // Without its dashes. NULL ends a list of flags.
    FlagKind kind;
    const char *placeholder, *help;
    double min, max; // For numbers.
    bool required;
    const char *const *choices; // Ended by NULL.
    FlagFile file;
} Flag;

// As in "a, b or c".
void flag_list_choices(const Flag *flag, Buffer *out);

typedef struct {
    const Flag *flag; // NULL for an operand.
    const char *value;
} Argument;

typedef struct {
    Argument *items;
    int count;
    const Flag *flags; // The declared flags.
} Arguments;

// Takes "--name value", "--name=value", and operands in any place; after "--" all words are operands. The result
// points into `words` and must be freed, also after a failure.
bool arguments_parse(Arguments *arguments, const Flag flags[], int word_count, char *const words[], Error *error);
void arguments_free(Arguments *arguments);

// Whether the flag is declared, given or not.
bool arguments_allow(const Arguments *arguments, const char *name);

// The value of a flag's occurrence of that index, or NULL.
const char *arguments_nth(const Arguments *arguments, const char *name, int index);
const char *arguments_operand(const Arguments *arguments, int index);
int arguments_operand_count(const Arguments *arguments);

// Of a repeated flag, these take the last.
bool arguments_has(const Arguments *arguments, const char *name);
const char *arguments_text(const Arguments *arguments, const char *name, const char *fallback);
int64_t arguments_integer(const Arguments *arguments, const char *name, int64_t fallback);
double arguments_real(const Arguments *arguments, const char *name, double fallback);
// The index of the choice.
int arguments_choice(const Arguments *arguments, const char *name, int fallback);
