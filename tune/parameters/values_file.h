// The result of tuning a user's own parameters: a line of NAME VALUE for each.
#pragma once

#include "base/files/file_format.h"
#include "tune/parameters/parameter_space.h"

void values_file_write(Buffer *out, const ParameterSpace *space, const double point[]);

// Returning false ends the reading with that error, which then names the line.
typedef bool ValueVisitor(void *context, Text name, Text value, Error *error);
// It also takes a parameter file that gives each start, and visits those.
bool values_file_visit(const char *path, ValueVisitor *visit, void *context, Error *error);

// Changes the values that the file gives.
bool values_file_read(const char *path, const ParameterSpace *space, double point[], Error *error);

extern const FileFormat VALUES_FORMAT;
