#include "coach/lessons/exercise.h"

#include "boards/chess/notation/notation.h"
#include "coach/reasons/line_outcome.h"
#include "coach/reasons/reason.h"

enum { MATE_NODES = 1000000, COMPARING_EFFORT = 10 };

Exercise exercise_start(Searcher *searcher, const Tunables *tunables, const Profile *profile, Buffer *task) {
    const Puzzle *puzzle = &profile->lesson.puzzles[0];
    buffer_print(task, "Exercise %.0f of %.0f, %s. Find the best move.\n", profile->drill_tried + 1,
                 profile->drill_tried + profile->lesson.count, puzzle->is_own ? "from your own game" : "a puzzle");
    puzzle_describe(task, puzzle);
    buffer_print(task, ".%s\n", puzzle->showings ? " You have failed it before." : "");
    return (Exercise){.analyser = {searcher, tunables, DEFAULT_REVIEW_NODES},
                      .attempt.puzzle = *puzzle,
                      .rest = puzzle->solution,
                      .started = clock_seconds()};
}

void exercise_hint(Exercise *exercise, Buffer *hint) {
    const Themes themes = exercise->attempt.puzzle.themes;
    const Square from = move_from(exercise->rest.moves[0]);
    if (exercise->hints++ == 0 && themes & TACTICS) {
        buffer_print(hint, "Look for: ");
        themes_write_words(hint, themes);
    } else {
        buffer_print(hint, "Move the piece on %c%d", 'a' + file_of(from), 1 + rank_of(from));
    }
    buffer_print(hint, ".\n");
}

static bool ends_in_mate(const Position *start, const Move moves[], int count) {
    Game game = game_from(start);
    for (int i = 0; i < count; i++) game_play(&game, moves[i]);
    return game_ending(&game) == CHECKMATE;
}

// On success, the mate that was found replaces the rest of the solution.
static bool mates_as_fast(Exercise *exercise, const Game *game, Move move) {
    Combination *rest = &exercise->rest;
    const SearchRequest request = {.game = game,
                                   .tunables = exercise->analyser.tunables,
                                   .search_moves = &(MoveList){1, {move}},
                                   .limits = {.nodes = MATE_NODES, .mate = (rest->length + 1) / 2}};
    const PvLine *line = searcher_run(exercise->analyser.searcher, &request).lines;
    if (line->score < mate_in(rest->length) || line->pv.length != plies_to_mate(line->score)) return false;
    rest->length = line->pv.length;
    memcpy(rest->moves, line->pv.moves, (size_t)rest->length * sizeof(Move));
    return true;
}

static PvLine line_after(const Exercise *exercise, const Game *game, Move move) {
    return analyser_search_among(&exercise->analyser, game, &(MoveList){1, {move}}, COMPARING_EFFORT);
}

// Tells a wrong move's fault. Another right move becomes the rest of the solution.
static bool judge_other_move(Exercise *exercise, Move move, Feedback *feedback) {
    Combination *rest = &exercise->rest;
    const Game game = game_from(&rest->start);
    const bool must_mate = ends_in_mate(&rest->start, rest->moves, rest->length);
    if (must_mate && mates_as_fast(exercise, &game, move)) return true;
    MoveComparison lines = {&game, line_after(exercise, &game, rest->moves[0]), line_after(exercise, &game, move)};
    if (must_mate) lines.best.score = mate_in(rest->length);
    if (must_mate ? lines.played.score >= lines.best.score
                  : score_is_as_good(lines.played.score, lines.best.score) || lines.played.score >= SCORE_SLOWEST_WIN) {
        *rest = (Combination){rest->start, 1, {move}};
        return true;
    }
    comparison_play_out(&lines, &exercise->analyser);
    buffer_print(&feedback->text, "That is not it. ");
    reason_write_refutation(&feedback->text, &lines);
    buffer_print(&feedback->text, "\n");
    feedback->line = line_of(&lines.played.pv, SURE_PLIES);
    return false;
}

static void finish(Exercise *exercise, bool was_found, Buffer *out) {
    Attempt *attempt = &exercise->attempt;
    exercise->is_over = true;
    attempt->solved = was_found && !exercise->has_erred;
    attempt->seconds = clock_seconds() - exercise->started;
    attempt->day = day_today();
    buffer_print(out, "%s", attempt->solved ? "Solved!" : was_found ? "Right, at the second try." : "The solution: ");
    if (!was_found) moves_write_san(out, &exercise->rest.start, exercise->rest.moves, exercise->rest.length);
    if (attempt->puzzle.themes) {
        buffer_print(out, " (");
        themes_write_words(out, attempt->puzzle.themes);
        buffer_print(out, ")");
    }
    buffer_print(out, "\n%s", attempt->solved ? "" : "It will return in your next lesson.\n");
}

static void play_reply(Combination *rest, Feedback *feedback) {
    const Position between = position_after(&rest->start, rest->moves[0]);
    const Move reply = feedback->line.moves[feedback->line.length++] = rest->moves[1];
    buffer_print(&feedback->text, "Right. The reply is %s.\n", move_to_san(&between.board, reply).text);
    rest->start = position_after(&between, reply);
    rest->length -= 2;
    memmove(rest->moves, rest->moves + 2, (size_t)rest->length * sizeof(Move));
}

Feedback exercise_answer(Exercise *exercise, Move move) {
    Combination *rest = &exercise->rest;
    Feedback feedback = {.line = {move != NO_MOVE, {move}}};
    const bool mates = move != NO_MOVE && ends_in_mate(&rest->start, &move, 1);
    feedback.is_right =
        mates || move == rest->moves[0] || (move != NO_MOVE && judge_other_move(exercise, move, &feedback));
    if (feedback.is_right && !mates && rest->length >= 3) {
        play_reply(rest, &feedback);
    } else if (feedback.is_right || exercise->has_erred || move == NO_MOVE) {
        finish(exercise, feedback.is_right, &feedback.text);
    } else {
        exercise->has_erred = true;
        buffer_print(&feedback.text, "Try once more, or ask for a hint.\n");
    }
    return feedback;
}

bool exercise_abandon(Exercise *exercise) {
    if (!exercise->has_erred || exercise->is_over) return false;
    Feedback feedback = exercise_answer(exercise, NO_MOVE);
    buffer_free(&feedback.text);
    return true;
}
