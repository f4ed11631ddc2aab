// The library's coach: reviews, profiles, lessons and drills.
#include "boards/chess/notation/notation.h"
#include "coach/lessons/lesson.h"
#include "coach/profile/profile_file.h"
#include "coach/profile/status.h"
#include "coach/review/review.h"
#include "coach/review/review_json.h"
#include "engine/library/state.h"

static bool report_share(void *context, double share) {
    Listener *listener = context;
    Json json = json_begin();
    json_fixed(&json, "progress", share, 4);
    listener_report(listener, &json);
    listener_poll(listener);
    return !listener->signals.stop;
}

static const char *return_review(Enroque *enroque, const PlayedGames *games) {
    Buffer pgn = {0};
    for (size_t i = 0; i < games->count; i++) review_write_pgn(&pgn, &games->games[i]);
    Json json = json_begin();
    json_unsigned(&json, "games", games->count);
    review_write_json(&json, games, (ReviewDetail){.most_games = SIZE_MAX});
    json_string(&json, "pgn", buffer_text(&pgn));
    json.text.failed |= pgn.failed;
    buffer_free(&pgn);
    return library_return(enroque, &json);
}

const char *enroque_review(Enroque *enroque, const char *pgn, size_t size, const char *player,
                           EnroqueCallback *callback, void *context) {
    const Engine *engine = library_begin(enroque);
    Listener listener;
    listener_start(&listener, callback, context);
    const ReviewRequest request = {&engine->tunables, DEFAULT_REVIEW_NODES, searcher_thread_count(engine->searcher),
                                   report_share, &listener};
    PlayedGames games = {0};
    const bool is_reviewed = library_require_chess(enroque) &&
                             played_games_parse(&games, (Text){pgn, size}, player, engine->warnings, &enroque->error) &&
                             review_games(&games, &request, &enroque->error);
    const char *result = is_reviewed ? return_review(enroque, &games) : library_fail(enroque);
    played_games_free(&enroque->reviewed);
    enroque->reviewed = result && player ? games : (PlayedGames){0};
    if (!enroque->reviewed.count) played_games_free(&games);
    return result;
}

static Profile *update(Enroque *enroque, const char *path, ProfileChange *change, void *context) {
    Engine *engine = &enroque->front_end.engine;
    const Sparring *sparring = enroque->front_end.sparring;
    const ProfileFile file = {path, &engine->random, engine->warnings,
                              sparring ? sparring_journal_path(sparring) : NULL};
    return profile_file_update(&file, change, context, &enroque->error);
}

// It destroys the profile, which is NULL after a failure.
static const char *return_status(Enroque *enroque, Profile *profile) {
    if (!profile) return library_fail(enroque);
    Json json = json_begin();
    status_write_json(&json, profile);
    profile_destroy(profile);
    return library_return(enroque, &json);
}

const char *enroque_profile(Enroque *enroque, const char *path) {
    library_begin(enroque);
    return return_status(enroque, update(enroque, path, NULL, NULL));
}

static bool record_review(void *context, Profile *profile, Error *error) {
    const PlayedGames *games = context;
    if (!games->count) return FAIL(error, "no review of one player's games is at hand");
    review_record(games, profile);
    return true;
}

const char *enroque_record_review(Enroque *enroque, const char *path) {
    library_begin(enroque);
    return return_status(enroque, update(enroque, path, record_review, &enroque->reviewed));
}

static bool plan_lesson(void *request, Profile *profile, Error *error) {
    return lesson_make(profile, *(LessonRequest *)request, error);
}

const char *enroque_plan_lesson(Enroque *enroque, const char *path, const char *puzzle_file) {
    Engine *engine = library_begin(enroque);
    LessonRequest request = {puzzle_file, .random = &engine->random, .warnings = engine->warnings};
    Profile *profile = update(enroque, path, plan_lesson, &request);
    if (profile) enroque->has_exercise = false;
    return return_status(enroque, profile);
}

static bool record_attempt(void *context, Profile *profile, Error *error) {
    Enroque *enroque = context;
    return drill_record(profile, &enroque->exercise.attempt, &enroque->front_end.engine.random, &(bool){false}, error);
}

static bool record_exercise(Enroque *enroque, const char *path) {
    Profile *profile = update(enroque, path, record_attempt, enroque);
    const bool is_recorded = profile != NULL;
    profile_destroy(profile);
    return is_recorded;
}

static bool start_exercise(Enroque *enroque, const char *path, Buffer *task) {
    Engine *engine = &enroque->front_end.engine;
    if (enroque->has_exercise && exercise_abandon(&enroque->exercise) && !record_exercise(enroque, path)) return false;
    Profile *profile = update(enroque, path, lesson_renew, &engine->random);
    enroque->has_exercise = profile != NULL;
    if (profile) enroque->exercise = exercise_start(engine->searcher, &engine->tunables, profile, task);
    profile_destroy(profile);
    return enroque->has_exercise;
}

static bool take_answer(Enroque *enroque, const char *path, Text answer, Feedback *feedback) {
    Exercise *exercise = &enroque->exercise;
    if (!enroque->has_exercise || exercise->is_over) return FAIL(&enroque->error, "no exercise is under way");
    if (text_is(answer, "hint")) {
        exercise_hint(exercise, &feedback->text);
        return true;
    }
    Move move = NO_MOVE;
    if (!text_is(answer, "skip") && !move_from_san(&exercise->rest.start.board, answer, &move, &enroque->error))
        return false;
    *feedback = exercise_answer(exercise, move);
    return !exercise->is_over || record_exercise(enroque, path);
}

static const char *return_drill(Enroque *enroque, const Position *before, const Feedback *feedback) {
    const Exercise *exercise = &enroque->exercise;
    const Combination *rest = &exercise->rest;
    Json json = json_begin();
    State state;
    chess_set(&state, &rest->start);
    library_write_board(&json, &CHESS_RULES, &state);
    json_string(&json, "text", text_trim(buffer_text(&feedback->text)));
    json_boolean(&json, "is_right", feedback->is_right);
    json_boolean(&json, "is_over", exercise->is_over);
    line_write_json(&json, "line", before, feedback->line.moves, feedback->line.length);
    if (exercise->is_over && !feedback->is_right)
        line_write_json(&json, "solution", &rest->start, rest->moves, rest->length);
    return library_return(enroque, &json);
}

const char *enroque_drill(Enroque *enroque, const char *path, const char *answer) {
    library_begin(enroque);
    const Position before = enroque->exercise.rest.start;
    Feedback feedback = {0};
    const bool is_done =
        library_require_chess(enroque) && (answer ? take_answer(enroque, path, text_trim(text_of(answer)), &feedback)
                                                  : start_exercise(enroque, path, &feedback.text));
    const char *result = is_done ? return_drill(enroque, &before, &feedback) : library_fail(enroque);
    buffer_free(&feedback.text);
    return result;
}
