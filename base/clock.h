// A monotonic clock.
#pragma once

#include <stdint.h>

typedef int64_t Milliseconds;

Milliseconds clock_now(void);
double clock_seconds(void);
void clock_sleep(Milliseconds duration);
