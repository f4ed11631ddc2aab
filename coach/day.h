// A date in universal time.
#pragma once

#include <stdint.h>
#include <time.h>

enum { SECONDS_IN_A_DAY = 86400 };

typedef int32_t Day; // Since 1970.

static inline Day day_today(void) { return (Day)(time(NULL) / SECONDS_IN_A_DAY); }
