#include "boards/chess/notation/notation.h"
#include "coach/lessons/drill.h"
#include "coach/lessons/exercise.h"
#include "coach/lessons/lesson.h"
#include "engine/commands/coach.h"
#include "engine/terminal/console.h"

typedef struct {
    Engine *engine;
    Console console;
    Exercise exercise;
    bool replanned;
} Drill;

static void show_board(const Drill *drill, const Position *position, const Position *before) {
    State now, earlier;
    chess_set(&now, position);
    chess_set(&earlier, before);
    console_show_board(&drill->console, &CHESS_RULES, &now, &earlier, (int)position->board.side);
}

static void show_hint(Drill *drill) {
    Buffer hint = {0};
    exercise_hint(&drill->exercise, &hint);
    buffer_send(&hint, drill->console.out);
}

static void show_help(const Drill *drill) {
    fprintf(drill->console.out, "%s\nOr type hint, moves, skip or quit.\n", CHESS_RULES.guide);
}

// NO_MOVE means that the player gave up. False if the player quits.
static bool ask_move(Drill *drill, Move *move) {
    const Position *position = &drill->exercise.rest.start;
    State state;
    chess_set(&state, position);
    *move = NO_MOVE;
    for (Text answer; console_ask(&drill->console, CHESS_RULES.players[position->board.side], &answer);) {
        if (text_is(answer, "skip")) return true;
        if (text_is(answer, "hint"))
            show_hint(drill);
        else if (text_is(answer, "moves"))
            console_show_moves(&drill->console, &CHESS_RULES, &state);
        else if (text_is(answer, "help") || text_is(answer, "?"))
            show_help(drill);
        else if (console_parse_move(&drill->console, &CHESS_RULES, &state, answer, move))
            return true;
    }
    return false;
}

static bool run_exercise(Drill *drill, const Profile *profile) {
    Exercise *exercise = &drill->exercise;
    Buffer task = {0};
    buffer_print(&task, "\n");
    *exercise = exercise_start(drill->engine->searcher, &drill->engine->tunables, profile, &task);
    buffer_send(&task, drill->console.out);
    show_board(drill, &exercise->rest.start, &exercise->rest.start);
    for (Move move = NO_MOVE; !exercise->is_over;) {
        const Position position = exercise->rest.start;
        if (!ask_move(drill, &move)) return false;
        Feedback feedback = exercise_answer(exercise, move);
        buffer_send(&feedback.text, drill->console.out);
        if (!feedback.is_right || exercise->is_over) continue;
        const Position between = position_after(&position, move);
        show_board(drill, &exercise->rest.start, &between);
    }
    return true;
}

static bool record(void *context, Profile *profile, Error *error) {
    Drill *drill = context;
    return drill_record(profile, &drill->exercise.attempt, &drill->engine->random, &drill->replanned, error);
}

// Returns the profile as it is at the end, or NULL after a failure.
static Profile *drill_lesson(Call *call, Drill *drill, Profile *profile) {
    const ProfileFile file = coach_profile_file(call, drill->engine);
    show_help(drill);
    for (bool goes_on = true; goes_on && profile && profile->lesson.count;) {
        if (drill->replanned) fprintf(drill->console.out, "The rest of the lesson is planned anew.\n");
        goes_on = run_exercise(drill, profile);
        if (!goes_on && !exercise_abandon(&drill->exercise)) break;
        profile_destroy(profile);
        profile = profile_file_update(&file, record, drill, &call->error);
    }
    return profile;
}

static ExitStatus practise(Call *call, Engine *engine) {
    Profile *profile = coach_open_existing(call, engine, false);
    if (!profile) return STATUS_FAILED;
    if (!profile->lesson.count) {
        profile_destroy(profile);
        const ProfileFile file = coach_profile_file(call, engine);
        if (!(profile = profile_file_update(&file, lesson_renew, &engine->random, &call->error))) return STATUS_FAILED;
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
