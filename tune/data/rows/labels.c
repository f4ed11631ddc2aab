#include "tune/data/rows/labels.h"

#include "boards/chess/notation/epd.h"

enum { MIN_FEN_SLASHES = 4, FEN_FIELDS_BEFORE_CLOCKS = 4, MAX_BARE_VALUES = 2 };

// The state of reading a row whose columns nothing names.
typedef struct {
    const LabelOptions *options;
    LabelledRow *row;
    int column; // Of the label in hand.
    int bare_count;
    Label bare[MAX_BARE_VALUES];
    bool last_is_written; // As a dash, say, and not just an empty field.
    bool has_more;
} UnnamedValues;

static bool looks_like_fen(Text field) {
    const Text first = text_next_word(&field);
    int slashes = 0;
    for (size_t i = 0; i < first.length; i++) slashes += first.start[i] == '/';
    return slashes >= MIN_FEN_SLASHES && !text_contains(first, ':'); // A web address has slashes too.
}

int labels_find_fen(const CsvRow *fields, int first) {
    for (int i = first; i < fields->count; i++)
        if (looks_like_fen(fields->fields[i])) return i;
    return NO_COLUMN;
}

// Blanks between a FEN's fields may be tabs, which then delimit nothing. Spreadsheets pad short rows with commas.
void labels_split(Text line, CsvRow *fields) {
    const char delimiter = csv_delimiter(line);
    while (delimiter != ',' && line.length && line.start[line.length - 1] == ',') line.length--;
    Text rest = text_trim(line);
    const bool splits_fen = delimiter == '\t' && looks_like_fen(text_next_word(&rest)) && text_starts_with(rest, "\t");
    csv_split(line, (char)(splits_fen ? ';' : delimiter), fields);
}

static bool is_counter(Text word) {
    int64_t value = 0;
    return text_is(word, "-") || (text_to_integer(word, &value) && char_is_digit(word.start[0]));
}

// What follows the en passant square, if that starts with a number.
static Text numbers_after_rights(Text field) {
    for (int i = 0; i < FEN_FIELDS_BEFORE_CLOCKS; i++) {
        text_next_word(&field);
        field = text_trim(field);
        const bool has_sign = field.length > 1 && char_is_one_of(field.start[0], "+-");
        if (field.length && char_is_digit(field.start[has_sign])) return field;
    }
    return text_after(field, field.length);
}

static int count_words(Text text) {
    int count = 0;
    while (text_next_word(&text).length) count++;
    return count;
}

// A FEN has both clocks or neither, so that a score after a short one is not taken for a clock. Only a field that a
// delimiter ends may stop after the halfmove clock.
static bool starts_with_clocks(Text numbers, bool is_delimited) {
    const Text first = text_next_token(&numbers, ";,|[\""), second = text_next_token(&numbers, ";,|[\"");
    return is_counter(first) && (is_counter(second) || (is_delimited && !second.length));
}

// Leaves in `rest` what follows the FEN in its field. The last `label_count` words of the field are not clocks.
static bool read_position(const CsvRow *fields, int fen, int label_count, LabelledRow *row, Text *rest, Error *error) {
    const Text field = fields->fields[fen], numbers = numbers_after_rights(field);
    const bool is_delimited = fen > 0 || (fields->count > 1 && fields->fields[1].length);
    row->lacks_clocks = numbers.length && (!starts_with_clocks(numbers, is_delimited) ||
                                           (fields->count == 1 && count_words(numbers) == label_count));
    *rest = text_first(field, field.length - (row->lacks_clocks ? numbers.length : 0));
    if (!fen_read(rest, CASTLING_UNKNOWN, &row->position, error)) return false;
    *rest = text_trim(text_after(field, (size_t)(rest->start - field.start)));
    return true;
}

int labels_count_columns(const CsvRow *fields) {
    LabelledRow row;
    Text rest;
    const bool is_read = read_position(fields, labels_find_fen(fields, 0), 0, &row, &rest, &(Error){0});
    int count = fields->count;
    while (!fields->fields[count - 1].length) count--;
    return count + (is_read ? count_words(rest) : 0);
}

// Of EPD's operations, ce is the score, and a comment may be the result.
static bool read_operation(Text opcode, Text operand, UnnamedValues *values, Error *error) {
    LabelledRow *row = values->row;
    if (!epd_set_counter(&row->position, opcode, operand, error)) return false;
    if (text_is(opcode, "ce")) {
        row->score_is_ce = true;
        return label_read(operand, values->options, &row->score, error);
    }
    const bool is_for_results = text_is(opcode, "c9") || text_is(opcode, "result");
    const bool is_comment = opcode.length == 2 && char_lower(opcode.start[0]) == 'c' && char_is_digit(opcode.start[1]);
    Label label;
    if (!(is_for_results || is_comment) || !label_read(operand, values->options, &label, error)) return true;
    if (label.kind == LABEL_GAME_RESULT ||
        (is_for_results && (label.result != RESULT_UNKNOWN || label_resembles_result(&label))))
        row->result = label;
    return true;
}

static void note_value(UnnamedValues *values, Text written, Label label) {
    label.column = values->column;
    if (label_is_only_result(&label) || text_starts_with(written, "[")) {
        values->row->result = label;
    } else if (values->bare_count == MAX_BARE_VALUES) {
        values->has_more |= label.kind != LABEL_ABSENT;
    } else if (!text_is(written, "*")) {
        values->bare[values->bare_count++] = label;
        values->last_is_written = written.length > 0;
    }
}

// Takes a result, a bare value or an EPD operation from the front of a trimmed text.
static bool take_unnamed(Text *text, UnnamedValues *values, Error *error) {
    const Text whole = *text, word = text_starts_with(whole, "[") ? text_next_field(text, ']') : text_next_word(text);
    values->column++;
    Label label;
    if (label_read(word, values->options, &label, error)) {
        note_value(values, word, label);
        return true;
    }

    // If it is no operation either, the error stays that it is no label.
    Text opcode, operand;
    *text = whole;
    return char_is_letter(word.start[0]) && epd_next_operation(text, &opcode, &operand) &&
           read_operation(opcode, operand, values, error);
}

static bool take_all_unnamed(Text text, UnnamedValues *values, Error *error) {
    while ((text = text_trim(text)).length)
        if (!take_unnamed(&text, values, error)) return false;
    return true;
}

// A field of its own may be empty, or be one number with blanks in it.
static bool take_unnamed_field(Text field, UnnamedValues *values, Error *error) {
    Label label;
    if (!label_read_field(field, values->options, &label, error)) return take_all_unnamed(field, values, error);
    values->column++;
    note_value(values, field, label);
    return true;
}

// Two bare values are the score and the result, in that order.
static bool assign_bare_values(const UnnamedValues *values, Error *error) {
    LabelledRow *row = values->row;
    if (!values->bare_count || row->score.kind != LABEL_ABSENT) return true;
    const bool has_result = row->result.kind != LABEL_ABSENT;
    const bool has_second = values->bare_count == 2 && values->last_is_written;
    if (values->has_more || (has_result && has_second && values->bare[1].kind != LABEL_ABSENT))
        return FAIL(error, "there are more numbers than a score and a result: name the columns in a header row, or "
                           "give --score-column and --result-column");
    *(has_result || has_second ? &row->score : &row->lone_number) = values->bare[0];
    if (has_second && !has_result) row->result = values->bare[1];
    return true;
}

// Under a header, a bare number belongs to a column that is no label.
static RowKind read_unnamed(const CsvRow *fields, int fen, Text rest, bool has_header, UnnamedValues *values,
                            Error *error) {
    bool is_read = take_all_unnamed(rest, values, error);
    for (int i = fen + 1; (is_read || has_header) && i < fields->count; i++)
        is_read = take_unnamed_field(fields->fields[i], values, error);
    if (has_header) return ROW_READ;
    return !is_read ? ROW_BAD : assign_bare_values(values, error) ? ROW_READ : ROW_UNCLEAR;
}

// The words after the FEN in its field become fields of their own.
static CsvRow with_words_as_fields(const CsvRow *fields, int fen, Text words) {
    CsvRow row = {0};
    for (int i = 0; i < fields->count && row.count < MAX_FIELDS; i++) {
        row.fields[row.count++] = fields->fields[i];
        for (Text word; i == fen && row.count < MAX_FIELDS && (word = text_next_word(&words)).length;)
            row.fields[row.count++] = word;
    }
    return row;
}

// `shift` is the number of fields by which the row starts before its header, as with R's row names.
static bool read_column(const CsvRow *fields, int column, int shift, const LabelOptions *options, Label *label,
                        Error *error) {
    if (column == NO_COLUMN || column + shift < 0 || column + shift >= fields->count) return true;
    if (!label_read_column(fields->fields[column + shift], options, label, error)) return false;
    label->column = column + 1;
    return true;
}

static RowKind read_named(const CsvRow *fields, int fen, const Columns *columns, const LabelOptions *options,
                          LabelledRow *row, Error *error) {
    const int shift = columns->count && columns->fen != NO_COLUMN ? fen - columns->fen : 0;
    const int beyond = columns->count + shift;
    if (columns->count && beyond < fields->count && fields->fields[beyond].length &&
        char_is_digit(fields->fields[beyond].start[0])) {
        error_set(error, "the row has more fields than the header: a number with a comma in it needs quotes");
        return ROW_BAD;
    }
    if (!read_column(fields, columns->score, shift, options, &row->score, error)) return ROW_BAD;
    if (label_is_only_result(&row->score)) {
        error_set(error, "column %d has a result, not a score: give --result-column", columns->score + 1);
        return ROW_UNCLEAR;
    }
    if (read_column(fields, columns->result, shift, options, &row->result, error)) return ROW_READ;
    const Error cause = *error;
    error_set(error, "%s: --result-values says how results are written", cause.message);
    return ROW_UNCLEAR;
}

static bool choose_fen(const CsvRow *fields, const Columns *columns, int *fen, Error *error) {
    *fen = columns->fen;
    if (*fen != NO_COLUMN && *fen < fields->count && looks_like_fen(fields->fields[*fen])) return true;
    *fen = labels_find_fen(fields, 0);
    return labels_find_fen(fields, *fen + 1) == NO_COLUMN ||
           FAIL(error, "the row has two positions: choose with --fen-column");
}

RowKind labels_read_row(const CsvRow *fields, const Columns *columns, const LabelOptions *options, LabelledRow *row,
                        Error *error) {
    *row = (LabelledRow){.score = NO_LABEL, .result = NO_LABEL, .lone_number = NO_LABEL};
    const int last_label = max_int(columns->score, columns->result);
    int fen = 0;
    Text rest;
    if (!choose_fen(fields, columns, &fen, error)) return ROW_UNCLEAR;
    if (!read_position(fields, fen, max_int(last_label, columns->count - 1), row, &rest, error)) return ROW_BAD;
    if (last_label == NO_COLUMN)
        return read_unnamed(fields, fen, rest, columns->count > 1,
                            &(UnnamedValues){.options = options, .row = row, .column = fen + 1}, error);
    if (!rest.length) return read_named(fields, fen, columns, options, row, error);
    if (columns->count && fields->count > 1) {
        error_set(error, "unexpected \"%.*s\" in the FEN", TEXT_QUOTED(rest));
        return ROW_BAD;
    }
    const CsvRow with_words = with_words_as_fields(fields, fen, rest);
    return read_named(&with_words, fen, columns, options, row, error);
}
