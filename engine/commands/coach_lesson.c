#include "coach/lessons/lesson.h"
#include "engine/commands/coach.h"

static const char *const PLANNERS[] = {"ants", "greedy", "random", NULL};

static bool assign(void *plan, Profile *profile, Error *error) {
    (void)error;
    lesson_assign(profile, plan);
    return true;
}

static bool make_plan(Call *call, Engine *engine, const Profile *profile, LessonPlan *plan) {
    const LessonRequest request = {
        arguments_operand(&call->arguments, 0), (int)arguments_integer(&call->arguments, "length", 0),
        (Planner)arguments_choice(&call->arguments, "planner", PLANNER_ANTS), &engine->random, call->warnings};
    return lesson_plan_make(plan, profile, request, &call->error);
}

static void send_json(FILE *out, const PuzzleList *lesson, double quality) {
    Json json = json_begin();
    json_integer(&json, "exercises", lesson->count);
    json_fixed(&json, "quality", quality, 4);
    json_send(&json, out);
}

static void summarise(const Call *call, const PuzzleList *lesson, double quality) {
    Buffer out = {0};
    for (int i = 0; i < lesson->count; i++) {
        const Puzzle *puzzle = &lesson->puzzles[i];
        buffer_print(&out, "%2d. %4d  %-9s ", i + 1, puzzle->rating, puzzle->is_own ? "your game" : puzzle->id);
        themes_write_words(&out, puzzle->themes);
        buffer_print(&out, "\n");
    }
    buffer_print(&out, "\"enroque coach drill\" plays this lesson.\n");
    buffer_send(&out, coach_summary_stream(call));
    if (arguments_has(&call->arguments, "json")) send_json(coach_summary_stream(call), lesson, quality);
}

// The PGN goes first, so that a lesson which cannot be written uses up no puzzle.
static bool deliver(Call *call, Engine *engine, Profile *updated, LessonPlan *plan) {
    lesson_assign(updated, plan);
    Buffer pgn = {0};
    lesson_write_pgn(&pgn, &updated->lesson);
    const ProfileFile file = coach_profile_file(call, engine);
    Profile *profile = coach_deliver_pgn(call, &pgn) ? profile_file_update(&file, assign, plan, &call->error) : NULL;
    if (!profile) return false;
    summarise(call, &profile->lesson, plan->tour.quality);
    profile_destroy(profile);
    return true;
}

static ExitStatus teach(Call *call, Engine *engine) {
    Profile *profile = coach_begin(call);
    if (!profile) return STATUS_FAILED;
    LessonPlan *plan = calloc(1, sizeof *plan);
    const bool taught = plan ? coach_check_earlier_out(call, NULL) && make_plan(call, engine, profile, plan) &&
                                   deliver(call, engine, profile, plan)
                             : FAIL(&call->error, "out of memory");
    free(plan);
    profile_destroy(profile);
    return status_of(taught);
}

static ExitStatus run(Call *call) { return run_with_engine(call, teach); }

static const Flag FLAGS[] = {
    FLAG_PROFILE,
    FLAG_PGN_OUT,
    FLAG_FORCE,
    FLAG_COUNT("length", 1, MAX_TOUR_LENGTH, "the most exercises (default: the profile's, at first 10)"),
    FLAG_ONE_OF("planner", PLANNERS, "the others are for comparison with ants"),
    FLAG_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command COACH_LESSON_COMMAND = {"coach lesson", "[PUZZLES.csv]", "make a lesson for the player's needs", 0, 1,
                                      FLAGS,          .run = run};
