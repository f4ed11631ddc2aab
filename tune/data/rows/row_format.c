#include "tune/data/rows/row_format.h"

// The seventy-five-move rule ends a game at LATEST_CLOCK.
enum { LATEST_CLOCK = 150, MAX_RECENT_MISFITS = 50 };

// A stray row must not change how all the others are read.
static bool is_nearly_all(int part, int whole) { return 5 * part > 4 * whole; }

static bool infer_lone_numbers(RowFormat *format, const LabelledRow rows[], int count, Error *error) {
    const LabelOptions *options = format->options;
    int numbers = 0, results = 0, like_results = 0, zeros = 0, column = 0;
    for (const LabelledRow *row = rows; row < rows + count; row++) {
        const Label *label = &row->lone_number;
        if (label->kind == LABEL_ABSENT) continue;
        numbers++;
        results += label->result != RESULT_UNKNOWN;
        like_results += label_resembles_result(label);
        zeros += label->number.value == 0;
        column = label->column;
    }
    // Zeros suit scores as well as results, so the other numbers must be mostly results too.
    const bool are_results = is_nearly_all(results, numbers) && 2 * (numbers - results) <= numbers - zeros;
    format->lone_numbers_are_results = are_results;
    if (are_results || options->score_unit || !is_nearly_all(like_results, numbers)) return true;
    return FAIL(error,
                "the numbers may be scores or results: for results give --result-values WIN,DRAW,LOSS (such as 1,0,-1 "
                "or 2,1,0), and --result-view mover if they are not White's; for scores give --score-column %d "
                "--score-unit centipawns",
                column);
}

static bool may_be_clock(const LabelledRow *row) {
    const Label *score = &row->score;
    return row->lacks_clocks && score->kind == LABEL_NUMBER && !score->has_sign && !score->number.mark &&
           score->number.value <= LATEST_CLOCK;
}

// Where no delimiter ends the FENs, their clocks and their labels can be mistaken for each other.
static bool infer_clocks(RowFormat *format, const LabelledRow rows[], int count, Error *error) {
    int scores = 0, clocks = 0, short_fens = 0, unlabelled = 0, late_clocks = 0;
    for (const LabelledRow *row = rows; row < rows + count; row++) {
        const bool has_score = row->score.kind != LABEL_ABSENT;
        scores += has_score;
        clocks += may_be_clock(row);
        short_fens += row->lacks_clocks && has_score;
        unlabelled += !labels_has_any(row);
        late_clocks += !has_score && row->position.halfmove_clock > LATEST_CLOCK && row->position.move_number == 1;
    }
    format->scores_are_clocks = scores && clocks == scores;
    if (format->scores_are_clocks && !format->options->score_column.is_none)
        return FAIL(error, "the number after each FEN may be its halfmove clock or a score: for a clock give "
                           "--score-column none, and for a score --score-column 2 --result-column 3");
    if (short_fens && 4 * unlabelled > count)
        return FAIL(error, "the two numbers after each FEN may be its clocks or its labels: for labels give "
                           "--score-column 2 --result-column 3");
    return late_clocks <= count / 50 ||
           FAIL(
               error,
               "the FENs end in numbers too large for a halfmove clock: if they are scores, put a delimiter before them");
}

// Gives each of the row's numbers its role, and drops those that the user does not want.
static void place_labels(const RowFormat *format, LabelledRow *row) {
    if (row->lone_number.kind != LABEL_ABSENT)
        *(format->lone_numbers_are_results ? &row->result : &row->score) = row->lone_number;
    if (format->scores_are_clocks && may_be_clock(row)) {
        const Position read = row->position;
        position_set(&row->position, &read.board, (int)row->score.number.value, read.move_number);
    }
    if (format->options->score_column.is_none) row->score = NO_LABEL;
    if (format->options->result_column.is_none) row->result = NO_LABEL;
}

bool row_format_infer(RowFormat *format, LabelledRow rows[], int count, const Columns *columns,
                      const LabelOptions *options, Error *error) {
    *format = (RowFormat){.options = options};
    const bool is_named = columns->score != NO_COLUMN || columns->result != NO_COLUMN;
    if (!is_named && !(infer_clocks(format, rows, count, error) && infer_lone_numbers(format, rows, count, error)))
        return false;
    int lone_numbers = 0;
    for (int i = 0; i < count; i++) {
        lone_numbers += rows[i].lone_number.kind != LABEL_ABSENT;
        place_labels(format, &rows[i]);
    }
    return result_format_infer(&format->results, rows, count, columns, options, error) &&
           score_format_infer(&format->scores, rows, count, columns, options, is_named || lone_numbers, error);
}

// Files that were joined may change their format long after the rows from which it was inferred.
static bool check_steady(RowFormat *format, const LabelledRow *row, Error *error) {
    const Label *lone = &row->lone_number;
    if (row->score.number.value == 0 && lone->number.value == 0) return true;
    const bool changes_role =
        lone->kind == LABEL_NUMBER && (lone->result != RESULT_UNKNOWN) != format->lone_numbers_are_results;
    const bool misfits = changes_role || score_format_misfits(&format->scores, row);
    format->recent_misfits = max_int(format->recent_misfits + (misfits ? 1 : -1), 0);
    return format->recent_misfits <= MAX_RECENT_MISFITS ||
           FAIL(error, "the numbers here are not written as those at the start: split the file, or give %s",
                changes_role ? "--score-column or --result-column" : "--score-unit");
}

static void note_labels(RowFormat *format, const LabelledRow *row, Score score, Result result) {
    const Board *board = &row->position.board;
    const int balance = material_balance(board);
    if (score != SCORE_NONE) {
        if (format->scored.score.kind == LABEL_ABSENT) format->scored = *row;
        material_check_add(&format->score_check, board->side, balance, score);
    }
    if (result != RESULT_UNKNOWN) {
        if (format->decided.result.kind == LABEL_ABSENT) format->decided = *row;
        if (row->result.kind != LABEL_GAME_RESULT)
            material_check_add(&format->result_check, board->side, balance, (int)result - RESULT_DRAW);
    }
}

RowKind row_format_read(RowFormat *format, LabelledRow *row, Score *score, Result *result, Error *error) {
    place_labels(format, row);
    if (!check_steady(format, row, error)) return ROW_UNCLEAR;
    RowKind kind = result_format_read(&format->results, row, result, error);
    if (kind == ROW_READ) kind = score_format_read(&format->scores, row, score, error);
    if (kind != ROW_READ) return kind;
    note_labels(format, row, *score, *result);
    if (*score != SCORE_NONE || *result != RESULT_UNKNOWN) return ROW_READ;
    error_set(error, "the position has no score or result after it, nor in a column that a header names");
    return ROW_BAD;
}

void row_format_warn(const RowFormat *format, const char *file_name, Warnings warnings) {
    const PointOfView score_view = score_format_view(&format->scores, &format->scored);
    const PointOfView result_view = result_format_view(&format->results, &format->decided);
    Error problem;
    if (!material_check_passes(&format->score_check, "score", score_view, &problem))
        warn_that(warnings, "%s: %s", file_name, problem.message);
    if (!material_check_passes(&format->result_check, "result", result_view, &problem))
        warn_that(warnings, "%s: %s", file_name, problem.message);
}

// A header's names go through an Error, which masks their control characters.
static void describe_place(const CsvRow *names, int column, Buffer *out) {
    Error name = {0};
    if (column > 0 && column <= names->count) error_set(&name, "\"%.*s\": ", TEXT_QUOTED(names->fields[column - 1]));
    if (column)
        buffer_print(out, "column %-3d %s", column, name.message);
    else
        buffer_print(out, "EPD        ");
}

void row_format_describe(const RowFormat *format, const CsvRow *names, const Columns *columns, Buffer *out) {
    const Label *score = &format->scored.score, *result = &format->decided.result;
    for (int column = 0; column <= max_int(names->count, max_int(score->column, result->column)); column++) {
        const bool has_scores = score->kind != LABEL_ABSENT && score->column == column;
        const bool has_results = result->kind != LABEL_ABSENT && result->column == column;
        if (!column && !has_scores && !has_results) continue;
        describe_place(names, column, out);
        if (has_scores) score_format_describe(&format->scores, &format->scored, out);
        if (has_scores && has_results) buffer_print(out, "; ");
        if (has_results) result_format_describe(&format->results, &format->decided, out);
        if (!has_scores && !has_results) buffer_print(out, column == columns->fen + 1 ? "positions" : "not read");
        buffer_print(out, "\n");
    }
}
