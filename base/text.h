// Views into text, and the parsing of words and numbers. Letters are ASCII ones.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *start;
    size_t length;
} Text;

// For printf's "%.*s": the whole text, or as much of it as an error message should quote.
#define TEXT_WHOLE(text) (int)(text).length, (text).start
#define TEXT_QUOTED(text) text_quoted_length(text), (text).start
int text_quoted_length(Text text);

static inline Text text_of(const char *string) { return (Text){string, strlen(string)}; }
static inline Text text_first(Text text, size_t count) { return (Text){text.start, count}; }
static inline Text text_after(Text text, size_t count) { return (Text){text.start + count, text.length - count}; }

static inline bool char_is_blank(char c) { return (unsigned char)c <= ' '; }
static inline bool char_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool char_is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static inline char char_lower(char c) { return (char)(char_is_upper(c) ? c - 'A' + 'a' : c); }
static inline char char_upper(char c) { return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c); }
static inline bool char_is_letter(char c) { return char_is_upper(char_upper(c)); }
static inline bool char_is_alphanumeric(char c) { return char_is_letter(c) || char_is_digit(c); }
static inline bool char_is_ascii(char c) { return (unsigned char)c < 0x80; }
static inline bool char_is_one_of(char c, const char *set) { return c && strchr(set, c); }

static inline size_t text_leading_digits(Text text) {
    size_t count = 0;
    while (count < text.length && char_is_digit(text.start[count])) count++;
    return count;
}

Text text_trim(Text text);
// Without the double quotes round it, if it has both.
Text text_unquoted(Text text);
bool text_contains(Text text, char c);
// How many of its characters are in the set.
size_t text_count_of(Text text, const char *set);

// These compare whatever the case of the letters.
bool text_is(Text text, const char *word);
bool text_equals(Text a, Text b);

// A star in the pattern stands for any run of bytes. Case matters.
bool text_matches(Text pattern, const char *name);
bool text_starts_with(Text text, const char *prefix);

// The index of the word that the text is, in a list ended by NULL; -1 if it is none of them.
int text_index(Text text, const char *const words[]);

// Each removes a piece from the front of `rest` and returns it. A word ends at a blank, a token also at any of
// `separators`; both are empty only at the end. A field ends at `separator`, is trimmed, and may be empty.
Text text_next_word(Text *rest);
Text text_next_token(Text *rest, const char *separators);
Text text_next_field(Text *rest, char separator);

// Splits at the first word that is `word`, trimming both parts. Without one, `before` is everything.
bool text_split_at_word(Text text, const char *word, Text *before, Text *after);

// The whole text must be the number. An integer beyond 64 bits becomes the nearest that fits.
bool text_to_integer(Text text, int64_t *value);
bool text_to_real(Text text, double *value);
bool text_to_hexadecimal(Text text, uint64_t *value); // Of up to 16 digits.

// A malloc'ed string, or NULL.
char *text_duplicate(Text text);

// The length of the valid UTF-8 character that starts the text, or 0 if there is none.
size_t text_utf8_length(Text text);
