#include "engine/mate_report.h"

#include "boards/chess/notation/letters.h"
#include "boards/chess/notation/notation.h"

static int moves_in(const PrincipalVariation *line) { return (line->length + 1) / 2; }

static void write_line(Buffer *out, const Position *position, const PrincipalVariation *line) {
    moves_write_san(out, position, line->moves, line->length);
}

// Where the variations start.
static Position defenders_position(const Position *position, const MateSolution *solution) {
    return solution->outcome == PROBLEM_MATES ? position_after(position, solution->main_line.moves[0]) : *position;
}

static Position threat_position(const Position *position, const MateSolution *solution) {
    const Position after_key = defenders_position(position, solution);
    Position passed;
    position_play_null(&passed, &after_key);
    passed.move_number = position->move_number + 1;
    return passed;
}

static void write_key(Buffer *out, const Position *position, const MateSolution *solution) {
    const int length = moves_in(&solution->main_line);
    buffer_print(out, "Mate in %d", length);
    if (length < solution->moves) buffer_print(out, ", which is shorter than the %d asked for", solution->moves);
    buffer_print(out, ". Key: ");
    moves_write_san(out, position, solution->main_line.moves, 1);
    if (solution->key_kind == KEY_MAKES_ZUGZWANG) buffer_print(out, " (zugzwang)");
    if (solution->key_kind == KEY_THREATENS) {
        const Position passed = threat_position(position, solution);
        buffer_print(out, " (threat: ");
        write_line(out, &passed, &solution->threat);
        buffer_print(out, ")");
    }
    buffer_print(out, "\n");
}

// The same moves can be written differently, as when only one of them captures.
static bool have_same_answer(const Position *start, const PrincipalVariation *a, const PrincipalVariation *b) {
    if (a->length != b->length) return false;
    Board first = board_after(&start->board, a->moves[0]), second = board_after(&start->board, b->moves[0]);
    for (int i = 1; i < a->length; i++) {
        if (strcmp(move_to_san(&first, a->moves[i]).text, move_to_san(&second, b->moves[i]).text) != 0) return false;
        first = board_after(&first, a->moves[i]);
        second = board_after(&second, b->moves[i]);
    }
    return true;
}

// Defences that get the same answer share a line.
static void write_variations(Buffer *out, const Position *position, const MateSolution *solution) {
    const Position start = defenders_position(position, solution);
    const PrincipalVariation *lines = solution->variations.lines;
    bool is_written[MAX_MOVES] = {0};
    for (int i = 0; i < solution->variations.count; i++) {
        if (is_written[i]) continue;
        buffer_print(out, "  ");
        moves_write_san(out, &start, lines[i].moves, 1);
        for (int other = i + 1; other < solution->variations.count; other++) {
            if (!have_same_answer(&start, &lines[i], &lines[other])) continue;
            buffer_print(out, ", %s", move_to_san(&start.board, lines[other].moves[0]).text);
            is_written[other] = true;
        }
        const Position after = position_after(&start, lines[i].moves[0]);
        buffer_print(out, " ");
        moves_write_san(out, &after, lines[i].moves + 1, lines[i].length - 1);
        buffer_print(out, "\n");
    }
    if (solution->unsolved_defences)
        buffer_print(out, "  Defences whose line was not found in time: %d\n", solution->unsolved_defences);
}

static void write_cooks(Buffer *out, const Position *position, const MateSolution *solution) {
    for (int i = 0; i < solution->cooks.count; i++) {
        buffer_print(out, "Cook: ");
        write_line(out, position, &solution->cooks.lines[i]);
        buffer_print(out, "\n");
    }
    const char *kind = solution->cooks.count ? "other cook" : "cook";
    if (solution->has_all_cooks)
        buffer_print(out, "There is no %s.\n", kind);
    else
        buffer_print(out, "No %s was found, but the time was too short to rule one out.\n", kind);
}

void mate_report_write(Buffer *out, const Position *position, const MateSolution *solution) {
    switch (solution->outcome) {
    case PROBLEM_UNSOLVED: buffer_print(out, "No mate was found, but the time was too short to rule one out.\n"); break;
    case PROBLEM_HAS_NO_MATE: buffer_print(out, "There is no mate in %d.\n", solution->moves); break;
    case PROBLEM_IS_MATED:
        buffer_print(out, "%s is mated in %d.\n", color_name(position->board.side), moves_in(&solution->main_line));
        write_variations(out, position, solution);
        break;
    case PROBLEM_MATES:
        write_key(out, position, solution);
        write_variations(out, position, solution);
        write_cooks(out, position, solution);
    }
}

static void write_json_lines(Json *json, const char *key, const Position *position, const LineList *list) {
    json_open_array(json, key);
    for (int i = 0; i < list->count; i++)
        moves_write_json(json, NULL, position, list->lines[i].moves, list->lines[i].length);
    json_close_array(json);
}

void mate_report_write_json(Json *json, const Position *position, const MateSolution *solution) {
    static const char *const OUTCOMES[] = {[PROBLEM_UNSOLVED] = "unsolved",
                                           [PROBLEM_HAS_NO_MATE] = "no mate",
                                           [PROBLEM_MATES] = "mates",
                                           [PROBLEM_IS_MATED] = "mated"};
    json_string(json, "outcome", text_of(OUTCOMES[solution->outcome]));
    if (solution->outcome != PROBLEM_MATES && solution->outcome != PROBLEM_IS_MATED) return;
    json_integer(json, "moves", moves_in(&solution->main_line));
    const Position start = defenders_position(position, solution);
    write_json_lines(json, "variations", &start, &solution->variations);
    if (solution->outcome == PROBLEM_IS_MATED) return;

    json_string(json, "key", text_of(move_to_san(&position->board, solution->main_line.moves[0]).text));
    if (solution->key_kind == KEY_THREATENS) {
        const Position passed = threat_position(position, solution);
        moves_write_json(json, "threat", &passed, solution->threat.moves, solution->threat.length);
    }
    write_json_lines(json, "cooks", position, &solution->cooks);
    json_boolean(json, "all_cooks", solution->has_all_cooks);
}
