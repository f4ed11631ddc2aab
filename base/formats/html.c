#include "base/formats/html.h"

void html_write_text(Buffer *out, Text text) {
    while (text.length) {
        const size_t length = text_utf8_length(text);
        if (length == 0 || char_is_one_of(text.start[0], "<>&\"'"))
            buffer_print(out, "&#%d;", (unsigned char)text.start[0]);
        else
            buffer_append(out, char_is_blank(text.start[0]) ? " " : text.start, length);
        text = text_after(text, length ? length : 1);
    }
}

bool html_has_title(Text page, const char *title) {
    if (!text_starts_with(page, "<!doctype html>")) return false;
    while (page.length) {
        Text element = text_next_field(&page, '<');
        if (text_is(text_next_field(&element, '>'), "title")) return text_starts_with(element, title);
    }
    return false;
}
