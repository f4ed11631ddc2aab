#include "tests/support/protocol.h"

#define SET(name, value) "setoption name " name " value " value "\n"
#define GO "go depth 1\n"

static const char *weights_file(void) { return scratch_text("w", "enroque-weights 1\ntempo 90 90\nend\n"); }

static void expect_in_both_orders(const char *first, const char *second, const char *note) {
    for (int order = 0; order < 2; order++) {
        const Outcome outcome = converse_about("%s%s" GO GO, order ? second : first, order ? first : second);
        cr_expect_eq(count_occurrences(outcome.out, note), 1, "%s%s%s", first, second, outcome.out);
        cr_expect_null(strstr(outcome.out, "ERROR"), "%s", outcome.out);
    }
}

typedef struct {
    char text[1024];
} Setting;

static Setting set_path(const char *name, const char *path) {
    Setting command;
    snprintf(command.text, sizeof command.text, SET("%s", "%s"), name, path);
    return command;
}

Test(overrides, an_ignored_option_is_named_once_in_either_order) {
    const Setting net = set_path("EvalFile", SAMPLES "/net.v1"), weights = set_path("WeightsFile", weights_file());
    const Setting coach = set_path("CoachProfile", scratch_path("player.profile"));
    const char *const cases[][3] = {
        {SET("Evaluation", "net"), SET("Search", "alphabeta"), "ignoring the net: Search is not auto"},
        {net.text, SET("Search", "maxn"), "ignoring the net of EvalFile: Search is not auto"},
        {net.text, SET("Game", "othello"), "ignoring the net of EvalFile: Game is not chess"},
        {weights.text, SET("Game", "rolit3"), "ignoring the chess weights of WeightsFile: Game is not chess"},
        {SET("Evaluation", "classical"), SET("Game", "connect4"), "ignoring Evaluation: Game is not chess"},
        {SET("UCI_Chess960", "true"), SET("Game", "connect4"), "ignoring UCI_Chess960: Game is not chess"},
        {SET("UCI_ShowWDL", "true"), SET("Search", "star1"), "ignoring UCI_ShowWDL: Search is not auto"},
        {SET("Hash", "2"), SET("Search", "minimax"), "ignoring Hash: minimax"},
        {SET("Contempt", "20"), SET("UCI_AnalyseMode", "true"), "ignoring Contempt: UCI_AnalyseMode is on"},
        {SET("Threads", "2"), SET("UCI_LimitStrength", "true"), "ignoring Threads: play at limited strength"},
        {SET("MultiPV", "3"), coach.text, "ignoring MultiPV: CoachProfile is set"},
        {SET("UCI_LimitStrength", "true"), coach.text, "ignoring UCI_LimitStrength: CoachProfile is set"},
        {SET("Search", "alphabeta"), coach.text, "ignoring CoachProfile: Search is not auto"},
        {SET("UCI_Elo", "1500"), "", "ignoring UCI_Elo: UCI_LimitStrength is not on"},
        {SET("OwnBook", "true"), "", "ignoring OwnBook: BookFile is not set"},
        {SET("SyzygyProbeLimit", "5"), "", "ignoring SyzygyProbeLimit: SyzygyPath gives no tables"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) expect_in_both_orders(cases[i][0], cases[i][1], cases[i][2]);
}

Test(overrides, options_that_work_get_no_note) {
    const char *const scripts[] = {
        SET("UCI_Elo", "900") SET("UCI_LimitStrength", "true") SET("MultiPV", "2") SET("Contempt", "9") GO,
        SET("Threads", "2") SET("Hash", "2") SET("OwnBook", "false") SET("UCI_ShowWDL", "true") "go infinite",
        SET("Game", "othello") SET("MultiPV", "2") SET("UCI_LimitStrength", "true") GO,
        SET("Evaluation", "classical") SET("Search", "alphabeta") GO,
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        cr_expect_null(strstr(converse(scripts[i]).out, "info string"), "%s", scripts[i]);
}

static int64_t score_of(Outcome outcome) { return last_number_after(outcome.out, " cp "); }

Test(overrides, the_last_word_on_the_evaluation_is_true) {
    const Setting weights = set_path("WeightsFile", weights_file()), net = set_path("EvalFile", SAMPLES "/net.v1");
    const Outcome by_net = converse_about("%s" SET("Evaluation", "net") GO, weights.text);
    expect_contains(by_net.out, "ignoring the chess weights of WeightsFile: the net is in use");
    cr_expect_eq(score_of(by_net), score_of(converse(GO)));

    const Outcome by_weights = converse_about("%s%s" GO, net.text, weights.text);
    expect_contains(by_weights.out, "ignoring the net of EvalFile: the classical evaluation is in use");
    cr_expect_eq(score_of(by_weights), score_of(converse_about("%s" GO, weights.text)));

    const Outcome generic = converse_about(SET("Search", "alphabeta") "%seval", net.text);
    cr_expect_null(strstr(generic.out, "using the net"));
    cr_expect_lt(strstr(generic.out, "(in use)"), strstr(generic.out, "Net evaluation"));
    expect_contains(converse_about("%s" SET("WeightsFile", "<empty>"), weights.text).out, "using the net");
}

Test(overrides, weights_of_another_game_are_named) {
    const Setting weights =
        set_path("WeightsFile", scratch_text("w", "enroque-weights 1\nconnect4_column 0 0 0 7\nend"));
    const Outcome outcome = converse_about(SET("Game", "connect4") "%s" GO "isready\n", weights.text);
    cr_expect_null(strstr(outcome.out, "ignoring"));
    expect_contains(converse_about("%s", weights.text).out, "ignoring the weights of WeightsFile for other games");
}

Test(overrides, a_note_is_taken_back_when_it_stops_holding) {
    const Outcome outcome = converse(SET("Contempt", "20") "go infinite\nstop\n" GO GO);
    cr_expect_eq(count_occurrences(outcome.out, "ignoring Contempt: this search is analysis"), 1);
    cr_expect_eq(count_occurrences(outcome.out, "now using Contempt"), 1);
    expect_reply(SET("Search", "maxn") SET("Search", "auto") GO, "now using the net");
}

Test(overrides, a_command_names_the_options_that_it_ignores) {
    const Outcome outcome = RUN(&ENROQUE, "analyse", "--depth", "1", "--option", "contempt=9", "--option", "MultiPV=2",
                                "--lines", "3", "--hash", "2", "--option", "Hash=1");
    cr_expect_str_eq(outcome.err, "--option Hash overrides --hash\n"
                                  "ignoring Contempt: this command does not use it\n"
                                  "ignoring MultiPV: --lines overrides it\n");
}

Test(overrides, an_ignored_search_does_not_override_the_net) {
    const Outcome outcome = RUN(&ENROQUE, "genfens", "1", "--option", "Search=maxn");
    cr_expect_str_eq(outcome.err, "ignoring Search: this command does not use it\n");
}
