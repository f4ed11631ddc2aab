#include "base/process/windows_command.h"

#include "base/files/file.h"

// As the C runtime splits it again: backslashes are doubled only before a quote. `escape` goes before a quote.
static void append_quoted(Buffer *line, const char *word, char escape) {
    buffer_print(line, "\"");
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || !*word)
            for (; backslashes > 0; backslashes--) buffer_print(line, "\\");
        if (!*word) break;
        if (*word == '"') buffer_append(line, &escape, 1);
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        buffer_append(line, word, 1);
    }
    buffer_print(line, "\"");
}

// cmd hands the quotes on to a batch file, and knows no quoted built-in command, so only words that need them get them.
// It would take a quote after a backslash for the closing one.
static void append_for_cmd(Buffer *line, const char *word) {
    if (!*word || strpbrk(word, " \t\"&<>[]|{}^=;!'+,`~()"))
        append_quoted(line, word, '"');
    else
        buffer_print(line, "%s", word);
}

// Even within quotes, cmd ends a command at a line break, and takes what lies between percent signs for a variable.
static bool append_arguments_for_cmd(Buffer *line, const char *const words[], Error *error) {
    for (size_t percent_signs = 0; *words; words++) {
        percent_signs += text_count_of(text_of(*words), "%");
        if (percent_signs > 1 || strpbrk(*words, "\r\n"))
            return FAIL(error, "cmd cannot pass on a line break or a second percent sign, as in \"%s\"", *words);
        buffer_print(line, " ");
        append_for_cmd(line, *words);
    }
    return true;
}

// With /s, cmd removes the first and the last quote, and leaves all between them. What is not a file is left for cmd to
// parse, as with "sh -c".
static bool append_cmd_string(Buffer *line, const char *const words[], bool starts_with_file, Error *error) {
    buffer_print(line, " /s /c \"");
    const size_t first = line->size;
    if (starts_with_file)
        append_for_cmd(line, words[0]);
    else
        buffer_print(line, "%s", words[0]);
    for (size_t i = first; starts_with_file && i < line->size; i++)
        if (line->bytes[i] == '/') line->bytes[i] = '\\'; // It would start a switch.
    if (!append_arguments_for_cmd(line, words + 1, error)) return false;
    buffer_print(line, "\"");
    return true;
}

static bool is_batch_file(const char *program) {
    const char *extension = strrchr(program, '.');
    return extension && (text_is(text_of(extension), ".bat") || text_is(text_of(extension), ".cmd"));
}

// The index of the word after "cmd ... /c", or 0.
static size_t find_cmd_string(const char *const words[]) {
    Text name = text_of(words[0]);
    for (const char *next = words[0]; *next; next++)
        if (char_is_one_of(*next, "/\\:")) name = text_of(next + 1);
    if (!text_is(name, "cmd") && !text_is(name, "cmd.exe")) return 0;
    for (size_t i = 1; words[i] && words[i + 1]; i++)
        if (text_is(text_of(words[i]), "/c")) return i + 1;
    return 0;
}

bool windows_command_write(Buffer *line, const char *const words[], Error *error) {
    if (is_batch_file(words[0])) {
        buffer_print(line, "cmd.exe /d /v:off");
        return append_cmd_string(line, words, true, error);
    }
    const size_t string = find_cmd_string(words);
    append_quoted(line, words[0], '\\');
    for (size_t i = 1; i + 1 < string; i++) buffer_print(line, " %s", words[i]);
    if (string) return append_cmd_string(line, words + string, file_exists(words[string]), error);
    for (size_t i = 1; words[i]; i++) {
        buffer_print(line, " ");
        append_quoted(line, words[i], '\\');
    }
    return true;
}
