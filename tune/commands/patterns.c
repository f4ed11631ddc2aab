#include "base/files/file.h"
#include "tune/commands/test_match.h"
#include "tune/patterns/pattern_trainer.h"

enum { DEFAULT_ROUNDS = 10, DEFAULT_BATCH = 5000, DEFAULT_PLAY_DEPTH = 4 };

// Older games were labelled by weaker patterns.
enum { KEPT_ROUNDS = 16, EPOCHS = 4 };

typedef struct {
    Job *job;
    Tunables learner;
    int8_t *weights; // The learner's, and then zeros to start from.
    PatternTrainer trainer;
    PatternSample *samples; // Of the kept rounds, oldest first.
    size_t sample_count, round_counts[KEPT_ROUNDS];
    size_t batch;
    double error;
    Buffer unfinished_path, resumed;
} Learning;

static bool start_learning(Learning *learning, bool from_zero) {
    Job *job = learning->job;
    learning->batch = (size_t)arguments_integer(job->arguments, "batch", DEFAULT_BATCH);
    learning->weights = calloc(2, PATTERN_WEIGHTS);
    learning->samples = calloc(learning->batch * KEPT_ROUNDS * MAX_GAME_SAMPLES, sizeof *learning->samples);
    if (!learning->weights || !learning->samples) return FAIL(job->error, "out of memory");
    learning->learner = job->tunables;
    const char *unfinished = buffer_text(&learning->unfinished_path).start;
    if (from_zero) learning->learner.patterns = patterns_of(learning->weights + PATTERN_WEIGHTS);
    if (binary_file_has_name(unfinished, &PATTERNS_FORMAT)) {
        if (!patterns_load(&learning->learner.patterns, unfinished, &learning->resumed, job->error)) return false;
        work_note(&job->work_context, "going on from %s", unfinished);
    }
    return pattern_trainer_init(&learning->trainer, learning->learner.patterns.weights, job->error);
}

static bool learn_round(Learning *learning, int round) {
    Job *job = learning->job;
    size_t *round_count = &learning->round_counts[round % KEPT_ROUNDS];
    const size_t kept = learning->sample_count -= *round_count;
    memmove(learning->samples, learning->samples + *round_count, kept * sizeof *learning->samples);

    const int depth = (int)arguments_integer(job->arguments, "play-depth", DEFAULT_PLAY_DEPTH);
    const PatternGames games = {job->game,      &learning->learner, depth, job->seed, (size_t)round * learning->batch,
                                learning->batch};
    if (!pattern_games_play(&games, &job->work_context, learning->samples, &learning->sample_count, job->error))
        return false;
    *round_count = learning->sample_count - kept;
    learning->error = pattern_trainer_error(&learning->trainer, learning->samples + kept, *round_count);
    work_note(&job->work_context, "round %d: %zu new positions, on which the error was %.2f discs", round + 1,
              *round_count, learning->error);

    Random random = random_stream(~job->seed, (uint64_t)round);
    pattern_trainer_learn(&learning->trainer, learning->samples, learning->sample_count, EPOCHS * *round_count,
                          &random);
    pattern_trainer_quantise(&learning->trainer, learning->weights);
    learning->learner.patterns = patterns_of(learning->weights);
    return true;
}

// The rounds are saved beside --out, so that an interrupted run replaces no finished file.
static bool learn(Learning *learning, const char *out) {
    Job *job = learning->job;
    const char *unfinished = buffer_text(&learning->unfinished_path).start;
    const bool saves_rounds = !file_is_stream(out);
    if (saves_rounds && !job_claim_output(job, (Output){unfinished, &PATTERNS_FORMAT, OUTPUT_CHECKPOINT, NULL}))
        return false;
    for (int round = 0; round < arguments_integer(job->arguments, "rounds", DEFAULT_ROUNDS); round++) {
        if (!learn_round(learning, round))
            return round > 0 && saves_rounds && FAIL_IN(job->error, "the same command goes on from %s", unfinished);
        if (saves_rounds && !patterns_save(&learning->learner.patterns, unfinished, job->error)) return false;
    }
    if (!patterns_save(&learning->learner.patterns, out, job->error)) return false;
    if (saves_rounds) file_remove(unfinished);
    return true;
}

static bool test_by_match(Learning *learning, MatchRequest request, const char *opponent) {
    Job *job = learning->job;
    request.first.tunables = &learning->learner;
    request.second.tunables = &job->tunables;
    MatchStats stats = {0};
    const bool plays = !arguments_has(job->arguments, "no-match");
    if (plays && !test_match_run(request, job, &stats)) return false;
    const bool is_tested = plays && !work_interrupted(&job->work_context);
    test_match_show_verdict(job, &request, &stats, opponent,
                            is_tested ? NULL : "the patterns are written, but no whole match was played");
    if (!job->wants_json) return true;
    Json json = json_begin();
    json_fixed(&json, "error", learning->error, 2);
    if (is_tested) json_fixed(&json, "elo", gain_of_match(&stats).value, 1);
    if (is_tested) json_fixed(&json, "elo_error", gain_of_match(&stats).error, 1);
    json_send(&json, job->out);
    return true;
}

static ExitStatus learn_and_test(Job *job) {
    job->game = board_game_named(text_of("othello"), job->error);
    const char *start = arguments_text(job->arguments, "start", NULL), *out = arguments_text(job->arguments, "out", "");
    const bool from_zero = start && strcmp(start, "zero") == 0, from_file = start && !from_zero;
    Learning learning = {.job = job};
    buffer_print(&learning.unfinished_path, "%s.unfinished", out);
    MatchSetup setup;
    ExitStatus status = match_setup_read(&setup, job, TEST_MATCH_NODES);
    if (status == STATUS_OK)
        status = status_of(job_claim_flag(job, "out", &PATTERNS_FORMAT) &&
                           (!from_file || tunables_load_patterns(&job->tunables, start, job->error)) &&
                           start_learning(&learning, from_zero) && learn(&learning, out) &&
                           test_by_match(&learning, setup.request, from_file ? "the start" : "the built-in patterns"));
    match_setup_free(&setup);
    pattern_trainer_free(&learning.trainer);
    free(learning.weights);
    free(learning.samples);
    buffer_free(&learning.unfinished_path);
    buffer_free(&learning.resumed);
    return status;
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = learn_and_test}); }

static const Flag FLAGS[] = {
    FLAGS_FOR("The learning"),
    FLAG_OUT("FILE", "the patterns file to write"),
    FLAG_INPUT("start", "FILE", "the patterns to start from, or zero (default: the built-in ones)"),
    FLAG_COUNT("rounds", 1, 1e6, "rounds of playing and training (default 10)"),
    FLAG_COUNT("batch", 1, 1e6, "games in each round (default 5000)"),
    FLAG_COUNT("play-depth", 1, 20, "plies that those games search for each move (default 4)"),
    FLAGS_FOR("The test"),
    FLAG_COUNT("games", 2, 1e9, "games in the match (default 500)"),
    FLAG_COUNT("nodes", 1, 1e9, "nodes for each of their moves (default 1000)"),
    FLAG_NO_MATCH,
    FLAGS_FOR("General"),
    FLAG_FORCE,
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command PATTERNS_COMMAND = {"patterns", "",  "learn Othello's evaluation from its own games", 0, 0,
                                  FLAGS,      run, .example = "--out my.patterns --rounds 2"};
