#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files/journal.h"
#include "base/hash.h"
#include "tests/support/tuning.h"

#define PLAY(path, positions, threads)                                                                                 \
    RUN(&ENROQUE_TUNE, "selfplay", "--out", path, "--positions", positions, "--nodes", "30", "--threads", threads)

static bool add_to_sum(void *sum, Text record, Error *error) {
    (void)error;
    *(uint64_t *)sum += hash_bytes(record.start, record.length);
    return true;
}

static void fail_on_warning(void *context, const Error *problem) {
    (void)context;
    cr_expect_fail("%s", problem->message);
}

// The same for files with the same games in any order.
static uint64_t set_of_games(const char *path) {
    uint64_t sum = 0;
    Error error;
    cr_assert(journal_read(path, &GAMES_FORMAT, add_to_sum, &sum, (Warnings){fail_on_warning, NULL}, &error), "%s",
              error.message);
    return sum;
}

static off_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

Test(selfplay, a_seed_fixes_the_games_for_any_number_of_threads) {
    const char *one = scratch_path("one"), *many = scratch_path("many"), *other = scratch_path("other");
    expect_outcome(PLAY(one, "3000", "1"), STATUS_OK, " games, ");
    PLAY(many, "1000", "3");
    expect_outcome(PLAY(many, "3000", "5"), STATUS_OK, " games, ");
    cr_expect_eq(set_of_games(one), set_of_games(many));
    RUN(&ENROQUE_TUNE, "selfplay", "--out", other, "--positions", "3000", "--nodes", "30", "--seed", "2");
    cr_expect_neq(set_of_games(one), set_of_games(other));

    const Outcome stats = RUN(&ENROQUE_TUNE, "data", "stats", one, "--json");
    expect_contains(stats.out, " at 30 nodes\n");
    const double positions = figure_after(stats.out, "\"positions\": ");
    cr_expect(positions >= 3000 && positions < 3500);
}

Test(selfplay, a_stride_scores_fewer_positions_of_each_game_and_keeps_no_result) {
    const char *path = scratch_path("strided");
    RUN(&ENROQUE_TUNE, "selfplay", "--out", path, "--positions", "1000", "--nodes", "400", "--stride", "3");
    Dataset data = dataset_of(path);
    cr_assert_gt(data.training.count + data.held_out.count, 500);
    for (size_t i = 0; i < data.training.count; i++) cr_assert_eq(data.training.items[i].result, RESULT_UNKNOWN);
    dataset_free(&data);

    const Outcome stats = RUN(&ENROQUE_TUNE, "data", "stats", path, "--json");
    const double positions = figure_after(stats.out, "\"positions\": ");
    cr_expect(positions >= 1000 && positions < 1300);
    enum { BYTES_IN_A_PLY = 4 };
    cr_expect_gt((double)size_of(path), 2 * positions * BYTES_IN_A_PLY);
}

static void expect_resumes_after(int signal_number) {
    const char *broken = scratch_path("broken"), *unbroken = scratch_path("unbroken");
    const pid_t child = fork();
    if (child == 0) _exit((int)PLAY(broken, "999999999", "3").status);
    while (size_of(broken) < 2000) clock_sleep(1);
    kill(child, signal_number);
    int status = 0;
    waitpid(child, &status, 0);
    if (signal_number == SIGINT) cr_expect(WIFEXITED(status) && WEXITSTATUS(status) == STATUS_OK);
    if (signal_number == SIGKILL) cr_expect(WIFSIGNALED(status));

    // The goal lies beyond what was played, however late the signal came.
    char goal[32];
    snprintf(goal, sizeof goal, "%lld", (long long)size_of(broken) + 2000);
    PLAY(unbroken, goal, "2");
    expect_outcome(PLAY(broken, goal, "2"), STATUS_OK, " games, ");
    cr_expect_eq(set_of_games(broken), set_of_games(unbroken));
}

Test(selfplay, a_killed_run_resumes_to_the_same_games) { expect_resumes_after(SIGKILL); }
Test(selfplay, an_interrupted_run_resumes_to_the_same_games) { expect_resumes_after(SIGINT); }

Test(selfplay, a_torn_last_game_is_reported_and_played_again) {
    const char *path = scratch_games("games", "1000");
    const uint64_t whole = set_of_games(path);
    for (off_t lost = 1; lost < 60; lost *= 7) {
        cr_assert_eq(truncate(path, size_of(path) - lost), 0);
        const Outcome stats = RUN(&ENROQUE_TUNE, "data", "stats", path);
        expect_contains(stats.err, "games: the games file is cut short");
        PLAY(path, "1000", "2");
        cr_expect_eq(set_of_games(path), whole);
    }
}

Test(selfplay, damage_anywhere_is_named_and_the_file_is_left_as_it_is) {
    Buffer bytes = contents_of(scratch_games("games", "1000"));
    const struct {
        size_t offset;
        const char *cause;
    } cases[] = {{0, "bad: not a games file"},
                 {FORMAT_NAME_SIZE, "needs a newer Enroque"},
                 {HEADING_SIZE + 1, "bad: the games file is damaged at byte 24"},
                 {HEADING_SIZE + 40, "damaged at byte 24"},
                 {bytes.size - 1, "damaged at byte"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bytes.bytes[cases[i].offset] ^= 0x40;
        const char *path = scratch_bytes("bad", bytes.bytes, bytes.size);
        expect_outcome(PLAY(path, "2000", "1"), STATUS_FAILED, cases[i].cause);
        Buffer after = contents_of(path);
        cr_expect(after.size == bytes.size && memcmp(after.bytes, bytes.bytes, bytes.size) == 0);
        buffer_free(&after);
        bytes.bytes[cases[i].offset] ^= 0x40;
    }
    buffer_free(&bytes);
}

Test(selfplay, a_full_disk_is_reported_and_loses_nothing) {
    const char *path = scratch_path("games");
    limit_file_size(3000);
    const Outcome outcome = PLAY(path, "3000", "2");
    limit_file_size(SIZE_MAX);
    expect_outcome(outcome, STATUS_FAILED, "games: cannot write");
    cr_expect_neq(set_of_games(path), 0);
}

Test(selfplay, two_writers_do_not_share_a_file) {
    Journal journal;
    Error error;
    cr_assert(journal_open(&journal, scratch_path("games"), &GAMES_FORMAT, NULL, NULL, (Warnings){0}, &error));
    expect_outcome(PLAY(scratch_path("games"), "100", "1"), STATUS_FAILED, "another process is writing it");
    cr_expect(journal_close(&journal, &error));
}

Test(selfplay, a_tail_of_zeros_is_dropped_and_play_goes_on) {
    const char *path = scratch_games("games", "600");
    cr_assert(truncate(path, size_of(path) - 30) == 0 && truncate(path, size_of(path) + 8192) == 0);
    expect_outcome(PLAY(path, "1200", "2"), STATUS_OK, " games, ");
    cr_expect_eq(set_of_games(path), set_of_games(scratch_games("unbroken", "1200")));
}

static uint64_t positions_in(const char *path) {
    return (uint64_t)figure_after(RUN(&ENROQUE_TUNE, "data", "stats", path).out, "positions ");
}

Test(selfplay, joined_files_are_counted_and_added_to) {
    const char *first = scratch_games("first", "400"), *second = scratch_path("second");
    RUN(&ENROQUE_TUNE, "selfplay", "--out", second, "--positions", "400", "--nodes", "30", "--seed", "2");
    Buffer part = contents_of(second), joined = contents_of(first);
    buffer_append(&joined, (char[100]){0}, 100);
    buffer_append(&joined, part.bytes, part.size);
    buffer_append(&joined, part.bytes, part.size); // Its copy does not count.
    const char *path = scratch_bytes("joined", joined.bytes, joined.size);
    cr_expect_eq(positions_in(path), positions_in(first) + positions_in(second));
    expect_outcome(PLAY(path, "2000", "2"), STATUS_OK, " games, ");
    cr_expect_geq(positions_in(path), 2000);
    Buffer after = contents_of(path);
    cr_expect(after.size > joined.size && memcmp(after.bytes, joined.bytes, joined.size) == 0);
    buffer_free(&part);
    buffer_free(&joined);
    buffer_free(&after);
}

Test(selfplay, salvaged_games_are_made_whole_by_playing_the_lost_ones) {
    const char *whole = scratch_games("whole", "1500"), *rest = scratch_path("rest.games");
    Buffer bytes = contents_of(whole);
    for (size_t i = 0; i < 200; i++) bytes.bytes[bytes.size / 2 + i] = 'x';
    const char *bad = scratch_bytes("bad", bytes.bytes, bytes.size);
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", bad), STATUS_FAILED, "data convert --salvage");

    bytes.bytes[0] = '\0';
    scratch_bytes("bad", bytes.bytes, bytes.size);
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "convert", bad, "--salvage", "--out", rest, "--json"), STATUS_OK,
                   "\"skipped\": 2");
    cr_expect(positions_in(rest) > positions_in(whole) / 2 && positions_in(rest) < positions_in(whole));
    PLAY(rest, "1500", "2");
    cr_expect_eq(set_of_games(rest), set_of_games(whole));
    buffer_free(&bytes);
}
