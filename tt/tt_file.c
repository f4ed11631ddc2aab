#include "tt/tt_file.h"

#include "base/cli/output.h"
#include "base/files/binary.h"
#include "base/files/file.h"
#include "base/hash.h"
#include "base/numbers.h"

static const FileFormat FORMAT = {"enroque-table", 1, .description = "saved table"};

// A TT may fill most of the machine's memory, so it is copied in blocks, each with a checksum.
enum { WORD_SIZE = 8, BUCKET_SIZE = BUCKET_WORDS * WORD_SIZE, BLOCK_BUCKETS = 1024 };
enum { HEADER_SIZE = HEADING_SIZE + 3 * WORD_SIZE };

typedef struct {
    uint64_t fingerprint, bucket_count, age;
} Header;

// It matches no evaluation, so a TT with the scores of several is foreign to each.
static const uint64_t MIXED_FINGERPRINT = 0;

// Each checksum also depends on its block's number, so that blocks cannot change places.
static uint64_t checksum_of(Text block, uint64_t number) { return hash_bytes(block.start, block.length) + number; }

static void write_block(FILE *stream, Buffer *block, uint64_t number) {
    binary_put(block, checksum_of(buffer_text(block), number), WORD_SIZE);
    fwrite(buffer_text(block).start, 1, block->size, stream);
    block->size = 0;
}

bool tt_save(const TranspositionTable *tt, uint64_t fingerprint, const char *path, Error *error) {
    AtomicFile file;
    if (!output_check(path, &FORMAT, error) || !atomic_file_begin(&file, path, error)) return false;
    const Buckets *storage = &tt->storage;
    Buffer block = {0};
    binary_put_heading(&block, &FORMAT);
    binary_put(&block, tt->has_foreign_scores ? MIXED_FINGERPRINT : fingerprint, WORD_SIZE);
    binary_put(&block, storage->count, WORD_SIZE);
    binary_put(&block, tt->age, WORD_SIZE);
    write_block(file.stream, &block, 0);
    for (size_t first = 0; first < storage->count && !ferror(file.stream); first += BLOCK_BUCKETS) {
        for (size_t i = first; i < min_size(first + BLOCK_BUCKETS, storage->count); i++)
            for (int word = 0; word < BUCKET_WORDS; word++)
                binary_put(&block, bucket_load(&storage->buckets[i], word), WORD_SIZE);
        write_block(file.stream, &block, 1 + first / BLOCK_BUCKETS);
    }
    const bool is_whole = !block.failed;
    buffer_free(&block);
    if (!is_whole) atomic_file_discard(&file);
    return is_whole ? atomic_file_commit(&file, error) : FAIL(error, "%s: out of memory", path);
}

static bool check_block(Text read, size_t size, uint64_t number, Error *error) {
    if (read.length < size + WORD_SIZE) return FAIL(error, "the %s is cut short", FORMAT.description);
    return binary_take(&(BinaryReader){.rest = text_after(read, size)}, WORD_SIZE) ==
               checksum_of(text_first(read, size), number) ||
           FAIL(error, "the %s is damaged: a checksum does not match", FORMAT.description);
}

static bool read_header(FILE *file, Header *header, Error *error) {
    char bytes[HEADER_SIZE + WORD_SIZE];
    rewind(file);
    const Text read = {bytes, fread(bytes, 1, sizeof bytes, file)};
    if (!binary_check_heading(read, &FORMAT, error) || !check_block(read, HEADER_SIZE, 0, error)) return false;
    BinaryReader in = {.rest = text_after(read, HEADING_SIZE)};
    header->fingerprint = binary_take(&in, WORD_SIZE);
    header->bucket_count = binary_take(&in, WORD_SIZE);
    header->age = binary_take(&in, WORD_SIZE);
    return true;
}

// If `tt` is NULL, it only checks the buckets.
static bool read_buckets(FILE *file, const Header *header, TranspositionTable *tt, Error *error) {
    char bytes[BLOCK_BUCKETS * BUCKET_SIZE + WORD_SIZE];
    for (uint64_t first = 0; first < header->bucket_count; first += BLOCK_BUCKETS) {
        const size_t count = min_size(BLOCK_BUCKETS, header->bucket_count - first);
        BinaryReader in = {.rest = {bytes, fread(bytes, 1, count * BUCKET_SIZE + WORD_SIZE, file)}};
        if (!check_block(in.rest, count * BUCKET_SIZE, 1 + first / BLOCK_BUCKETS, error)) return false;
        for (size_t i = 0; tt && i < count; i++) {
            Bucket bucket;
            for (int word = 0; word < BUCKET_WORDS; word++) bucket_store(&bucket, word, binary_take(&in, WORD_SIZE));
            if (tt->has_foreign_scores) table_drop_evaluations(&bucket);
            tt_absorb(tt, &bucket, first + i, header->bucket_count, (uint8_t)header->age);
        }
    }
    return fgetc(file) == EOF || FAIL(error, "the %s is damaged: it goes on past its end", FORMAT.description);
}

static bool load(FILE *file, TranspositionTable *tt, Pool *pool, uint64_t fingerprint, Error *error) {
    Header header;
    if (!read_header(file, &header, error)) return false;
    if (!read_buckets(file, &header, NULL, error) || !read_header(file, &header, error)) return false;
    tt_clear(tt, pool);
    tt->has_foreign_scores = header.fingerprint != fingerprint;
    return read_buckets(file, &header, tt, error);
}

bool tt_load(TranspositionTable *tt, Pool *pool, uint64_t fingerprint, const char *path, Error *error) {
    int64_t size = 0;
    FILE *file = file_open_regular(path, &size, error);
    const bool loaded = file && (load(file, tt, pool, fingerprint, error) || FAIL_IN(error, "%s", path));
    file_close(file);
    return loaded;
}
