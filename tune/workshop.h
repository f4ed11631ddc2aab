// What every long job is given: threads to work with, and ways to tell the user and to be told to stop.
#pragma once

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

#include "base/pool.h"

typedef struct {
    Pool *pool;
    FILE *log; // For progress and notes. May be NULL.
    Warnings warnings;
    const atomic_bool *interrupted; // May be NULL.
} Workshop;

static inline bool workshop_interrupted(const Workshop *workshop) {
    return workshop->interrupted && *workshop->interrupted;
}

// Writes a line to the log.
void workshop_note(const Workshop *workshop, const char *format, ...) PRINTF_LIKE(2);
