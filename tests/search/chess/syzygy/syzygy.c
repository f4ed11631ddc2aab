#include <unistd.h>

#include "base/files/file.h"
#include "base/system.h"
#include "search/chess/syzygy/folders.h"
#include "tests/support/support.h"

// Made-up tables of a queen against the king. Each subtable has four blocks of 64 bytes, and eight index entries.
#define ORDER "\0\x66\x55\xee\0"
#define SUBTABLE(flags) flags "\6\14\0\4\0\0\0\1\1\0\0\1\0\0\xf0\xff\0"
#define WDL_HEADER "\x71\xe8\x23\x5d\1" ORDER SUBTABLE("\0") SUBTABLE("\0")
#define NARROW_HEADER "\xd7\x66\x0c\xa5\0" ORDER SUBTABLE("\2") "\1\5\0\0\0"
#define WIDE_HEADER "\xd7\x66\x0c\xa5\0" ORDER SUBTABLE("\x12") "\1\0\5\1\0\0\0\0\0\0"
enum { WDL_SIZE = 192 + 2 * 256 + 16, DTZ_SIZE = 128 + 256 + 16, CHECKSUM_ALIGNMENT = 64 };

static char WDL[WDL_SIZE] = WDL_HEADER, NARROW[DTZ_SIZE] = NARROW_HEADER, WIDE[DTZ_SIZE] = WIDE_HEADER;
static const Material QUEEN_UP = {.counts[WHITE][QUEEN] = 1}, QUEEN_DOWN = {.counts[BLACK][QUEEN] = 1};
static const Material ROOK_UP = {.counts[WHITE][ROOK] = 1};

static SyzygyCatalogue catalogue;
static Buffer accepted, warnings;

// Some published checksums end in one zero byte.
static void add_checksums(void) { WDL[WDL_SIZE - 2] = NARROW[DTZ_SIZE - 2] = WIDE[DTZ_SIZE - 2] = 1; }

TestSuite(syzygy, .init = add_checksums);

static void note(void *context, const Error *problem) { buffer_print(context, "%s\n", problem->message); }

static const char *folder(const char *name) {
    const char *path = scratch_path(name);
    cr_assert(file_make_folder(path, &(Error){0}));
    return path;
}

static void survey(const char *folders) {
    buffer_clear(&accepted);
    buffer_clear(&warnings);
    syzygy_scan(folders, &catalogue, &accepted, (Warnings){note, &warnings});
}

static SyzygyStatus listed_as(const Material *material, SyzygyKind kind) {
    return catalogue.statuses[material_key(material)][kind];
}

Test(syzygy, a_table_cut_anywhere_costs_that_table_alone) {
    const char *tables = folder("tables");
    scratch_bytes("tables/KQvK.rtbw", WDL, WDL_SIZE);
    for (size_t size = 0; size < WDL_SIZE; size += 16) {
        scratch_bytes("tables/KRvK.rtbw", WDL, size);
        survey(tables);
        expect_contains(buffer_text(&warnings).start, "KRvK.rtbw: the table is cut short");
        cr_expect_eq(catalogue.usable_count, 1);
        cr_expect_eq(listed_as(&QUEEN_UP, SYZYGY_WDL), SYZYGY_USABLE);
        cr_expect_eq(listed_as(&QUEEN_DOWN, SYZYGY_WDL), SYZYGY_USABLE);
        cr_expect_eq(listed_as(&ROOK_UP, SYZYGY_WDL),
                     size % CHECKSUM_ALIGNMENT == 16 ? SYZYGY_UNUSABLE : SYZYGY_MISSING);
    }
}

static void expect_unfinished(const char *tables) {
    survey(tables);
    expect_contains(buffer_text(&warnings).start, "KRvK.rtbw: part of the table is zeros");
    cr_expect_eq(listed_as(&QUEEN_UP, SYZYGY_WDL), SYZYGY_USABLE);
    cr_expect_eq(listed_as(&ROOK_UP, SYZYGY_WDL), SYZYGY_UNUSABLE);
}

Test(syzygy, a_table_that_ends_in_zeros_is_left_out) {
    const char *tables = folder("tables");
    scratch_bytes("tables/KQvK.rtbw", WDL, WDL_SIZE);
    for (size_t kept = 0; kept < WDL_SIZE - 1; kept += 26) {
        char bytes[WDL_SIZE] = {0};
        memcpy(bytes, WDL, kept);
        scratch_bytes("tables/KRvK.rtbw", bytes, WDL_SIZE);
        expect_unfinished(tables);
    }
}

Test(syzygy, a_table_with_a_hole_is_left_out) {
    const char *tables = folder("tables");
    scratch_bytes("tables/KQvK.rtbw", WDL, WDL_SIZE);
    FILE *file = fopen(scratch_bytes("tables/KRvK.rtbw", WDL, WDL_SIZE), "r+b");
    cr_assert(file && fseek(file, 1 << 23, SEEK_SET) == 0 && fwrite(WDL, WDL_SIZE, 1, file) == 1 && fflush(file) == 0);
    const bool shows_holes = lseek(fileno(file), 0, SEEK_HOLE) < 1 << 23;
    fclose(file);
    if (!shows_holes) cr_skip_test("this file system shows no holes");
    expect_unfinished(tables);
}

Test(syzygy, wide_distances_are_refused) {
    const char *tables = folder("tables");
    scratch_bytes("tables/KQvK.rtbz", WIDE, DTZ_SIZE);
    scratch_bytes("tables/KRvK.rtbz", NARROW, DTZ_SIZE);
    survey(tables);
    expect_contains(buffer_text(&warnings).start, "KQvK.rtbz: Fathom before October 2022 misreads");
    cr_expect_eq(listed_as(&QUEEN_UP, SYZYGY_DTZ), SYZYGY_UNUSABLE);
    cr_expect_eq(listed_as(&ROOK_UP, SYZYGY_DTZ), SYZYGY_USABLE);
}

Test(syzygy, a_good_copy_in_a_later_folder_is_taken) {
    char list[1024];
    snprintf(list, sizeof list, "%s%c%s", folder("first"), SYSTEM_PATH_LIST_SEPARATOR, folder("second"));
    scratch_bytes("first/KQvK.rtbw", WDL, WDL_SIZE - CHECKSUM_ALIGNMENT);
    scratch_bytes("first/KRvK.rtbw", WDL, WDL_SIZE);
    scratch_bytes("second/KQvK.rtbw", WDL, WDL_SIZE);
    survey(list);
    cr_expect(text_starts_with(buffer_text(&accepted), scratch_path("second")));
    cr_expect_eq(listed_as(&QUEEN_UP, SYZYGY_WDL), SYZYGY_USABLE);
    cr_expect_eq(listed_as(&ROOK_UP, SYZYGY_WDL), SYZYGY_USABLE);
}

Test(syzygy, other_files_are_named_for_what_they_are) {
    const char *tables = folder("tables");
    scratch_bytes("tables/KQvK.rtbw", NARROW, DTZ_SIZE);
    scratch_bytes("tables/KQvK (1).rtbw", WDL, WDL_SIZE);
    scratch_bytes("tables/KQQQvKQQQ.rtbw", WDL, WDL_SIZE);
    scratch_text("tables/checksums.txt", "");
    survey(tables);
    expect_contains(buffer_text(&warnings).start, "KQvK.rtbw: is not a Syzygy table");
    cr_expect_eq(count_occurrences(buffer_text(&warnings).start, "is not named as a Syzygy table"), 2);
    cr_expect_eq(count_occurrences(buffer_text(&warnings).start, "\n"), 3);
    cr_expect_eq(accepted.size, 0);
}
