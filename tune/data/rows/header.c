#include "tune/data/rows/header.h"

typedef enum { HOLDS_FEN, HOLDS_SCORE, HOLDS_RESULT } ColumnRole;

typedef struct {
    const char *name; // Its letters and digits only.
    ColumnRole role;
    bool yields; // Another column of the same role is preferred, unless it yields too.
    ScoreUnit unit;
    PointOfView view;
} KnownName;

static const KnownName KNOWN_NAMES[] = {
    {"fen", .role = HOLDS_FEN},
    {"epd", .role = HOLDS_FEN, .yields = true},
    {"position", .role = HOLDS_FEN, .yields = true},
    {"board", .role = HOLDS_FEN, .yields = true},
    {"score", .role = HOLDS_SCORE},
    {"eval", .role = HOLDS_SCORE},
    {"evaluation", .role = HOLDS_SCORE},
    {"cp", .role = HOLDS_SCORE, .unit = UNIT_CENTIPAWNS},
    {"centipawns", .role = HOLDS_SCORE, .unit = UNIT_CENTIPAWNS},
    {"scorecp", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_CENTIPAWNS},
    {"evalcp", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_CENTIPAWNS},
    {"evaluationcp", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_CENTIPAWNS},
    {"scorepawns", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_PAWNS},
    {"evalpawns", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_PAWNS},
    {"evaluationpawns", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_PAWNS},
    {"ce", .role = HOLDS_SCORE, .yields = true, .unit = UNIT_CENTIPAWNS, .view = VIEW_SIDE_TO_MOVE},
    {"value", .role = HOLDS_SCORE, .yields = true},
    {"result", .role = HOLDS_RESULT},
    {"outcome", .role = HOLDS_RESULT},
    {"wdl", .role = HOLDS_RESULT},
    {"gameresult", .role = HOLDS_RESULT, .yields = true},
    {"winner", .role = HOLDS_RESULT, .yields = true},
};

static const char *const ROLE_NAMES[] = {[HOLDS_FEN] = "fen", [HOLDS_SCORE] = "score", [HOLDS_RESULT] = "result"};

static const KnownName *known_name(Text name, ColumnRole role) {
    for (const KnownName *known = KNOWN_NAMES; known < KNOWN_NAMES + COUNT_OF(KNOWN_NAMES); known++)
        if (known->role == role && csv_name_is(name, known->name)) return known;
    return NULL;
}

static int chosen_column(const CsvRow *names, ColumnChoice choice) {
    for (int i = 0; choice.name && i < names->count; i++)
        if (text_is(names->fields[i], choice.name)) return i;
    return choice.number ? choice.number - 1 : NO_COLUMN;
}

bool header_names_fen(const CsvRow *names, const LabelOptions *options) {
    for (int i = 0; i < names->count; i++)
        if (known_name(names->fields[i], HOLDS_FEN)) return true;
    return options->fen_column.name && chosen_column(names, options->fen_column) != NO_COLUMN;
}

static bool find_known(const CsvRow *names, ColumnRole role, bool yields, int taken, int *column, Error *error) {
    for (int i = 0; i < names->count; i++) {
        const KnownName *known = i == taken ? NULL : known_name(names->fields[i], role);
        if (!known || known->yields != yields) continue;
        if (*column != NO_COLUMN)
            return FAIL(error, "both \"%.*s\" and \"%.*s\" may be the %s: choose with --%s-column",
                        TEXT_QUOTED(names->fields[*column]), TEXT_QUOTED(names->fields[i]), ROLE_NAMES[role],
                        ROLE_NAMES[role]);
        *column = i;
    }
    return true;
}

// `taken` is a column that the user has given another role.
static bool find_column(const CsvRow *names, ColumnRole role, ColumnChoice choice, int taken, int *column,
                        Error *error) {
    *column = chosen_column(names, choice);
    if (choice.name && *column == NO_COLUMN)
        return FAIL(error, "--%s-column: %s \"%s\"", ROLE_NAMES[role],
                    names->count ? "the header has no column" : "there is no header, so give a number and not",
                    choice.name);
    if (names->count && *column >= names->count)
        return FAIL(error, "--%s-column: the header has only %d columns", ROLE_NAMES[role], names->count);
    if (choice.is_none || *column != NO_COLUMN) return true;
    return find_known(names, role, false, taken, column, error) &&
           (*column != NO_COLUMN || find_known(names, role, true, taken, column, error));
}

bool header_find_columns(const CsvRow *names, const LabelOptions *options, Columns *columns, Error *error) {
    *columns = (Columns){.count = names->count};
    const int chosen_result = chosen_column(names, options->result_column);
    if (!find_column(names, HOLDS_FEN, options->fen_column, NO_COLUMN, &columns->fen, error) ||
        !find_column(names, HOLDS_SCORE, options->score_column, chosen_result, &columns->score, error) ||
        !find_column(names, HOLDS_RESULT, options->result_column, columns->score, &columns->result, error))
        return false;
    if (columns->score == NO_COLUMN) return true;
    const KnownName *known = names->count ? known_name(names->fields[columns->score], HOLDS_SCORE) : NULL;
    columns->score_unit = known ? known->unit : UNIT_UNSTATED;
    columns->score_view = known ? known->view : VIEW_UNSTATED;
    return columns->score != columns->result || FAIL(error, "--score-column and --result-column are the same column");
}

static bool speaks_of_chances(Text name) {
    for (; name.length; name = text_after(name, 1))
        if (text_starts_with(name, "prob") || text_starts_with(name, "chance")) return true;
    return false;
}

bool header_explain_no_label(const CsvRow *names, Error *error) {
    for (int i = 0; i < names->count; i++)
        if (speaks_of_chances(names->fields[i]))
            return FAIL(error,
                        "\"%.*s\" holds chances of winning, not scores or results: to turn chances from 0 to 1 into "
                        "scores, give --score-column %d --score-unit probability",
                        TEXT_QUOTED(names->fields[i]), i + 1);
    return FAIL(error, "the header names no score or result: choose one with --score-column or --result-column");
}

bool header_fits(Text line, int fen, int column_count, const LabelOptions *options, CsvRow *names) {
    line = text_trim(line);
    const bool is_comment = text_starts_with(line, "#");
    line = text_trim(text_after(line, is_comment));
    const char delimiter = csv_delimiter(line);
    csv_split(line, delimiter, names);
    if (!delimiter) {
        names->count = 0;
        for (Text word; names->count < MAX_FIELDS && (word = text_next_word(&line)).length;)
            names->fields[names->count++] = word;
    }
    while (names->count > column_count && !names->fields[names->count - 1].length) names->count--;
    if (names->count != column_count || !names->fields[fen].length) return false;
    if (is_comment || !delimiter) return header_names_fen(names, options);
    for (int i = 0; i < names->count; i++)
        if (i != fen && names->fields[i].length && char_is_letter(names->fields[i].start[0])) return true;
    return false;
}
