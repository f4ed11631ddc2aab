#include "tests/support/tuning.h"

Test(repeats, games_of_one_seed_count_once_and_are_reported) {
    const char *first = scratch_games("first", "600"), *second = scratch_games("second", "600");
    const Outcome one = RUN(&ENROQUE_TUNE, "data", "stats", first, "--json");
    const Outcome both = RUN(&ENROQUE_TUNE, "data", "stats", first, second, "--json");
    cr_expect_eq(figure_after(both.out, "\"positions\": "), figure_after(one.out, "\"positions\": "));
    cr_expect_eq(figure_after(both.out, "\"repeated\": "), figure_after(one.out, "\"games\": "));
    expect_contains(both.err, "repeated games are left out");
    cr_expect_null(strstr(one.err, "repeated"));

    Dataset single = dataset_of(first), doubled;
    const DataRequest request = {.paths = (const char *[]){first, second}, .path_count = 2};
    cr_assert(dataset_load(&doubled, &request, &(WorkContext){0}, &(Error){0}));
    cr_expect_eq(doubled.training.count, single.training.count + single.held_out.count);
    dataset_free(&single);
    dataset_free(&doubled);

    const Outcome converted = RUN(&ENROQUE_TUNE, "data", "convert", first, second);
    cr_expect_str_eq(converted.out, RUN(&ENROQUE_TUNE, "data", "convert", first).out);
    expect_contains(converted.err, "repeated games are left out");
}

Test(repeats, short_games_of_people_may_be_alike) {
    const char *games = scratch_text("games.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", games), STATUS_OK, "games      2");
}
