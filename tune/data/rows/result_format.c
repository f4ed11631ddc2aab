#include "tune/data/rows/result_format.h"

#include "tune/data/rows/material_check.h"

// What a file's first results look like, of those that are numbers.
typedef struct {
    int count, valid, halves, minus_ones, twos, chances;
    double odd_value;        // One that is not valid.
    MaterialCheck as_signed; // Of their signs.
} ResultSample;

static ResultSample sample_results(const LabelledRow rows[], int count) {
    ResultSample sample = {0};
    for (const LabelledRow *row = rows; row < rows + count; row++) {
        if (row->result.kind != LABEL_NUMBER) continue;
        const double value = row->result.number.value;
        const Board *board = &row->position.board;
        sample.count++;
        sample.valid += row->result.result != RESULT_UNKNOWN;
        sample.halves += value == 0.5;
        sample.minus_ones += value == -1;
        sample.twos += value == 2;
        sample.chances += value >= 0 && value <= 1;
        if (row->result.result == RESULT_UNKNOWN) sample.odd_value = value;
        material_check_add(&sample.as_signed, board->side, material_balance(board), (value > 0) - (value < 0));
    }
    return sample;
}

static bool refuse_values(double odd_value, Error *error) {
    return FAIL(error,
                "a result is %g, so they are not written as 1, 0.5 and 0: give --result-values WIN,DRAW,LOSS (such as "
                "%s), and --result-view mover if they are not White's",
                odd_value, odd_value < 0 ? "1,0,-1" : "2,1,0");
}

// Signed results are as often for the side to move as for White, and a rare -1 may mean an unknown result.
static bool are_signed_for_white(const ResultSample *sample) {
    return sample->valid + sample->minus_ones == sample->count && 10 * sample->minus_ones >= sample->count &&
           material_check_confirms(&sample->as_signed);
}

bool result_format_infer(ResultFormat *format, const LabelledRow rows[], int count, const Columns *columns,
                         const LabelOptions *options, Error *error) {
    const ResultSample sample = sample_results(rows, count);
    *format = (ResultFormat){.options = options, .is_certain = has_result_values(options) || sample.halves};
    if (!format->is_certain && (sample.minus_ones || sample.twos)) {
        format->is_signed = columns->result != NO_COLUMN && !options->result_view && are_signed_for_white(&sample);
        format->is_certain = format->is_signed;
        return format->is_signed || refuse_values(sample.twos ? 2 : -1, error);
    }
    if (2 * sample.valid > sample.count || !sample.count) return true;
    if (has_result_values(options))
        return FAIL(error, "many results, such as %g, are none of the --result-values", sample.odd_value);
    if (sample.chances == sample.count)
        return FAIL(error,
                    "results such as %g are chances of winning: to turn them into scores, give --score-column "
                    "and --score-unit probability",
                    sample.odd_value);
    return FAIL(error,
                "many results, such as %g, are not 1, 0.5 or 0: give --result-values, or another "
                "--result-column",
                sample.odd_value);
}

PointOfView result_format_view(const ResultFormat *format, const LabelledRow *row) {
    const bool names_winner = row->result.kind == LABEL_GAME_RESULT;
    return !names_winner && format->options->result_view == VIEW_SIDE_TO_MOVE ? VIEW_SIDE_TO_MOVE : VIEW_WHITE;
}

static Result signed_result(double value) {
    return value == 1 ? RESULT_WIN : value == 0 ? RESULT_DRAW : value == -1 ? RESULT_LOSS : RESULT_UNKNOWN;
}

static RowKind reject(const ResultFormat *format, const Label *label, Error *error) {
    if (label->kind == LABEL_MATE) {
        error_set(error, "a mate score is not a result");
    } else if (!format->is_certain && label_resembles_result(label)) {
        refuse_values(label->number.value, error);
        return ROW_UNCLEAR;
    } else {
        error_set(error, "a result is %s, not %g",
                  has_result_values(format->options) ? "one of the --result-values"
                  : format->is_signed                ? "1, 0 or -1"
                                                     : "1, 0.5 or 0",
                  label->number.value);
    }
    return ROW_BAD;
}

RowKind result_format_read(ResultFormat *format, const LabelledRow *row, Result *result, Error *error) {
    const Label *label = &row->result;
    *result = format->is_signed && label->kind == LABEL_NUMBER ? signed_result(label->number.value) : label->result;
    if (label->kind == LABEL_ABSENT) return ROW_READ;
    if (*result == RESULT_UNKNOWN) return reject(format, label, error);
    format->is_certain |= label->kind == LABEL_NUMBER && *result == RESULT_DRAW;
    if (result_format_view(format, row) == VIEW_SIDE_TO_MOVE && row->position.board.side == BLACK)
        *result = (Result)(RESULT_WIN - *result);
    return ROW_READ;
}

void result_format_describe(const ResultFormat *format, const LabelledRow *example, Buffer *out) {
    const Text *values = format->options->result_values;
    if (example->result.kind == LABEL_GAME_RESULT) {
        buffer_print(out, "results that name the winner, as 1-0 does");
        return;
    }
    if (has_result_values(format->options))
        buffer_print(out, "results as %.*s, %.*s and %.*s", TEXT_QUOTED(values[RESULT_WIN]),
                     TEXT_QUOTED(values[RESULT_DRAW]), TEXT_QUOTED(values[RESULT_LOSS]));
    else
        buffer_print(out, "results as %s", format->is_signed ? "1, 0 and -1" : "1, 0.5 and 0");
    buffer_print(out, " (win, draw, loss), for %s",
                 result_format_view(format, example) == VIEW_SIDE_TO_MOVE ? "the side to move" : "White");
}
