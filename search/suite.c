#include "search/suite.h"

#include <math.h>

#include "base/printable.h"
#include "boards/chess/movegen.h"
#include "boards/chess/notation/languages.h"
#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/movetext.h"

enum { HIGHEST_GRADE = 10000000 }; // A float holds every whole number up to it.

static bool read_mate(Text text, int *mate, Error *error) {
    int64_t moves = 0;
    if (!text_to_integer(text, &moves) || moves == 0 || llabs(moves) > INT16_MAX)
        return FAIL(error, "\"%.*s\" is not a number of moves to mate", TEXT_QUOTED(text));
    *mate = (int)moves;
    return true;
}

static bool states_mate(Text operand) { return operand.length && operand.start[0] == '#'; }

bool suite_read_mate(const Epd *epd, int *moves, Error *error) {
    Text operand;
    if (epd_find(epd, "dm", &operand) && !read_mate(operand, moves, error)) return false;
    return !epd_find(epd, "bm", &operand) || !states_mate(operand) || read_mate(text_after(operand, 1), moves, error);
}

// Published suites have detached checks, and even a doubled opcode.
static bool is_mere_mark(Text word) {
    return char_is_one_of(word.start[0], "+#!?") ||
           text_index(word, (const char *const[]){"e.p.", "bm", "am", NULL}) >= 0;
}

// One move cannot show whether "Cxd4" is a knight's or a pawn's. Coordinates in capitals, such as "C2C4", are plain.
static bool check_english(const Board *board, Text word, Error *error) {
    const Language *language = language_of_foreign_move(word);
    Move ignored;
    return !language || move_from_uci(board, word, &ignored, error) ||
           FAIL(error, "\"%.*s\" seems to have %s piece letters, and a suite needs English ones", TEXT_QUOTED(word),
                language->name);
}

static bool read_move(const Board *board, Text word, Move *move, Error *error) {
    Buffer storage = {0};
    word = movetext_plain(word, &storage);
    const bool read = check_english(board, word, error) && move_from_san(board, word, move, error);
    buffer_free(&storage);
    return read;
}

static bool read_moves(Text operand, const Board *board, Move moves[], int *count, Error *error) {
    static const char *const OPCODES[] = {"am", "bm", "dm", "c9", "hmvc", "fmvn", NULL};
    for (Text word; (word = text_next_token(&operand, ",")).length;) {
        if (*count && text_index(word, OPCODES) >= 0)
            return FAIL(error, "a semicolon is missing before \"%.*s\"", TEXT_QUOTED(word));
        if (is_mere_mark(word)) continue;
        if (*count == MAX_ANSWERS) return FAIL(error, "more than %d moves are listed", MAX_ANSWERS);
        if (read_move(board, word, &moves[*count], error))
            ++*count;
        else if (*count == 0) // After a good move, a stray word is a remark.
            return false;
    }
    return true;
}

static bool read_grade(Text word, const Board *board, Text points, Answer *answer, Error *error) {
    double value = 0;
    if (!text_to_real(points, &value) || value > HIGHEST_GRADE)
        return FAIL(error, "\"%.*s\" in c8 is not a number of points up to %d", TEXT_QUOTED(points), HIGHEST_GRADE);
    answer->points = (float)fmax(value, 0); // A move that is not listed earns 0, and none is worse.
    return read_move(board, word, &answer->move, error) || FAIL_IN(error, "c9");
}

// The comments c8 and c9 may hold anything, so they are grades only if they start with a number and a move.
static bool read_grades(const Epd *epd, TestPosition *test, Error *error) {
    Text moves, grades;
    if (!epd_find(epd, "c9", &moves) || !epd_find(epd, "c8", &grades)) return true;
    for (Text word; (word = text_next_token(&moves, ",")).length;) {
        if (is_mere_mark(word)) continue;
        const Text points = text_next_token(&grades, ",");
        if (!points.length && test->graded_count) return FAIL(error, "c9 has more moves than c8 has points");
        if (test->graded_count == MAX_GRADED_MOVES)
            return FAIL(error, "more than %d moves are graded", MAX_GRADED_MOVES);
        if (!read_grade(word, &epd->position.board, points, &test->graded[test->graded_count], error))
            return test->graded_count == 0;
        test->graded_count++;
    }
    if (test->graded_count && text_next_token(&grades, ",").length)
        return FAIL(error, "c8 has more points than c9 has moves");
    if (test_position_top_grade(test) == 0) test->graded_count = 0;
    return true;
}

static bool read_test_position(const Epd *epd, TestPosition *test, Error *error) {
    const Board *board = &epd->position.board;
    *test = (TestPosition){.position = epd->position, .line_number = epd->line_number};
    if (!movegen_count(board)) return FAIL(error, "the position has no legal move");

    Text operand;
    if (epd_find(epd, "id", &operand)) snprintf(test->id, sizeof test->id, "%.*s", TEXT_QUOTED(operand));
    printable_mask(test->id, '?');
    if (!suite_read_mate(epd, &test->mate, error)) return false;
    if (epd_find(epd, "am", &operand) && !read_moves(operand, board, test->avoided, &test->avoided_count, error))
        return false;
    if (epd_find(epd, "bm", &operand) && !states_mate(operand) &&
        !read_moves(operand, board, test->best, &test->best_count, error))
        return false;
    if (!read_grades(epd, test, error)) return false;
    return test->mate || test->best_count || test->avoided_count || FAIL(error, "no bm, am or dm to test");
}

bool suite_add(Suite *suite, const TestPosition *test, Error *error) {
    TestPosition *tests = memory_grow(suite->tests, &suite->capacity, suite->count + 1, sizeof *tests);
    if (!tests) return FAIL(error, "out of memory");
    suite->tests = tests;
    tests[suite->count++] = *test;
    return true;
}

static bool add_test_position(void *suite, const Epd *epd, Error *error) {
    TestPosition test;
    return read_test_position(epd, &test, error) && suite_add(suite, &test, error);
}

bool suite_read(Suite *suite, LineReader *lines, Warnings warnings, Error *error) {
    *suite = (Suite){0};
    EpdCounts counts;
    const bool read = epd_read(lines, add_test_position, suite, warnings, &counts, error);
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

void suite_free(Suite *suite) { free(suite->tests); }

static bool finds_mate(int wanted, Score score) {
    return score_is_mate(score) && (wanted > 0) == (score > 0) && abs(moves_to_mate(score)) <= abs(wanted);
}

bool test_position_is_solved(const TestPosition *test, const SearchResult *result) {
    const Move move = search_result_best_move(result);
    if (moves_contain(test->avoided, test->avoided_count, move)) return false;
    if (test->best_count) return moves_contain(test->best, test->best_count, move);
    return !test->mate || finds_mate(test->mate, result->lines[0].score);
}

double test_position_top_grade(const TestPosition *test) {
    double top = 0;
    for (int i = 0; i < test->graded_count; i++) top = fmax(top, (double)test->graded[i].points);
    return top;
}

double suite_top_grade(const Suite *suite) {
    double top = 0;
    for (size_t i = 0; i < suite->count; i++) top = fmax(top, test_position_top_grade(&suite->tests[i]));
    return top > 0 ? top : FULL_POINTS;
}

// Multiplying first keeps whole points whole.
static double points_out_of(double full, const TestPosition *test, const SearchResult *result) {
    for (int i = 0; i < test->graded_count; i++)
        if (test->graded[i].move == search_result_best_move(result))
            return full * (double)test->graded[i].points / test_position_top_grade(test);
    return test_position_is_solved(test, result) ? full : 0;
}

double test_position_share(const TestPosition *test, const SearchResult *result) {
    return points_out_of(1, test, result);
}

double test_position_points(const TestPosition *test, const SearchResult *result) {
    return points_out_of(FULL_POINTS, test, result);
}
