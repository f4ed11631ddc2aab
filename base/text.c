#include "base/text.h"

#include <math.h>
#include <stdlib.h>

#include "base/system.h"

enum { QUOTED_LENGTH = 60, MAX_REAL_LENGTH = 63 };

static bool continues_character(char c) { return ((unsigned char)c & 0xc0) == 0x80; }

int text_quoted_length(Text text) {
    if (text.length <= QUOTED_LENGTH) return (int)text.length;
    int length = QUOTED_LENGTH;
    while (length > 0 && continues_character(text.start[length])) length--;
    return length;
}

Text text_trim(Text text) {
    while (text.length && char_is_blank(text.start[0])) text = text_after(text, 1);
    while (text.length && char_is_blank(text.start[text.length - 1])) text.length--;
    return text;
}

Text text_unquoted(Text text) {
    const bool is_quoted = text.length >= 2 && text.start[0] == '"' && text.start[text.length - 1] == '"';
    return is_quoted ? (Text){text.start + 1, text.length - 2} : text;
}

bool text_contains(Text text, char c) { return text.length && memchr(text.start, c, text.length); }

size_t text_count_of(Text text, const char *set) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) count += char_is_one_of(text.start[i], set);
    return count;
}

bool text_is(Text text, const char *word) { return text_equals(text, text_of(word)); }

bool text_equals(Text a, Text b) {
    if (a.length != b.length) return false;
    for (size_t i = 0; i < a.length; i++)
        if (char_lower(a.start[i]) != char_lower(b.start[i])) return false;
    return true;
}

bool text_starts_with(Text text, const char *prefix) {
    return text.length >= strlen(prefix) && text_is(text_first(text, strlen(prefix)), prefix);
}

int text_index(Text text, const char *const words[]) {
    for (int i = 0; words[i]; i++)
        if (text_is(text, words[i])) return i;
    return -1;
}

static bool separates(char c, const char *separators) {
    for (; *separators; separators++)
        if (c == *separators) return true;
    return char_is_blank(c);
}

Text text_next_token(Text *rest, const char *separators) {
    Text text = *rest;
    while (text.length && separates(text.start[0], separators)) text = text_after(text, 1);
    size_t length = 0;
    while (length < text.length && !separates(text.start[length], separators)) length++;
    *rest = text_after(text, length);
    return text_first(text, length);
}

Text text_next_word(Text *rest) { return text_next_token(rest, ""); }

Text text_next_field(Text *rest, char separator) {
    size_t length = 0;
    while (length < rest->length && rest->start[length] != separator) length++;
    const Text field = text_first(*rest, length);
    *rest = text_after(*rest, length + (length < rest->length));
    return text_trim(field);
}

bool text_split_at_word(Text text, const char *word, Text *before, Text *after) {
    Text rest = text;
    Text found = text_next_word(&rest);
    while (found.length && !text_is(found, word)) found = text_next_word(&rest);
    *before = text_trim(text_first(text, (size_t)(found.start - text.start)));
    *after = text_trim(rest);
    return found.length > 0;
}

bool text_to_integer(Text text, int64_t *value) {
    const bool negative = text.length && text.start[0] == '-';
    if (text.length && char_is_one_of(text.start[0], "+-")) text = text_after(text, 1);
    if (!text.length) return false;

    int64_t magnitude = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!char_is_digit(text.start[i])) return false;
        const int digit = text.start[i] - '0';
        magnitude = magnitude > (INT64_MAX - digit) / 10 ? INT64_MAX : magnitude * 10 + digit;
    }
    *value = negative ? -magnitude : magnitude;
    return true;
}

bool text_to_real(Text text, double *value) {
    if (!text.length || text.length > MAX_REAL_LENGTH) return false;
    char digits[MAX_REAL_LENGTH + 1] = {0};
    memcpy(digits, text.start, text.length);
    char *end = NULL;
    void *locale = system_use_c_locale();
    const double parsed = strtod(digits, &end);
    system_restore_locale(locale);
    if (end != digits + text.length || !isfinite(parsed)) return false;
    *value = parsed;
    return true;
}

char *text_duplicate(Text text) {
    char *copy = calloc(text.length + 1, 1);
    if (copy && text.length) memcpy(copy, text.start, text.length);
    return copy;
}

size_t text_utf8_length(Text text) {
    if (!text.length) return 0;
    const unsigned char lead = (unsigned char)text.start[0];
    if (lead < 0x80) return 1;
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || length > text.length) return 0;
    for (size_t i = 1; i < length; i++)
        if (!continues_character(text.start[i])) return 0;

    // Overlong forms, surrogates and values past Unicode all show in the second byte.
    const unsigned char second = (unsigned char)text.start[1];
    const unsigned char lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const unsigned char highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    return second >= lowest && second <= highest ? length : 0;
}

bool text_to_hexadecimal(Text text, uint64_t *value) {
    static const char DIGITS[] = "0123456789abcdef";
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!char_is_one_of(char_lower(text.start[i]), DIGITS)) return false;
        *value = *value << 4 | (uint64_t)(strchr(DIGITS, char_lower(text.start[i])) - DIGITS);
    }
    return text.length > 0 && text.length <= 2 * sizeof *value;
}

bool text_matches(Text pattern, const char *name) {
    const char *retry = NULL; // Where the last star's match would end if it took one more letter.
    for (Text rest = pattern; *name || rest.length;) {
        if (rest.length && rest.start[0] == '*') {
            pattern = rest = text_after(rest, 1);
            retry = name;
        } else if (rest.length && *name && rest.start[0] == *name) {
            rest = text_after(rest, 1);
            name++;
        } else if (retry && *retry) {
            rest = pattern;
            name = ++retry;
        } else {
            return false;
        }
    }
    return true;
}
