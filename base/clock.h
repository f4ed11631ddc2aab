// A monotonic clock.
#pragma once

#include <stdint.h>

typedef int64_t Milliseconds;

Milliseconds clock_now(void);
double clock_seconds(void);

// A number that differs from run to run, also between processes that start together.
uint64_t clock_entropy(void);

void clock_sleep(Milliseconds duration);
