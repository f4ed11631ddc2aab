// The files in tests/samples/ were written by the programs, at the version in their names. Every later release must
// open them whole, so they are never made again: a new version of a format adds a sample.
#include "base/files/file.h"
#include "coach/profile/profile_text.h"
#include "tests/support/coaching.h"
#include "tests/support/protocol.h"
#include "tt/tt_file.h"
#include "tune/commands/commands.h"

static const char GAMES[] = SAMPLES "/games.v1", NET[] = SAMPLES "/net.v1";

static Tunables built_in(void) {
    Tunables tunables;
    cr_assert(tunables_init(&tunables, &(Error){0}));
    return tunables;
}

Test(samples, weights) {
    Tunables tunables = built_in();
    bool has_weights = false;
    Error error;
    cr_assert(tunables_load_weights(&tunables, SAMPLES "/weights.v1", &has_weights, &error), "%s", error.message);
    const LinearWeights *linear = &tunables.weights.linear;
    cr_expect(has_weights && memcmp(&linear->material[ROOK], &(Weight){394, 575}, sizeof(Weight)) == 0);
    cr_expect(memcmp(&linear->tempo, &(Weight){14, 13}, sizeof(Weight)) == 0);
    tunables_free(&tunables);
}

// All but three of its neurons are zero, so that it packs small.
Test(samples, net) {
    const char *option = "EvalFile=" SAMPLES "/net.v1";
    const Outcome outcome = RUN(&ENROQUE, "eval", "--option", option, "--fen", KIWIPETE);
    expect_outcome(outcome, STATUS_OK, "Net evaluation        +0.68");
}

// The same net, with a refitted model that shows an even chance as 135.
Test(samples, net_with_a_scale) {
    const char *option = "EvalFile=" SAMPLES "/net.v2";
    const Outcome outcome = RUN(&ENROQUE, "eval", "--option", option, "--fen", KIWIPETE);
    expect_outcome(outcome, STATUS_OK, "Net evaluation        +0.76");
}

// The same net, trained a little further with hand-crafted inputs.
Test(samples, net_with_handcrafted_inputs) {
    const char *option = "EvalFile=" SAMPLES "/net.v3";
    const Outcome outcome = RUN(&ENROQUE, "eval", "--option", option, "--fen", KIWIPETE);
    expect_outcome(outcome, STATUS_OK, "Net evaluation        +0.97");
}

// The same net, trained a little further with counts.
Test(samples, net_with_named_inputs) {
    const char *option = "EvalFile=" SAMPLES "/net.v4";
    const Outcome outcome = RUN(&ENROQUE, "eval", "--option", option, "--fen", KIWIPETE);
    expect_outcome(outcome, STATUS_OK, "Net evaluation        -0.79");
}

Test(samples, patterns) {
    expect_reply("setoption name Game value othello\nsetoption name EvalFile value " SAMPLES "/patterns.v1\n"
                 "position fen d3c3b3b2f5a3a1c1e3\neval\n",
                 "X        +12");
}

// The start position's entry, when the sample is loaded under that net.
static TranspositionEntry sample_entry(const char *net) {
    Tunables tunables = built_in();
    TranspositionTable table = {0};
    Error error;
    Pool *pool = pool_create(1, &error);
    cr_assert(pool && tunables_load_net(&tunables, net, &error) &&
                  buckets_resize(&table.storage, 2 * MEBIBYTE, &error) &&
                  tt_load(&table, pool, tunables_fingerprint(&tunables), SAMPLES "/table.v1", &error),
              "%s", error.message);
    TranspositionEntry entry;
    cr_assert(tt_probe(&table, position_of(START_FEN).key, &entry));
    buckets_free(&table.storage);
    pool_destroy(pool);
    tunables_free(&tunables);
    return entry;
}

Test(samples, table) {
    const TranspositionEntry own = sample_entry(NET), foreign = sample_entry(NULL);
    const Position start = position_of(START_FEN);
    cr_expect(own.move == move_named(&start, "g1f3") && own.depth == 4 && own.bound == BOUND_EXACT);
    cr_expect(foreign.move == own.move && foreign.depth == 4 && foreign.bound == BOUND_EXACT);
    cr_expect_eq(foreign.score, own.score);
    cr_expect_neq(own.evaluation, SCORE_NONE);
    cr_expect_eq(foreign.evaluation, SCORE_NONE);
}

Test(samples, profile) {
    Buffer sample = contents_of(SAMPLES "/profile.v1"), rewritten = {0};
    scratch_copy(SAMPLES "/profile.v1", "player.profile");
    Profile *profile = stored_profile();
    cr_expect(profile->level == 1450 && profile->lesson.count == 4 && profile->sparring_result_count == 1);
    profile_write(&rewritten, profile);
    char *after_heading = strchr(sample.bytes, '\n');
    for (char *line = strtok(after_heading, "\n"); line; line = strtok(NULL, "\n"))
        expect_contains(rewritten.bytes, line);
    profile_destroy(profile);
    buffer_free(&sample);
    buffer_free(&rewritten);
}

Test(samples, profile_with_a_failed_exercise) {
    scratch_copy(SAMPLES "/profile.v2", "player.profile");
    Profile *profile = stored_profile();
    cr_assert(profile->level == 1491 && profile->repeats.count == 1);
    const Puzzle *repeat = &profile->repeats.puzzles[0];
    cr_expect(repeat->showings == 1 && repeat->due == 20814);
    expect_contains(repeat->origin, "after your 2... Qh4 in Ann - learner");
    profile_destroy(profile);
}

Test(samples, sparring_journal) {
    scratch_copy(SAMPLES "/profile.v1", "player.profile");
    cr_assert(file_make_folder(scratch_path("player.profile.journal"), &(Error){0}));
    scratch_copy(SAMPLES "/sparring.v1", "player.profile.journal/last.game");
    cr_expect_eq(status_figure("\"games_sparred\": "), 2);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 24);
}

Test(samples, profile_with_a_trend_and_a_journal_that_becomes_a_pgn) {
    scratch_copy(SAMPLES "/profile.v3", "player.profile");
    cr_assert(file_make_folder(scratch_path("player.profile.journal"), &(Error){0}));
    scratch_copy(SAMPLES "/sparring.v2", "player.profile.journal/last.game");
    cr_expect_eq(status_figure("\"moves_sparred\": "), 2);
    Profile *profile = stored_profile();
    const GameSummary *game = profile->trend.games;
    cr_expect(profile->trend.count == 1 && game->date == 20240501 && game->mistakes[THEME_HANGING_PIECE] == 1);
    profile_destroy(profile);
    Buffer pgn = contents_of(scratch_path("player.profile.sparring.pgn"));
    expect_contains(pgn.bytes, "[Date \"2027.01.01\"]");
    cr_expect_eq(count_occurrences(pgn.bytes, "{Strength"), 2);
    buffer_free(&pgn);
}

Test(samples, games) {
    const Outcome outcome = RUN(&ENROQUE_TUNE, "data", "stats", GAMES);
    expect_outcome(outcome, STATUS_OK, "400 (311 quiet, 400 with a score)");
    expect_contains(outcome.out, "0 won by White, 1 drawn, 1 won by Black");
}

Test(samples, training_checkpoint) {
    scratch_copy(SAMPLES "/training.v1", "out.checkpoint");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", "--no-match", GAMES, "--start", NET, "--epochs", "24",
                                "--threads", "1", "--out", scratch_path("out"), "--json");
    expect_outcome(outcome, STATUS_OK, "\"finished\": true");
    expect_contains(outcome.err, "epoch 12: error 0.004");
    cr_expect_null(strstr(outcome.err, "epoch 10:"));
}

// It keeps the defaults that it was started with.
Test(samples, training_checkpoint_with_defaults) {
    scratch_copy(SAMPLES "/training.v2", "out.checkpoint");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", "--no-match", GAMES, "--start", NET, "--counts", "--epochs",
                                "400", "--threads", "1", "--out", scratch_path("out"), "--json");
    expect_outcome(outcome, STATUS_OK, "\"finished\": true");
    expect_contains(outcome.err, "going on from");
    cr_expect_null(strstr(outcome.err, "epoch 10:"));
}

Test(samples, tuning_checkpoint) {
    scratch_copy(SAMPLES "/tuning.v1", "out.cultural.checkpoint");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "fit", "--objective", "command", "--parameters",
                                scratch_text("parameters", "x 0 100 10\n"), "--method", "cultural", "--population", "4",
                                "--evaluations", "200", "--out", scratch_path("out"), "--", "echo", "{x}");
    expect_outcome(outcome, STATUS_OK, "score 10 -> ");
    expect_contains(outcome.err, "going on from");
}

Test(samples, tuning_checkpoint_with_a_path) {
    scratch_copy(SAMPLES "/tuning.v2", "out.cmaes.checkpoint");
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "fit", "--objective", "command", "--parameters", scratch_text("parameters", "x 0 100 10\n"),
            "--method", "cmaes", "--evaluations", "200", "--out", scratch_path("out"), "--", "sh", "-c", "echo {x}");
    expect_outcome(outcome, STATUS_OK, "score 10 -> 100");
    expect_contains(outcome.err, "going on from");
}

// The built-in net and search parameters have changed since it was saved.
Test(samples, texel_tuning_checkpoint) {
    scratch_copy(SAMPLES "/texel_tuning.v1", "out.anneal.checkpoint");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "fit", GAMES, "--no-match", "--method", "anneal", "--only", "material",
                                "--seconds", "1.2", "--threads", "1", "--out", scratch_path("out"));
    cr_expect_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    expect_contains(outcome.err, "going on from");
}

// It started from a weights file, and tunes the default group. Both have gained parameters since.
Test(samples, search_tuning_checkpoint) {
    scratch_copy(SAMPLES "/search_tuning.v1", "out.spsa.checkpoint");
    const char *start = SAMPLES "/search_weights.v1";
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "fit", "--objective", "games", "--method", "spsa", "--population", "2", "--nodes", "20",
            "--games", "2", "--seconds", "1.2", "--start", start, "--out", scratch_path("out"));
    cr_expect_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    expect_contains(outcome.err, "going on from");
}

static Outcome resume_search_tuning(const char *sample, const char *only) {
    scratch_copy(sample, "out.spsa.checkpoint");
    return RUN(&ENROQUE_TUNE, "fit", "--objective", "games", "--method", "spsa", "--population", "2", "--nodes", "20",
               "--games", "2", "--evaluations", "400", "--only", only, "--out", scratch_path("out"));
}

Test(samples, search_tuning_checkpoint_of_several_groups) {
    const Outcome outcome = resume_search_tuning(SAMPLES "/search_tuning.v2", "search,extras,limits");
    cr_expect_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    expect_contains(outcome.err, "going on from");
}

// It goes on from a run of version 2, so it names fewer parameters than its group has now.
Test(samples, search_tuning_checkpoint_with_names) {
    const Outcome outcome = resume_search_tuning(SAMPLES "/search_tuning.v3", "search");
    cr_expect_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    expect_contains(outcome.err, "going on from");

    const Outcome other = resume_search_tuning(SAMPLES "/search_tuning.v3", "search,limits");
    cr_expect_eq(other.status, STATUS_FAILED);
    expect_contains(other.err, "other parameters (\"only=search\" in place of \"only=search,limits\")");
}

// The built-in values from which it started have changed since.
Test(samples, search_tuning_checkpoint_of_the_clock_and_the_levels) {
    const Outcome outcome = resume_search_tuning(SAMPLES "/clock_tuning.v2", "time_*,skill_*");
    cr_expect_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    expect_contains(outcome.err, "going on from");
}

// Its star matches more parameters now.
Test(samples, search_tuning_checkpoint_with_a_wildcard) {
    const Outcome outcome = resume_search_tuning(SAMPLES "/wildcard_tuning.v2", "reduction_*");
    cr_expect_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    expect_contains(outcome.err, "going on from");
}
