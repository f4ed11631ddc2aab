#include "tests/support/coaching.h"

static void expect_refusal(const char *text, const char *wanted) {
    scratch_text("player.profile", text);
    expect_outcome(RUN(&ENROQUE, "coach", "status", "--profile", profile_path()), STATUS_FAILED, wanted);
    const Outcome outcome = converse_about("setoption name CoachProfile value %s\ngo depth 2\n", profile_path());
    expect_contains(outcome.out, wanted);
    cr_expect(strstr(outcome.out, "bestmove") && !strstr(outcome.out, "coach:"));
    Buffer after = contents_of(profile_path());
    cr_expect_str_eq(after.bytes, text);
    buffer_free(&after);
}

Test(profile, damage_is_reported_and_never_overwritten) {
    expect_refusal("enroque-profile 4\nend\n", "needs a newer Enroque");
    expect_refusal("enroque-profile 1\nlevel 1200\n", "cut short");
    expect_refusal("enroque-profile 1\nlevel nan\nend\n", "line 2: level: expected a number from 100 to 3500");
    expect_refusal("enroque-profile 1\n\nrule if lead is huge then ease is low\nend\n",
                   "line 3: rule: lead can be none, low, medium or high");
    expect_refusal("enroque-profile 1\nrule if lead is low then lead is low\nend\n",
                   "\"lead\" is no action: choose from ease, press");
    expect_refusal("enroque-profile 1\nlesson file a 900 0 ; 8/8 w; e2e4\nend\n", "line 2: lesson: bad FEN");
    remove(profile_path());
    converse_about("setoption name CoachProfile value %s\n", profile_path());
    expect_refusal("", "has been emptied");
}

Test(profile, keeps_what_a_user_wrote) {
    scratch_text(
        "player.profile",
        "\xef\xbb\xbf"
        "enroque-profile 1\r\n# Zo\xc3\xab's\r\nRULE If lead is not high or missed is true Then press is high\r\n"
        "per_second 0,5\r\nend\r\n");
    expect_contains(
        converse_about("setoption name CoachProfile value %s\ngo depth 2\n", profile_path()).out,
        "info string coach: strength 2265, by rule 1: if lead is not high or missed is true then press is high\nbestmove");
    Buffer saved = contents_of(profile_path());
    expect_contains(saved.bytes,
                    "# Zo\xc3\xab's\n\nrule 50.00 if lead is not high or missed is true then press is high\n\nlevel");
    expect_contains(saved.bytes, "per_second 0.5\n");
    buffer_free(&saved);
}

Test(profile, the_worked_fitness_figures) {
    const PracticeSettings settings = {.per_point = 0.1, .per_second = 1};
    cr_expect_float_eq(practice_settings_fitness(&settings, 2386, 80), 158.6, 1e-9);
    cr_expect_float_eq(practice_settings_fitness(&settings, 2663, 90), 176.3, 1e-9);
    cr_expect_float_eq(practice_settings_fitness(&settings, 2556, 70), 185.6, 1e-9);
}

Test(profile, an_instant_loss_in_ten_moves_is_less_fit_than_the_slowest_close_game) {
    PracticeSettings settings;
    practice_settings_init(&settings);
    for (int moves = 20; moves <= 200; moves += 20)
        cr_expect_lt(practice_settings_fitness(&settings, 10 * POINTS_FOR_A_MOVE, 0),
                     practice_settings_fitness(&settings, 0.75 * moves * POINTS_FOR_A_MOVE, moves * MAX_THINKING_TIME));
}

Test(profile, practice_settings_drift_to_what_suits_each_activity) {
    PracticeSettings settings;
    practice_settings_init(&settings);
    Random random = {1};
    double offers = 0, difficulty = 0;
    for (int play = 0; play < 300; play++) {
        Practice practice = {.activity = (Activity)(play % 2), .events = {0.5, NAN, 0.5}};
        memcpy(practice.values, settings.values, sizeof practice.values);
        const double miss =
            play % 2 ? (settings.values[PRACTICE_DIFFICULTY] - 200) / 5 : settings.values[PRACTICE_OFFERS] - 20;
        practice.points = 5000 - 50 * fabs(miss) + 200 * random_normal(&random);
        practice_settings_adapt(&settings, &practice, &random);
        offers += play >= 200 ? settings.values[PRACTICE_OFFERS] / 100 : 0;
        difficulty += play >= 200 ? settings.values[PRACTICE_DIFFICULTY] / 100 : 0;
    }
    cr_expect_float_eq(offers, 20, 12);
    cr_expect_float_eq(difficulty, 200, 60);
}
