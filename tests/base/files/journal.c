#include "base/files/journal_scan.h"
#include "tests/support/support.h"

static const FileFormat FORMAT = {"enroque-test", 1, .description = "test file"};

typedef struct {
    Buffer records; // End to end.
    int warnings;
    bool succeeded;
    Error error;
} Scanned;

static bool collect(void *scanned, Text record, Error *error) {
    (void)error;
    buffer_append(&((Scanned *)scanned)->records, record.start, record.length);
    return true;
}

static void count_warning(void *scanned, const Error *problem) {
    (void)problem;
    ((Scanned *)scanned)->warnings++;
}

static void add_file(Buffer *bytes, const char *records) {
    binary_put_heading(bytes, &FORMAT);
    for (Text rest = text_of(records); rest.length;) journal_frame(bytes, text_next_word(&rest));
}

static void add_zeros(Buffer *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) binary_put(bytes, 0, 1);
}

// Frees the bytes.
static Scanned scan_bytes(Buffer *bytes, bool skips_damage) {
    Scanned scanned = {0};
    JournalScan scan = {&FORMAT, collect, &scanned, {count_warning, &scanned}, .skips_damage = skips_damage};
    scanned.succeeded = journal_scan(scratch_bytes("journal", bytes->bytes, bytes->size), &scan, &scanned.error);
    buffer_free(bytes);
    *bytes = (Buffer){0};
    return scanned;
}

static void expect_records(Scanned scanned, const char *records, int warnings) {
    cr_expect(scanned.succeeded, "%s", scanned.error.message);
    expect_text(buffer_text(&scanned.records), records);
    cr_expect_eq(scanned.warnings, warnings);
    buffer_free(&scanned.records);
}

static void expect_refusal(Scanned scanned, const char *cause) {
    cr_expect_not(scanned.succeeded);
    expect_contains(scanned.error.message, cause);
    buffer_free(&scanned.records);
}

Test(journal, joined_files_give_all_their_records) {
    Buffer bytes = {0};
    add_file(&bytes, "a b");
    add_file(&bytes, "");
    add_file(&bytes, "c");
    expect_records(scan_bytes(&bytes, false), "abc", 0);
}

Test(journal, an_unfinished_end_costs_only_its_record_whatever_follows) {
    enum { LAST_FRAME_SIZE = 15 };
    static const size_t ZEROS[] = {0, 1, 5, 300000};
    for (size_t lost = 0; lost < LAST_FRAME_SIZE; lost++)
        for (size_t variant = 0; variant < 2 * COUNT_OF(ZEROS); variant++) {
            const bool is_joined = variant % 2;
            Buffer bytes = {0};
            add_file(&bytes, "a b seventh");
            bytes.size -= lost;
            add_zeros(&bytes, ZEROS[variant / 2]);
            if (is_joined) add_file(&bytes, "z");
            char wanted[16];
            snprintf(wanted, sizeof wanted, "ab%s%s", lost ? "" : "seventh", is_joined ? "z" : "");
            expect_records(scan_bytes(&bytes, false), wanted, lost || ZEROS[variant / 2]);
        }
}

Test(journal, a_joined_heading_does_not_complete_a_record) {
    char record[16] = "";
    for (int i = 0; (char)(frame_checksum(text_of(record)) >> 24) != FORMAT.name[0]; i++)
        snprintf(record, sizeof record, "%d", i);
    Buffer bytes = {0};
    add_file(&bytes, record);
    bytes.size--;
    add_file(&bytes, "z");
    expect_records(scan_bytes(&bytes, false), "z", 1);
}

Test(journal, a_joined_file_may_be_cut_in_its_heading_but_not_be_newer) {
    Buffer bytes = {0};
    add_file(&bytes, "a");
    buffer_append(&bytes, FORMAT.name, 9);
    expect_records(scan_bytes(&bytes, false), "a", 1);
    add_file(&bytes, "a");
    binary_put_heading(&bytes, &(FileFormat){"enroque-test", 2, .description = ""});
    expect_refusal(scan_bytes(&bytes, false), "at byte 33: test file format 2 needs a newer Enroque");
}

Test(journal, damage_to_any_byte_is_refused_and_can_be_skipped) {
    enum { SECOND_FRAME = HEADING_SIZE + 9, FRAME_SIZE = 11 };
    for (size_t at = SECOND_FRAME; at < SECOND_FRAME + FRAME_SIZE; at++)
        for (int skips = 0; skips < 2; skips++) {
            Buffer bytes = {0};
            add_file(&bytes, "a bad c");
            bytes.bytes[at] ^= 0x10;
            if (skips)
                expect_records(scan_bytes(&bytes, true), "ac", 1);
            else
                expect_refusal(scan_bytes(&bytes, false), "damaged at byte 33");
        }
}

Test(journal, zeros_between_records_are_damage) {
    Buffer bytes = {0};
    add_file(&bytes, "a");
    add_zeros(&bytes, 512);
    journal_frame(&bytes, text_of("b"));
    expect_refusal(scan_bytes(&bytes, false), "damaged at byte 33");
}
