#include "base/cli/program.h"

#include <errno.h>
#include <stdlib.h>

#include "base/cli/output.h"
#include "base/system.h"
#include "base/version.h"

enum { HELP_COLUMN = 26 };

// How many of the words spell the command's name, or -1 if they do not.
static int match_name(const Command *command, int word_count, char *const words[]) {
    if (!command->name[0]) return word_count == 0 || words[0][0] == '-' ? 0 : -1;
    Text rest = text_of(command->name);
    int matched = 0;
    for (Text part; (part = text_next_word(&rest)).length; matched++)
        if (matched == word_count || !text_is(part, words[matched])) return -1;
    return matched;
}

static bool mentions(int word_count, char *const words[], const char *word) {
    for (int i = 0; i < word_count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], word) == 0) return true;
    return false;
}

static void end_help_row(FILE *out, int width, const char *help) {
    fprintf(out, "%*s  %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", help);
}

static void print_program_help(const Program *program, FILE *out) {
    fprintf(out, "%s\n\nusage: %s COMMAND [FLAGS]\n\n", program->summary, program->name);
    for (const Command *const *each = program->commands; *each; each++) {
        const Command *command = *each;
        const char *name = command->name[0] ? command->name : "(no command)";
        end_help_row(out, fprintf(out, "  %s %s", name, command->operands), command->summary);
    }
    fprintf(out, "\n\"%s COMMAND --help\" lists a command's flags; --version prints the version.\n", program->name);
}

static void print_command_help(const Program *program, const Command *command, FILE *out) {
    fprintf(out, "usage: %s %s%s%s", program->name, command->name, command->operands[0] ? " " : "", command->operands);
    for (const Flag *flag = command->flags; flag->name; flag++)
        if (flag->required) fprintf(out, " --%s %s", flag->name, flag->placeholder);
    fprintf(out, " [FLAGS]\n%s\n", command->summary);
    if (command->example) fprintf(out, "\nexample: %s %s %s\n", program->name, command->name, command->example);
    if (command->flags->kind != FLAG_HEADING) fputc('\n', out);
    for (const Flag *flag = command->flags; flag->name; flag++) {
        if (flag->kind == FLAG_HEADING) {
            fprintf(out, "\n%s:\n", flag->name);
            continue;
        }
        Buffer help = {0};
        if (flag->choices) flag_list_choices(flag, &help);
        buffer_print(&help, "%s%s", flag->choices ? "; " : "", flag->help);
        end_help_row(out, fprintf(out, "  --%s %s", flag->name, flag->placeholder ? flag->placeholder : ""),
                     buffer_text(&help).start);
        buffer_free(&help);
    }
}

static bool check_operands(const Command *command, const Arguments *arguments, Error *error) {
    const int count = arguments_operand_count(arguments);
    if (count < command->min_operands) return FAIL(error, "missing %s", command->operands);
    return count <= command->max_operands ||
           FAIL(error, "unexpected \"%s\"", arguments_operand(arguments, command->max_operands));
}

static void print_warning(void *stream, const Error *problem) { fprintf(stream, "warning: %s\n", problem->message); }

static ExitStatus run_command(const Program *program, const Command *command, int word_count, char *const words[],
                              Streams streams) {
    Call call = {.streams = streams, .warnings = {print_warning, streams.err}};
    ExitStatus status = STATUS_USAGE;
    if (arguments_parse(&call.arguments, command->flags, word_count, words, &call.error) &&
        check_operands(command, &call.arguments, &call.error))
        status = command->run(&call);
    output_release_all(&call);
    arguments_free(&call.arguments);

    if ((fflush(streams.out) != 0 || ferror(streams.out)) && status == STATUS_OK)
        status = status_of(FAIL(&call.error, "cannot write the output: %s", strerror(errno)));
    if (status != STATUS_OK) fprintf(streams.err, "%s: %s\n", program->name, call.error.message);
    if (status == STATUS_USAGE)
        fprintf(streams.err, "Try \"%s%s%s --help\".\n", program->name, command->name[0] ? " " : "", command->name);
    return status;
}

static ExitStatus choose_and_run(const Program *program, int word_count, char *const words[], Streams streams) {
    const bool starts_with_help = word_count > 0 && strcmp(words[0], "help") == 0;
    const Command *const *command = program->commands;
    int name_length = -1;
    while (*command &&
           (name_length = match_name(*command, word_count - starts_with_help, words + starts_with_help)) < 0)
        command++;

    if (mentions(word_count, words, "--version")) {
        fprintf(streams.out, "%s %s\n", program->name, ENROQUE_VERSION);
        return STATUS_OK;
    }
    if (starts_with_help || mentions(word_count, words, "--help") || mentions(word_count, words, "-h")) {
        if (name_length > 0)
            print_command_help(program, *command, streams.out);
        else
            print_program_help(program, streams.out);
        return STATUS_OK;
    }
    if (*command) return run_command(program, *command, word_count - name_length, words + name_length, streams);

    Error error;
    if (word_count) {
        error_set(&error, "unknown command \"%s\"", words[0]);
        fprintf(streams.err, "%s: %s\n\n", program->name, error.message);
    }
    print_program_help(program, streams.err);
    return STATUS_USAGE;
}

// OpenBench passes whole protocol lines as arguments.
ExitStatus program_run(const Program *program, int word_count, char *const words[], Streams streams) {
    if (word_count == 0 || words[0][0] == '-' || !strchr(words[0], ' '))
        return choose_and_run(program, word_count, words, streams);

    char *line = text_duplicate(text_of(words[0]));
    char **split = calloc(strlen(words[0]) + (size_t)word_count, sizeof *split);
    int count = 0;
    for (char *c = line; line && split && *c; c++)
        if (*c == ' ')
            *c = '\0';
        else if (c == line || !c[-1])
            split[count++] = c;
    for (int i = 1; split && i < word_count; i++) split[count++] = words[i];
    const ExitStatus status = line && split ? choose_and_run(program, count, split, streams) : STATUS_FAILED;
    free(split);
    free(line);
    return status;
}

int program_main(const Program *program, int argc, char *argv[]) {
    system_prepare_streams();
    char **words = system_arguments(&argc, argv);
    return (int)program_run(program, argc - 1, words + 1, (Streams){stdin, stdout, stderr});
}
