#include "tests/support/protocol.h"

Outcome converse_in_bytes(Text script) {
    const Outcome outcome = run_words(&ENROQUE, script, (const char *const[]){"--seed=1", NULL});
    cr_expect_eq(outcome.status, STATUS_OK);
    cr_expect_str_empty(outcome.err);
    return outcome;
}

Outcome converse(const char *script) { return converse_in_bytes(text_of(script)); }

Outcome converse_about(const char *format, ...) {
    Buffer script = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&script, format, arguments);
    va_end(arguments);
    const Outcome outcome = converse_in_bytes(buffer_text(&script));
    buffer_free(&script);
    return outcome;
}

void expect_reply(const char *script, const char *wanted) {
    const Outcome outcome = converse(script);
    expect_contains(outcome.out, wanted);
}

int64_t last_number_after(const char *text, const char *label) {
    const char *last = strstr(text, label);
    cr_assert_not_null(last, "no \"%s\" in:\n%s", label, text);
    for (const char *next; (next = strstr(last + 1, label));) last = next;
    return strtoll(last + strlen(label), NULL, 10);
}
