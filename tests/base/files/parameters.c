#include "base/files/parameters.h"
#include "tests/support/support.h"

static const Parameter PARAMETERS[] = {{"margin", "a margin", 0, 1, 1, 0, 100}, {"table", "a table", 1, 4, 2, -50, 50}};
static const ParameterTable TABLE = {PARAMETERS, COUNT_OF(PARAMETERS), 5};

Test(parameters, what_is_written_reads_back) {
    ParameterValue written[] = {7, -1, 2, -3, 4}, read[5] = {0};
    Error error;
    Buffer text = {0};
    parameters_write(&text, &(ParameterSet){&TABLE, .values = written}, 1);
    scratch_text("w", text.bytes);
    buffer_free(&text);
    ParameterSet set = {&TABLE, .values = read};
    cr_assert(parameters_load(scratch_path("w"), &set, 1, &error), "%s", error.message);
    cr_expect_arr_eq(read, written, sizeof written);
    cr_expect_eq(set.given, 2);
}

Test(parameters, a_file_may_give_only_some) {
    ParameterValue values[] = {7, 1, 1, 1, 1};
    Error error;
    const Text text = text_of("\xef\xbb\xbf# mine\r\nenroque-weights 1\r\nMARGIN = 9 # more\r\nend");
    cr_assert(parameters_read("w", text, &(ParameterSet){&TABLE, .values = values}, 1, &error), "%s", error.message);
    cr_expect(values[0] == 9 && values[1] == 1);
}

Test(parameters, each_fault_is_named_with_its_line) {
    const char *const cases[][2] = {
        {"", "w: not a weights file"},
        {"\x7f"
         "ELF",
         "w, line 1: not a weights file"},
        {"enroque-weights 2\nend", "line 1: weights format 2 needs a newer Enroque"},
        {"enroque-weights 1\nmargin 5", "line 2: the file is cut short"},
        {"enroque-weights 1\nmargins 5\nend", "line 2: no weight or parameter is named \"margins\""},
        {"enroque-weights 1\nmargin 101\nend", "line 2: margin must be from 0 to 100, not 101"},
        {"enroque-weights 1\nmargin 1.5\nend", "line 2: \"1.5\" is not a whole number"},
        {"enroque-weights 1\ntable 1 2\n3\nend", "line 4: table has 3 of its 4 values"},
        {"enroque-weights 1\nmargin 1 2\nend", "line 2: margin has more than its 1 values"},
        {"enroque-weights 1\nmargin 1\nmargin 2\nend", "line 3: margin is given twice"},
        {"enroque-weights 1\nend\nmargin 1", "line 3: \"margin\" comes after \"end\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ParameterValue values[5];
        Error error;
        cr_assert_not(parameters_read("w", text_of(cases[i][0]), &(ParameterSet){&TABLE, .values = values}, 1, &error));
        expect_contains(error.message, cases[i][1]);
    }
}
