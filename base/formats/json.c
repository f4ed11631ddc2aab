#include "base/formats/json.h"

#include <inttypes.h>
#include <math.h>

#include "base/numbers.h"

static void write_string(Buffer *out, Text text) {
    buffer_print(out, "\"");
    while (text.length) {
        const size_t length = text_utf8_length(text);
        const char first = text.start[0];
        if ((unsigned char)first < ' ')
            buffer_print(out, "\\u%04x", (unsigned)first);
        else if (char_is_one_of(first, "\"\\"))
            buffer_print(out, "\\%c", first);
        else if (length == 0)
            buffer_print(out, "\\ufffd");
        else
            buffer_append(out, text.start, length);
        text = text_after(text, length ? length : 1);
    }
    buffer_print(out, "\"");
}

// Writes the comma and the key that go before a value, and returns the buffer for the value.
static Buffer *start_value(Json *json, const char *key) {
    if (json->needs_comma) buffer_print(&json->text, ", ");
    json->needs_comma = true;
    if (key) {
        write_string(&json->text, text_of(key));
        buffer_print(&json->text, ": ");
    }
    return &json->text;
}

static void open_bracket(Json *json, const char *key, char bracket) {
    buffer_append(start_value(json, key), &bracket, 1);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    buffer_append(&json->text, &bracket, 1);
    json->needs_comma = true;
}

void json_open_object(Json *json, const char *key) { open_bracket(json, key, '{'); }
void json_open_array(Json *json, const char *key) { open_bracket(json, key, '['); }
void json_close_object(Json *json) { close_bracket(json, '}'); }
void json_close_array(Json *json) { close_bracket(json, ']'); }

Json json_begin(void) {
    Json json = {0};
    json_open_object(&json, NULL);
    return json;
}

void json_send(Json *json, FILE *stream) {
    json_close_object(json);
    buffer_print(&json->text, "\n");
    buffer_send(&json->text, stream);
}

void json_discard(Json *json) { buffer_free(&json->text); }

void json_string(Json *json, const char *key, Text value) { write_string(start_value(json, key), value); }

void json_boolean(Json *json, const char *key, bool value) {
    buffer_print(start_value(json, key), "%s", value ? "true" : "false");
}

void json_integer(Json *json, const char *key, int64_t value) {
    buffer_print(start_value(json, key), "%" PRId64, value);
}

void json_unsigned(Json *json, const char *key, uint64_t value) {
    buffer_print(start_value(json, key), "%" PRIu64, value);
}

void json_fixed(Json *json, const char *key, double value, int decimals) {
    if (isfinite(value))
        buffer_print(start_value(json, key), "%.*f", decimals, value);
    else
        buffer_print(start_value(json, key), "null");
}

void json_real(Json *json, const char *key, double value, int significant_digits) {
    if (isfinite(value))
        buffer_print(start_value(json, key), "%.*g", significant_digits, without_minus_zero(value));
    else
        buffer_print(start_value(json, key), "null");
}
