#include "base/formats/csv.h"
#include "tests/support/support.h"

Test(text, integers_are_whole_words_and_saturate) {
    int64_t value = 0;
    cr_expect(text_to_integer(text_of("-42"), &value) && value == -42);
    cr_expect(text_to_integer(text_of("+99999999999999999999999"), &value) && value == INT64_MAX);
    const char *const bad[] = {"", "-", "4x", "1.5", " 1"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) cr_expect_not(text_to_integer(text_of(bad[i]), &value), "%s", bad[i]);
}

Test(text, reals_are_finite) {
    double value = 0;
    cr_expect(text_to_real(text_of("2.5e1"), &value) && value == 25);
    cr_expect_not(text_to_real(text_of("nan"), &value));
    cr_expect_not(text_to_real(text_of("1e999"), &value));
}

Test(text, splits_at_a_whole_word_in_any_case) {
    Text before, after;
    cr_expect(text_split_at_word(text_of(" name revalue\tVALUE a  value b "), "value", &before, &after));
    expect_text(before, "name revalue");
    expect_text(after, "a  value b");
    cr_expect_not(text_split_at_word(text_of("name x "), "value", &before, &after));
    expect_text(before, "name x");
}

Test(text, messages_hold_no_control_characters) {
    Error error;
    error_set(&error, "bad \"%s\"", "a\nbestmove\033[2J");
    error_add_context(&error, "line %d", 3);
    cr_expect_str_eq(error.message, "line 3: bad \"a?bestmove?[2J\"");
}

Test(text, thousands_are_read_where_they_are_certain) {
    const struct {
        const char *field;
        double value, in_thousands;
    } cases[] = {
        {"2,340", 2.34, 2340},
        {"-12.500", -12.5, -12500},
        {"0,340", 0.34, 0.34},
        {"2,34", 2.34, 2.34},
        {"2 340", 2340, 2340},
        {"+2'340", 2340, 2340},
        {"2,340.5", 2340.5, 2340.5},
        {"2.340,5", 2340.5, 2340.5},
        {"1.000.000", 1e6, 1e6},
        {"2.340E+01", 23.4, 23.4},
        {"2340.125", 2340.125, 2340.125},
    };
    CsvNumber number;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_assert(csv_grouped_number(text_of(cases[i].field), &number), "%s", cases[i].field);
        cr_expect_float_eq(number.value, cases[i].value, 1e-9, "%s", cases[i].field);
        cr_expect_float_eq(csv_number_in_thousands(number), cases[i].in_thousands, 1e-9, "%s", cases[i].field);
    }
    const char *const bad[] = {"", "2,340,5", "2 34", "2,340x", "1-0"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_not(csv_grouped_number(text_of(bad[i]), &number), "%s", bad[i]);
}
