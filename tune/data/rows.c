#include "tune/data/rows.h"

#include <math.h>

#include "tune/data/labels.h"

// A few lines of title may stand before the first row. A file with no row in many is not of this kind.
enum { MOST_TITLE_LINES = 10, MOST_LINES_WITHOUT_A_ROW = 1000, LARGEST_SCORE_IN_PAWNS = 400 };
// A stray row must not change how all the others are read.
static const double LEAST_RESULT_SHARE = 0.8, LEAST_FRACTION_SHARE = 0.25;

// What the first rows show of the file's habits.
typedef struct {
    bool lone_numbers_are_results;
    bool scores_are_pawns;
} Habits;

static Habits study(Text start) {
    LineReader lines;
    lines_open_text(&lines, "", start);
    Columns columns = {0};
    int lone_numbers = 0, results = 0, scores = 0, fractions = 0, large = 0;
    Error ignored;
    for (Text line; lines_next(&lines, &line, &ignored) == LINE_READ;) {
        LabelledRow row;
        if (labels_read_row(line, &columns, &row, &ignored) != ROW_READ) continue;
        Result result = RESULT_UNKNOWN;
        lone_numbers += row.lone_number.kind != LABEL_ABSENT;
        results += label_is_result(row.lone_number, &result);
        const Label score = row.score.kind != LABEL_ABSENT ? row.score : row.lone_number;
        scores += score.kind == LABEL_NUMBER;
        fractions += score.value != floor(score.value);
        large += fabs(score.value) > LARGEST_SCORE_IN_PAWNS;
    }
    lines_close(&lines);
    return (Habits){.lone_numbers_are_results = results > LEAST_RESULT_SHARE * lone_numbers,
                    .scores_are_pawns = fractions > large && fractions > LEAST_FRACTION_SHARE * scores};
}

static bool interpret(LabelledRow *row, Habits habits, Score *for_mover, Error *error) {
    if (row->lone_number.kind != LABEL_ABSENT && !habits.lone_numbers_are_results)
        row->score = row->lone_number;
    else if (row->lone_number.kind != LABEL_ABSENT && !label_is_result(row->lone_number, &row->result))
        return FAIL(error, "the file's rows have results (1, 0.5 or 0), but this has %g", row->lone_number.value);

    const double unit = row->score.kind == LABEL_MATE                          ? SCORE_SLOWEST_MATE
                        : habits.scores_are_pawns && !row->score_is_centipawns ? 100
                                                                               : 1;
    const Score for_white = (Score)lround(clamp_real(row->score.value * unit, -SCORE_SLOWEST_MATE, SCORE_SLOWEST_MATE));
    *for_mover = row->score.kind == LABEL_ABSENT     ? SCORE_NONE
                 : row->position.board.side == WHITE ? for_white
                                                     : -for_white;
    if (*for_mover == SCORE_NONE && row->result == RESULT_UNKNOWN)
        return FAIL(error, "the position has no score or result after it, nor in a column that a header names");
    return position_check_storable(&row->position, error);
}

bool rows_read(LineReader *lines, GameSink *sink, Error *error) {
    const Habits habits = study(lines_preview(lines));
    Columns columns = {0};
    int titles = 0;
    Text line;
    LineStatus status;
    while ((status = lines_next(lines, &line, error)) == LINE_READ) {
        LabelledRow row;
        Score score = SCORE_NONE;
        const RowKind kind = labels_read_row(line, &columns, &row, error);
        if (kind == ROW_BLANK || kind == ROW_HEADER ||
            (kind == ROW_PROSE && !sink->games && titles++ < MOST_TITLE_LINES))
            continue;
        if (kind == ROW_READ && interpret(&row, habits, &score, error)) {
            if (!sink_take_position(sink, &row.position, score, row.result, error)) return false;
            continue;
        }
        lines_locate(lines, error);
        sink_skip(sink, error);
        if (!sink->games && sink->skipped == MOST_LINES_WITHOUT_A_ROW) return true;
    }
    return status == LINE_END;
}
