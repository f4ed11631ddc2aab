// The values being tuned: their names and ranges, and how they are written.
#pragma once

#include "optim/problem.h"
#include "search/games.h"
#include "tune/parameters/quoting.h"

enum { MAX_DIMENSIONS = 4096, STEPS_IN_A_RANGE = 16 };

typedef enum { OWNER_USER, OWNER_CHESS, OWNER_SEARCH, OWNER_NET, OWNER_OTHER_GAME } SlotOwner;
typedef enum { VALUE_NUMBER, VALUE_CHECK, VALUE_COMBO } ValueType;
typedef enum { FORM_OWN, FORM_OPENBENCH, FORM_WEATHER_FACTORY, FORM_UCI } ParameterForm;

// A check is an integer, and these are its values. NULL ends them.
extern const char *const CHECK_WORDS[];

// A combo is one-hot encoded, since its choices have no order: each has a dimension, and the greatest is taken.
static const Dimension CHOICE_DIMENSION = {DIMENSION_REAL, 0, 1, 0.4, .step = 0.25};
static const double CHOSEN_PREFERENCE = 0.6;

// What a dimension stands for.
typedef struct {
    ShortText name; // As in "material[2].end".
    SlotOwner owner;
    int offset; // Among the owner's values.

    ValueType type;
    int width;        // The dimensions that its parameter has in a row.
    ShortText choice; // In a combo.
    ParameterForm form;
    bool has_start; // Its declaration gives one.
} TunedParameter;

typedef struct {
    int size, capacity;
    Dimension *dimensions;
    TunedParameter *slots;
    const BoardGame *game;
    Buffer layout; // The file that declared it, with a NUL in place of each line's declaration.
} ParameterSpace;

// Empty. Free it whether or not this succeeds.
bool parameter_space_allocate(ParameterSpace *space, int capacity, Error *error);
void parameter_space_free(ParameterSpace *space);

bool parameter_space_add(ParameterSpace *space, const TunedParameter *slot, Dimension dimension, Error *error);

// A parameter's index is that of its first dimension. It is -1 if none has the name, in any case.
int parameter_space_find(const ParameterSpace *space, Text name);

void parameter_space_start(const ParameterSpace *space, double point[]);

// The squared distance from the start.
double parameter_space_distance(const ParameterSpace *space, const double point[]);

// How far a dimension is from its start, in steps, so that those of different scales can be compared.
static inline double parameter_space_movement(const ParameterSpace *space, int index, const double point[]) {
    return fabs(point[index] - space->dimensions[index].start) / space->dimensions[index].step;
}

// The dimension that moved most among those ranked after `last`, which is -1 at first. It is -1 at the end.
int parameter_space_next_by_movement(const ParameterSpace *space, const double point[], int last);

typedef struct {
    char text[32];
} NumberText;

// With the fewest digits that read back as the same number.
NumberText number_text(double number);

ShortText parameter_space_value(const ParameterSpace *space, int index, const double point[]);
bool parameter_space_set_named(const ParameterSpace *space, Text name, Text value, double point[], Error *error);
