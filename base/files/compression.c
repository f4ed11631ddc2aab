#include "base/files/compression.h"

#include "base/files/file.h"

// pzstd starts with a skippable frame.
static const char ZSTD_FRAME[] = "\x28\xb5\x2f\xfd", ZSTD_SKIPPABLE_FRAME[] = "\x50\x2a\x4d\x18";

typedef struct {
    const char *signature; // A question mark stands for any byte.
    const char *advice;
} Compression;

static const Compression COMPRESSIONS[] = {
    {"\x1f\x8b\x08", "with gzip -d"},
    {ZSTD_FRAME, "with zstd -d"},
    {ZSTD_SKIPPABLE_FRAME, "with zstd -d"},
    {"BZh?1AY&SY", "with bzip2 -d"}, // Its first block's signature too, since text may start with BZh.
    {"\3757zXZ", "with xz -d"},
    {"\x04\x22\x4d\x18", "with lz4 -d"},
    {"7z\xbc\xaf\x27\x1c", "with 7z x"},
    {"Rar!\x1a\x07", "with unrar x"},
    {"PK\x03\x04", "with unzip; if it is a spreadsheet, save it as CSV"},
};

static bool has_signature(Text start, const char *signature) {
    for (size_t i = 0; signature[i]; i++)
        if (i == start.length || (signature[i] != '?' && signature[i] != start.start[i])) return false;
    return true;
}

bool compression_is_zstd(Text start) {
    return has_signature(start, ZSTD_FRAME) || has_signature(start, ZSTD_SKIPPABLE_FRAME);
}

bool compression_check_absent(Text start, Error *error) {
    for (const Compression *each = COMPRESSIONS; each < COMPRESSIONS + COUNT_OF(COMPRESSIONS); each++)
        if (has_signature(start, each->signature))
            return FAIL(error, "it is compressed: unpack it first, %s", each->advice);
    return true;
}

bool compression_check_file(const char *path, Error *error) {
    char start[MAX_COMPRESSION_SIGNATURE];
    return compression_check_absent(file_read_start(path, start, sizeof start), error) || FAIL_IN(error, "%s", path);
}
