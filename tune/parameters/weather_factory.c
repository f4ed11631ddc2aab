// Reads weather-factory's config.json, which is one object of objects of numbers:
// {"NAME": {"value": 50, "min_value": 0, "max_value": 100, "step": 10}, ...}
#include "tune/parameters/parameter_file.h"

typedef struct {
    Text rest;
    int64_t *line_number;
} JsonReader;

static bool takes(JsonReader *in, char mark) {
    for (; in->rest.length && char_is_blank(in->rest.start[0]); in->rest = text_after(in->rest, 1))
        *in->line_number += in->rest.start[0] == '\n' && in->rest.length > 1;
    if (!in->rest.length || in->rest.start[0] != mark) return false;
    in->rest = text_after(in->rest, 1);
    return true;
}

static bool expect(JsonReader *in, char mark, Error *error) {
    return takes(in, mark) || FAIL(error, "the JSON lacks a %c before \"%.*s\"", mark,
                                   TEXT_QUOTED(text_next_field(&(Text){in->rest.start, in->rest.length}, '\n')));
}

static bool read_key(JsonReader *in, ShortText *key, Error *error) {
    if (!expect(in, '"', error)) return false;
    *key = (ShortText){0};
    for (size_t length = 0; in->rest.length && in->rest.start[0] != '"'; in->rest = text_after(in->rest, 1)) {
        if (in->rest.start[0] == '\\') {
            in->rest = text_after(in->rest, 1);
            if (!in->rest.length || !char_is_one_of(in->rest.start[0], "\"\\/"))
                return FAIL(error, "a name has an escape: write the character itself");
        }
        if (in->rest.start[0] == '\n' || length == sizeof key->text - 1)
            return FAIL(error, "a name must end on its line, and within %zu bytes", sizeof key->text - 1);
        key->text[length++] = in->rest.start[0];
    }
    return expect(in, '"', error) && expect(in, ':', error);
}

// Says whether a member follows. Like people, it allows a comma after the last.
static bool next_member(JsonReader *in, bool is_first, bool *failed, Error *error) {
    if (takes(in, '}')) return false;
    *failed = !is_first && !expect(in, ',', error);
    return !*failed && !takes(in, '}');
}

static bool read_member(JsonReader *in, Declaration *declaration, Error *error) {
    static const char *const KEYS[] = {"value", "min_value", "max_value", "step", NULL};
    double *const fields[] = {&declaration->start, &declaration->min, &declaration->max, &declaration->step};
    ShortText key;
    if (!read_key(in, &key, error)) return false;
    const int field = text_index(text_of(key.text), KEYS);
    if (field < 0) return FAIL(error, "the keys are value, min_value, max_value and step, not \"%s\"", key.text);
    const Text number = text_next_token(&in->rest, ",}");
    return text_to_real(number, fields[field]) ||
           FAIL(error, "%s takes a number, not \"%.*s\"", key.text, TEXT_QUOTED(number));
}

static bool read_parameter(JsonReader *in, ParameterSpace *space, const UciEngine *engine, Error *error) {
    ShortText name;
    if (!read_key(in, &name, error) || !expect(in, '{', error)) return false;
    const int64_t first_line = *in->line_number;
    Declaration declaration = declaration_of(text_of(name.text), FORM_WEATHER_FACTORY);
    bool failed = false;
    for (bool is_first = true; !failed && next_member(in, is_first, &failed, error); is_first = false)
        failed = !read_member(in, &declaration, error);
    if (failed) return false;
    // weather-factory rounds every value, which a range with fractions cannot have meant.
    declaration.is_real =
        fabs(declaration.min - round(declaration.min)) + fabs(declaration.max - round(declaration.max)) > 0;
    if (declaration_add_to(space, &declaration, engine, error)) return true;
    *in->line_number = first_line;
    return false;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the reader counts through it.
bool weather_factory_read(ParameterSpace *space, Text json, const UciEngine *engine, int64_t *line_number,
                          Error *error) {
    JsonReader in = {json, line_number};
    bool failed = !expect(&in, '{', error);
    for (bool is_first = true; !failed && next_member(&in, is_first, &failed, error); is_first = false)
        failed = !read_parameter(&in, space, engine, error);
    return !failed && (!text_trim(in.rest).length || FAIL(error, "there is more after the JSON's last }"));
}
