#include "tune/fit/term_weights.h"

#include <float.h>
#include <stdlib.h>

#include "base/files/lines.h"
#include "base/formats/csv.h"
#include "base/numbers.h"

enum { MAX_RANK = 4, MAX_INDEX = 99999, MAX_ELEMENTS = 1 << 24, TUNED_DIGITS = 6 };
static const double MAX_WEIGHT = 1e9;

typedef struct {
    TraceFile *file;
    bool has_weight;
} WeightsReader;

static bool read_line(void *context, Text line, Error *error) {
    WeightsReader *reader = context;
    const Text name = text_next_token(&line, ";");
    if (!name.length || name.start[0] == '#') return true;
    line = text_next_field(&line, '#');
    double weights[2];
    for (int phase = 0; phase < 2; phase++)
        if (!csv_number(text_next_token(&line, ";"), &weights[phase]) || !(fabs(weights[phase]) <= MAX_WEIGHT))
            return FAIL(error, "a line is \"name MG EG\", with blanks between, and weights of at most %.0f",
                        MAX_WEIGHT);
    if (text_next_token(&line, ";").length) return FAIL(error, "%.*s has more than two weights", TEXT_QUOTED(name));
    reader->has_weight = true;
    UserTerm *term = trace_file_term(reader->file, name, error);
    if (!term) return false;
    memcpy(term->weights, weights, sizeof weights);
    term->has_start = true;
    return true;
}

bool term_weights_read(TraceFile *file, const char *path, Error *error) {
    WeightsReader reader = {.file = file};
    return lines_visit_file(path, read_line, &reader, error) &&
           (reader.has_weight || FAIL(error, "%s: it gives no weight", path));
}

void term_weights_write(Buffer *out, const TraceFile *file, const double weights[]) {
    for (const UserTerm *term = file->terms; term < file->terms + file->term_count; term++, weights += 2)
        buffer_print(out, "%s %.*g %.*g\n", term->name, term->is_frozen[0] ? DBL_DIG : TUNED_DIGITS,
                     without_minus_zero(weights[0]), term->is_frozen[1] ? DBL_DIG : TUNED_DIGITS,
                     without_minus_zero(weights[1]));
}

// A term's place in C.
typedef struct {
    char identifier[MAX_TERM_NAME + 3];
    int rank, indices[MAX_RANK], term;
} Element;

// Removes a last "[N]".
static bool take_index(Text *name, int *index) {
    if (!name->length || name->start[name->length - 1] != ']') return false;
    size_t first = name->length - 1;
    while (first && char_is_digit(name->start[first - 1])) first--;
    int64_t value = 0;
    if (first < 2 || name->start[first - 1] != '[' ||
        !text_to_integer(text_after(text_first(*name, name->length - 1), first), &value) || value > MAX_INDEX)
        return false;
    *index = (int)value;
    name->length = first - 1;
    return true;
}

// The keywords up to C23, and the names that a compiler or its standard headers have taken.
static bool is_reserved(const char *identifier) {
    static const char RESERVED[] =
        "alignas alignof asm auto bool break case char const constexpr continue default do double else enum extern "
        "false float for goto if inline int linux long main nullptr register restrict return short signed sizeof "
        "static static_assert struct switch thread_local true typedef typeof typeof_unqual union unix unsigned void "
        "volatile while EOF NULL";
    for (Text rest = text_of(RESERVED), word; (word = text_next_word(&rest)).length;)
        if (strlen(identifier) == word.length && memcmp(identifier, word.start, word.length) == 0) return true;
    return identifier[0] == '_' && (identifier[1] == '_' || char_is_upper(identifier[1]));
}

static Element element_of(const TraceFile *file, int term) {
    Element element = {.term = term};
    Text name = text_of(file->terms[term].name);
    for (int index = 0; element.rank < MAX_RANK && take_index(&name, &index); element.rank++) {
        memmove(element.indices + 1, element.indices, (MAX_RANK - 1) * sizeof index);
        element.indices[0] = index;
    }
    char *next = element.identifier;
    if (char_is_digit(name.start[0])) *next++ = '_';
    for (size_t i = 0; i < name.length; i++)
        *next++ = (char)(char_is_letter(name.start[i]) || char_is_digit(name.start[i]) ? name.start[i] : '_');
    if (is_reserved(element.identifier)) *next = '_';
    return element;
}

static int compare_elements(const void *first, const void *second) {
    const Element *a = first, *b = second;
    int order = strcmp(a->identifier, b->identifier);
    for (int i = 0; !order && i < MAX_RANK; i++) order = a->indices[i] - b->indices[i];
    return order;
}

static void write_pair(Buffer *out, const double pair[2], bool as_integers) {
    if (as_integers)
        buffer_print(out, "{%ld, %ld}", lround(pair[0]), lround(pair[1]));
    else
        buffer_print(out, "{%.6g, %.6g}", pair[0], pair[1]);
}

static bool write_array(Buffer *out, const Element *first, const Element *end, const double weights[], bool as_integers,
                        Error *error) {
    double elements = 1;
    buffer_print(out, "const %s %s", as_integers ? "int" : "double", first->identifier);
    for (int i = 0; i < first->rank; i++) {
        int size = 0;
        for (const Element *each = first; each < end; each++) size = max_int(size, each->indices[i] + 1);
        buffer_print(out, "[%d]", size);
        elements *= size;
    }
    buffer_print(out, "[2] = %s", first->rank ? "{\n" : "");
    for (const Element *each = first; each < end; each++) {
        for (int i = 0; i < each->rank; i++)
            buffer_print(out, "%s[%d]%s", i ? "" : "    ", each->indices[i], i == each->rank - 1 ? " = " : "");
        write_pair(out, weights + 2 * (size_t)each->term, as_integers);
        buffer_print(out, "%s", each->rank ? ",\n" : "");
    }
    buffer_print(out, "%s;\n", first->rank ? "}" : "");
    return elements <= MAX_ELEMENTS ||
           FAIL(error, "the array %s would have more than %d elements", first->identifier, MAX_ELEMENTS);
}

bool term_weights_write_c(Buffer *out, const TraceFile *file, const double weights[], bool as_integers, Error *error) {
    Element *elements = calloc((size_t)file->term_count, sizeof *elements);
    if (!elements) return FAIL(error, "out of memory");
    for (int term = 0; term < file->term_count; term++) elements[term] = element_of(file, term);
    qsort(elements, (size_t)file->term_count, sizeof *elements, compare_elements);

    buffer_print(out, "// Tuned weights: each pair is for the middlegame and the endgame.\n");
    bool written = true;
    for (const Element *first = elements, *next = first + 1, *end = first + file->term_count; written && first < end;
         next++) {
        if (next == end || strcmp(next->identifier, first->identifier) != 0) {
            written = write_array(out, first, next, weights, as_integers, error);
            first = next;
        } else if (next->rank != first->rank || compare_elements(next - 1, next) == 0) {
            written = FAIL(error, "the terms %s and %s would have the same name in C", file->terms[next[-1].term].name,
                           file->terms[next->term].name);
        }
    }
    free(elements);
    return written;
}

static bool is_term_line(Text line) {
    text_next_word(&line);
    return text_to_real(text_next_word(&line), &(double){0}) && text_to_real(text_next_field(&line, '#'), &(double){0});
}

static bool is_c_array_line(Text line) {
    return text_starts_with(line, "const ") || text_starts_with(line, "[") || text_is(line, "};");
}

static bool is_term_weights(const FileStart *start) { return all_lines_match(start->lines, is_term_line); }

static bool is_c_arrays(const FileStart *start) {
    Text lines = start->lines;
    return text_starts_with(text_next_field(&lines, '\n'), "// Tuned weights: ") &&
           all_lines_match(lines, is_c_array_line);
}

const FileFormat TERM_WEIGHTS_FORMAT = {.description = "list of terms and their weights", .matches = is_term_weights};
const FileFormat C_ARRAYS_FORMAT = {.description = "file of tuned C arrays", .matches = is_c_arrays};
