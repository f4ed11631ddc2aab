#include "base/csv.h"

enum { LONGEST_NUMBER = 40 };

// The length of the text up to the first delimiter that no quotes or brackets enclose.
static size_t field_length(Text text, char delimiter) {
    bool quoted = false, bracketed = false;
    size_t length = 0;
    for (; length < text.length && (text.start[length] != delimiter || quoted || bracketed); length++) {
        const char c = text.start[length];
        quoted ^= c == '"';
        if (!quoted && (c == '[' || c == ']')) bracketed = c == '[';
    }
    return length;
}

char csv_delimiter(Text line) {
    line = text_trim(line);
    for (const char *delimiter = "|\t;,"; *delimiter; delimiter++)
        if (text_contains(line, *delimiter) && field_length(line, *delimiter) < line.length) return *delimiter;
    return 0;
}

static size_t plain_field_length(Text text, char delimiter) {
    const char *end = memchr(text.start, delimiter, text.length);
    return end ? (size_t)(end - text.start) : text.length;
}

void csv_split(Text line, char delimiter, CsvRow *row) {
    const bool is_plain = !text_contains(line, '"') && !text_contains(line, '[');
    for (row->count = 0; row->count < MOST_FIELDS;) {
        const size_t length = is_plain ? plain_field_length(line, delimiter) : field_length(line, delimiter);
        row->fields[row->count++] = text_trim(text_unquoted(text_trim(text_first(line, length))));
        if (length == line.length) return;
        line = text_after(line, length + 1);
    }
}

bool csv_is_blank(const CsvRow *row) {
    for (int i = 0; i < row->count; i++)
        if (row->fields[i].length) return false;
    return true;
}

bool csv_number(Text field, double *value) {
    if (field.length > LONGEST_NUMBER) return false;
    char plain[LONGEST_NUMBER];
    for (size_t i = 0; i < field.length; i++) plain[i] = (char)(field.start[i] == ',' ? '.' : field.start[i]);
    return text_to_real((Text){plain, field.length}, value);
}
