#include "tune/data/rows/score_format.h"

#include "tune/data/rows/material_check.h"

// Few scores in pawns are beyond LARGE, and few positions with a piece's lead have a score in centipawns within it.
enum { LARGE = 20, PIECE_LEAD = 300, CENTIPAWNS_PER_PAWN = 100, PERCENT = 100 };

// The common logistic model: a lead of four pawns multiplies the odds by ten. A certainty counts as 999 to 1.
static const double CENTIPAWNS_PER_DECADE = 400, MIN_CHANCE = 0.001;

// What a file's first scores look like.
typedef struct {
    int count, fractions, large, large_fractions, signs, like_results;
    int piece_leads, black_piece_leads;
    double largest; // In magnitude.
} ScoreSample;

static bool has_fraction(double value) { return value != floor(value); }

static MarkMeaning infer_mark(char mark, const LabelledRow rows[], int count, ScoreUnit unit) {
    int decimals = 0, other_decimals = 0, large_wholes = 0, unclear = 0, beyond_scores = 0;
    for (const LabelledRow *row = rows; row < rows + count; row++) {
        const CsvNumber number = row->score.number;
        if (row->score.kind != LABEL_NUMBER) continue;
        decimals += !number.may_be_thousands && number.mark == mark;
        other_decimals += !number.may_be_thousands && number.mark && number.mark != mark;
        large_wholes += !number.mark && fabs(number.value) > LARGE;
        unclear += number.may_be_thousands;
        beyond_scores += number.may_be_thousands && fabs(csv_number_in_thousands(number)) > INT16_MAX;
    }
    if (decimals || unit == UNIT_PAWNS || unit == UNIT_PROBABILITY) return MARK_DECIMAL;
    if (other_decimals || large_wholes > unclear) return MARK_THOUSANDS;
    const bool suits_thousands = large_wholes || (mark == ',' && !beyond_scores);
    return unit == UNIT_CENTIPAWNS && suits_thousands ? MARK_THOUSANDS : MARK_UNCLEAR;
}

static bool read_value(const ScoreFormat *format, CsvNumber number, double *value, Error *error) {
    const MarkMeaning meaning = number.mark == ',' ? format->comma : format->point;
    *value = meaning == MARK_THOUSANDS ? csv_number_in_thousands(number) : number.value;
    return !number.may_be_thousands || meaning != MARK_UNCLEAR ||
           FAIL(error, "a score may be %g or %g, as its %s marks decimals or thousands: give --decimal-mark",
                number.value, csv_number_in_thousands(number), number.mark == ',' ? "comma" : "point");
}

static bool add_to_sample(ScoreSample *sample, const ScoreFormat *format, const LabelledRow *row, Error *error) {
    double value = 0;
    if (row->score.kind != LABEL_NUMBER || row->score_is_ce) return true;
    if (!read_value(format, row->score.number, &value, error)) return false;
    const int balance = material_balance(&row->position.board);
    sample->count++;
    sample->fractions += has_fraction(value);
    sample->large += fabs(value) > LARGE;
    sample->large_fractions += has_fraction(value) && fabs(value) > LARGE;
    sample->signs += row->score.has_sign;
    sample->like_results += label_resembles_result(&row->score);
    sample->piece_leads += abs(balance) >= PIECE_LEAD;
    sample->black_piece_leads += balance <= -PIECE_LEAD;
    sample->largest = fmax(sample->largest, fabs(value));
    return true;
}

// Then a fair share of the scores must be decisive.
static bool has_many_leads(const ScoreSample *sample) {
    return sample->piece_leads > 1 && 10 * sample->piece_leads >= sample->count;
}

static bool check_not_chances(const ScoreSample *sample, Error *error) {
    if (!sample->fractions || sample->largest > 1) return true;
    if (!sample->signs)
        return FAIL(error, "the scores are all from 0 to 1, so they may be chances of winning, or results: give "
                           "--score-unit probability or pawns, or --result-column");
    return !has_many_leads(sample) ||
           FAIL(error, "the scores are all from -1 to 1 even with a piece more, so they may be chances of winning: "
                       "if they are pawns, give --score-unit pawns");
}

static bool check_pawns(const ScoreSample *sample, Error *error) {
    return (4 * sample->large_fractions <= sample->fractions && sample->large < sample->fractions) ||
           FAIL(error, "the scores have fractions, like pawns, but are large, like centipawns or percentages: give "
                       "--score-unit");
}

// Depths, move numbers and percentages are small and never negative.
static bool check_not_counts(const ScoreSample *sample, Error *error) {
    if (sample->signs || !sample->black_piece_leads || !has_many_leads(sample)) return true;
    return sample->largest == 0 || sample->largest > PERCENT ||
           FAIL(error,
                "the scores are all from 0 to %g even where Black has a piece more, so they may be percentages or "
                "counts: give --score-column, or --score-unit if they are scores",
                sample->largest);
}

static bool check_centipawns(const ScoreSample *sample, Error *error) {
    if (sample->largest == 0) return true;
    if (sample->count > 2 && sample->like_results == sample->count)
        return FAIL(error, "the scores look like results: give --result-column and --result-values, or --score-unit");
    return !has_many_leads(sample) || sample->large ||
           FAIL(error,
                "the scores are too small for centipawns, being at most %g even with a piece more: give "
                "--score-unit, or another --score-column",
                sample->largest);
}

static void infer_marks(ScoreFormat *format, const LabelledRow rows[], int count, char decimal_mark) {
    if (decimal_mark) {
        format->point = decimal_mark == '.' ? MARK_DECIMAL : MARK_THOUSANDS;
        format->comma = decimal_mark == ',' ? MARK_DECIMAL : MARK_THOUSANDS;
    } else {
        format->point = infer_mark('.', rows, count, format->unit);
        format->comma = infer_mark(',', rows, count, format->unit);
    }
}

bool score_format_infer(ScoreFormat *format, const LabelledRow rows[], int count, const Columns *columns,
                        const LabelOptions *options, bool may_be_other_numbers, Error *error) {
    *format = (ScoreFormat){.unit = options->score_unit ? options->score_unit : columns->score_unit,
                            .view = options->score_view ? options->score_view : columns->score_view};
    format->unit_is_stated = format->unit != UNIT_UNSTATED;
    infer_marks(format, rows, count, options->decimal_mark);
    ScoreSample sample = {0};
    for (int i = 0; i < count; i++)
        if (!add_to_sample(&sample, format, &rows[i], error)) return false;
    if (format->unit_is_stated) return true;

    // A stray row must not change how all the others are read.
    format->unit = 4 * sample.fractions > sample.count ? UNIT_PAWNS : UNIT_CENTIPAWNS;
    if (!check_not_chances(&sample, error)) return false;
    if (format->unit == UNIT_PAWNS) return check_pawns(&sample, error);
    return (!may_be_other_numbers || check_centipawns(&sample, error)) && check_not_counts(&sample, error);
}

static ScoreUnit unit_of(const ScoreFormat *format, const LabelledRow *row) {
    return row->score_is_ce && !format->unit_is_stated ? UNIT_CENTIPAWNS : format->unit;
}

PointOfView score_format_view(const ScoreFormat *format, const LabelledRow *row) {
    return format->view ? format->view : row->score_is_ce ? VIEW_SIDE_TO_MOVE : VIEW_WHITE;
}

static bool to_centipawns(ScoreUnit unit, double *value, Error *error) {
    if (unit == UNIT_PAWNS) *value *= CENTIPAWNS_PER_PAWN;
    if (unit != UNIT_PROBABILITY) return true;
    if (*value < 0 || *value > 1) return FAIL(error, "a probability is from 0 to 1, not %g", *value);
    const double chance = clamp_real(*value, MIN_CHANCE, 1 - MIN_CHANCE);
    *value = CENTIPAWNS_PER_DECADE * log10(chance / (1 - chance));
    return true;
}

RowKind score_format_read(const ScoreFormat *format, const LabelledRow *row, Score *score, Error *error) {
    *score = SCORE_NONE;
    if (row->score.kind != LABEL_NUMBER && row->score.kind != LABEL_MATE) return ROW_READ;
    double value = row->score.number.value * SCORE_SLOWEST_MATE;
    if (row->score.kind == LABEL_NUMBER) {
        if (!read_value(format, row->score.number, &value, error)) return ROW_UNCLEAR;
        if (!to_centipawns(unit_of(format, row), &value, error)) return ROW_BAD;
    }
    if (score_format_view(format, row) == VIEW_SIDE_TO_MOVE && row->position.board.side == BLACK) value = -value;
    *score = (Score)lround(clamp_real(value, -SCORE_SLOWEST_MATE, SCORE_SLOWEST_MATE));
    return ROW_READ;
}

bool score_format_misfits(const ScoreFormat *format, const LabelledRow *row) {
    const CsvNumber number = row->score.number;
    if (format->unit_is_stated || row->score_is_ce || row->score.kind != LABEL_NUMBER) return false;
    return format->unit == UNIT_PAWNS ? !number.mark && fabs(number.value) > LARGE
                                      : has_fraction(number.value) && !number.may_be_thousands;
}

void score_format_describe(const ScoreFormat *format, const LabelledRow *example, Buffer *out) {
    static const char *const UNITS[] = {
        [UNIT_CENTIPAWNS] = "in centipawns", [UNIT_PAWNS] = "in pawns", [UNIT_PROBABILITY] = "as chances of winning"};
    buffer_print(out, "scores %s, for %s", UNITS[unit_of(format, example)],
                 score_format_view(format, example) == VIEW_SIDE_TO_MOVE ? "the side to move" : "White");
}
