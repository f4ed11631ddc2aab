#include "boards/chess/result.h"

// Of two spellings that start alike, the longer comes first.
static const char *const SPELLINGS[][14] = {
    [RESULT_LOSS] = {"0-1", "0:1", "0–1", "0--1", "0 - 1", "0 : 1"},
    [RESULT_DRAW] = {"1/2-1/2", "1/2:1/2", "1/2–1/2", "1/2--1/2", "1/2 - 1/2", "1/2", "½-½", "½:½", "½–½", "½ - ½", "½",
                     "0.5-0.5", "0,5-0,5"},
    [RESULT_WIN] = {"1-0", "1:0", "1–0", "1--0", "1 - 0", "1 : 0"},
    [RESULT_UNKNOWN] = {"*"},
};

size_t result_parse_start(Text text, Result *result) {
    // Most texts are moves or move numbers, which this turns away at once.
    if (!text.length || char_is_letter(text.start[0]) || (text.start[0] >= '2' && text.start[0] <= '9')) return 0;
    for (Result each = RESULT_LOSS; each <= RESULT_UNKNOWN; each++)
        for (const char *const *spelling = SPELLINGS[each]; *spelling; spelling++) {
            size_t length = 0;
            while ((*spelling)[length] && length < text.length && (*spelling)[length] == text.start[length]) length++;
            if ((*spelling)[length]) continue;
            *result = each;
            return length;
        }
    return 0;
}

bool result_parse(Text text, Result *result) {
    Result found = RESULT_UNKNOWN;
    if (!text.length || result_parse_start(text, &found) != text.length) return false;
    *result = found;
    return true;
}

const char *result_name(Result result) { return SPELLINGS[result][0]; }
