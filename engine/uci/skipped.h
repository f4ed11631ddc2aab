// The unknown words of a command. UCI asks that they be skipped; the user is told, since one may be a typo.
#pragma once

#include "base/error.h"
#include "base/text.h"

// A zeroed value holds no words.
typedef struct {
    Text first;
    size_t count;
} Skipped;

// Adds each word of the text.
void skipped_add(Skipped *skipped, Text words);
void skipped_report(const Skipped *skipped, Warnings notices);
