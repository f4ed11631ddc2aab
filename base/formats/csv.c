#include "base/formats/csv.h"

#include <math.h>

#include "base/compiler.h"

enum { MAX_NUMBER_LENGTH = 40, GROUP_DIGITS = 3 };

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
    for (row->count = 0; row->count < MAX_FIELDS;) {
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

bool csv_name_is(Text field, const char *name) {
    for (size_t i = 0; i < field.length; i++)
        if (!char_is_one_of(field.start[i], " \t_-.:()[]'") &&
            (!*name || char_lower(field.start[i]) != char_lower(*name++)))
            return false;
    return !*name;
}

bool csv_number(Text field, double *value) {
    if (field.length > MAX_NUMBER_LENGTH) return false;
    char plain[MAX_NUMBER_LENGTH];
    for (size_t i = 0; i < field.length; i++) plain[i] = (char)(field.start[i] == ',' ? '.' : field.start[i]);
    return text_to_real((Text){plain, field.length}, value);
}

// The separator of thousands that starts the text, if a group of digits follows it; or NULL.
static const char *group_separator(Text text) {
    static const char *const SEPARATORS[] = {",", ".", " ", "'", "\xe2\x80\xaf", "\xe2\x80\x89"}; // Two thin spaces.
    for (size_t i = 0; text.length && i < COUNT_OF(SEPARATORS); i++)
        if (text_starts_with(text, SEPARATORS[i]) &&
            text_leading_digits(text_after(text, strlen(SEPARATORS[i]))) == GROUP_DIGITS)
            return SEPARATORS[i];
    return NULL;
}

static bool read_ungrouped(Text field, CsvNumber *number) {
    number->mark = (char)(text_contains(field, ',') ? ',' : text_contains(field, '.') ? '.' : 0);
    return csv_number(field, &number->value);
}

bool csv_grouped_number(Text field, CsvNumber *number) {
    *number = (CsvNumber){0};
    const size_t sign = field.length && char_is_one_of(field.start[0], "+-");
    const size_t digits = text_leading_digits(text_after(field, sign));
    Text rest = text_after(field, sign + digits);
    const char *separator = digits && digits <= GROUP_DIGITS && field.start[sign] != '0' ? group_separator(rest) : NULL;
    number->may_be_thousands = separator && char_is_one_of(*separator, ".,") && rest.length == 1 + GROUP_DIGITS;
    if (!separator || number->may_be_thousands || field.length > MAX_NUMBER_LENGTH)
        return read_ungrouped(field, number);

    char plain[MAX_NUMBER_LENGTH];
    size_t length = sign + digits;
    memcpy(plain, field.start, length);
    for (; group_separator(rest) == separator; length += GROUP_DIGITS) {
        memcpy(plain + length, rest.start + strlen(separator), GROUP_DIGITS);
        rest = text_after(rest, strlen(separator) + GROUP_DIGITS);
    }
    memcpy(plain + length, rest.start, rest.length);
    const bool ends_well = !rest.length || (char_is_one_of(rest.start[0], ".,") && rest.start[0] != *separator);
    return read_ungrouped(ends_well ? (Text){plain, length + rest.length} : field, number);
}

double csv_number_in_thousands(CsvNumber number) {
    return number.may_be_thousands ? round(1000 * number.value) : number.value;
}
