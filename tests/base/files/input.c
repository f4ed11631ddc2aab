#include "base/files/input.h"

#include "engine/terminal/saved_game.h"
#include "tests/support/tuning.h"

// pzstd puts one before each frame.
static const char SKIPPABLE_FRAME[] = {'P', '*', 'M', 0x18, 4, 0, 0, 0, 0, 0, 0, 0};

#ifdef WITH_ZSTD
#include <zstd.h>

#define CONVERT(...) RUN(&ENROQUE_TUNE, "data", "convert", __VA_ARGS__)

static void append_frame(Buffer *out, Text text) {
    const size_t capacity = ZSTD_compressBound(text.length);
    char *bytes = malloc(capacity);
    const size_t size = ZSTD_compress(bytes, capacity, text.start, text.length, 1);
    cr_assert_not(ZSTD_isError(size));
    buffer_append(out, bytes, size);
    free(bytes);
}

static const char *packed_copy(const char *path, size_t lost_bytes) {
    Buffer contents = contents_of(path), packed = {0};
    append_frame(&packed, buffer_text(&contents));
    const char *copy = scratch_bytes("packed", packed.bytes, packed.size - lost_bytes);
    buffer_free(&contents);
    buffer_free(&packed);
    return copy;
}

static bool read_all(Text packed, Buffer *out, Error *error) {
    Input input;
    buffer_clear(out);
    cr_assert(input_open(&input, scratch_bytes("packed", packed.start, packed.length), error));
    for (Text piece; (piece = input_take(&input, 1000)).length;) buffer_append(out, piece.start, piece.length);
    const bool is_whole = input_check(&input, error);
    input_close(&input);
    return is_whole;
}

Test(input, zstd_frames_are_unpacked_whole_or_the_cause_is_named) {
    Buffer text = {0}, packed = {0}, read = {0};
    for (uint32_t i = 0; i < 100000; i++) buffer_print(&text, "%u\n", i * 2654435761U);
    for (size_t half = 0; half < 2; half++) {
        buffer_append(&packed, SKIPPABLE_FRAME, sizeof SKIPPABLE_FRAME);
        append_frame(&packed, half ? text_after(buffer_text(&text), 500000) : text_first(buffer_text(&text), 500000));
    }
    Error error;
    cr_expect(read_all(buffer_text(&packed), &read, &error) && text_equals(buffer_text(&read), buffer_text(&text)));

    for (size_t size = 4; size < packed.size; size = 3 * size + 1) {
        cr_expect_not(read_all(text_first(buffer_text(&packed), size), &read, &error));
        expect_contains(error.message, "packed: the compressed file is cut short");
    }
    buffer_print(&packed, "no frame");
    cr_expect_not(read_all(buffer_text(&packed), &read, &error));
    expect_contains(error.message, "packed: zstd cannot unpack it");
    buffer_free(&text);
    buffer_free(&packed);
    buffer_free(&read);
}

Test(input, data_reads_alike_when_compressed) {
    const char *pgn = scratch_text("g.pgn", "1. e4 {+0.30/9} e5 {-0.25/9} 2. Nf3 {+0.20/9} 1-0\n");
    static const char *const NAMES[] = {"g.txt", "g.plain", "g.vf", "g.bf"};
    cr_expect_str_eq(CONVERT(packed_copy(pgn, 0)).out, CONVERT(pgn).out);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *path = scratch_path(NAMES[i]);
        expect_outcome(CONVERT(pgn, "--out", path), STATUS_OK, "wrote 3 ");
        cr_expect_str_eq(CONVERT(packed_copy(path, 0)).out, CONVERT(path).out);
        expect_outcome(CONVERT(packed_copy(path, 1)), STATUS_FAILED, "cut short");
    }
    expect_outcome(CONVERT(packed_copy(SHALLOW_GAMES, 0)), STATUS_FAILED, "unpack it first");
}

Test(input, a_compressed_file_is_not_written_over) {
    const char *pgn = scratch_text("g.pgn", "1. e4 {+0.30/9} 1-0\n"), *games = scratch_path("g.vf");
    CONVERT(pgn, "--out", games);
    expect_outcome(CONVERT(pgn, "--format", "viriformat", "--out", packed_copy(games, 0)), STATUS_FAILED,
                   "not a viriformat file");

    static SavedGame game = {.result = RESULT_UNKNOWN};
    Error error;
    game.start = position_of(START_FEN);
    cr_assert(saved_game_save(&game, 0, pgn, &error) && saved_game_load(&game, pgn, (Warnings){0}, &error));
    cr_expect(game.is_rewritable);
    cr_assert(saved_game_load(&game, packed_copy(pgn, 0), (Warnings){0}, &error));
    cr_expect_not(game.is_rewritable);
}

#else

Test(input, a_build_without_zstd_gives_advice) {
    const Text starts[] = {text_of("\x28\xb5\x2f\xfd\x04"), {SKIPPABLE_FRAME, sizeof SKIPPABLE_FRAME}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Input input;
        Error error;
        cr_expect_not(input_open(&input, scratch_bytes("packed", starts[i].start, starts[i].length), &error));
        expect_contains(error.message, "packed: it is compressed: unpack it first, with zstd -d");
    }
}

#endif
