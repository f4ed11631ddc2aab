// One of a user's own parameters, as a file of any form declares it.
#pragma once

#include "tune/parameters/parameter_space.h"
#include "tune/uci/uci_engine.h"

enum { MAX_CHOICES = 64 };

// The numbers are NAN where the file leaves them out.
typedef struct {
    Text name;
    ParameterForm form;
    ValueType type;
    bool is_real;
    double min, max, start, step, rate;
    int choice_count; // Of a combo, whose `start` is an index.
    ShortText choices[MAX_CHOICES];
} Declaration;

static inline Declaration declaration_of(Text name, ParameterForm form) {
    return (Declaration){.name = name, .form = form, .min = NAN, .max = NAN, .start = NAN, .step = NAN, .rate = NAN};
}

bool declaration_add_choice(Declaration *declaration, Text choice, Error *error);

// Takes the type, the range and the start from a UCI option.
bool declaration_from_option(Declaration *declaration, const UciOption *option, Error *error);

// Adds it to the space. With an engine (which may be NULL), it must fit an option, which supplies what it leaves out.
// A value in the engine's settings overrides its start.
bool declaration_add_to(ParameterSpace *space, Declaration *declaration, const UciEngine *engine, Error *error);
