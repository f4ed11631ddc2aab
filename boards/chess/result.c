#include "boards/chess/result.h"

// Word processors turn the hyphen into an en dash, and the fraction into one character.
#define DASH "\xe2\x80\x93"
#define HALF "\xc2\xbd"

bool result_parse(Text text, Result *result) {
    static const char *const SPELLINGS[][8] = {
        [RESULT_LOSS] = {"0-1", "0:1", "0" DASH "1"},
        [RESULT_DRAW] = {"1/2-1/2", "1/2", "1/2:1/2", "1/2" DASH "1/2", HALF "-" HALF, HALF DASH HALF, "0.5-0.5"},
        [RESULT_WIN] = {"1-0", "1:0", "1" DASH "0"},
        [RESULT_UNKNOWN] = {"*"},
    };
    for (Result each = RESULT_LOSS; each <= RESULT_UNKNOWN; each++) {
        if (text_index(text, SPELLINGS[each]) < 0) continue;
        *result = each;
        return true;
    }
    return false;
}
