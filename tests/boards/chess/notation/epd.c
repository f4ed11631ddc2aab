#include "boards/chess/notation/epd.h"

#include "boards/chess/init.h"
#include "tests/support/support.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3 w - -"

static bool describe_record(void *out, const Epd *epd, Error *error) {
    (void)error;
    buffer_print(out, "%d %d\n", epd->position.halfmove_clock, epd->position.move_number);
    return true;
}

static void describe_problem(void *out, const Error *problem) { buffer_print(out, "%s\n", problem->message); }

static void expect_reading(const char *text, const char *wanted) {
    chess_init();
    LineReader lines;
    lines_open_text(&lines, "f", text_of(text));
    Buffer out = {0};
    EpdCounts counts;
    cr_expect(epd_read(&lines, describe_record, &out, (Warnings){describe_problem, &out}, &counts, &(Error){0}));
    expect_text(buffer_text(&out), wanted);
    cr_expect_eq(counts.skipped, count_occurrences(wanted, "f, line"));
    buffer_free(&out);
    lines_close(&lines);
}

Test(epd, operations_give_the_counters) {
    expect_reading(KINGS " hmvc 37; fmvn 52;", "37 52\n");
    expect_reading(KINGS " 3 9 id \"hmvc 8;\"; FMVN 12", "3 12\n");
    expect_reading(KINGS " fmvn 0; hmvc 99999999999;", "1000000 1\n");
    expect_reading(KINGS " hmvc many;\n" KINGS, "f, line 1: hmvc takes a count, not \"many\"\n0 1\n");
}

Test(epd, an_overlong_line_costs_only_itself) {
    Buffer text = {0};
    buffer_print(&text, KINGS " 1 2\n%*s\n" KINGS " 3 4\n", 2 * (int)FILE_LINE_LIMIT, "x");
    expect_reading(text.bytes, "1 2\nf, line 2: the line is longer than the limit of 1048576 bytes\n3 4\n");
    buffer_free(&text);
}

Test(epd, a_spreadsheets_quotes_and_padding_change_nothing) {
    expect_reading("\"" KINGS " id \"\"a;hmvc 1\"\"; hmvc 5; fmvn 6\",,\n,,\n;;\n" KINGS
                   " hmvc 7;\" id \"\"a\"\"\";\" fmvn 8\";;\n" KINGS " id \"a;\"; fmvn 9,,",
                   "5 6\n7 8\n0 9\n");
}
