// What the name and the header of a Syzygy file tell. Fathom trusts both, and crashes on a file that belies them.
#pragma once

#include "base/error.h"
#include "search/chess/syzygy/material.h"

typedef enum { SYZYGY_WDL, SYZYGY_DTZ, SYZYGY_KIND_COUNT } SyzygyKind;

typedef struct {
    SyzygyKind kind;
    Material material;
    bool has_wide_dtz; // It maps its values to distances of 16 bits, as a few tables of seven pieces do.
    bool is_opened;    // By Fathom, which passes over a file only if it is unreadable or of an impossible size.
} SyzygyFile;

bool syzygy_has_suffix(const char *path);

// Starts `file` from a name such as KRvKN.rtbw.
bool syzygy_read_name(const char *path, SyzygyFile *file, Error *error);

// Fills in the rest, and fails unless the file is a table with all the bytes that its header promises. It reads only
// the header and the end, whatever the size.
bool syzygy_read_header(const char *path, SyzygyFile *file, Error *error);
