#include "base/files/file_format.h"

#include "base/files/binary.h"
#include "base/files/file.h"
#include "base/files/lines.h"

enum { SAMPLE_SIZE = 1 << 14 };

// Appends the lines that are neither blank nor comments. False if all are blank.
static bool gather_lines(Text sample, Buffer *text) {
    LineReader lines;
    lines_open_text(&lines, "", sample);
    bool is_blank = true;
    for (Text line; lines_next(&lines, &line, &(Error){0}) == LINE_READ;) {
        line = text_trim(line);
        is_blank &= !line.length;
        if (line.length && !char_is_one_of(line.start[0], "#%;")) buffer_print(text, "%.*s\n", TEXT_WHOLE(line));
    }
    lines_close(&lines);
    return !is_blank;
}

static bool has_control_bytes(Text sample) {
    for (size_t i = 0; i < sample.length; i++)
        if (char_is_blank(sample.start[i]) && !char_is_one_of(sample.start[i], " \t\r\n")) return true;
    return false;
}

static FileMatch match_start(const FileStart *start, const FileFormat *format, Error *error) {
    const bool is_binary = has_control_bytes(start->bytes);
    const bool has_heading =
        is_binary && start->bytes.length >= HEADING_SIZE && text_starts_with(start->bytes, "enroque-");
    Text rest = has_heading ? start->bytes : start->lines;
    const Text name = text_next_token(&rest, ",;=");
    if (has_heading && text_is(name, format->name) && binary_version(start->bytes) > format->version) {
        error_set(error, "a %s that needs a newer Enroque", format->description);
    } else if (text_starts_with(name, "enroque-")) {
        if (text_is(name, format->name)) return FILE_OF_FORMAT;
        error_set(error, "not a %s but an %.*s file", format->description, TEXT_QUOTED(name));
    } else if (format->matches && (is_binary || start->lines.length) && format->matches(start)) {
        return FILE_OF_FORMAT;
    } else if (is_binary) {
        return FAIL_WITH(FILE_UNKNOWN_BINARY, error, "not a %s but a binary file of another kind", format->description);
    } else {
        rest = start->lines.length ? start->lines : start->bytes;
        const Text line = text_next_field(&rest, '\n');
        error_set(error, "not a %s but a text file with the line \"%.*s\"", format->description, TEXT_QUOTED(line));
    }
    return FILE_OTHER;
}

FileMatch file_match(const char *path, const FileFormat *format, Error *error) {
    if (!file_exists(path)) return FILE_EMPTY;
    char bytes[SAMPLE_SIZE];
    FILE *file = file_open_regular(path, &(int64_t){0}, error);
    const Text sample = {bytes, file ? fread(bytes, 1, sizeof bytes, file) : 0};
    const bool is_read = file && !ferror(file), is_whole = sample.length < SAMPLE_SIZE;
    file_close(file);
    if (!is_read) return FAIL_WITH(FILE_OTHER, error, "not a %s but a file that cannot be read", format->description);
    Text whole_lines = sample;
    while (!is_whole && whole_lines.length && bytes[whole_lines.length - 1] != '\n') whole_lines.length--;
    Buffer lines = {0};
    const bool is_blank = !gather_lines(whole_lines, &lines) && is_whole && !has_control_bytes(sample);
    const FileMatch match =
        is_blank ? FILE_EMPTY : match_start(&(FileStart){path, sample, buffer_text(&lines)}, format, error);
    buffer_free(&lines);
    return match;
}

bool file_has_format(const char *path, const FileFormat *format) {
    return file_match(path, format, &(Error){0}) == FILE_OF_FORMAT;
}

bool file_is_empty(const char *path) {
    return file_match(path, &(FileFormat){.description = ""}, &(Error){0}) == FILE_EMPTY;
}

bool all_lines_match(Text lines, bool (*matches)(Text line)) {
    if (!lines.length) return false;
    while (lines.length)
        if (!matches(text_next_field(&lines, '\n'))) return false;
    return true;
}
