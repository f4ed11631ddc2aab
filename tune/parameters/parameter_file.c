#include "tune/parameters/parameter_file.h"

#include <inttypes.h>

#include "base/files/compression.h"
#include "base/formats/csv.h"
#include "base/formats/encoding.h"
#include "tune/parameters/comments.h"

typedef struct {
    ParameterSpace *space;
    const UciEngine *engine;
    Warnings warnings;
    const char *path;
    int64_t line_number;
    Buffer name, word, unquoted;
} ParameterReader;

static const char *const TYPES[] = {"int", "float", "check", "combo", NULL};
typedef enum { TYPE_UNSTATED = -1, TYPE_INT, TYPE_FLOAT, TYPE_CHECK, TYPE_COMBO } TypeWord;

static Text without_last_comma(Text word) {
    return word.length && word.start[word.length - 1] == ',' ? text_first(word, word.length - 1) : word;
}

static bool is_number(Text word) { return csv_number(without_last_comma(word), &(double){0}); }

static bool read_numbers(Text rest, const char *separators, Declaration *declaration, Error *error) {
    double *const own[] = {&declaration->min, &declaration->max, &declaration->start, &declaration->step, NULL};
    double *const openbench[] = {&declaration->start, &declaration->min,  &declaration->max,
                                 &declaration->step,  &declaration->rate, NULL};
    double *const *field = declaration->form == FORM_OPENBENCH ? openbench : own;
    rest = text_next_field(&rest, '#');
    for (Text word; (word = text_unquoted(without_last_comma(text_next_token(&rest, separators)))).length; field++) {
        if (!*field || !csv_number(word, *field))
            return FAIL(error, "unexpected \"%.*s\" after %.*s%s", TEXT_QUOTED(word), TEXT_QUOTED(declaration->name),
                        field == own ? "; a name with blanks needs quotes" : "");
        if (declaration->form == FORM_OWN && *field != &declaration->step)
            declaration->is_real |= !text_to_integer(word, &(int64_t){0});
    }
    return true;
}

static bool read_choices(ParameterReader *reader, Text rest, Declaration *declaration, Error *error) {
    for (Buffer *word = &reader->word; quoting_take(&rest, ",;", word, error);) {
        if (!word->size) return true;
        if (declaration->type == VALUE_COMBO) {
            if (!declaration_add_choice(declaration, buffer_text(word), error)) return false;
            continue;
        }
        const int start = text_index(buffer_text(word), CHECK_WORDS);
        if (start < 0 || !isnan(declaration->start))
            return FAIL(error, "a check starts at true or false, not \"%.*s\"", TEXT_QUOTED(buffer_text(word)));
        declaration->start = start;
    }
    return false;
}

// Reads what follows the name. Unless a comma ends the name, commas within numbers are decimal ones.
static bool read_fields(ParameterReader *reader, Text rest, Error *error) {
    const char *separators = text_starts_with(text_trim(rest), ",") ? "," : ";";
    Text after_type = rest;
    const Text first = text_next_token(&after_type, separators);
    const TypeWord type = (TypeWord)text_index(text_unquoted(first), TYPES);
    const Text name = buffer_text(&reader->name);
    if (!reader->space->size && text_is(name, "name") && first.length && type == TYPE_UNSTATED &&
        !is_number(text_unquoted(first)))
        return true; // It is a header.

    Declaration declaration = declaration_of(name, type == TYPE_INT || type == TYPE_FLOAT ? FORM_OPENBENCH : FORM_OWN);
    declaration.type = type == TYPE_CHECK ? VALUE_CHECK : type == TYPE_COMBO ? VALUE_COMBO : VALUE_NUMBER;
    declaration.is_real = type == TYPE_FLOAT;
    if (type != TYPE_UNSTATED) rest = after_type;
    return (declaration.type == VALUE_NUMBER ? read_numbers(rest, separators, &declaration, error)
                                             : read_choices(reader, rest, &declaration, error)) &&
           declaration_add_to(reader->space, &declaration, reader->engine, error);
}

// A delimiter lets a name have blanks without quotes. A comma after a number may be a decimal one, though.
static size_t delimited_name_length(Text line) {
    size_t length = 0;
    while (length < line.length && !char_is_one_of(line.start[length], ",;\t#")) length++;
    if (length == line.length || line.start[length] == '#') return 0;
    Text words = text_first(line, length), last = text_next_word(&words), after = text_after(line, length + 1);
    const Text second = text_next_word(&(Text){words.start, words.length});
    if (is_number(second) || text_index(second, TYPES) >= 0) return 0;
    for (Text word; (word = text_next_word(&words)).length;) last = word;
    const bool type_follows = text_index(text_next_token(&after, ","), TYPES) >= 0;
    return line.start[length] != ',' || !second.length || !is_number(last) || type_follows ? length : 0;
}

static bool take_name(ParameterReader *reader, Text *line, Error *error) {
    const size_t length = line->start[0] == '"' ? 0 : delimited_name_length(*line);
    if (!length) return quoting_take(line, ",;", &reader->name, error);
    const Text name = text_trim(text_first(*line, length));
    buffer_clear(&reader->name);
    buffer_append(&reader->name, name.start, name.length);
    *line = text_after(*line, length);
    return true;
}

// A spreadsheet quotes a whole line that it holds in one cell.
static bool is_whole_line(Text quoted, Text rest) {
    if (text_next_token(&rest, ",;").length) return false;
    int numbers = 0;
    for (Text word; (word = text_next_token(&quoted, ",;")).length;) numbers += is_number(word);
    return numbers >= 2;
}

static bool read_option(ParameterReader *reader, Text line, Error *error) {
    UciOption option;
    if (!uci_option_parse(line, &option, error)) return false;
    if (option.type == UCI_STRING || option.type == UCI_BUTTON || uci_option_is_setup(&option) ||
        (option.type == UCI_SPIN && option.min == option.max)) {
        warn_that(reader->warnings, "%s, line %" PRId64 ": %.*s is nothing to tune, and is left out", reader->path,
                  reader->line_number, TEXT_QUOTED(option.name));
        return true;
    }
    Declaration declaration = declaration_of(option.name, FORM_UCI);
    return declaration_from_option(&declaration, &option, error) &&
           declaration_add_to(reader->space, &declaration, reader->engine, error);
}

// An option's name or choice may have a # of its own.
static Text comment_of_option(Text line) {
    Text before, rest;
    text_split_at_word(line, "type", &before, &rest);
    for (Text word, previous = text_of(""); (word = text_next_word(&rest)).length; previous = word)
        if (word.start[0] == '#' && !text_is(previous, "default") && !text_is(previous, "var"))
            return text_after(line, (size_t)(word.start - line.start));
    return text_of("");
}

static bool marks_uci_answer(Text line) {
    return text_starts_with(line, "id name ") || text_starts_with(line, "id author ") || text_is(line, "uciok");
}

static bool read_line(ParameterReader *reader, Text line, Error *error) {
    if (!line.length || marks_uci_answer(line) || text_starts_with(line, "info string ")) return true;
    if (uci_option_is_line(line))
        return read_option(reader, text_trim(text_first(line, line.length - comment_of_option(line).length)), error);
    if (!take_name(reader, &line, error)) return false;
    if (is_whole_line(buffer_text(&reader->name), line)) {
        buffer_clear(&reader->unquoted);
        buffer_append(&reader->unquoted, reader->name.bytes, reader->name.size);
        line = buffer_text(&reader->unquoted);
        if (!take_name(reader, &line, error)) return false;
    }
    return !reader->name.size || read_fields(reader, line, error);
}

// The lines before an engine's answer to "uci"; 0 if there is no such answer.
static int64_t count_greeting_lines(Text text) {
    for (int64_t count = 0; text.length; count++)
        if (marks_uci_answer(text_next_field(&text, '\n'))) return count;
    return 0;
}

// `typed` is the same text before its punctuation was straightened.
static bool read_lines(ParameterReader *reader, Text text, Text typed, Error *error) {
    ParameterSpace *space = reader->space;
    for (const int64_t greeting_lines = count_greeting_lines(text); text.length;) {
        const Text rest = text, line = text_next_field(&text, '\n'), kept = text_next_field(&typed, '\n');
        const int earlier_size = space->size;
        reader->line_number++;
        if (!space->size && text_starts_with(line, "{"))
            return weather_factory_read(space, rest, reader->engine, &reader->line_number, error);
        if (!read_line(reader, line, error)) {
            if (reader->line_number > greeting_lines || uci_option_is_line(line)) return false;
            warn_that(reader->warnings, "%s, line %" PRId64 ": \"%.*s\" is left out as the engine's greeting",
                      reader->path, reader->line_number, TEXT_QUOTED(line));
            buffer_print(&space->layout, "# ");
        }
        const bool declares = space->size > earlier_size;
        const Text remark = !declares ? kept : uci_option_is_line(kept) ? comment_of_option(kept) : comment_of(kept);
        if (declares) buffer_append(&space->layout, "", 1);
        buffer_print(&space->layout, "%s%.*s\n", declares && remark.length ? "  " : "", TEXT_WHOLE(remark));
    }
    return true;
}

bool parameter_file_read(ParameterSpace *space, const char *path, const UciEngine *engine, Warnings warnings,
                         Error *error) {
    ParameterReader reader = {.space = space, .engine = engine, .warnings = warnings, .path = path};
    Buffer typed = {0}, text = {0};
    bool read = parameter_space_allocate(space, MAX_DIMENSIONS, error) && comments_load_file(path, &typed, error);
    buffer_append(&text, typed.bytes, typed.size);
    encoding_straighten(&text);
    read = read && (read_lines(&reader, buffer_text(&text), buffer_text(&typed), error) ||
                    FAIL_IN(error, "%s, line %" PRId64, path, reader.line_number));
    Buffer *const buffers[] = {&typed, &text, &reader.name, &reader.word, &reader.unquoted};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) buffer_free(buffers[i]);
    return read && (space->size > 0 || FAIL(error, "%s: it names no parameter", path));
}

// It has too many forms for a signature, so the reader decides.
static bool is_parameter_file(const FileStart *start) {
    ParameterSpace space = {0};
    const bool is_one = compression_check_absent(start->bytes, &(Error){0}) &&
                        parameter_file_read(&space, start->path, NULL, (Warnings){0}, &(Error){0});
    parameter_space_free(&space);
    return is_one;
}

const FileFormat PARAMETERS_FORMAT = {.description = "parameter file", .matches = is_parameter_file};
