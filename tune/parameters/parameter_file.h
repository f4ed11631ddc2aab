// The file in which users declare their own parameters, in any of the forms of docs/tuning.md.
#pragma once

#include "base/files/file_format.h"
#include "tune/parameters/declaration.h"

// The engine may be NULL. Free the space whether or not this succeeds.
bool parameter_file_read(ParameterSpace *space, const char *path, const UciEngine *engine, Warnings warnings,
                         Error *error);

// The same file, with the point's values as its starts.
void parameter_file_write(Buffer *out, const ParameterSpace *space, const double point[]);

// A file of all the engine's options that can be tuned.
void parameter_file_write_for(Buffer *out, const UciEngine *engine);

// weather-factory's JSON, for `parameter_file_read`.
bool weather_factory_read(ParameterSpace *space, Text json, const UciEngine *engine, int64_t *line_number,
                          Error *error);

extern const FileFormat PARAMETERS_FORMAT;
