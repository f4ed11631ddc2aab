#include "coach/lessons/puzzle_file.h"

#include <math.h>

#include "base/files/lines.h"
#include "base/formats/csv.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"

typedef enum {
    COLUMN_ID,
    COLUMN_FEN,
    COLUMN_MOVES,
    COLUMN_RATING,
    COLUMN_POPULARITY,
    COLUMN_THEMES,
    COLUMN_COUNT
} Column;
static const char *const HEADINGS[] = {"PuzzleId", "FEN", "Moves", "Rating", "Popularity", "Themes"};
// Where Lichess has each, counted from the FEN.
static const int DEFAULT_OFFSETS[COLUMN_COUNT] = {-1, 0, 1, 2, 4, 6};

// A title may come before the table, but a file of another kind should not be read to its end.
enum { MAX_LINES_BEFORE = 50 };
// No rating has five digits, so "950.000" has decimals.
enum { MAX_IN_THOUSANDS = 10 };

typedef struct {
    char delimiter; // 0 until the layout is known.
    int places[COLUMN_COUNT];
    bool lacks_rating;
} Layout;

bool puzzle_row_complete(PuzzleRow *row, Error *error) {
    Position before;
    Move last = NO_MOVE;
    Text moves = row->moves;
    if (!fen_parse(row->fen, CASTLING_UNKNOWN, &before, error)) return FAIL_IN(error, "bad FEN");
    if (!move_from_uci(&before.board, text_next_word(&moves), &last, error)) return false;
    position_play(&row->puzzle.solution.start, &before, last);
    if (!puzzle_read_moves(&row->puzzle, moves, error)) return false;
    row->owed = tactics_owed(&before.board, last, row->puzzle.solution.moves[0]);
    return true;
}

// Whether the header has another of Lichess's numbers at that place, which would pass for a rating.
static bool has_other_number(const CsvRow *header, int place) {
    static const char *const OTHERS[] = {"RatingDeviation", "Popularity", "NbPlays"};
    for (size_t i = 0; place < header->count && i < COUNT_OF(OTHERS); i++)
        if (csv_name_is(header->fields[place], OTHERS[i])) return true;
    return false;
}

static bool read_header(const CsvRow *row, Layout *layout) {
    for (Column column = 0; column < COLUMN_COUNT; column++) layout->places[column] = -1;
    for (int i = 0; i < row->count; i++) {
        for (Column column = 0; column < COLUMN_COUNT; column++)
            if (csv_name_is(row->fields[i], HEADINGS[column])) layout->places[column] = i;
    }
    layout->lacks_rating = layout->places[COLUMN_FEN] >= 0 && layout->places[COLUMN_RATING] < 0 &&
                           has_other_number(row, layout->places[COLUMN_FEN] + DEFAULT_OFFSETS[COLUMN_RATING]);
    return layout->places[COLUMN_FEN] >= 0 && layout->places[COLUMN_MOVES] >= 0 && layout->places[COLUMN_RATING] >= 0;
}

static bool infer_layout(const CsvRow *row, Layout *layout) {
    Position position;
    Error ignored;
    for (int i = 0; i < row->count; i++) {
        if (!fen_parse(row->fields[i], CASTLING_UNKNOWN, &position, &ignored)) continue;
        for (Column column = 0; column < COLUMN_COUNT; column++) layout->places[column] = i + DEFAULT_OFFSETS[column];
        return true;
    }
    return false;
}

// Says whether the line is a row of puzzles.
static bool find_layout(Text line, Layout *layout) {
    const char delimiter = csv_delimiter(line);
    CsvRow row;
    csv_split(line, delimiter, &row);
    const bool is_header = read_header(&row, layout), is_row = !is_header && infer_layout(&row, layout);
    if (is_header || is_row) layout->delimiter = delimiter;
    return is_row && delimiter;
}

static Text field_of(const CsvRow *row, const Layout *layout, Column column) {
    const int place = layout->places[column];
    return place >= 0 && place < row->count ? row->fields[place] : text_of("");
}

// Nearly all are plain and whole, which is much the faster to read. Spreadsheets write 1500 as "1,500" or "1.500".
static bool read_number(Text field, double *value) {
    int64_t whole = 0;
    CsvNumber number;
    if (text_to_integer(field, &whole)) {
        *value = (double)whole;
        return true;
    }
    if (!csv_grouped_number(field, &number)) return false;
    *value = fabs(number.value) < MAX_IN_THOUSANDS ? csv_number_in_thousands(number) : number.value;
    return true;
}

static bool read_row(const CsvRow *fields, const Layout *layout, PuzzleRow *row, Error *error) {
    const Text written = field_of(fields, layout, COLUMN_RATING);
    double rating = 0, popularity = 0;
    if (!read_number(written, &rating) || rating <= 0)
        return FAIL(error, "\"%.*s\" is not a rating", TEXT_QUOTED(written));
    if (!read_number(field_of(fields, layout, COLUMN_POPULARITY), &popularity)) popularity = 0;
    row->puzzle.rating = (int)clamp_real(rating, LOWEST_RATING, HIGHEST_RATING);
    row->puzzle.popularity = (int)clamp_real(popularity, -BEST_POPULARITY, BEST_POPULARITY);
    row->puzzle.themes = themes_parse(field_of(fields, layout, COLUMN_THEMES));
    row->puzzle.is_own = false;
    puzzle_set_id(&row->puzzle, field_of(fields, layout, COLUMN_ID));
    row->fen = field_of(fields, layout, COLUMN_FEN);
    row->moves = field_of(fields, layout, COLUMN_MOVES);
    return true;
}

static bool read_lines(LineReader *lines, PuzzleVisitor *visit, void *context, Warnings warnings, Error *error) {
    Layout layout = {0};
    int64_t taken = 0, skipped = 0;
    Text line;
    for (LineStatus status; (status = lines_next(lines, &line, error)) != LINE_END;) {
        if (status == LINE_FAILED) return false;
        if (layout.lacks_rating) return FAIL(error, "%s: the header has no column named Rating", lines->name);
        if (!layout.delimiter && lines->number > MAX_LINES_BEFORE) break;
        if (status == LINE_READ) {
            if (!layout.delimiter && !find_layout(line, &layout)) continue;
            CsvRow fields;
            PuzzleRow row = {0};
            csv_split(line, layout.delimiter, &fields);
            if (csv_is_blank(&fields) || text_is(field_of(&fields, &layout, COLUMN_FEN), HEADINGS[COLUMN_FEN]))
                continue;
            if (read_row(&fields, &layout, &row, error) && visit(context, &row, error)) {
                taken++;
                continue;
            }
            lines_locate(lines, error);
        }
        if (skipped++ < MAX_WARNINGS) warn(warnings, error);
    }
    warn_of_skipped(warnings, lines->name, skipped);
    return taken ||
           FAIL(error,
                "%s: it holds no puzzle: the columns must be PuzzleId, FEN, Moves, Rating and so on, as from Lichess",
                lines->name);
}

bool puzzle_file_read(const char *path, PuzzleVisitor *visit, void *context, Warnings warnings, Error *error) {
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    const bool read = read_lines(&lines, visit, context, warnings, error);
    lines_close(&lines);
    return read;
}
