#include <sys/stat.h>
#include <unistd.h>

#include "base/files/file.h"
#include "tests/support/tuning.h"

#define MOCK_MATCH(...)                                                                                                \
    RUN(&ENROQUE_TUNE, "match", "default", "default", "--engine", scratch_path("engine"), "--openings",                \
        scratch_mock_book(3), "--games", "6", "--threads", "1", "--json", __VA_ARGS__)

static void install_engine(const char *comment) {
    Buffer script = {0};
    buffer_print(&script, "#!/bin/sh\n# %s\nexec ", comment);
    file_resolve(MOCK, &script);
    cr_assert_eq(chmod(scratch_text("engine", script.bytes), 0700), 0);
    buffer_free(&script);
}

static void interrupt_in_the_second_pair(bool interrupts) {
    char process[32];
    snprintf(process, sizeof process, "%ld", (long)getpid());
    setenv("MOCK_INTERRUPTS", interrupts ? process : "", 1);
}

Test(match_checkpoint, the_same_command_goes_on_and_no_other) {
    const char *pgn = scratch_path("pgn");
    install_engine("one build");
    interrupt_in_the_second_pair(true);
    const Outcome stopped = MOCK_MATCH("--pgn", pgn);
    expect_outcome(stopped, STATUS_OK, "over 2 games");
    expect_contains(stopped.out, "\"finished\": false");

    interrupt_in_the_second_pair(false);
    expect_outcome(MOCK_MATCH("--pgn", pgn, "--nodes-b", "9"), STATUS_FAILED, "other players or settings");
    install_engine("another build");
    expect_outcome(MOCK_MATCH("--pgn", pgn), STATUS_FAILED, "other players or settings");
    install_engine("one build");
    const Outcome resumed = MOCK_MATCH("--pgn", pgn);
    expect_contains(resumed.err, "pgn.checkpoint, after 2 games");
    cr_expect_str_eq(resumed.out, MOCK_MATCH("--seed", "1").out);
    cr_expect_not(file_exists(scratch_path("pgn.checkpoint")));
    Buffer games = contents_of(pgn);
    cr_expect_eq(count_occurrences(games.bytes, "[Round "), 6);
    expect_contains(games.bytes, "[Round \"3.2\"]");
    buffer_free(&games);
}

Test(match_checkpoint, a_file_that_an_option_names_is_part_of_the_player) {
    char option[600];
    snprintf(option, sizeof option, "Book File=%s", scratch_text("net", "one net"));
    install_engine("");
    interrupt_in_the_second_pair(true);
    expect_outcome(MOCK_MATCH("--option-a", option, "--checkpoint", scratch_path("state")), STATUS_OK, "over 2 games");
    interrupt_in_the_second_pair(false);
    scratch_text("net", "another net");
    cr_expect_eq(MOCK_MATCH("--option-a", option, "--checkpoint", scratch_path("state")).status, STATUS_FAILED);
    scratch_text("net", "one net");
    expect_contains(MOCK_MATCH("--option-a", option, "--checkpoint", scratch_path("state")).err, "after 2 games");
}

Test(match_checkpoint, a_test_keeps_one_unasked) {
    install_engine("");
    cr_assert_eq(chdir(scratch_path(".")), 0);
    interrupt_in_the_second_pair(true);
    expect_contains(MOCK_MATCH("--sprt", "5").err, "the same command goes on from match-");
    interrupt_in_the_second_pair(false);
    expect_contains(MOCK_MATCH("--sprt", "5").err, ".checkpoint, after 2 games");
}

static Outcome resume_sample(void) {
    return RUN(&ENROQUE_TUNE, "match", "random", "random", "--game", "connect4", "--games", "20000", "--checkpoint",
               scratch_path("state"));
}

// Like the other samples, it is never made again.
Test(match_checkpoint, the_sample_of_version_1_resumes) {
    scratch_copy(SAMPLES "/match.v1", "state");
    const Outcome outcome = resume_sample();
    expect_outcome(outcome, STATUS_OK, "over 20000 games");
    expect_contains(outcome.err, "state, after 672 games");
}

Test(match_checkpoint, a_damaged_one_or_another_file_is_left_as_it_is) {
    Buffer sample = contents_of(SAMPLES "/match.v1");
    sample.bytes[sample.size / 2] ^= 1;
    scratch_bytes("state", sample.bytes, sample.size);
    expect_outcome(resume_sample(), STATUS_FAILED, "damaged");
    cr_expect_eq(file_size(scratch_path("state")), (int64_t)sample.size);
    buffer_free(&sample);
    scratch_text("state", "Dear Bo\n");
    expect_outcome(resume_sample(), STATUS_FAILED, "not a match checkpoint");
}
