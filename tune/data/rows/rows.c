#include "tune/data/rows/rows.h"

#include <inttypes.h>

#include "tune/data/rows/row_format.h"

// A few lines of title may stand before the first row. A file with no row in many is not of this kind.
enum { MAX_TITLE_LINES = 10, MAX_LINES_WITHOUT_A_ROW = 1000, SAMPLE_ROWS = 4096 };

// A file is one table, or several that each have a header.
typedef struct {
    Buffer heading;  // The header; until the first row, also a title that may prove to be one.
    bool has_header; // For certain.
    bool has_title, has_begun, has_format;
    CsvRow names;
    Columns columns;
    RowFormat format;
    int waiting; // Rows in the sample.
} RowTable;

typedef struct {
    LineReader *lines;
    GameSink *sink;
    RowTable table;
    LabelledRow *sample; // A table's first rows wait here until its format has been inferred from them.
    int titles;
    bool has_rows;
    int64_t doubts; // Rows that were skipped for want of a flag.
    Error first_doubt;
} RowReader;

static bool locate(const RowReader *reader, int64_t line_number, Error *error) {
    return FAIL_IN(error, "%s, line %" PRId64, reader->lines->name, line_number);
}

static bool take_row(RowReader *reader, LabelledRow *row, Error *error) {
    Score score = SCORE_NONE;
    Result result = RESULT_UNKNOWN;
    const RowKind kind = row_format_read(&reader->table.format, row, &score, &result, error);
    if (kind == ROW_READ && position_check_storable(&row->position, error)) {
        const bool negates = score != SCORE_NONE && row->position.board.side == BLACK;
        return sink_take_position(reader->sink, &row->position, negates ? -score : score, result, error);
    }
    locate(reader, row->line_number, error);
    if (kind != ROW_UNCLEAR) sink_skip(reader->sink, error);
    return kind != ROW_UNCLEAR;
}

static bool check_labelled(const RowReader *reader, Error *error) {
    const RowTable *table = &reader->table;
    for (const LabelledRow *row = reader->sample; row < reader->sample + table->waiting; row++)
        if (labels_has_any(row)) return true;
    const bool names_label = table->columns.score != NO_COLUMN || table->columns.result != NO_COLUMN;
    if (table->names.count > 1 && !names_label) return header_explain_no_label(&table->names, error);
    // Labels may yet come after a full sample.
    return table->waiting == SAMPLE_ROWS || reader->sink->games ||
           FAIL(error, "no usable game or labelled position: the positions have no score or result; if one stands in "
                       "another column, give --score-column or --result-column");
}

static bool infer_table_format(RowReader *reader, Error *error) {
    RowTable *table = &reader->table;
    if (!check_labelled(reader, error) || !row_format_infer(&table->format, reader->sample, table->waiting,
                                                            &table->columns, &reader->sink->labels, error))
        return FAIL_IN(error, "%s", reader->lines->name);
    table->has_format = true;
    for (int i = 0; i < table->waiting; i++)
        if (!take_row(reader, &reader->sample[i], error)) return false;
    return true;
}

static bool finish_table(RowReader *reader, Error *error) {
    const RowTable *table = &reader->table;
    if (!table->waiting) return true;
    if (!table->has_format && !infer_table_format(reader, error)) return false;
    if (reader->sink->description)
        row_format_describe(&table->format, &table->names, &table->columns, reader->sink->description);
    return true;
}

// Also when the reading ends early, as it does once enough positions are taken.
static void close_table(RowReader *reader) {
    RowTable *table = &reader->table;
    if (table->has_format) row_format_warn(&table->format, reader->lines->name, reader->sink->warnings);
    buffer_free(&table->heading);
    *table = (RowTable){0};
}

static void set_heading(RowTable *table, Text line) {
    buffer_clear(&table->heading);
    buffer_append(&table->heading, line.start, line.length);
}

// A comment between a header and its rows does not replace it.
static void note_title(RowTable *table, Text line, bool is_comment) {
    if (table->has_begun || table->has_header || (is_comment && table->has_title)) return;
    set_heading(table, line);
    table->has_title = !is_comment;
}

static bool take_header(RowReader *reader, Text line, Error *error) {
    if (text_equals(line, buffer_text(&reader->table.heading))) return true;
    if (!finish_table(reader, error)) return false;
    close_table(reader);
    set_heading(&reader->table, line);
    reader->table.has_header = true;
    return true;
}

static bool begin_table(RowReader *reader, const CsvRow *first_row, Error *error) {
    RowTable *table = &reader->table;
    const LabelOptions *options = &reader->sink->labels;
    const int fen = labels_find_fen(first_row, 0);
    const Text heading = buffer_text(&table->heading);
    if (table->has_header)
        labels_split(heading, &table->names);
    else if (!header_fits(heading, fen, labels_count_columns(first_row), options, &table->names))
        table->names.count = 0;
    table->has_begun = true;
    if (!header_find_columns(&table->names, options, &table->columns, error))
        return FAIL_IN(error, "%s", reader->lines->name);
    if (table->columns.fen == NO_COLUMN && labels_find_fen(first_row, fen + 1) == NO_COLUMN) table->columns.fen = fen;
    return true;
}

static void skip_line(RowReader *reader, RowKind kind, Error *error) {
    lines_locate(reader->lines, error);
    sink_skip(reader->sink, error);
    if (kind == ROW_UNCLEAR && !reader->doubts++) reader->first_doubt = *error;
}

static bool read_row(RowReader *reader, const CsvRow *fields, Error *error) {
    RowTable *table = &reader->table;
    if (!table->has_begun && !begin_table(reader, fields, error)) return false;
    LabelledRow row;
    const RowKind kind = labels_read_row(fields, &table->columns, &reader->sink->labels, &row, error);
    if (kind != ROW_READ) {
        skip_line(reader, kind, error);
        return true;
    }
    row.line_number = reader->lines->number;
    reader->has_rows = true;
    if (table->has_format) return take_row(reader, &row, error);
    reader->sample[table->waiting++] = row;
    return table->waiting < SAMPLE_ROWS || infer_table_format(reader, error);
}

// A row may start with a mate score, such as "#-3".
static bool starts_comment(Text field, const LabelOptions *options) {
    Label label;
    return text_starts_with(field, "#") && !label_read(field, options, &label, &(Error){0});
}

static bool read_line(RowReader *reader, Text line, Error *error) {
    CsvRow fields;
    labels_split(line, &fields);
    if (csv_is_blank(&fields)) return true;
    const bool is_comment = starts_comment(fields.fields[0], &reader->sink->labels);
    if (!is_comment && labels_find_fen(&fields, 0) != NO_COLUMN) return read_row(reader, &fields, error);
    if (!is_comment && header_names_fen(&fields, &reader->sink->labels)) return take_header(reader, line, error);

    note_title(&reader->table, line, is_comment);
    if (is_comment || (!reader->has_rows && reader->titles++ < MAX_TITLE_LINES)) return true;
    error_set(error, "there is no FEN in \"%.*s\"", TEXT_QUOTED(text_trim(line)));
    skip_line(reader, ROW_BAD, error);
    return true;
}

// A stray row is only skipped. If many need a flag, those that were read are no fair sample.
static bool check_doubts(const RowReader *reader, Error *error) {
    const int64_t taken = reader->sink->games;
    if (!reader->doubts || (taken && (reader->doubts == 1 || 4 * reader->doubts <= taken))) return true;
    *error = reader->first_doubt;
    return false;
}

static bool read_lines(RowReader *reader, Error *error) {
    Text line;
    for (LineStatus status; (status = lines_next(reader->lines, &line, error)) != LINE_END;) {
        if (status == LINE_FAILED || (status == LINE_READ && !read_line(reader, line, error))) return false;
        if (status == LINE_TOO_LONG) sink_skip(reader->sink, error);
        if (!reader->sink->games && !reader->table.waiting && reader->sink->skipped >= MAX_LINES_WITHOUT_A_ROW) break;
    }
    return finish_table(reader, error) && check_doubts(reader, error);
}

bool rows_read(LineReader *lines, GameSink *sink, Error *error) {
    RowReader reader = {.lines = lines, .sink = sink, .sample = malloc(SAMPLE_ROWS * sizeof(LabelledRow))};
    const bool read = reader.sample ? read_lines(&reader, error) : FAIL(error, "out of memory");
    close_table(&reader);
    free(reader.sample);
    return read;
}
