#include "base/files/lines.h"
#include "tests/support/support.h"

#define BYTES(literal) ((Text){literal, sizeof(literal) - 1})

static void expect_lines(Text contents, const char *joined) {
    LineReader reader;
    Error error;
    cr_assert(lines_open(&reader, scratch_bytes("lines", contents.start, contents.length), &error));
    Buffer read = {0};
    Text line;
    for (LineStatus status; (status = lines_next(&reader, &line, &error)) != LINE_END;)
        buffer_print(&read, "%.*s|", TEXT_QUOTED(status == LINE_READ ? line : text_of("too long")));
    expect_text(buffer_text(&read), joined);
    buffer_free(&read);
    lines_close(&reader);
}

Test(lines, every_way_of_saving_reads_alike) {
    const Text saved[] = {
        BYTES("R\xc3\xa9ti\n\nb c\n"),
        BYTES("R\xc3\xa9ti\r\n\r\nb c"),
        BYTES("R\xc3\xa9ti\r\rb\xc2\xa0"
              "c\r"),
        BYTES("\xef\xbb\xbfR\xc3\xa9ti\0\n\nb c\n"),
        BYTES("R\xe9ti\n\nb c\n"),
        BYTES("\xff\xfeR\0\xe9\0t\0i\0\r\0\n\0\n\0b\0 \0c\0"),
        BYTES("\xfe\xff\0R\0\xe9\0t\0i\0\n\0\n\0b\0 \0c"),
    };
    for (size_t i = 0; i < COUNT_OF(saved); i++) expect_lines(saved[i], "R\xc3\xa9ti||b c|");
}

Test(lines, utf16_needs_no_mark_and_may_hold_pairs) {
    expect_lines(BYTES("a\0b\0\x3d\xd8\x00\xde\n\0"), "ab\xf0\x9f\x98\x80|");
}

Test(lines, reading_goes_on_after_a_line_past_the_limit) {
    Buffer contents = {0};
    buffer_print(&contents, "first\n%*s\nlast\n", 3 * (int)FILE_LINE_LIMIT, "x");
    expect_lines(buffer_text(&contents), "first|too long|last|");
    buffer_free(&contents);
}

Test(lines, a_folder_is_named_as_such) {
    LineReader reader;
    Error error;
    cr_expect_not(lines_open(&reader, scratch_path(""), &error));
    expect_contains(error.message, "is a folder");
}

Test(lines, a_compressed_file_is_named_as_such) {
    const struct {
        Text start;
        const char *tool;
    } cases[] = {
        {BYTES("\x1f\x8b\x08\0\0\0"), "gzip"},
        {BYTES("BZh91AY&SY\x01"), "bzip2"},
        {BYTES("\3757zXZ\0\0"), "xz"},
        {BYTES("PK\x03\x04\x14\0"), "save it as CSV"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        LineReader reader;
        Error error;
        cr_expect_not(
            lines_open(&reader, scratch_bytes("packed", cases[i].start.start, cases[i].start.length), &error));
        expect_contains(error.message, "packed: it is compressed");
        expect_contains(error.message, cases[i].tool);

        lines_open_text(&reader, "text", cases[i].start);
        cr_expect_eq(lines_next(&reader, &(Text){0}, &error), LINE_FAILED);
        expect_contains(error.message, "text: it is compressed");
        lines_close(&reader);
    }
    expect_lines(BYTES("BZh91,a puzzle's id\n"), "BZh91,a puzzle's id|");
}
