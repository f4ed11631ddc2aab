#include "base/clock.h"

#include <time.h>
#include <unistd.h>

static struct timespec read_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now;
}

Milliseconds clock_now(void) {
    const struct timespec now = read_clock();
    return (Milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

double clock_seconds(void) {
    const struct timespec now = read_clock();
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t clock_entropy(void) {
    return (uint64_t)time(NULL) << 32 ^ (uint64_t)read_clock().tv_nsec ^ (uint64_t)getpid() << 44;
}

void clock_sleep(Milliseconds duration) {
    const struct timespec span = {.tv_sec = duration / 1000, .tv_nsec = duration % 1000 * 1000000};
    nanosleep(&span, NULL);
}
