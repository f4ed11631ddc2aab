#include "tune/parameters/values_file.h"

#include "base/files/file.h"
#include "base/files/lines.h"
#include "tune/parameters/parameter_file.h"

void values_file_write(Buffer *out, const ParameterSpace *space, const double point[]) {
    for (int i = 0; i < space->size; i += space->slots[i].width) {
        const ShortText value = parameter_space_value(space, i, point);
        quoting_write_if_needed(out, text_of(space->slots[i].name.text));
        buffer_print(out, " ");
        // The quotes tell a file of values from other lines of two words.
        (space->slots[i].type == VALUE_COMBO ? quoting_write : quoting_write_if_needed)(out, text_of(value.text));
        buffer_print(out, "\n");
    }
}

typedef struct {
    ValueVisitor *visit;
    void *context;
    Buffer name, value, surplus;
    bool has_value;
} ValuesReader;

static bool read_line(void *context, Text line, Error *error) {
    ValuesReader *reader = context;
    if (!quoting_take(&line, ",;", &reader->name, error) || !quoting_take(&line, ",;", &reader->value, error) ||
        !quoting_take(&line, ",;", &reader->surplus, error))
        return false;
    if (!reader->name.size) return true;
    if (!reader->value.size || reader->surplus.size)
        return FAIL(error, "a line is NAME VALUE, with quotes round either if it has blanks");
    reader->has_value = true;
    return reader->visit(reader->context, buffer_text(&reader->name), buffer_text(&reader->value), error);
}

static bool visit_lines(const char *path, ValueVisitor *visit, void *context, Error *error) {
    ValuesReader reader = {.visit = visit, .context = context};
    const bool read = lines_visit_file(path, read_line, &reader, error);
    buffer_free(&reader.name);
    buffer_free(&reader.value);
    buffer_free(&reader.surplus);
    return read && (reader.has_value || FAIL(error, "%s: it gives no value", path));
}

static bool gives_all_starts(const ParameterSpace *space) {
    for (int i = 0; i < space->size; i++)
        if (!space->slots[i].has_start) return false;
    return true;
}

static bool visit_starts(const ParameterSpace *space, ValueVisitor *visit, void *context, Error *error) {
    double starts[MAX_DIMENSIONS];
    parameter_space_start(space, starts);
    for (int i = 0; i < space->size; i += space->slots[i].width)
        if (!visit(context, text_of(space->slots[i].name.text), text_of(parameter_space_value(space, i, starts).text),
                   error))
            return false;
    return true;
}

// No line of NAME VALUE declares a parameter with a start, so the two cannot be confused. A pipe can be read only once.
bool values_file_visit(const char *path, ValueVisitor *visit, void *context, Error *error) {
    ParameterSpace space = {0};
    Error fault;
    const bool is_parameter_file =
        file_size(path) > 0 && parameter_file_read(&space, path, NULL, (Warnings){0}, &fault);
    const bool read = is_parameter_file && gives_all_starts(&space)
                          ? visit_starts(&space, visit, context, error) || FAIL_IN(error, "%s", path)
                          : visit_lines(path, visit, context, error);
    if (!read && !is_parameter_file && space.size) *error = fault;
    parameter_space_free(&space);
    return read;
}

typedef struct {
    const ParameterSpace *space;
    double *point;
} PointReader;

static bool set_value(void *context, Text name, Text value, Error *error) {
    const PointReader *reader = context;
    return parameter_space_set_named(reader->space, name, value, reader->point, error);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the visitor writes it.
bool values_file_read(const char *path, const ParameterSpace *space, double point[], Error *error) {
    return values_file_visit(path, set_value, &(PointReader){space, point}, error);
}

// A name or a value may be in quotes, and a comment may follow.
static bool is_value_line(Text line) {
    const bool has_quoted_name = text_starts_with(line, "\"");
    while (text_starts_with(line, "\"")) {
        line = text_after(line, 1);
        text_next_field(&line, '"');
    }
    if (!has_quoted_name) text_next_word(&line);
    const Text value = text_next_field(&(Text){line.start, line.length}, '#');
    line = text_trim(line);
    return text_to_real(value, &(double){0}) || text_index(value, CHECK_WORDS) >= 0 ||
           text_unquoted(value).length < value.length || text_unquoted(line).length < line.length;
}

static bool is_values(const FileStart *start) { return all_lines_match(start->lines, is_value_line); }

const FileFormat VALUES_FORMAT = {.description = "list of parameter values", .matches = is_values};
