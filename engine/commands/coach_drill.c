#include "boards/chess/notation/notation.h"
#include "coach/lessons/answer_checker.h"
#include "coach/lessons/drill.h"
#include "coach/lessons/lesson.h"
#include "coach/lessons/spaced_repetition.h"
#include "engine/commands/coach.h"
#include "engine/terminal/console.h"

typedef struct {
    Engine *engine;
    Console console;
    Attempt attempt;
    int hints; // In this exercise.
    bool replanned;
} Drill;

static void show_board(const Drill *drill, const Position *position, const Position *before) {
    State now, earlier;
    chess_set(&now, position);
    chess_set(&earlier, before);
    console_show_board(&drill->console, &CHESS_RULES, &now, &earlier, (int)position->board.side);
}

// The first hint names the tactics, if there are any. A further one names the piece.
static void show_hint(Drill *drill, const Combination *solution) {
    const Themes themes = drill->attempt.puzzle.themes;
    const Square from = move_from(solution->moves[0]);
    Buffer out = {0};
    if (drill->hints++ == 0 && themes & TACTICS) {
        buffer_print(&out, "Look for: ");
        themes_write(&out, themes, ", ");
    } else {
        buffer_print(&out, "Move the piece on %c%d", 'a' + file_of(from), 1 + rank_of(from));
    }
    buffer_print(&out, ".\n");
    buffer_send(&out, drill->console.out);
}

static void show_outcome(const Drill *drill, const Combination *solution, bool was_found) {
    const Attempt *attempt = &drill->attempt;
    Buffer out = {0};
    buffer_print(&out, "%s", attempt->solved ? "Solved!" : was_found ? "Right, at the second try." : "The solution: ");
    if (!was_found) moves_write_san(&out, &solution->start, solution->moves, solution->length);
    if (attempt->puzzle.themes) {
        buffer_print(&out, " (");
        themes_write(&out, attempt->puzzle.themes, ", ");
        buffer_print(&out, ")");
    }
    buffer_print(&out, "\n%s", attempt->solved ? "" : "It will return in your next lesson.\n");
    buffer_send(&out, drill->console.out);
}

static void show_help(const Drill *drill) {
    fprintf(drill->console.out, "%s\nOr type hint, moves, skip or quit.\n", CHESS_RULES.guide);
}

// NO_MOVE means that the player gave up. False if the player quits.
static bool ask_move(Drill *drill, const Combination *solution, Move *move) {
    const Position *position = &solution->start;
    State state;
    chess_set(&state, position);
    *move = NO_MOVE;
    for (Text answer; console_ask(&drill->console, CHESS_RULES.players[position->board.side], &answer);) {
        if (text_is(answer, "skip")) return true;
        if (text_is(answer, "hint"))
            show_hint(drill, solution);
        else if (text_is(answer, "moves"))
            console_show_moves(&drill->console, &CHESS_RULES, &state);
        else if (text_is(answer, "help") || text_is(answer, "?"))
            show_help(drill);
        else if (console_parse_move(&drill->console, &CHESS_RULES, &state, answer, move))
            return true;
    }
    return false;
}

static bool run_exercise(Drill *drill) {
    Attempt *attempt = &drill->attempt;
    AnswerChecker checker = {drill->engine->searcher, &drill->engine->tunables, attempt->puzzle.solution,
                             attempt->puzzle.is_own};
    const double started = clock_seconds();
    AnswerKind kind = ANSWER_RIGHT;
    bool has_erred = false;
    drill->hints = 0;
    show_board(drill, &checker.rest.start, &checker.rest.start);
    for (Move move = NO_MOVE, reply = NO_MOVE; kind != ANSWER_SOLVES;) {
        const Position position = checker.rest.start;
        if (!ask_move(drill, &checker.rest, &move)) return false;
        kind = move == NO_MOVE ? ANSWER_WRONG : answer_checker_judge(&checker, move, &reply);
        if (kind == ANSWER_WRONG && (has_erred || move == NO_MOVE)) break;
        has_erred |= kind == ANSWER_WRONG;
        if (kind == ANSWER_WRONG) fprintf(drill->console.out, "That is not it. Try once more, or type hint.\n");
        if (kind != ANSWER_RIGHT) continue;
        const Position between = position_after(&position, move);
        fprintf(drill->console.out, "Right. The reply is %s.\n", move_to_san(&between.board, reply).text);
        show_board(drill, &checker.rest.start, &between);
    }
    attempt->solved = kind == ANSWER_SOLVES && !has_erred;
    attempt->seconds = clock_seconds() - started;
    attempt->day = spaced_repetition_today();
    show_outcome(drill, &checker.rest, kind == ANSWER_SOLVES);
    return true;
}

static void announce(const Drill *drill, const Profile *profile) {
    const Puzzle *puzzle = &drill->attempt.puzzle;
    Buffer out = {0};
    buffer_print(&out, "\nExercise %.0f of %.0f, %s. Find the best move.\n", profile->drill_tried + 1,
                 profile->drill_tried + profile->lesson.count, puzzle->is_own ? "from your own game" : "a puzzle");
    puzzle_describe(&out, puzzle);
    buffer_print(&out, ".%s\n", puzzle->showings ? " You have failed it before." : "");
    buffer_send(&out, drill->console.out);
}

static bool record(void *context, Profile *profile, Error *error) {
    Drill *drill = context;
    return drill_record(profile, &drill->attempt, &drill->engine->random, &drill->replanned, error);
}

// Returns the profile as it is at the end, or NULL after a failure.
static Profile *drill_lesson(Call *call, Drill *drill, Profile *profile) {
    const ProfileFile file = coach_profile_file(call, drill->engine);
    show_help(drill);
    while (profile && profile->lesson.count) {
        drill->attempt.puzzle = profile->lesson.puzzles[0];
        if (drill->replanned) fprintf(drill->console.out, "The rest of the lesson is planned anew.\n");
        announce(drill, profile);
        if (!run_exercise(drill)) break;
        profile_destroy(profile);
        profile = profile_file_update(&file, record, drill, &call->error);
    }
    return profile;
}

static bool assign_own_lesson(void *engine, Profile *profile, Error *error) {
    LessonPlan *plan = calloc(1, sizeof *plan);
    if (!plan) return FAIL(error, "out of memory");
    const Day today = spaced_repetition_today();
    lesson_plan_begin(plan, profile, (int)profile->settings.values[PRACTICE_LENGTH], today);
    const bool planned = lesson_plan_finish(plan, profile, PLANNER_ANTS, today, &((Engine *)engine)->random, error);
    if (planned) lesson_assign(profile, plan);
    free(plan);
    return planned || FAIL_IN(error, "the profile has no lesson left");
}

static ExitStatus practise(Call *call, Engine *engine) {
    Profile *profile = coach_open_existing(call, engine, false);
    if (!profile) return STATUS_FAILED;
    if (!profile->lesson.count) {
        profile_destroy(profile);
        const ProfileFile file = coach_profile_file(call, engine);
        if (!(profile = profile_file_update(&file, assign_own_lesson, engine, &call->error))) return STATUS_FAILED;
    }
    Drill drill = {.engine = engine};
    console_open(&drill.console, call->streams);
    profile = drill_lesson(call, &drill, profile);
    console_close(&drill.console);
    if (!profile) return STATUS_FAILED;
    fprintf(call->streams.out, "You solved %.0f of %.0f, with %d left. Level: %.0f.\n", profile->drill_solved,
            profile->drill_tried, profile->lesson.count, profile->level);
    profile_destroy(profile);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_engine(call, practise); }

static const Flag FLAGS[] = {FLAG_PROFILE, FLAG_SEED, END_OF_FLAGS};

const Command COACH_DRILL_COMMAND = {"coach drill", "",        "play the profile's lesson in the terminal", 0, 0,
                                     FLAGS,         .run = run};
