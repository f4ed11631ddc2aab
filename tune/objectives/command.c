#include "tune/objectives/command.h"

#include "base/hash.h"
#include "base/process/process.h"

// Each run gives its cost, and whether its program could not even start.
enum { RESULT_COST, RESULT_NOT_STARTED, RESULT_COUNT };

// The result and the start are compared by runs of their own: a few if they repeat exactly, and otherwise a tenth of
// the budget in all.
enum { EXACT_REPEATS = 3, LEAST_REPEATS = 6, EVALUATIONS_FOR_A_REPEAT = 20, USUAL_MAX_REPEATS = 100 };
enum { LEAST_NOISY_EVALUATIONS = 50 };

static const double OUTRIGHT_SCORE = 1000;

typedef struct {
    Objective objective;
    CommandRequest request;
    const double *points; // Being run.
    const double *compared[2];
} Runner;

// The parameter whose name stands in braces at the start of the text, or -1.
static int placeholder_at(const ParameterSpace *space, const char *text) {
    const char *end = *text == '{' ? strchr(text, '}') : NULL;
    return end ? parameter_space_find(space, (Text){text + 1, (size_t)(end - text - 1)}) : -1;
}

// Writes the words, each ended by a NUL, and returns how many.
static size_t write_words(const Runner *runner, const double point[], Buffer *out) {
    const ParameterSpace *space = runner->objective.space;
    bool has_placeholder = false;
    for (int i = 0; i < runner->request.word_count; i++) {
        for (const char *next = runner->request.words[i]; *next; next++) {
            const int index = placeholder_at(space, next);
            if (index < 0) {
                buffer_append(out, next, 1);
                continue;
            }
            buffer_print(out, "%s", parameter_space_value(space, index, point).text);
            next += strlen(space->slots[index].name.text) + 1;
            has_placeholder = true;
        }
        buffer_append(out, "", 1);
    }
    size_t count = (size_t)runner->request.word_count;
    for (int i = 0; !has_placeholder && i < space->size; i += space->slots[i].width, count++) {
        buffer_print(out, "%s=%s", space->slots[i].name.text, parameter_space_value(space, i, point).text);
        buffer_append(out, "", 1);
    }
    return count;
}

static bool find_score(const CommandRequest *request, Text output, double *score, Error *error) {
    const char *label = request->label;
    Text found = text_of("");
    while (output.length) {
        Text line = text_next_field(&output, '\n');
        if (label && text_starts_with(line, label)) {
            line = text_after(line, strlen(label));
            found = text_next_token(&line, ",");
        }
        for (Text word; !label && (word = text_next_word(&line)).length;) found = word;
    }
    // fastchess gives a match that one side wins outright an infinite Elo. A cost has no such scale to cut it to.
    if (text_is(found, "-inf") || text_is(found, "inf") || text_is(found, "+inf")) {
        *score = found.start[0] == '-' ? -OUTRIGHT_SCORE : OUTRIGHT_SCORE;
        return !request->minimises || FAIL(error, "its cost is infinite");
    }
    if (text_to_real(found, score) && fabs(*score) < WORST_COST / 4) return true;
    return label ? FAIL(error, "no line of its output has a number after \"%s\"", label)
                 : FAIL(error, "its output does not end with a number");
}

static void report_failure(const Runner *runner, Buffer *words, Error *error) {
    for (size_t i = 0; words->bytes && i + 1 < words->size; i++)
        if (!words->bytes[i]) words->bytes[i] = ' ';
    error_add_context(error, "scored as worst: %s", buffer_text(words).start);
    if (!work_interrupted(runner->objective.work_context)) warn(runner->request.warnings, error);
}

static void run_point(const Runner *runner, const double point[], double results[]) {
    const CommandRequest *request = &runner->request;
    Buffer text = {0}, output = {0};
    const size_t count = write_words(runner, point, &text);
    const char **words = text.failed || !text.bytes ? NULL : calloc(count + 1, sizeof *words);
    for (size_t i = 0; words && i < count; i++) words[i] = i ? words[i - 1] + strlen(words[i - 1]) + 1 : text.bytes;

    Error error = {"out of memory"};
    double score = 0;
    const ProcessEnd end =
        words ? process_run(words, request->seconds, runner->objective.work_context->interrupted, &output, &error)
              : PROCESS_FAILED;
    const bool scored = end == PROCESS_SUCCEEDED && find_score(request, buffer_text(&output), &score, &error);
    if (!scored) report_failure(runner, &text, &error);
    results[RESULT_COST] = !scored ? WORST_COST : request->minimises ? score : -score;
    results[RESULT_NOT_STARTED] = end == PROCESS_NOT_STARTED;
    free(words);
    buffer_free(&text);
    buffer_free(&output);
}

static void run_item(void *context, int thread_index, size_t item, double results[]) {
    (void)thread_index;
    const Runner *runner = context;
    run_point(runner, runner->points + item * (size_t)runner->objective.space->size, results);
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    Runner *runner = context;
    Objective *objective = &runner->objective;
    double results[MAX_SCORED][RESULT_COUNT];
    runner->points = points;
    objective_share(objective, (size_t)count, 1, RESULT_COUNT, run_item, results[0]);
    bool any_started = false;
    for (int i = 0; i < count; i++) {
        costs[i] = results[i][RESULT_COST];
        any_started |= results[i][RESULT_NOT_STARTED] == 0;
    }
    if (!any_started) error_set(&objective->error, "%s cannot be started", runner->request.words[0]);
    objective->failed |= !any_started;
}

// A fresh run, which no optimiser has picked for its luck.
static Measurement measure(Objective *objective, const double point[]) {
    double cost = 0;
    score(objective, point, 1, 0, &cost);
    return (Measurement){NAN, cost >= WORST_COST ? NAN : ((Runner *)objective)->request.minimises ? cost : -cost};
}

static void run_compared(void *context, int thread_index, size_t item, double results[]) {
    (void)thread_index;
    const Runner *runner = context;
    run_point(runner, runner->compared[item % 2], results);
}

// The results of one run of the start, and of one of the result.
typedef double RunPair[2][RESULT_COUNT];

static bool repeat_exactly(RunPair pairs[], int count) {
    for (int i = 1; i < count; i++)
        for (int which = 0; which < 2; which++)
            if (pairs[i][which][RESULT_COST] != pairs[0][which][RESULT_COST]) return false;
    return true;
}

static Comparison comparison_of(const CommandRequest *request, RunPair pairs[], int count) {
    GainCluster differences[MAX_REPEATS] = {0};
    double start = 0, result = 0, scored = 0;
    for (int i = 0; i < count; i++) {
        const double before = pairs[i][0][RESULT_COST], after = pairs[i][1][RESULT_COST];
        if (before >= WORST_COST || after >= WORST_COST) continue;
        differences[i] = (GainCluster){before - after, 1};
        start += before;
        result += after;
        scored++;
    }
    const double divisor = request->minimises ? scored : -scored;
    Comparison comparison = {gain_of_clusters(differences, count), start / divisor, result / divisor};
    if (repeat_exactly(pairs, count)) comparison.gain.error = 0;
    return comparison;
}

// A command that was not called noisy may be so all the same.
static Comparison compare(Objective *objective, const double start[], const double result[], int64_t evaluations) {
    Runner *runner = (Runner *)objective;
    const CommandRequest *request = &runner->request;
    const int repeats =
        request->repeats ? request->repeats
                         : (int)clamp_int64(evaluations / EVALUATIONS_FOR_A_REPEAT, LEAST_REPEATS, USUAL_MAX_REPEATS);
    RunPair pairs[MAX_REPEATS];
    runner->compared[0] = start;
    runner->compared[1] = result;
    const int first = request->is_noisy ? repeats : min_int(repeats, EXACT_REPEATS);
    objective_share(objective, 2 * (size_t)first, 1, RESULT_COUNT, run_compared, &pairs[0][0][0]);
    if (request->is_noisy || repeat_exactly(pairs, first)) return comparison_of(request, pairs, first);

    work_note(objective->work_context, "the command scores the same values differently, so tune it with --noisy");
    if (repeats > first)
        objective_share(objective, 2 * (size_t)(repeats - first), 1, RESULT_COUNT, run_compared, &pairs[first][0][0]);
    return comparison_of(request, pairs, repeats);
}

static bool has_placeholder_for(const ParameterSpace *space, const CommandRequest *request, int index) {
    for (int i = 0; i < request->word_count; i++)
        for (const char *next = request->words[i]; *next; next++)
            if (placeholder_at(space, next) == index) return true;
    return false;
}

// A mistyped name would be tuned without ever reaching the program.
static bool check_placeholders(const ParameterSpace *space, const CommandRequest *request, Error *error) {
    const char *used = NULL, *unused = NULL;
    for (int i = 0; i < space->size; i += space->slots[i].width)
        if (has_placeholder_for(space, request, i))
            used = space->slots[i].name.text;
        else
            unused = space->slots[i].name.text;
    return !used || !unused || FAIL(error, "the command has {%s}, but no {%s}", used, unused);
}

static uint64_t fingerprint_of(const CommandRequest *request) {
    const char *label = request->label ? request->label : "";
    uint64_t hash = hash_chain(2U * request->minimises + request->is_noisy, label, strlen(label));
    for (int i = 0; i < request->word_count; i++) hash = hash_chain(hash, request->words[i], strlen(request->words[i]));
    return hash;
}

Objective *command_objective(const ParameterSpace *space, const CommandRequest *request,
                             const WorkContext *work_context, Error *error) {
    if (!check_placeholders(space, request, error)) return NULL;
    Runner *runner = objective_create(sizeof *runner, space, work_context, error);
    if (!runner) return NULL;
    runner->request = *request;
    Objective *objective = &runner->objective;
    objective->problem.score = score;
    objective->problem.is_noisy = request->is_noisy;
    objective->unit = "score";
    objective->higher_is_better = !request->minimises;
    objective->measurements = 1;
    objective->is_slow = true;
    objective->measure = measure;
    objective->compare = compare;
    if (request->is_noisy) objective->least_evaluations = LEAST_NOISY_EVALUATIONS;
    objective->fingerprint = fingerprint_of(request);
    return objective;
}
