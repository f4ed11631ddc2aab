#include "tune/data/rows/label.h"

static Text unwrapped(Text text) {
    while ((text = text_trim(text)).length && char_is_one_of(text.start[0], "[\"'")) text = text_after(text, 1);
    while ((text = text_trim(text)).length && char_is_one_of(text.start[text.length - 1], "]\"';")) text.length--;
    return text;
}

static Result result_of_number(double value, const LabelOptions *options) {
    for (Result result = RESULT_LOSS; result <= RESULT_WIN; result++) {
        double written = result / 2.0;
        if (has_result_values(options) && !csv_number(options->result_values[result], &written)) continue;
        if (value == written) return result;
    }
    return RESULT_UNKNOWN;
}

static Result result_of_word(Text word, const LabelOptions *options) {
    for (Result result = RESULT_LOSS; word.length && result <= RESULT_WIN; result++)
        if (text_equals(word, options->result_values[result])) return result;
    return RESULT_UNKNOWN;
}

static bool is_mate(Text text, bool has_sign) {
    double moves = 0;
    return text.length > has_sign && char_is_one_of(text.start[has_sign], "#Mm") &&
           csv_number(text_after(text, has_sign + 1U), &moves);
}

bool label_read(Text text, const LabelOptions *options, Label *label, Error *error) {
    static const char *const ABSENT[] = {"", "-", "*", "na", "n/a", "#n/a", "nan", "null", "none", NULL};
    text = unwrapped(text);
    *label = NO_LABEL;
    label->has_sign = text.length > 1 && char_is_one_of(text.start[0], "+-");
    if (csv_grouped_number(text, &label->number)) {
        label->kind = LABEL_NUMBER;
        label->result = result_of_number(label->number.value, options);
    } else if ((label->result = result_of_word(text, options)) != RESULT_UNKNOWN) {
        label->kind = LABEL_RESULT_WORD;
    } else if (is_mate(text, label->has_sign)) {
        label->kind = LABEL_MATE;
        label->number = (CsvNumber){.value = text_contains(text, '-') ? -1 : 1};
    } else if (text_index(text, ABSENT) < 0) {
        if (!result_parse(text, &label->result))
            return FAIL(error, "\"%.*s\" is not a score or a result", TEXT_QUOTED(text));
        label->kind = LABEL_GAME_RESULT;
    }
    return true;
}

// Spreadsheets' formats for accounts write -36 as "(36)" or "36-".
static bool read_negative(Text text, const LabelOptions *options, Label *label) {
    const bool is_bracketed = text_starts_with(text, "(");
    if (text.length < 2 || text.start[text.length - 1] != (is_bracketed ? ')' : '-')) return false;
    const Text digits = text_after(text_first(text, text.length - 1), is_bracketed);
    if (!char_is_digit(digits.start[0]) || !csv_grouped_number(digits, &label->number)) return false;
    label->kind = LABEL_NUMBER;
    label->has_sign = true;
    label->number.value = -label->number.value;
    label->result = result_of_number(label->number.value, options);
    return true;
}

bool label_read_field(Text text, const LabelOptions *options, Label *label, Error *error) {
    return label_read(text, options, label, error) || read_negative(text, options, label);
}

bool label_read_column(Text text, const LabelOptions *options, Label *label, Error *error) {
    static const char *const WINNERS[] = {
        [RESULT_LOSS] = "black", [RESULT_DRAW] = "draw", [RESULT_WIN] = "white", NULL};
    if (label_read_field(text, options, label, error)) return true;
    const int winner = text_index(text, WINNERS);
    if (winner >= 0) *label = (Label){.kind = LABEL_GAME_RESULT, .result = (Result)winner};
    return winner >= 0;
}

bool label_resembles_result(const Label *label) {
    const double value = label->number.value;
    return label->kind == LABEL_NUMBER && (value == -1 || value == 0 || value == 0.5 || value == 1 || value == 2);
}
