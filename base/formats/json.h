// Writes a JSON object on one line. Keys and strings are escaped, and a number that is not finite becomes null.
#pragma once

#include "base/buffer.h"

typedef struct {
    Buffer text;
    bool needs_comma;
} Json;

// Opens the outermost object.
Json json_begin(void);

// Closes the outermost object, sends it with a line end, and frees it.
void json_send(Json *json, FILE *stream);

// Frees an object that will not be sent.
void json_discard(Json *json);

// Each adds a member to the open object. With a NULL key, each adds an element to the open array.
void json_string(Json *json, const char *key, Text value); // A byte that is not UTF-8 becomes U+FFFD.
void json_boolean(Json *json, const char *key, bool value);
void json_integer(Json *json, const char *key, int64_t value);
void json_unsigned(Json *json, const char *key, uint64_t value);
void json_fixed(Json *json, const char *key, double value, int decimals);
void json_real(Json *json, const char *key, double value, int significant_digits);
void json_open_object(Json *json, const char *key);
void json_open_array(Json *json, const char *key);

void json_close_object(Json *json);
void json_close_array(Json *json);
