#include "base/files/file.h"
#include "tests/support/protocol.h"

#define WON_ENDING "position fen 8/8/8/4k3/8/8/8/KQ6 w - -\n"
// White's one move makes the draw.
#define LAST_PLY "position fen 7k/pp6/8/8/8/8/r7/7K w - - 99 90\n"

Test(options, wdl_follows_the_score_and_sums_to_a_thousand) {
    const Outcome outcome = converse("setoption name UCI_ShowWDL value true\ngo depth 3\n" WON_ENDING "go depth 3");
    for (const char *field = outcome.out; (field = strstr(field, " wdl ")); field++) {
        char *rest = (char *)field + strlen(" wdl");
        long sum = 0;
        for (int i = 0; i < 3; i++) sum += strtol(rest, &rest, 10);
        cr_expect_eq(sum, 1000);
    }
    cr_expect_gt(last_number_after(outcome.out, " wdl "), 900);
    expect_reply("setoption name UCI_ShowWDL value true\nposition fen 7k/5Q2/6K1/8/8/8/8/8 b - -\ngo depth 1",
                 "cp 0 wdl 0 1000 0 ");
    cr_expect_null(strstr(converse("go depth 3").out, "wdl"));
}

Test(options, contempt_counts_in_play_and_not_in_analysis) {
    const Outcome played = converse("setoption name Contempt value 50\n" LAST_PLY "go depth 4");
    cr_expect_leq(llabs(last_number_after(played.out, " cp ") + 50), 2);
    const Outcome analysed = converse("setoption name Contempt value 50\n" LAST_PLY
                                      "go depth 4\nsetoption name UCI_AnalyseMode value true\ngo depth 4");
    cr_expect_eq(last_number_after(analysed.out, " cp "), 0);
    cr_expect_eq(last_number_after(converse("setoption name Contempt value 50\n" LAST_PLY "go infinite").out, " cp "),
                 0);
}

Test(options, a_change_of_contempt_leaves_no_old_draw_scores) {
    const char *search = "position fen 8/8/8/3k4/8/8/3KB1n1/8 w\nsetoption name Contempt value -100\ngo depth 8";
    const Outcome clean = converse(search);
    const Outcome changed = converse_about(
        "position fen 8/8/8/3k4/8/8/3KB1n1/8 w\nsetoption name Contempt value 100\ngo depth 12\n%s", search);
    cr_expect_eq(last_number_after(changed.out, " nodes "), last_number_after(clean.out, " nodes "));
}

Test(options, a_generic_search_keeps_no_fifty_move_draw_for_another_count) {
    const char *const methods[] = {"maxn", "alphabeta"};
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        expect_contains(converse_about("setoption name Search value %s\n"
                                       "position fen 7k/8/8/5K2/8/8/8/1R6 w - - 98 80\ngo depth 4\n"
                                       "position fen 7k/8/8/5K2/8/8/8/1R6 w - - 0 80\ngo depth 4",
                                       methods[i])
                            .out,
                        "score mate 2 ");
}

static int64_t nodes_after(const char *path, const char *commands) {
    const Outcome outcome = converse_about("setoption name HashFile value %s\n%s\ngo depth 12", path, commands);
    cr_expect_null(strstr(outcome.out, "ERROR"), "%s", outcome.out);
    return last_number_after(outcome.out, " nodes ");
}

static const char *saved_table(void) {
    const char *path = scratch_path("long analysis.table");
    nodes_after(path, "setoption name Hash value 2\ngo depth 13\nsetoption name Save Hash");
    return path;
}

Test(options, a_loaded_table_fits_any_size_and_survives_one_new_game) {
    const char *path = saved_table();
    const int64_t fresh = nodes_after(path, "");
    const char *const keeping[] = {
        "setoption name Hash value 2\nsetoption name Load Hash",
        "setoption name Hash value 1\nsetoption name Load Hash",
        "setoption name Load Hash\nucinewgame\nucinewgame",
        "setoption name Load Hash\nsetoption name Hash value 7\nsetoption name Threads value 1",
    };
    for (size_t i = 0; i < COUNT_OF(keeping); i++)
        cr_expect_lt(nodes_after(path, keeping[i]), fresh / 2, "%s", keeping[i]);
    cr_expect_eq(nodes_after(path, "setoption name Load Hash\nucinewgame\ngo depth 1\nucinewgame"), fresh);
    cr_expect_eq(nodes_after(path, "setoption name Load Hash\nsetoption name Clear Hash"), fresh);
}

Test(options, a_bad_saved_table_is_named_and_costs_nothing) {
    Buffer bytes = contents_of(saved_table());
    const char *cut_short = scratch_bytes("short", bytes.bytes, bytes.size - 1);
    bytes.bytes[bytes.size - 100] ^= 1;
    const char *const cases[][2] = {{cut_short, "cut short"},
                                    {scratch_bytes("damaged", bytes.bytes, bytes.size), "checksum"},
                                    {scratch_text("foreign", "1. e4 *"), "not an Enroque saved table"}};
    buffer_free(&bytes);
    const int64_t warm = nodes_after("<empty>", "go depth 6");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = converse_about(
            "setoption name HashFile value %s\ngo depth 6\nsetoption name Load Hash\ngo depth 12", cases[i][0]);
        expect_contains(outcome.out, cases[i][1]);
        cr_expect_eq(last_number_after(outcome.out, " nodes "), warm);
    }
}

#define CLASSICAL "setoption name Evaluation value classical\n"
#define LOAD "setoption name Load Hash\n"
#define FOREIGN "another evaluation"

Test(options, a_table_of_another_evaluation_is_used_whatever_the_order_of_the_options) {
    const char *path = saved_table();
    const int64_t fresh = nodes_after(path, CLASSICAL), loaded = nodes_after(path, CLASSICAL LOAD);
    cr_expect_neq(loaded, fresh, "foreign scores need not save nodes, but they change the search");
    const char *const orders[] = {
        LOAD CLASSICAL,
        LOAD "ucinewgame\n" CLASSICAL "ucinewgame",
        LOAD "setoption name HashFile value elsewhere\n" CLASSICAL,
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        cr_expect_eq(nodes_after(path, orders[i]), loaded, "%s", orders[i]);
        expect_contains(converse_about("setoption name HashFile value %s\n%s", path, orders[i]).out, FOREIGN);
    }
    cr_expect_eq(nodes_after(path, CLASSICAL LOAD "setoption name Evaluation value net"), nodes_after(path, LOAD));
}

Test(options, foreign_scores_are_noted_until_they_are_cleared) {
    const char *path = saved_table();
    cr_expect_null(strstr(converse_about("setoption name HashFile value %s\n" LOAD, path).out, FOREIGN));
    const Outcome outcome =
        converse_about("setoption name HashFile value %s\n" CLASSICAL LOAD "go depth 2\nsetoption name Save Hash\n" LOAD
                       "setoption name Clear Hash\nsetoption name Save Hash\n" LOAD,
                       path);
    cr_expect_eq(count_occurrences(outcome.out, "loaded the table"), 3);
    cr_expect_eq(count_occurrences(outcome.out, FOREIGN), 2);
}

Test(options, neither_a_table_nor_a_log_is_written_over_another_file) {
    const Text files[] = {
        text_of("# Mine.\nenroque-weights 1\nend\n"),
        text_of("Dear Ann,\n"),
        {"\0\0\0\0\0\0\0\1\3\34\0\1\0\0\0\0", 16},            // A Polyglot book.
        {"enroque-table\0\0\0\0\0\0\0\2\0\0\0 and more", 33}, // A later version.
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = scratch_bytes("mine", files[i].start, files[i].length);
        const Outcome outcome = converse_about(
            "setoption name HashFile value %s\nsetoption name Save Hash\nsetoption name Debug Log File value %s\nuci",
            path, path);
        cr_expect_eq(count_occurrences(outcome.out, "left as it is"), 2, "%s", outcome.out);
        Buffer contents = contents_of(path);
        cr_expect(contents.size == files[i].length && memcmp(contents.bytes, files[i].start, contents.size) == 0);
        buffer_free(&contents);
    }
}

Test(options, the_log_records_both_sides_and_grows) {
    const char *path = scratch_path("engine.log");
    for (int run = 0; run < 2; run++) converse_about("setoption name Debug Log File value %s\ngo depth 1", path);
    Buffer log = contents_of(path);
    cr_expect_eq(count_occurrences(log.bytes, " >> go depth 1\n"), 2);
    cr_expect_eq(count_occurrences(log.bytes, " << bestmove "), 2);
    buffer_free(&log);
}

Test(options, bad_tablebase_folders_are_named_and_play_goes_on) {
    const char *damaged = scratch_text("KQvK.rtbw", "<html>404</html>");
    const Outcome outcome =
        converse_about("setoption name SyzygyPath value ./no such folder/:%.*s\n" WON_ENDING "go depth 3",
                       (int)(strrchr(damaged, '/') - damaged), damaged);
#ifdef WITH_FATHOM
    expect_contains(outcome.out, "ERROR a folder is left out: ./no such folder: No such file");
    expect_contains(outcome.out, "KQvK.rtbw: is not a Syzygy table");
#else
    expect_contains(outcome.out, "ERROR this build has no tablebases");
#endif
    expect_contains(outcome.out, "info depth 3 ");
}

Test(options, pasted_paths_are_tidied) {
    const char *const cases[][2] = {{"\"C:\\my books\\\"", "C:\\my books"}, {"a//", "a"}, {"/", "/"}, {"D:\\", "D:\\"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) expect_text(file_tidy_path(text_of(cases[i][0])), cases[i][1]);
}
