#include "tests/support/tuning.h"
#include "tune/parameters/parameter_file.h"

static bool read_text(ParameterSpace *space, const char *text, Error *error) {
    return parameter_file_read(space, scratch_text("p", text), NULL, (Warnings){0}, error);
}

// Each is read, and then written with its own starts.
static void expect_rewritten(const char *text, const char *wanted) {
    ParameterSpace space;
    Error error;
    cr_assert(read_text(&space, text, &error), "%s", error.message);
    double start[8];
    parameter_space_start(&space, start);
    Buffer out = {0};
    parameter_file_write(&out, &space, start);
    cr_expect_str_eq(out.bytes, wanted);
    buffer_free(&out);
    parameter_space_free(&space);
}

Test(parameter_files, each_form_is_written_as_it_came) {
    static const char *const FILES[] = {
        "\"Mobility (Endgame)\" 0 200 100 10\nrate 0.0 1.0 0.123456789012 0.1\nnull check false\nstyle combo solid \"all in\"\n",
        "# Zoë’s “margins”\n\n\"a#b\" 0 9 5 1  # it’s low\n# The end\n",
        "LmrBase, float, 0.75, 0.5, 1.5, 0.05, 0.002\nRfp Margin, int, 70, 30, 120, 4.5, 0.002\n",
        "option name King Safety type spin default 9 min -5 max 20\noption name Style type combo default B b var A var B b\n",
        "# Mine\n{\"Razor\": {\"value\": 300, \"min_value\": 100, \"max_value\": 500, \"step\": 20}}\n"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) expect_rewritten(FILES[i], FILES[i]);
}

Test(parameter_files, they_are_read_as_people_paste_them) {
    expect_rewritten(
        "X 1.0 by Y\nid name X\noption name Hash type spin default 1 min 1 max 9\noption name A #1 type check default true # why\nuciok\n",
        "# X 1.0 by Y\nid name X\noption name Hash type spin default 1 min 1 max 9\noption name A #1 type check default true  # why\nuciok\n");
    expect_rewritten("A, int, 70.0, 30.0, 120.0, 4.5, 0.002\r\n", "A, int, 70, 30, 120, 4.5, 0.002\n");
    expect_rewritten("Name;Least;Greatest\nKing Safety;0;160 # why\n",
                     "Name;Least;Greatest\n\"King Safety\" 0 160 80 10  # why\n");
}

Test(parameter_files, another_tuners_numbers_bring_its_gains) {
    ParameterSpace space;
    cr_assert(read_text(&space, "a, int, 5, 0, 9, 1.5, 0.004\nb, int, 5, 0, 9, 1\nc 0 9 5 1\n", &(Error){0}));
    const Dimension *dimensions = space.dimensions;
    cr_expect(dimensions[0].schedule == SCHEDULE_OPENBENCH && dimensions[0].step == 1.5 && dimensions[0].rate == 0.004);
    cr_expect(dimensions[1].schedule == SCHEDULE_OWN && dimensions[2].schedule == SCHEDULE_OWN);
    parameter_space_free(&space);
    cr_assert(read_text(&space, "{\"a\": {\"min_value\": 0, \"max_value\": 9, \"step\": 2}}", &(Error){0}));
    cr_expect_eq(space.dimensions[0].schedule, SCHEDULE_WEATHER_FACTORY);
    parameter_space_free(&space);
}

Test(parameter_files, a_fault_is_named_with_its_line) {
    static const char *const FAULTS[][2] = {
        {"a 0 1\nKing Safety 0 9\n", "line 2: unexpected \"Safety\" after King; a name with blanks needs quotes"},
        {"id name X\na 0 one\nuciok\n", "line 2: unexpected \"one\""},
        {"a 0 1\nA 0 1\n", "line 2: A is given twice"},
        {"\"a 0 1\n", "line 1: a quote is not closed"},
        {"a, int, 9, 0, 5, 1, 0.002\n", "line 1: a needs a start within its range"},
        {"a, int, 3, 0, 5, 1, -0.002\n", "line 1: a needs an R_end above 0"},
        {"{\n\"a\": {\n\"vaule\": 1}}\n", "line 3: the keys are value"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        ParameterSpace space;
        Error error;
        cr_expect_not(read_text(&space, FAULTS[i][0], &error));
        expect_contains(error.message, FAULTS[i][1]);
        parameter_space_free(&space);
    }
}
