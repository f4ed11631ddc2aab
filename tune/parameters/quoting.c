#include "tune/parameters/quoting.h"

bool short_text_set(ShortText *to, Text text) {
    *to = (ShortText){0};
    if (text.length >= sizeof to->text) return false;
    memcpy(to->text, text.start, text.length);
    return true;
}

bool quoting_take(Text *rest, const char *separators, Buffer *out, Error *error) {
    buffer_clear(out);
    Text after = *rest, token = text_next_token(&after, separators);
    if (!text_starts_with(token, "\"")) {
        if (text_contains(token, '#')) after.length = 0;
        token = text_next_field(&token, '#');
        buffer_append(out, token.start, token.length);
        *rest = after;
        return true;
    }
    for (*rest = text_after(*rest, (size_t)(token.start - rest->start) + 1); rest->length;) {
        const char next = rest->start[0];
        *rest = text_after(*rest, 1);
        if (next == '"' && !text_starts_with(*rest, "\"")) return true;
        if (next == '"') *rest = text_after(*rest, 1);
        buffer_append(out, &next, 1);
    }
    return FAIL(error, "a quote is not closed");
}

void quoting_write(Buffer *out, Text text) {
    buffer_print(out, "\"");
    for (size_t i = 0; i < text.length; i++) buffer_print(out, "%s%c", text.start[i] == '"' ? "\"" : "", text.start[i]);
    buffer_print(out, "\"");
}

void quoting_write_if_needed(Buffer *out, Text text) {
    bool is_plain = text.length > 0;
    for (size_t i = 0; i < text.length; i++)
        is_plain &= !char_is_blank(text.start[i]) && !char_is_one_of(text.start[i], "\",;#");
    if (is_plain)
        buffer_append(out, text.start, text.length);
    else
        quoting_write(out, text);
}
