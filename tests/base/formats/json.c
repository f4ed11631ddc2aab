#include "base/formats/json.h"

#include <math.h>

#include "tests/support/support.h"

static void expect_sent(Json *json, const char *wanted) {
    char *sent = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&sent, &size);
    json_send(json, stream);
    fclose(stream);
    cr_expect_str_eq(sent, wanted);
    free(sent);
}

Test(json, commas_separate_values_at_every_depth) {
    Json json = json_begin();
    json_open_array(&json, "a");
    json_open_object(&json, NULL);
    json_close_object(&json);
    json_open_object(&json, NULL);
    json_boolean(&json, "b", true);
    json_close_object(&json);
    json_boolean(&json, NULL, false);
    json_close_array(&json);
    json_open_array(&json, "c");
    json_close_array(&json);
    expect_sent(&json, "{\"a\": [{}, {\"b\": true}, false], \"c\": []}\n");
}

Test(json, numbers_keep_their_range_and_precision) {
    Json json = json_begin();
    json_integer(&json, "a", INT64_MIN);
    json_unsigned(&json, "b", UINT64_MAX);
    json_fixed(&json, "c", 1.5, 3);
    json_real(&json, "d", 2.0 / 3, 4);
    json_real(&json, "e", -0.0, 4);
    expect_sent(&json,
                "{\"a\": -9223372036854775808, \"b\": 18446744073709551615, \"c\": 1.500, \"d\": 0.6667, \"e\": 0}\n");
}

Test(json, a_number_that_is_not_finite_is_null) {
    Json json = json_begin();
    json_fixed(&json, "a", NAN, 1);
    json_fixed(&json, "b", INFINITY, 1);
    json_real(&json, "c", NAN, 1);
    json_real(&json, "d", -INFINITY, 1);
    expect_sent(&json, "{\"a\": null, \"b\": null, \"c\": null, \"d\": null}\n");
}

Test(json, keys_and_strings_are_escaped) {
    Json json = json_begin();
    json_string(&json, "\"path\"", text_of("C:\\new\n"));
    json_string(&json, "nul", (Text){"a\0b", 3});
    json_string(&json, "utf8", text_of("R\xc3\xa9ti"));
    json_string(&json, "latin1", text_of("R\xe9ti"));
    expect_sent(&json, "{\"\\\"path\\\"\": \"C:\\\\new\\u000a\", \"nul\": \"a\\u0000b\", \"utf8\": \"R\xc3\xa9ti\", "
                       "\"latin1\": \"R\\ufffdti\"}\n");
}
