#include "tests/support/support.h"

void expect_contains(const char *text, const char *wanted) {
    cr_expect(strstr(text, wanted), "expected \"%s\" in:\n%.2000s", wanted, text);
}

void expect_text(Text text, const char *wanted) {
    const bool same = text.length == strlen(wanted) && memcmp(text.start, wanted, text.length) == 0;
    cr_expect(same, "expected \"%s\", got \"%.*s\"", wanted, TEXT_WHOLE(text));
}

int count_occurrences(const char *text, const char *wanted) {
    int count = 0;
    for (; (text = strstr(text, wanted)); text++) count++;
    return count;
}

void expect_outcome(Outcome outcome, ExitStatus status, const char *wanted) {
    cr_expect_eq(outcome.status, status, "%s", outcome.err);
    expect_contains(status == STATUS_OK ? outcome.out : outcome.err, wanted);
}
