#include "base/printable.h"

#include <stdbool.h>

enum { DELETE = 0x7f, C1_LEAD = 0xc2, C1_FIRST = 0x80, C1_LAST = 0x9f };

void printable_mask(char *string, char mask) {
    for (; *string; string++) {
        const unsigned char byte = (unsigned char)string[0], next = (unsigned char)string[1];
        const bool is_c1 = byte == C1_LEAD && next >= C1_FIRST && next <= C1_LAST;
        if (is_c1) string[1] = mask;
        if (is_c1 || byte < ' ' || byte == DELETE) string[0] = mask;
    }
}
