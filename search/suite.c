#include "search/suite.h"

#include "boards/chess/moves.h"
#include "boards/chess/notation.h"

static bool read_mate(Text text, Problem *problem, Error *error) {
    int64_t moves = 0;
    if (!text_to_integer(text, &moves) || moves == 0 || llabs(moves) > INT16_MAX)
        return FAIL(error, "\"%.*s\" is not a number of moves to mate", TEXT_QUOTED(text));
    problem->mate = (int)moves;
    return true;
}

static bool is_mere_mark(Text word) { return char_is_one_of(word.start[0], "+#!?") || text_is(word, "e.p."); }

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
static void read_grades(const Epd *epd, Problem *problem) {
    Text moves, points;
    if (!epd_find(epd, "c9", &moves) || !epd_find(epd, "c8", &points)) return;
    while (problem->graded_count < MOST_ANSWERS) {
        Move move = NO_MOVE;
        int64_t value = 0;
        Error ignored;
        if (!move_from_san(&epd->position.board, text_next_word(&moves), &move, &ignored)) return;
        if (!text_to_integer(text_next_word(&points), &value)) return;
        problem->graded[problem->graded_count++] = (Answer){move, (int)clamp_int64(value, 0, FULL_POINTS)};
    }
}

static bool read_problem(const Epd *epd, Problem *problem, Error *error) {
    const Board *board = &epd->position.board;
    *problem = (Problem){.position = epd->position, .line_number = epd->line_number};
    if (!moves_count(board)) return FAIL(error, "the position has no legal move");

    Text operand;
    if (epd_find(epd, "id", &operand)) snprintf(problem->id, sizeof problem->id, "%.*s", TEXT_QUOTED(operand));
    if (epd_find(epd, "dm", &operand) && !read_mate(operand, problem, error)) return false;
    if (epd_find(epd, "am", &operand) && !read_moves(operand, board, problem->avoided, &problem->avoided_count, error))
        return false;
    if (epd_find(epd, "bm", &operand)) {
        const bool is_mate = operand.length && operand.start[0] == '#';
        if (is_mate ? !read_mate(text_after(operand, 1), problem, error)
                    : !read_moves(operand, board, problem->best, &problem->best_count, error))
            return false;
    }
    read_grades(epd, problem);
    return problem->mate || problem->best_count || problem->avoided_count || FAIL(error, "no bm, am or dm to test");
}

static bool add_problem(void *context, const Epd *epd, Error *error) {
    Suite *suite = context;
    Problem *problems = memory_grow(suite->problems, &suite->capacity, suite->count + 1, sizeof *problems);
    if (!problems) return FAIL(error, "out of memory");
    suite->problems = problems;
    if (!read_problem(epd, &problems[suite->count], error)) return false;
    suite->count++;
    return true;
}

bool suite_load(Suite *suite, const char *path, Warnings warnings, Error *error) {
    *suite = (Suite){0};
    EpdCounts counts;
    const bool read = epd_read_file(path, add_problem, suite, warnings, &counts, error);
    suite->skipped_lines = counts.skipped;
    return read;
}

void suite_free(Suite *suite) { free(suite->problems); }

static bool lists(const Move moves[], int count, Move move) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move) return true;
    return false;
}

static bool finds_mate(int wanted, Score score) {
    return (wanted > 0 ? score_wins(score) : score_loses(score)) && abs(moves_to_mate(score)) <= abs(wanted);
}

bool problem_is_solved(const Problem *problem, const Report *report) {
    const Move move = report_best_move(report);
    if (lists(problem->avoided, problem->avoided_count, move)) return false;
    if (problem->best_count) return lists(problem->best, problem->best_count, move);
    return !problem->mate || finds_mate(problem->mate, report->lines[0].score);
}

int problem_points(const Problem *problem, const Report *report) {
    for (int i = 0; i < problem->graded_count; i++)
        if (problem->graded[i].move == report_best_move(report)) return problem->graded[i].points;
    return problem_is_solved(problem, report) ? FULL_POINTS : 0;
}
