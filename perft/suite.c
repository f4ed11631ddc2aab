#include "perft/suite.h"

#include <stdlib.h>

static bool add_case(PerftSuite *suite, PerftCase added, Error *error) {
    PerftCase *cases = memory_grow(suite->cases, &suite->capacity, suite->count + 1, sizeof *cases);
    if (!cases) return FAIL(error, "out of memory");
    suite->cases = cases;
    cases[suite->count++] = added;
    return true;
}

static bool add_counts(PerftSuite *suite, const Epd *epd, Error *error) {
    bool any = false;
    Text rest = epd->operations, opcode, operand;
    while (epd_next_operation(&rest, &opcode, &operand)) {
        int64_t depth = 0, expected = 0;
        if (char_upper(opcode.start[0]) != 'D' || !text_to_integer(text_after(opcode, 1), &depth)) continue;
        if (depth < 0 || depth > MAX_PERFT_DEPTH) return FAIL(error, "a depth must be from 0 to %d", MAX_PERFT_DEPTH);
        if (!text_to_integer(operand, &expected) || expected < 0)
            return FAIL(error, "\"%.*s\" is not a count", TEXT_QUOTED(operand));
        any = true;
        const PerftCase added = {epd->position, epd->line_number, (int)depth, (uint64_t)expected};
        if (depth <= suite->max_depth && !add_case(suite, added, error)) return false;
    }
    return any || FAIL(error, "no count such as \";D1 20\" follows the position");
}

static bool add_line(void *context, const Epd *epd, Error *error) {
    PerftSuite *suite = context;
    const size_t before = suite->count;
    if (add_counts(suite, epd, error)) return true;
    suite->count = before;
    return false;
}

bool perft_suite_load(PerftSuite *suite, const char *path, int max_depth, Warnings warnings, Error *error) {
    *suite = (PerftSuite){.max_depth = max_depth};
    EpdCounts counts;
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    const bool read = epd_read(&lines, add_line, suite, warnings, &counts, error);
    lines_close(&lines);
    suite->skipped_lines = counts.skipped;
    return read;
}

void perft_suite_free(PerftSuite *suite) { free(suite->cases); }
