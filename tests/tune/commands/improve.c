#include "base/files/file.h"
#include "base/memory.h"
#include "tests/support/tuning.h"

static const char NET[] = SAMPLES "/net.v4";

static Outcome improve(const char *rounds, const char *confirm, const char *games) {
    return RUN(&ENROQUE_TUNE, "improve", scratch_path("loop"), "--start", NET, "--rounds", rounds, "--confirm", confirm,
               "--positions", "600", "--nodes", "20", "--games", games, "--threads", "1", "--json");
}

static uint64_t fingerprint_of(const char *path) {
    Network *net = nnue_load(path, &(Error){0});
    cr_assert(net, "%s", path);
    const uint64_t fingerprint = nnue_fingerprint(net);
    memory_free(net);
    return fingerprint;
}

static uint64_t best_net(void) { return fingerprint_of(scratch_path("loop/best.net")); }
static uint64_t confirmed_net(void) { return fingerprint_of(scratch_path("loop/confirmed.net")); }
static double positions_of(Outcome outcome) { return figure_after(outcome.out, "\"positions\": "); }

static double learnt_from(Outcome outcome) {
    const char *line = strstr(outcome.err, " quiet positions to learn from");
    cr_assert(line);
    while (line[-1] != '\n') line--;
    return strtod(line, NULL);
}

Test(improve, every_batch_is_kept_and_a_match_confirms_now_and_then) {
    const Outcome first = improve("1", "2", "2");
    expect_outcome(first, STATUS_OK, "the new net is kept\n");
    cr_expect(best_net() != fingerprint_of(NET) && confirmed_net() == fingerprint_of(NET));
    char teacher[32];
    snprintf(teacher, sizeof teacher, "by evaluation %08x", (unsigned)fingerprint_of(NET));
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", scratch_path("loop/selfplay.games")), STATUS_OK, teacher);

    const Outcome second = improve("1", "2", "2");
    expect_outcome(second, STATUS_OK, "and is kept as confirmed");
    cr_expect_eq(confirmed_net(), best_net());
    cr_expect_geq(positions_of(second), positions_of(first) + 600);

    // The confirmed net has seen the first two batches, so it is not shown them again.
    const Outcome third = improve("1", "2", "2");
    cr_expect_leq(learnt_from(third), positions_of(third) - positions_of(second), "%s", third.err);
}

// The candidate is swapped for a net that knows only three neurons.
Test(improve, a_net_that_clearly_loses_is_dropped_and_its_games_are_kept) {
    const char *folder = scratch_path("loop");
    const Outcome first =
        RUN(&ENROQUE_TUNE, "improve", folder, "--rounds", "1", "--positions", "600", "--nodes", "20", "--json");
    const uint64_t start = confirmed_net();
    scratch_copy(SAMPLES "/net.v1", "loop/candidate.net");
    file_remove(scratch_path("loop/judged-at"));
    const Outcome judged = improve("1", "1", "24");
    expect_outcome(judged, STATUS_OK, "is dropped");
    cr_expect(best_net() == start && confirmed_net() == start);
    cr_expect_eq(positions_of(judged), positions_of(first));
    cr_expect_not(file_exists(scratch_path("loop/confirmed-at")));
}

// A round's files are undone from the last written to the first, which leaves the folder as each kill would.
Test(improve, a_round_that_is_killed_at_any_step_ends_as_an_unbroken_one) {
    static const char *const WRITTEN[] = {"loop/judged-at",    "loop/best.net",   "loop/confirmed.net",
                                          "loop/confirmed-at", "loop/trained-at", "loop/candidate.net"};
    const double positions = positions_of(improve("1", "1", "2"));
    const uint64_t unbroken = best_net();
    for (size_t undone = 1; undone <= COUNT_OF(WRITTEN); undone++) {
        for (size_t i = 0; i < undone; i++)
            if (i == 1 || i == 2)
                scratch_copy(NET, WRITTEN[i]);
            else
                file_remove(scratch_path(WRITTEN[i]));
        cr_expect_eq(positions_of(improve("1", "1", "2")), positions, "before %s", WRITTEN[undone - 1]);
        cr_expect(best_net() == unbroken && confirmed_net() == unbroken, "before %s", WRITTEN[undone - 1]);
    }
}

Test(improve, goes_on_from_the_best_net_when_the_games_are_lost) {
    improve("2", "9", "2");
    const uint64_t best = best_net();
    file_remove(scratch_path("loop/selfplay.games"));
    cr_expect_lt(positions_of(improve("1", "9", "2")), 1200);
    cr_expect(confirmed_net() == best && best_net() != best);
}

// It has no confirmed net, and a checkpoint with other settings.
Test(improve, takes_over_a_folder_of_an_earlier_release) {
    cr_assert(file_make_folder(scratch_path("loop"), &(Error){0}));
    scratch_copy(SAMPLES "/games.v1", "loop/selfplay.games");
    scratch_copy(SAMPLES "/net.v3", "loop/best.net");
    scratch_copy(SAMPLES "/training.v1", "loop/candidate.net.checkpoint");
    scratch_text("loop/trained-at", "400\n");
    scratch_text("loop/judged-at", "400\n");
    const Outcome outcome = improve("1", "9", "2");
    expect_outcome(outcome, STATUS_OK, "the new net is kept");
    expect_contains(outcome.err, "so the training starts afresh");
    cr_expect(positions_of(outcome) >= 1000 && confirmed_net() == fingerprint_of(SAMPLES "/net.v3"));
}

Test(improve, takes_books_and_reports_a_validation_error) {
    const char *book = scratch_text("book.epd", KIWIPETE "\n"), *validation = SAMPLES "/games.v1";
    const Outcome outcome = RUN(&ENROQUE_TUNE, "improve", scratch_path("loop"), "--rounds", "1", "--positions", "300",
                                "--nodes", "20", "--openings", book, "--validate", validation);
    expect_outcome(outcome, STATUS_OK, "is kept; validation error ");
}
