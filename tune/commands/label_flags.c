#include "tune/commands/label_flags.h"

#include "base/formats/csv.h"

// In the order of ScoreUnit and PointOfView, after their unstated values.
const char *const SCORE_UNITS[] = {"centipawns", "pawns", "probability", NULL};
const char *const POINTS_OF_VIEW[] = {"white", "mover", NULL};
const char *const DECIMAL_MARKS[] = {"point", "comma", NULL};

static bool read_column(const Arguments *arguments, const char *flag, ColumnChoice *choice, Error *error) {
    const char *value = arguments_text(arguments, flag, NULL);
    int64_t number = 0;
    if (!value) return true;
    if (text_is(text_of(value), "none")) {
        choice->is_none = true;
    } else if (!text_to_integer(text_of(value), &number)) {
        choice->name = value;
    } else if (number >= 1 && number <= MAX_FIELDS) {
        choice->number = (int)number;
    } else {
        return FAIL(error, "--%s takes a name, or a number from 1 to %d", flag, MAX_FIELDS);
    }
    return true;
}

static bool read_result_values(const Arguments *arguments, Text values[RESULT_WIN + 1], Error *error) {
    const char *given = arguments_text(arguments, "result-values", NULL);
    if (!given) return true;
    Text rest = text_of(given);
    bool is_valid = true;
    for (int result = RESULT_WIN; result >= RESULT_LOSS; result--) {
        values[result] = text_next_field(&rest, ',');
        is_valid &= values[result].length > 0;
        for (int other = RESULT_WIN; other > result; other--) is_valid &= !text_equals(values[result], values[other]);
    }
    return (is_valid && !rest.length) ||
           FAIL(error, "--result-values takes three different values, for a win, a draw and a loss, such as 1,0,-1");
}

bool label_flags_read(const Arguments *arguments, LabelOptions *options, Error *error) {
    const int decimal_mark = arguments_choice(arguments, "decimal-mark", -1);
    *options = (LabelOptions){
        .score_unit = (ScoreUnit)(arguments_choice(arguments, "score-unit", -1) + 1),
        .score_view = (PointOfView)(arguments_choice(arguments, "score-view", -1) + 1),
        .result_view = (PointOfView)(arguments_choice(arguments, "result-view", -1) + 1),
        .decimal_mark = (char)(decimal_mark < 0 ? 0 : ".,"[decimal_mark]),
    };
    return read_column(arguments, "fen-column", &options->fen_column, error) &&
           read_column(arguments, "score-column", &options->score_column, error) &&
           read_column(arguments, "result-column", &options->result_column, error) &&
           read_result_values(arguments, options->result_values, error);
}
