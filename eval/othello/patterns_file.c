#include "eval/othello/patterns_file.h"

#include "base/files/file.h"
#include "base/hash.h"
#include "base/memory.h"

const FileFormat PATTERNS_FORMAT = {"enroque-patterns", 1, .description = "patterns file"};

static const size_t FILE_SIZE_LIMIT = 16 * MEBIBYTE;

Text othello_default_patterns(void);

OthelloPatterns patterns_of(const int8_t weights[PATTERN_WEIGHTS]) {
    return (OthelloPatterns){weights, hash_bytes(weights, PATTERN_WEIGHTS)};
}

bool patterns_load(OthelloPatterns *patterns, const char *path, Buffer *contents, Error *error) {
    BinaryReader body;
    if (path ? !binary_load_checksummed(path, &PATTERNS_FORMAT, FILE_SIZE_LIMIT, contents, &body, error)
             : !binary_verify_checksum(othello_default_patterns(), &PATTERNS_FORMAT, &body, error))
        return false;
    if (body.rest.length != PATTERN_WEIGHTS)
        return FAIL(error, "%s: the patterns file has %zu weights, not %d", path ? path : "built-in", body.rest.length,
                    PATTERN_WEIGHTS);
    *patterns = patterns_of((const int8_t *)body.rest.start);
    return true;
}

bool patterns_save(const OthelloPatterns *patterns, const char *path, Error *error) {
    Buffer contents = {0};
    binary_add_checksum(&contents, &PATTERNS_FORMAT, (Text){(const char *)patterns->weights, PATTERN_WEIGHTS});
    const bool saved = file_replace(path, &contents, error);
    buffer_free(&contents);
    return saved;
}
