#include "tune/data/labels.h"

#include "boards/chess/epd.h"

enum { FEWEST_FEN_SLASHES = 4, MOST_BARE_VALUES = 2 };

// The values of a row that nothing names.
typedef struct {
    int count;
    Label values[MOST_BARE_VALUES];
    bool last_is_written; // As a dash, say, and not just an empty field.
} BareValues;

static bool looks_like_fen(Text field) {
    const Text first = text_next_word(&field);
    int slashes = 0;
    for (size_t i = 0; i < first.length; i++) slashes += first.start[i] == '/';
    return slashes >= FEWEST_FEN_SLASHES;
}

static int find_column(const CsvRow *row, const char *const names[]) {
    for (int i = 0; i < row->count; i++)
        if (text_index(row->fields[i], names) >= 0) return i;
    return -1;
}

static bool read_header(const CsvRow *row, Columns *columns) {
    static const char *const FEN[] = {"fen", "epd", "position", "board", NULL};
    static const char *const SCORE[] = {"score", "evaluation", "eval", "cp", "centipawns", NULL};
    static const char *const RESULT[] = {"result", "outcome", "wdl", NULL};
    const int fen = find_column(row, FEN), score = find_column(row, SCORE), result = find_column(row, RESULT);
    if (fen >= 0) *columns = (Columns){score < 0 ? 0 : score - fen, result < 0 ? 0 : result - fen};
    return fen >= 0;
}

bool label_is_result(Label label, Result *result) {
    if (label.kind != LABEL_NUMBER || (label.value != 0 && label.value != 0.5 && label.value != 1)) return false;
    *result = (Result)(2 * label.value);
    return true;
}

static Text unwrapped(Text text) {
    while ((text = text_trim(text)).length && char_is_one_of(text.start[0], "[\"'")) text = text_after(text, 1);
    while ((text = text_trim(text)).length && char_is_one_of(text.start[text.length - 1], "]\"';")) text.length--;
    return text;
}

// Takes "+36", "-0.4", "#-7" and "+M3". Nothing, or a dash, is an absent label.
static bool read_label(Text text, Label *label, Error *error) {
    static const char *const ABSENT[] = {"", "-", "na", "n/a", "nan", "null", "none", NULL};
    *label = (Label){LABEL_ABSENT, 0};
    if (text_index(text = unwrapped(text), ABSENT) >= 0) return true;
    const size_t mark = text.length > 1 && char_is_one_of(text.start[0], "+-");
    if (char_is_one_of(text.start[mark], "#Mm") && csv_number(text_after(text, mark + 1), &label->value)) {
        *label = (Label){LABEL_MATE, text_contains(text, '-') ? -1 : 1};
        return true;
    }
    label->kind = LABEL_NUMBER;
    return csv_number(text, &label->value) || FAIL(error, "\"%.*s\" is not a score or a result", TEXT_QUOTED(text));
}

static bool label_to_result(Label label, Result *result, Error *error) {
    return label.kind == LABEL_ABSENT || label_is_result(label, result) ||
           FAIL(error, "a result is 1, 0.5 or 0, not %g", label.value);
}

static bool read_result(Text text, Result *result, Error *error) {
    Label label;
    return result_parse(unwrapped(text), result) ||
           (read_label(text, &label, error) && label_to_result(label, result, error));
}

// Of EPD's operations, ce is the mover's score in centipawns, and a comment may be the result.
static bool read_operation(Text opcode, Text operand, LabelledRow *row, Error *error) {
    if (text_is(opcode, "c9") || text_is(opcode, "result")) {
        Error ignored;
        read_result(operand, &row->result, &ignored);
    } else if (opcode.length == 2 && char_lower(opcode.start[0]) == 'c' && char_is_digit(opcode.start[1])) {
        result_parse(unwrapped(operand), &row->result);
    } else if (text_is(opcode, "ce")) {
        if (!read_label(operand, &row->score, error)) return false;
        row->score.value *= row->position.board.side == WHITE ? 1 : -1;
        row->score_is_centipawns = true;
    }
    return true;
}

static bool note_bare_value(BareValues *bare, Label label, bool is_written, Error *error) {
    if (bare->count == MOST_BARE_VALUES)
        return label.kind == LABEL_ABSENT ||
               FAIL(error, "there are more numbers than a score and a result: name the columns in a header row");
    bare->values[bare->count++] = label;
    bare->last_is_written = is_written;
    return true;
}

// Takes a result, a bare value or an EPD operation from the front of a trimmed text.
static bool take_unnamed(Text *text, LabelledRow *row, BareValues *bare, Error *error) {
    if (text_starts_with(*text, "[")) return read_result(text_next_field(text, ']'), &row->result, error);
    const Text whole = *text, word = text_next_word(text);
    if (result_parse(unwrapped(word), &row->result)) return true;
    Label label;
    if (read_label(word, &label, error)) return note_bare_value(bare, label, word.length > 0, error);

    // If it is no operation either, the error stays that it is no label.
    Text opcode, operand;
    *text = whole;
    return char_is_letter(word.start[0]) && epd_next_operation(text, &opcode, &operand) &&
           read_operation(opcode, operand, row, error);
}

// An empty text is an absent label.
static bool read_unnamed(Text text, LabelledRow *row, BareValues *bare, Error *error) {
    do {
        text = text_trim(text);
        if (!take_unnamed(&text, row, bare, error)) return false;
    } while (text_trim(text).length);
    return true;
}

// Two bare values are the score and the result, in that order.
static bool assign_bare_values(const BareValues *bare, LabelledRow *row, Error *error) {
    if (bare->count == 0 || row->score.kind != LABEL_ABSENT) return true;
    const bool has_second = bare->count == 2 && bare->last_is_written;
    if (has_second && row->result == RESULT_UNKNOWN && !label_to_result(bare->values[1], &row->result, error))
        return false;
    if (row->result == RESULT_UNKNOWN && !has_second)
        row->lone_number = bare->values[0];
    else
        row->score = bare->values[0];
    return true;
}

static Text column(const CsvRow *csv, int fen, int offset) {
    return offset && fen + offset >= 0 && fen + offset < csv->count ? csv->fields[fen + offset] : text_of("");
}

static bool read_labels(const CsvRow *csv, int fen, const Columns *columns, LabelledRow *row, Error *error) {
    Text rest = csv->fields[fen];
    *row = (LabelledRow){.result = RESULT_UNKNOWN};
    if (!fen_read(&rest, VARIANT_UNKNOWN, &row->position, error)) return false;
    rest = text_trim(rest);
    if (columns->score || columns->result)
        return (!rest.length || FAIL(error, "unexpected \"%.*s\" in the FEN", TEXT_QUOTED(rest))) &&
               read_label(column(csv, fen, columns->score), &row->score, error) &&
               read_result(column(csv, fen, columns->result), &row->result, error);

    BareValues bare = {0};
    if (rest.length && !read_unnamed(rest, row, &bare, error)) return false;
    for (int i = fen + 1; i < csv->count; i++)
        if (!read_unnamed(csv->fields[i], row, &bare, error)) return false;
    return assign_bare_values(&bare, row, error);
}

// Blanks between a FEN's fields may be tabs, which then delimit nothing.
static char delimiter_of(Text line) {
    const char delimiter = csv_delimiter(line);
    Text rest = text_trim(line);
    const bool splits_fen = looks_like_fen(text_next_word(&rest)) && text_starts_with(rest, "\t");
    return (char)(delimiter == '\t' && splits_fen ? ';' : delimiter);
}

RowKind labels_read_row(Text line, Columns *columns, LabelledRow *row, Error *error) {
    CsvRow csv;
    csv_split(line, delimiter_of(line), &csv);
    if (csv_is_blank(&csv) || text_starts_with(csv.fields[0], "#")) return ROW_BLANK;
    for (int fen = 0; fen < csv.count; fen++)
        if (looks_like_fen(csv.fields[fen])) return read_labels(&csv, fen, columns, row, error) ? ROW_READ : ROW_BAD;
    if (read_header(&csv, columns)) return ROW_HEADER;
    error_set(error, "there is no FEN in \"%.*s\"", TEXT_QUOTED(text_trim(line)));
    return ROW_PROSE;
}
