// Tables of named parameters, and the weights file that carries them (docs/formats.md).
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/files/file_format.h"

extern const FileFormat WEIGHTS_FORMAT;

typedef int16_t ParameterValue;

#define PARAMETER_VALUES_IN(bytes) ((int)(bytes) / (int)sizeof(ParameterValue))
// A Parameter's `first` and `count`, for a field of a struct of ParameterValues.
#define PARAMETER_PLACE(type, field)                                                                                   \
    PARAMETER_VALUES_IN(offsetof(type, field)), PARAMETER_VALUES_IN(sizeof(((type *)NULL)->field))

// A named run of values within a struct that holds nothing but ParameterValues.
typedef struct {
    const char *name, *meaning;
    int first, count;
    int width; // How many values in a row belong together, as a middlegame and an endgame weight do.
    ParameterValue min, max;
} Parameter;

typedef struct {
    const Parameter *parameters;
    int count;
    int value_count;
} ParameterTable;

// A table, and a struct of values that it describes.
typedef struct {
    const ParameterTable *table;
    void *values;
    bool *is_given;       // Unless NULL, reading marks there the first value of each parameter that the file gives.
    int given;            // Set by reading: how many of the table's parameters the file gave,
    uint64_t fingerprint; // and a hash of their names and values.
} ParameterSet;

// Whatever the case of the name; NULL if there is none.
const Parameter *parameters_find(const ParameterTable *table, Text name);

// Both change only the values that the file gives. They may have changed some when they fail, so give them copies.
bool parameters_read(const char *name, Text contents, ParameterSet sets[], int set_count, Error *error);
bool parameters_load(const char *path, ParameterSet sets[], int set_count, Error *error);

void parameters_write(Buffer *out, const ParameterSet sets[], int set_count);
