// A kill in the middle of any write leaves the old file whole.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files/file.h"
#include "tests/support/protocol.h"
#include "tune/commands/commands.h"

enum { BYTES_BEFORE_KILL = 300 };
static const char GAMES[] = SAMPLES "/games.v1", NET[] = SAMPLES "/net.v1";

static void die(int number) {
    (void)number;
    raise(SIGKILL);
}

// The system signals a write that would pass the limit on a file's size, so the kill comes at just that byte.
static void run_until_killed(const Program *program, const char *input, size_t bytes, const char *const words[]) {
    scratch_path("input"); // The folder must be this process's to remove.
    const pid_t child = fork();
    if (child == 0) {
        limit_file_size(bytes);
        signal(SIGXFSZ, die);
        _exit((int)run_words(program, text_of(input), words).status);
    }
    int status = 0;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "%s ended by itself", words[0]);
}

static void expect_spared(const char *path, const Program *program, const char *input, const char *const words[]) {
    Buffer before = contents_of(path);
    run_until_killed(program, input, BYTES_BEFORE_KILL, words);
    Buffer after = contents_of(path);
    cr_expect(before.size == after.size && memcmp(before.bytes, after.bytes, before.size) == 0, "%s", words[0]);
    buffer_free(&before);
    buffer_free(&after);
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

Test(kills, the_tuner_spares_its_outputs_and_checkpoints) {
    const char *old = scratch_text("old", START_FEN " | 0 | 0.5\n");
    expect_spared(old, &ENROQUE_TUNE, "", WORDS("data", "convert", GAMES, "--out", old));
    scratch_text("old", "enroque-weights 1\nend\n");
    // This run's checkpoint is within the limit, so it is the weights that are being written.
    expect_spared(
        old, &ENROQUE_TUNE, "",
        WORDS("fit", "--no-match", GAMES, "--method", "hill", "--only", "tempo", "--evaluations", "1", "--out", old));

    scratch_copy(NET, "old");
    const char *checkpoint = scratch_copy(SAMPLES "/training.v1", "old.checkpoint");
    expect_spared(checkpoint, &ENROQUE_TUNE, "",
                  WORDS("train", "--no-match", GAMES, "--start", NET, "--epochs", "24", "--out", old));
}

Test(kills, the_engine_spares_a_saved_table) {
    const char *table = scratch_copy(SAMPLES "/table.v1", "table");
    char script[512];
    snprintf(script, sizeof script, "setoption name HashFile value %s\nsetoption name Save Hash\n", table);
    expect_spared(table, &ENROQUE, script, WORDS("--seed=1"));
}

Test(kills, the_coach_spares_a_profile) {
    const char *profile = scratch_copy(SAMPLES "/profile.v1", "player.profile");
    expect_spared(profile, &ENROQUE, "", WORDS("coach", "status", "--profile", profile));
}

Test(kills, self_play_keeps_the_finished_games) {
    const char *games = scratch_copy(GAMES, "games");
    const char *const *words = WORDS("selfplay", "--out", games, "--positions", "500", "--nodes", "30");
    run_until_killed(&ENROQUE_TUNE, "", (size_t)file_size(games) + 50, words);
    const Outcome outcome = RUN(&ENROQUE_TUNE, "data", "stats", games);
    expect_outcome(outcome, STATUS_OK, "400 (311 quiet");
    expect_contains(outcome.err, "cut short");
    cr_expect_eq(run_words(&ENROQUE_TUNE, text_of(""), words).status, STATUS_OK);
}
