// The weights of a user's terms: as lines of "name MG EG", or as C arrays. Each term's two weights lie in a row.
#pragma once

#include "base/buffer.h"
#include "base/files/file_format.h"
#include "tune/data/trace_file.h"

// Sets the weights of the terms that the file names, and adds the terms that are new.
bool term_weights_read(TraceFile *file, const char *path, Error *error);

void term_weights_write(Buffer *out, const TraceFile *file, const double weights[]);

// A name such as "passed[3]" is an element of an array. It fails if two names would clash in C.
bool term_weights_write_c(Buffer *out, const TraceFile *file, const double weights[], bool as_integers, Error *error);

extern const FileFormat TERM_WEIGHTS_FORMAT, C_ARRAYS_FORMAT;
