// Reads a user's own parameters.
#include "base/csv.h"
#include "base/lines.h"
#include "base/numbers.h"
#include "tune/fit/parameter_space.h"

typedef enum { LEAST, GREATEST, START, STEP, FIELD_COUNT } Field;

static bool name_slot(ParameterSpace *space, Text name, Error *error) {
    if (space->size == MAX_DIMENSIONS) return FAIL(error, "there are more than %d parameters", MAX_DIMENSIONS);
    TunedParameter *slot = &space->slots[space->size];
    if (name.length >= sizeof slot->name) return FAIL(error, "a name may have %zu bytes", sizeof slot->name - 1);
    memcpy(slot->name, name.start, name.length);
    for (const TunedParameter *earlier = space->slots; earlier < slot; earlier++)
        if (text_is(name, earlier->name)) return FAIL(error, "%s is given twice", slot->name);
    return true;
}

static bool read_dimension(Text line, const char *separators, const char *name, Dimension *dimension, Error *error) {
    double fields[FIELD_COUNT] = {0};
    Field next = LEAST;
    bool is_real = false;
    for (Text word; (word = text_next_token(&line, separators)).length; next++) {
        if (word.start[word.length - 1] == ',') word.length--;
        int64_t whole = 0;
        if (next == FIELD_COUNT || !csv_number(word, &fields[next]))
            return FAIL(error, "unexpected \"%.*s\" after %s", TEXT_QUOTED(word), name);
        is_real |= next != STEP && !text_to_integer(word, &whole);
    }
    const double range = fields[GREATEST] - fields[LEAST];
    if (next <= GREATEST || range <= 0) return FAIL(error, "%s needs a least value, then a greater one", name);
    if (!isfinite(range)) return FAIL(error, "the range of %s is too wide", name);
    *dimension = (Dimension){.kind = is_real ? DIMENSION_REAL : DIMENSION_INTEGER,
                             .min = fields[LEAST],
                             .max = fields[GREATEST],
                             .step = next > STEP ? fields[STEP] : range / STEPS_IN_A_RANGE};
    dimension->start = next > START ? fields[START] : dimension_fit(dimension, fields[LEAST] + range / 2);
    if (dimension->start != dimension_fit(dimension, dimension->start))
        return FAIL(error, "%s needs a start within its range", name);
    return (dimension->step > 0 && dimension->step <= range) ||
           FAIL(error, "%s needs a step above 0, and no wider than its range", name);
}

static bool is_header(Text name, Text rest, const char *separators) {
    double number = 0;
    return text_is(name, "name") && !csv_number(text_next_token(&rest, separators), &number);
}

static bool add_line(void *context, Text line, Error *error) {
    ParameterSpace *space = context;
    line = text_next_field(&line, '#');
    // Unless a comma ends the name, commas within numbers are decimal ones.
    Text ahead = line;
    const char *separators = text_contains(text_next_token(&ahead, ";"), ',') ? ",\"" : ";\"";
    const Text name = text_next_token(&line, separators);
    if (!name.length || (space->size == 0 && is_header(name, line, separators))) return true;
    if (!name_slot(space, name, error) ||
        !read_dimension(line, separators, space->slots[space->size].name, &space->dimensions[space->size], error))
        return false;
    space->size++;
    return true;
}

bool parameter_space_read(ParameterSpace *space, const char *path, Error *error) {
    return parameter_space_allocate(space, error) && lines_visit_file(path, add_line, space, error) &&
           (space->size > 0 || FAIL(error, "%s: it names no parameter", path));
}
