#include "search/suite.h"

#include "boards/chess/moves.h"
#include "boards/chess/notation.h"

static bool read_mate(Text text, Exercise *exercise, Error *error) {
    int64_t moves = 0;
    if (!text_to_integer(text, &moves) || moves == 0 || llabs(moves) > INT16_MAX)
        return FAIL(error, "\"%.*s\" is not a number of moves to mate", TEXT_QUOTED(text));
    exercise->mate = (int)moves;
    return true;
}

// Published suites have detached checks, and even a doubled opcode.
static bool is_mere_mark(Text word) {
    return char_is_one_of(word.start[0], "+#!?") ||
           text_index(word, (const char *const[]){"e.p.", "bm", "am", NULL}) >= 0;
}

static bool read_moves(Text operand, const Board *board, Move moves[], int *count, Error *error) {
    for (Text word; (word = text_next_token(&operand, ",")).length;) {
        if (is_mere_mark(word)) continue;
        if (*count == MOST_ANSWERS) return FAIL(error, "more than %d moves are listed", MOST_ANSWERS);
        if (move_from_san(board, word, &moves[*count], error))
            ++*count;
        else if (*count == 0) // After a good move, a stray word is a remark.
            return false;
    }
    return true;
}

// The comments c8 and c9 may hold anything, so those that do not fit are passed over.
static void read_grades(const Epd *epd, Exercise *exercise) {
    Text moves, points;
    if (!epd_find(epd, "c9", &moves) || !epd_find(epd, "c8", &points)) return;
    while (exercise->graded_count < MOST_ANSWERS) {
        Move move = NO_MOVE;
        int64_t value = 0;
        Error ignored;
        if (!move_from_san(&epd->position.board, text_next_word(&moves), &move, &ignored)) return;
        if (!text_to_integer(text_next_word(&points), &value)) return;
        exercise->graded[exercise->graded_count++] = (Answer){move, (int)clamp_int64(value, 0, FULL_POINTS)};
    }
}

static bool read_exercise(const Epd *epd, Exercise *exercise, Error *error) {
    const Board *board = &epd->position.board;
    *exercise = (Exercise){.position = epd->position, .line_number = epd->line_number};
    if (!moves_count(board)) return FAIL(error, "the position has no legal move");

    Text operand;
    if (epd_find(epd, "id", &operand)) snprintf(exercise->id, sizeof exercise->id, "%.*s", TEXT_QUOTED(operand));
    if (epd_find(epd, "dm", &operand) && !read_mate(operand, exercise, error)) return false;
    if (epd_find(epd, "am", &operand) &&
        !read_moves(operand, board, exercise->avoided, &exercise->avoided_count, error))
        return false;
    if (epd_find(epd, "bm", &operand)) {
        const bool is_mate = operand.length && operand.start[0] == '#';
        if (is_mate ? !read_mate(text_after(operand, 1), exercise, error)
                    : !read_moves(operand, board, exercise->best, &exercise->best_count, error))
            return false;
    }
    read_grades(epd, exercise);
    return exercise->mate || exercise->best_count || exercise->avoided_count || FAIL(error, "no bm, am or dm to test");
}

bool suite_add(Suite *suite, const Exercise *exercise, Error *error) {
    Exercise *exercises = memory_grow(suite->exercises, &suite->capacity, suite->count + 1, sizeof *exercises);
    if (!exercises) return FAIL(error, "out of memory");
    suite->exercises = exercises;
    exercises[suite->count++] = *exercise;
    return true;
}

static bool add_exercise(void *suite, const Epd *epd, Error *error) {
    Exercise exercise;
    return read_exercise(epd, &exercise, error) && suite_add(suite, &exercise, error);
}

bool suite_read(Suite *suite, LineReader *lines, Warnings warnings, Error *error) {
    *suite = (Suite){0};
    EpdCounts counts;
    const bool read = epd_read(lines, add_exercise, suite, warnings, &counts, error);
    suite->skipped_lines = counts.skipped;
    return read;
}

bool suite_load(Suite *suite, const char *path, Warnings warnings, Error *error) {
    *suite = (Suite){0};
    LineReader lines;
    const bool read = lines_open(&lines, path, error) && suite_read(suite, &lines, warnings, error);
    lines_close(&lines);
    return read;
}

void suite_free(Suite *suite) { free(suite->exercises); }

static bool lists(const Move moves[], int count, Move move) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move) return true;
    return false;
}

static bool finds_mate(int wanted, Score score) {
    return score_is_mate(score) && (wanted > 0) == (score > 0) && abs(moves_to_mate(score)) <= abs(wanted);
}

bool exercise_is_solved(const Exercise *exercise, const Report *report) {
    const Move move = report_best_move(report);
    if (lists(exercise->avoided, exercise->avoided_count, move)) return false;
    if (exercise->best_count) return lists(exercise->best, exercise->best_count, move);
    return !exercise->mate || finds_mate(exercise->mate, report->lines[0].score);
}

int exercise_points(const Exercise *exercise, const Report *report) {
    for (int i = 0; i < exercise->graded_count; i++)
        if (exercise->graded[i].move == report_best_move(report)) return exercise->graded[i].points;
    return exercise_is_solved(exercise, report) ? FULL_POINTS : 0;
}
