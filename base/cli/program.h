// The front of a program with subcommands: choosing one, help, usage errors and the exit status.
#pragma once

#include <stdio.h>

#include "base/cli/arguments.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } ExitStatus;

typedef struct {
    FILE *in, *out, *err;
} Streams;

typedef struct OutputClaim OutputClaim;

// What a command is run with. When it returns anything but STATUS_OK, `error` says why.
typedef struct {
    Arguments arguments;
    Streams streams;
    Warnings warnings; // These go to the error stream.
    Error error;
    OutputClaim *claims; // See base/cli/output.h.
} Call;

typedef struct {
    const char *name; // One word or two. The command named "" runs when none is given.
    const char *operands, *summary;
    int min_operands, max_operands;
    const Flag *flags;
    ExitStatus (*run)(Call *call);
    const char *example; // Optional. Its arguments.
} Command;

typedef struct {
    const char *name, *summary;
    const Command *const *commands; // Ended by NULL.
} Program;

// `words` are the arguments after the program's name. The first may hold a command with its arguments, split by blanks.
ExitStatus program_run(const Program *program, int word_count, char *const words[], Streams streams);

// All of a `main`.
int program_main(const Program *program, int argc, char *argv[]);

static inline ExitStatus status_of(bool succeeded) { return succeeded ? STATUS_OK : STATUS_FAILED; }

// Flags that mean the same in every command.
// clang-format off
#define FLAG_JSON {.name = "json", .kind = FLAG_SWITCH, .help = "end with the summary as one line of JSON"}
#define FLAG_OPTION {.name = "option", .kind = FLAG_TEXT, .placeholder = "NAME=VALUE", .file = FLAG_NAMES_OPTION, \
                     .help = "set an engine option; may be repeated"}
#define FLAG_GAME {.name = "game", .kind = FLAG_TEXT, .placeholder = "G", \
                   .help = "a game such as connect4, othello, rolit4 or einstein (default chess)"}
#define FLAG_FORCE {.name = "force", .kind = FLAG_SWITCH, .help = "replace a file even if it is of another kind"}
#define FLAG_TOGGLE(flag_name, text) {.name = (flag_name), .kind = FLAG_SWITCH, .help = (text)}
#define FLAG_COUNT(flag_name, least, most, text) \
    {.name = (flag_name), .kind = FLAG_INTEGER, .placeholder = "N", .help = (text), .min = (least), .max = (most)}
#define FLAG_NUMBER(flag_name, least, most, text) \
    {.name = (flag_name), .kind = FLAG_REAL, .placeholder = "X", .help = (text), .min = (least), .max = (most)}
#define FLAG_STRING(flag_name, shown, text) \
    {.name = (flag_name), .kind = FLAG_TEXT, .placeholder = (shown), .help = (text)}
#define FLAG_INPUT(flag_name, shown, text) \
    {.name = (flag_name), .kind = FLAG_TEXT, .placeholder = (shown), .help = (text), .file = FLAG_NAMES_INPUT}
#define FLAG_OUTPUT(flag_name, shown, text) \
    {.name = (flag_name), .kind = FLAG_TEXT, .placeholder = (shown), .help = (text), .file = FLAG_NAMES_OUTPUT}
#define FLAG_ONE_OF(flag_name, words, text) \
    {.name = (flag_name), .kind = FLAG_CHOICE, .placeholder = "WORD", .help = (text), .choices = (words)}
#define FLAGS_FOR(task) {.name = (task), .kind = FLAG_HEADING} // Starts a group of flags in the help.
#define END_OF_FLAGS {.name = NULL}
// clang-format on
