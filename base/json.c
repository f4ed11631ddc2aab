#include "base/json.h"

void json_write_string(Buffer *out, Text text) {
    buffer_print(out, "\"");
    while (text.length) {
        const size_t length = text_utf8_length(text);
        const unsigned char byte = (unsigned char)text.start[0];
        if (length == 0 || byte < ' ' || byte == '"' || byte == '\\')
            buffer_print(out, "\\u%04x", byte);
        else
            buffer_append(out, text.start, length);
        text = text_after(text, length ? length : 1);
    }
    buffer_print(out, "\"");
}
