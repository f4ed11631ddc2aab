// A mistyped output name destroys nothing.
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files/file.h"
#include "base/files/journal.h"
#include "base/interrupt.h"
#include "boards/chess/pgn/writer.h"
#include "eval/nnue/network_file.h"
#include "tests/support/coaching.h"
#include "tests/support/tuning.h"
#include "tune/data/convert.h"
#include "tune/data/record.h"
#include "tune/fit/checkpoint.h"
#include "tune/fit/report.h"
#include "tune/parameters/values_file.h"

enum { MAX_WORDS = 24 };
static const char GAMES[] = SAMPLES "/games.v1", NET[] = SAMPLES "/net.v1";
static const char PGN[] = "[White \"Bo\"]\n[Result \"0-1\"]\n\n1. g4 e6 2. f3 Qh4# 0-1\n";
static const char LETTER[] = "[Draft]\nDear Bo,\nthank you for the game.\n";

// The words are split by blanks, and "@NAME" is a scratch file.
typedef struct {
    const Program *program;
    const char *words;
    const FileFormat *format; // NULL for rows of text.
} Writer;

static const Writer TRAIN = {&ENROQUE_TUNE, "train @games --no-match --epochs 1 --threads 1 --out", &NNUE_FORMAT};
static const Writer FIT = {&ENROQUE_TUNE, "fit @games --no-match --method hill --only tempo --evaluations 2 --out",
                           &WEIGHTS_FORMAT};
static const Writer REPORT = {
    &ENROQUE_TUNE, "fit @games --no-match --method hill --only tempo --evaluations 2 --out @weights --report",
    &REPORT_FORMAT};
static const Writer FIT_PROGRAM = {
    &ENROQUE_TUNE, "fit echo {x} --objective command --parameters @space --method hill --evaluations 2 --out",
    &VALUES_FORMAT};
static const Writer TO_TEXT = {&ENROQUE_TUNE, "data convert @pgn --out", NULL};
static const Writer TO_GAMES = {&ENROQUE_TUNE, "data convert @pgn --format games --out", &GAMES_FORMAT};
static const Writer SELFPLAY = {&ENROQUE_TUNE, "selfplay --positions 1 --nodes 20 --threads 1 --out", &GAMES_FORMAT};
static const Writer PATTERNS = {&ENROQUE_TUNE, "patterns --rounds 1 --batch 1 --no-match --threads 1 --out",
                                &PATTERNS_FORMAT};
static const Writer REVIEW = {&ENROQUE, "coach review @pgn --player Bo --nodes 100 --profile @profile --out",
                              &PGN_FORMAT};
static const Writer LESSON = {&ENROQUE, "coach lesson @puzzles --length 1 --profile @profile --out", &PGN_FORMAT};
static const Writer *const WRITERS[] = {&TRAIN,    &FIT,      &REPORT,   &FIT_PROGRAM, &TO_TEXT,
                                        &TO_GAMES, &SELFPLAY, &PATTERNS, &REVIEW,      &LESSON};

static void make_inputs(void) {
    scratch_copy(GAMES, "games");
    scratch_text("pgn", PGN);
    scratch_text("space", "x 0 9\n");
    Buffer puzzles = {0};
    buffer_print(&puzzles, "%s%s", PUZZLE_HEADER, PUZZLE_ROWS);
    scratch_text("puzzles", puzzles.bytes);
    buffer_free(&puzzles);
}

TestSuite(outputs, .init = make_inputs);

typedef struct {
    char text[512];
    const char *words[MAX_WORDS];
    int count;
} CommandLine;

static void split_words(CommandLine *line, const Writer *writer, const char *rest) {
    *line = (CommandLine){.count = 0};
    snprintf(line->text, sizeof line->text, "%s %s", writer->words, rest);
    for (const char *word = strtok(line->text, " "); word; word = strtok(NULL, " "))
        line->words[line->count++] = word[0] == '@' ? scratch_path(word + 1) : word;
}

static Outcome run_writer(const Writer *writer, const char *rest) {
    CommandLine line;
    split_words(&line, writer, rest);
    return run_words(writer->program, text_of(""), line.words);
}

static void expect_written(const Writer *writer, const char *rest) {
    const Outcome outcome = run_writer(writer, rest);
    cr_expect_eq(outcome.status, STATUS_OK, "%s %s: %s", writer->words, rest, outcome.err);
}

static void expect_holds(const char *name, Buffer wanted) {
    Buffer found = contents_of(scratch_path(name));
    cr_expect(found.size == wanted.size && memcmp(found.bytes, buffer_text(&wanted).start, found.size) == 0, "%s",
              name);
    buffer_free(&found);
    buffer_free(&wanted);
}

static void expect_spared(const char *name, const Writer *writer, const char *rest, const char *cause) {
    const Buffer before = contents_of(scratch_path(name));
    expect_outcome(run_writer(writer, rest), STATUS_FAILED, cause);
    expect_holds(name, before);
}

static bool refuse_temporary(void *context, const char *path, Error *error) {
    (void)context;
    return !strstr(path, ".tmp") || FAIL(error, "%s", path);
}

static void expect_no_temporary_file(void) {
    Error error;
    cr_expect(file_visit_folder(scratch_path(""), refuse_temporary, NULL, &error), "%s is left", error.message);
}

// Starts the writer as a program of its own, whose messages go to the scratch file "log".
static pid_t start_writer(const Writer *writer, const char *rest, void (*prepare)(void)) {
    CommandLine line;
    split_words(&line, writer, rest);
    const char *words[MAX_WORDS + 1] = {writer->program->name}, *log = scratch_text("log", "");
    memcpy(words + 1, line.words, sizeof line.words);
    const pid_t child = fork();
    if (child) return child;
    const int messages = open(log, O_WRONLY | O_APPEND);
    dup2(messages, STDOUT_FILENO);
    dup2(messages, STDERR_FILENO);
    signal(SIGHUP, SIG_DFL);
    if (prepare) prepare();
    _exit(program_main(writer->program, line.count + 1, (char **)words));
}

static void expect_end(pid_t child, ExitStatus wanted, const char *message) {
    int status = 0;
    cr_assert_eq(waitpid(child, &status, 0), child);
    Buffer log = contents_of(scratch_path("log"));
    cr_expect(WIFEXITED(status) && WEXITSTATUS(status) == (int)wanted, "status %d after: %s", status, log.bytes);
    if (message) expect_contains(log.bytes, message);
    buffer_free(&log);
}

static const FileFormat *format_of(const Writer *writer) {
    return writer->format ? writer->format : DATA_FILE_FORMATS[FORMAT_TEXT];
}

Test(outputs, each_writer_replaces_only_an_empty_file_or_its_own_kind_unless_forced) {
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++) {
        const char *out = scratch_text("out", "");
        expect_written(WRITERS[i], "@out");
        expect_written(WRITERS[i], "@out");
        for (size_t other = 0; other < COUNT_OF(WRITERS); other++)
            if (format_of(WRITERS[other]) != format_of(WRITERS[i]))
                expect_spared("out", WRITERS[other], "@out", format_of(WRITERS[other])->description);
        scratch_copy(SAMPLES "/profile.v1", "out");
        expect_spared("out", WRITERS[i], "@out",
                      "but an enroque-profile file, so it is left as it is; --force replaces it");
        scratch_text("out", LETTER);
        expect_spared("out", WRITERS[i], "@out", "but a text file");
        expect_written(WRITERS[i], "@out --force");
        cr_expect(file_has_format(out, format_of(WRITERS[i])));
    }
    expect_no_temporary_file();
}

static void expect_of_no_format(const char *path, FileMatch match) {
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++)
        cr_expect_eq(file_match(path, format_of(WRITERS[i]), &(Error){0}), match);
}

Test(outputs, a_kind_is_known_however_the_text_was_saved) {
    static const char UTF16[] = "\xff\xfe[\0W\0 \0\"\0?\0\"\0]\0\r\0\n\0";
    cr_expect(file_has_format(scratch_bytes("out", UTF16, sizeof UTF16 - 1), &PGN_FORMAT));
    cr_expect(file_has_format(scratch_text("out", "\xef\xbb\xbf# Mine\r\n\r\nenroque-weights 1\r\n"), &WEIGHTS_FORMAT));
    cr_expect(file_is_empty(scratch_text("out", "\xef\xbb\xbf\r\n")));
    expect_of_no_format(scratch_text("out", "# Notes\n"), FILE_OTHER);
    expect_of_no_format(scratch_text("out", "<!doctype html>\n<title>My page</title>\n"), FILE_OTHER);
    expect_of_no_format(scratch_text("out", START_FEN " bm e4;\n"), FILE_OTHER);
    expect_of_no_format(scratch_bytes("out", (char[100]){0}, 100), FILE_UNKNOWN_BINARY);
}

Test(outputs, a_newer_format_is_another_kind) {
    Buffer heading = {0};
    FileFormat newer = NNUE_FORMAT;
    newer.version++;
    binary_put_heading(&heading, &newer);
    scratch_bytes("out", heading.bytes, heading.size);
    expect_spared("out", &TRAIN, "@out", "needs a newer Enroque");
    buffer_free(&heading);
}

Test(outputs, not_even_force_replaces_an_input) {
    cr_assert_eq(link(scratch_path("pgn"), scratch_path("link")), 0);
    expect_spared("pgn", &TO_TEXT, "@link --force", "--out would replace an input");
    expect_spared("space", &FIT_PROGRAM, "@space --force", "--out would replace an input");
    scratch_copy(SAMPLES "/profile.v1", "profile");
    expect_spared("profile", &LESSON, "@profile --force", "--out would replace an input");
    expect_outcome(run_writer(&REPORT, "@weights"), STATUS_FAILED, "--out and --report must be different files");

    char rest[256];
    snprintf(rest, sizeof rest, "@net --force --option evalfile=%s", scratch_copy(NET, "net"));
    expect_spared("net", &REVIEW, rest, "--out would replace an input");
    expect_spared("net", &SELFPLAY, rest, "--out would replace an input");

    cr_assert(freopen(scratch_path("pgn"), "rb", stdin));
    expect_spared("pgn", &TO_TEXT, "@pgn - --force", "--out would replace an input");
    const Writer review = {&ENROQUE, "coach review - --player Bo --profile @profile --out", &PGN_FORMAT};
    expect_spared("pgn", &review, "@pgn", "--out would replace an input");
}

Test(outputs, a_checkpoint_is_checked_like_its_output) {
    scratch_text("out.checkpoint", LETTER);
    expect_spared("out.checkpoint", &TRAIN, "@out", "not a training checkpoint but a text file");
    scratch_text("out.tabu.checkpoint", LETTER);
    expect_spared("out.tabu.checkpoint", &FIT, "@out --method all", "not a tuning checkpoint");
    cr_expect_not(file_exists(scratch_path("out.hill.checkpoint")), "the earlier methods ran");
    expect_outcome(run_writer(&FIT, "@out --report @out.hill.checkpoint"), STATUS_FAILED, "must be different files");
    scratch_copy(GAMES, "out.checkpoint");
    expect_spared("out.checkpoint", &TRAIN, "@out @out.checkpoint --force", "the checkpoint would replace an input");
    expect_written(&TRAIN, "@out --force");
}

Test(outputs, a_file_that_another_run_holds_is_refused) {
    Journal journal;
    AtomicFile early;
    Error error;
    cr_assert(atomic_file_begin(&early, scratch_path("out"), &error));
    cr_assert(journal_open(&journal, scratch_path("out"), &GAMES_FORMAT, NULL, NULL, (Warnings){0}, &error));
    cr_expect_not(atomic_file_commit(&early, &error));
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++)
        expect_spared("out", WRITERS[i], "@out --force", "another process is writing it");
    cr_expect(journal_close(&journal, &error));

    Call other = {0};
    cr_assert(arguments_parse(&other.arguments, (Flag[]){END_OF_FLAGS}, 0, NULL, &error));
    cr_assert(output_claim(&other, (Output){scratch_path("new"), &NNUE_FORMAT, OUTPUT_REPLACED, "out"}));
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++)
        expect_outcome(run_writer(WRITERS[i], "@new --force"), STATUS_FAILED, "another process is writing it");
    output_release_all(&other);
    arguments_free(&other.arguments);
    expect_written(&TO_TEXT, "@new");
}

Test(outputs, a_read_only_file_is_refused) {
    cr_assert(chmod(scratch_text("out", ""), 0444) == 0);
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++)
        expect_end(start_writer(WRITERS[i], "@out --force", NULL), STATUS_FAILED,
                   "out: cannot write: Permission denied");
    cr_expect_eq(file_size(scratch_path("out")), 0);
}

Test(outputs, a_pipe_gets_what_a_file_would) {
    cr_assert_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    static const Writer *const REPEATABLE[] = {&TRAIN, &FIT, &TO_GAMES, &SELFPLAY, &REVIEW};
    for (size_t i = 0; i < COUNT_OF(REPEATABLE); i++) {
        scratch_text("out", "");
        expect_written(REPEATABLE[i], "@out");
        const pid_t child = start_writer(REPEATABLE[i], "@pipe", NULL);
        FILE *pipe = fopen(scratch_path("pipe"), "rb");
        Buffer piped = {0};
        char chunk[4096];
        for (size_t count; (count = fread(chunk, 1, sizeof chunk, pipe));) buffer_append(&piped, chunk, count);
        fclose(pipe);
        expect_end(child, STATUS_OK, NULL);
        expect_holds("out", piped);
    }
}

static void append_output_to_file(void) { dup2(open(scratch_path("joined"), O_WRONLY | O_APPEND), STDOUT_FILENO); }

Test(outputs, standard_output_by_its_path_is_added_to_and_gets_no_summary) {
    scratch_copy(GAMES, "joined");
    expect_end(start_writer(&TO_GAMES, "/dev/fd/1", append_output_to_file), STATUS_OK, "wrote 4 positions");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", scratch_path("joined")), STATUS_OK, "positions  404");
}

Test(outputs, games_do_not_share_a_file_with_the_summary) {
    scratch_copy(GAMES, "joined");
    expect_end(start_writer(&SELFPLAY, "@joined", append_output_to_file), STATUS_FAILED, "redirected to it too");
    expect_holds("joined", contents_of(GAMES));
}

static void close_errors(void) { close(STDERR_FILENO); }
static void close_output(void) { close(STDOUT_FILENO); }

Test(outputs, a_closed_stream_lets_no_message_into_a_file) {
    scratch_text("bad", "[White \"Bo\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n[White \"Al\"]\n\n1. e5 *\n");
    expect_end(start_writer(&TO_TEXT, "@open @bad", NULL), STATUS_OK, "warning");
    expect_end(start_writer(&TO_TEXT, "@closed @bad", close_errors), STATUS_OK, "wrote");
    expect_holds("closed", contents_of(scratch_path("open")));

    scratch_copy(GAMES, "out");
    expect_end(start_writer(&SELFPLAY, "@out", close_errors), STATUS_OK, "games");
    expect_end(start_writer(&SELFPLAY, "@out", close_output), STATUS_FAILED, "cannot write the output");
    expect_holds("out", contents_of(GAMES));
}

static void limit_as_a_shell_does(void) {
    limit_file_size(1000);
    signal(SIGXFSZ, SIG_DFL);
}

Test(outputs, a_limit_on_size_is_reported_as_a_full_disk) {
    static const char CAUSE[] = "cannot write: File too large";
    expect_end(start_writer(&TRAIN, "@out", limit_as_a_shell_does), STATUS_FAILED, CAUSE);
    expect_end(start_writer(&FIT, "@out", limit_as_a_shell_does), STATUS_FAILED, CAUSE);
    expect_end(start_writer(&TO_TEXT, "@out @games", limit_as_a_shell_does), STATUS_FAILED, CAUSE);
    cr_expect_not(file_exists(scratch_path("out")));
    expect_no_temporary_file();
}

static void await_message(const char *message) {
    for (bool found = false; !found; clock_sleep(1)) {
        Buffer log = contents_of(scratch_path("log"));
        found = strstr(log.bytes, message) != NULL;
        buffer_free(&log);
    }
}

Test(outputs, a_closed_terminal_saves_the_work) {
    const pid_t child = start_writer(&FIT, "@out --method anneal --evaluations 1000000000000", NULL);
    await_message("scale");
    kill(child, SIGHUP);
    kill(child, SIGHUP);
    expect_end(child, STATUS_OK, "the best so far is saved");
    cr_expect(file_has_format(scratch_path("out"), &WEIGHTS_FORMAT));
    cr_expect(file_has_format(scratch_path("out.anneal.checkpoint"), &TUNING_FORMAT));
}

Test(outputs, nohup_keeps_the_work_going) {
    signal(SIGHUP, SIG_IGN);
    const atomic_bool *interrupted = interrupt_watch();
    raise(SIGHUP);
    cr_expect_not(*interrupted);
}
