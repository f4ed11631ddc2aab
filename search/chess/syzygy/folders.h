// Looks through the folders of Syzygy tables before Fathom does.
#pragma once

#include "base/buffer.h"
#include "search/chess/syzygy/file.h"

// A missing table is one that Fathom will not open. An unusable one it would open, but must not read.
typedef enum { SYZYGY_MISSING, SYZYGY_USABLE, SYZYGY_UNUSABLE } SyzygyStatus;

typedef struct {
    uint8_t statuses[MATERIAL_KEY_COUNT][SYZYGY_KIND_COUNT]; // Each is a SyzygyStatus.
    int usable_count;                                        // Of files.
    bool has_unusable_wdl;
} SyzygyCatalogue;

// Warns of each folder and file that is left out, and appends the list of folders that Fathom is to get.
void syzygy_scan(const char *folders, SyzygyCatalogue *catalogue, Buffer *accepted, Warnings warnings);
