#include "search/chess/syzygy/file.h"

#include "base/files/file.h"
#include "base/numbers.h"
#include "boards/chess/notation/letters.h"

// A file holds a compressed subtable for each side to move that it stores, and with pawns for each file from a to d
// that the leading pawn may stand on. Their headers come first, then their indices, then their blocks, then a checksum.
enum { MAGIC_SIZE = 4, ALIGNMENT = 64, CHECKSUM_SIZE = 16, INDEX_ENTRY_SIZE = 6, BLOCK_LENGTH_SIZE = 2 };
enum { PAWN_FILES = 4, PAWN_RANKS = 6, PAWN_SQUARES = 48, MAX_SUBTABLES = COLOR_COUNT * PAWN_FILES };
enum { STORES_BOTH_SIDES = 1 };                         // The file's flag.
enum { HAS_MAPS = 2, IS_WIDE = 16, IS_CONSTANT = 128 }; // A subtable's flags.
enum { MAPS_PER_SUBTABLE = 4, SYMBOL_SIZE = 3, MAX_BLOCK_BITS = 24, MAX_INDEX_BITS = 62 };

// A download that reserves the file's size leaves zeros where it has not been. To compute the checksum would take hours
// for a large set, but none of the published ones ends in this many zero bytes.
enum { ZEROED_END_SIZE = 2 };

// The ways to place the leading pieces, but for symmetry.
enum { KING_PAIRS = 462, UNIQUE_TRIPLES = 31332 };

static const struct {
    const char *suffix;
    uint32_t magic;
} KINDS[SYZYGY_KIND_COUNT] = {{".rtbw", 0x5d23e871}, {".rtbz", 0xa50c66d7}};

typedef struct {
    FILE *stream;
    int64_t offset;
    bool has_ended, is_nonsense;
} Reader;

typedef struct {
    int64_t flags, index_size, block_bytes;
} Subtable;

static SyzygyKind kind_of(const char *path) {
    const char *suffix = strrchr(path, '.');
    SyzygyKind kind = SYZYGY_WDL;
    while (kind < SYZYGY_KIND_COUNT && !(suffix && strcmp(suffix, KINDS[kind].suffix) == 0)) kind++;
    return kind;
}

bool syzygy_has_suffix(const char *path) { return kind_of(path) != SYZYGY_KIND_COUNT; }

static bool read_side(Text letters, int counts[KING]) {
    if (!text_starts_with(letters, "K")) return false;
    for (size_t i = 1; i < letters.length; i++) {
        const PieceType type = type_of_letter(letters.start[i]);
        if (type >= KING) return false;
        counts[type]++;
    }
    return true;
}

bool syzygy_read_name(const char *path, SyzygyFile *file, Error *error) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    *file = (SyzygyFile){.kind = kind_of(name)};
    if (file->kind != SYZYGY_KIND_COUNT) {
        Text black = {name, strlen(name) - strlen(KINDS[file->kind].suffix)};
        const Text white = text_next_field(&black, 'v');
        if (white.length + black.length <= MAX_TABLEBASE_PIECES && read_side(white, file->material.counts[WHITE]) &&
            read_side(black, file->material.counts[BLACK]))
            return true;
    }
    return FAIL(error, "%s: is not named as a Syzygy table of up to %d pieces", path, MAX_TABLEBASE_PIECES);
}

static int64_t binomial(int n, int k) { return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k; }

// The side with the fewest pawns leads, if it has any.
static int leading_pawns(const Material *material) {
    const int white = material->counts[WHITE][PAWN], black = material->counts[BLACK][PAWN];
    return white && black ? min_int(white, black) : white + black;
}

static int all_pawns(const Material *material) { return material->counts[WHITE][PAWN] + material->counts[BLACK][PAWN]; }

static int64_t pawn_placements(const Material *material, int file) {
    const int leading = leading_pawns(material);
    int64_t count = 0;
    // The first pawn is the one nearest to the edge, and then the lowest, which leaves its fellows fewer squares.
    for (int rank = 0; rank < PAWN_RANKS; rank++)
        count += binomial(PAWN_SQUARES - 1 - 2 * (file * PAWN_RANKS + rank), leading - 1);
    return count * binomial(PAWN_SQUARES - leading, all_pawns(material) - leading);
}

static int64_t position_count(const Material *material, int file) {
    const int pawns = all_pawns(material), empty = SQUARE_COUNT - pawns;
    int64_t count = 1;
    int left = empty - COLOR_COUNT;
    bool has_unique_piece = false;
    for (Color color = WHITE; color <= BLACK; color++) {
        for (PieceType type = KNIGHT; type < KING; type++) {
            count *= binomial(left, material->counts[color][type]);
            left -= material->counts[color][type];
            has_unique_piece |= material->counts[color][type] == 1;
        }
    }
    if (pawns) return pawn_placements(material, file) * empty * (empty - 1) * count;
    return has_unique_piece ? UNIQUE_TRIPLES * count / (empty - COLOR_COUNT) : KING_PAIRS * count;
}

// The bytes that tell how a subtable orders its pieces.
static int order_size(const Material *material) {
    int size = 1 + (leading_pawns(material) < all_pawns(material)) + COLOR_COUNT;
    for (PieceType type = PAWN; type < KING; type++)
        size += material->counts[WHITE][type] + material->counts[BLACK][type];
    return size;
}

// A little-endian number.
static int64_t take(Reader *reader, int size) {
    uint8_t bytes[sizeof(uint32_t)] = {0};
    if (fseeko(reader->stream, reader->offset, SEEK_SET) != 0 || fread(bytes, (size_t)size, 1, reader->stream) != 1)
        reader->has_ended = true;
    reader->offset += size;
    int64_t value = 0;
    while (size--) value = value << 8 | bytes[size];
    return value;
}

static void align(Reader *reader, int alignment) { reader->offset += -reader->offset & (alignment - 1); }

static Subtable read_subtable(Reader *reader, int64_t positions) {
    const int64_t flags = take(reader, 1), block_bits = take(reader, 1);
    if (flags & IS_CONSTANT) return (Subtable){.flags = flags};

    const int64_t index_bits = take(reader, 1), spare_blocks = take(reader, 1), blocks = take(reader, 4);
    const int64_t longest_code = take(reader, 1), shortest_code = take(reader, 1);
    if (block_bits > MAX_BLOCK_BITS || index_bits > MAX_INDEX_BITS || !shortest_code || shortest_code > longest_code) {
        reader->is_nonsense = true;
        return (Subtable){0};
    }
    reader->offset += 2 * (longest_code - shortest_code + 1);
    const int64_t symbols = take(reader, 2), index_entries = ((positions - 1) >> index_bits) + 1;
    reader->offset += SYMBOL_SIZE * symbols + symbols % 2;
    return (Subtable){flags, INDEX_ENTRY_SIZE * index_entries + BLOCK_LENGTH_SIZE * (blocks + spare_blocks),
                      blocks << block_bits};
}

static void skip_dtz_maps(Reader *reader, const Subtable subtables[], int count, SyzygyFile *file) {
    for (const Subtable *subtable = subtables; subtable < subtables + count; subtable++) {
        if (!(subtable->flags & HAS_MAPS)) continue;
        const int width = subtable->flags & IS_WIDE ? 2 : 1;
        file->has_wide_dtz |= width == 2;
        align(reader, width);
        for (int map = 0; map < MAPS_PER_SUBTABLE; map++) {
            const int64_t length = take(reader, width);
            reader->offset += width * length;
        }
    }
    align(reader, 2);
}

// Goes from after the magic number to the end of the last block.
static void skip_contents(Reader *reader, SyzygyFile *file) {
    const int sides = take(reader, 1) & STORES_BOTH_SIDES && file->kind == SYZYGY_WDL ? COLOR_COUNT : 1;
    const int files = all_pawns(&file->material) ? PAWN_FILES : 1, count = files * sides;
    reader->offset += files * order_size(&file->material);
    align(reader, 2);

    Subtable subtables[MAX_SUBTABLES];
    for (int i = 0; i < count; i++) subtables[i] = read_subtable(reader, position_count(&file->material, i / sides));
    if (file->kind == SYZYGY_DTZ) skip_dtz_maps(reader, subtables, count, file);
    for (int i = 0; i < count; i++) reader->offset += subtables[i].index_size;
    for (int i = 0; i < count; i++) {
        align(reader, ALIGNMENT);
        reader->offset += subtables[i].block_bytes;
    }
}

// Compressed data has no disk block of zeros, so a hole is a part that a download in pieces has skipped.
static bool has_unwritten_part(FILE *stream, int64_t size) {
    return take(&(Reader){.stream = stream, .offset = size - ZEROED_END_SIZE}, ZEROED_END_SIZE) == 0 ||
           file_has_hole(stream, size);
}

bool syzygy_read_header(const char *path, SyzygyFile *file, Error *error) {
    int64_t size = 0;
    Reader reader = {.stream = file_open_regular(path, &size, error)};
    if (!reader.stream) return false;
    file->is_opened = size % ALIGNMENT == CHECKSUM_SIZE;
    const bool is_table = take(&reader, MAGIC_SIZE) == KINDS[file->kind].magic;
    if (is_table) skip_contents(&reader, file);
    const bool is_unfinished = file->is_opened && has_unwritten_part(reader.stream, size);
    file_close(reader.stream);

    const bool is_short = reader.has_ended || (is_table && !reader.is_nonsense && size < reader.offset + CHECKSUM_SIZE);
    if (is_short) return FAIL(error, "%s: the table is cut short", path);
    if (is_unfinished) return FAIL(error, "%s: part of the table is zeros, as after an unfinished download", path);
    if (!is_table) return FAIL(error, "%s: is not a Syzygy table", path);
    return (file->is_opened && !reader.is_nonsense) || FAIL(error, "%s: the table is damaged", path);
}
