#include "base/files/lines.h"

#include <inttypes.h>

#include "base/files/compression.h"
#include "base/system.h"

void lines_open_text(LineReader *reader, const char *name, Text text) {
    *reader = (LineReader){.name = name, .limit = FILE_LINE_LIMIT};
    buffer_append(&reader->raw, text.start, text.length);
}

void lines_open_dialogue(LineReader *reader, FILE *stream, size_t limit) {
    *reader = (LineReader){.input.file = stream, .limit = limit, .encoding_known = true, .keeps_punctuation = true};
}

void lines_close(LineReader *reader) {
    input_close(&reader->input);
    buffer_free(&reader->raw);
    buffer_free(&reader->decoded);
    buffer_free(&reader->gathered);
    buffer_free(&reader->line);
}

static bool read_chunk(LineReader *reader) {
    const Text chunk = input_take_some(&reader->input);
    buffer_append(&reader->raw, chunk.start, chunk.length);
    reader->failed |= reader->raw.failed;
    return chunk.length && !reader->failed;
}

// Moves raw bytes to `unread`, keeping back any part of a UTF-16 character.
static void decode(LineReader *reader) {
    const Text raw = buffer_text(&reader->raw);
    size_t used = raw.length;
    buffer_clear(&reader->decoded);
    if (reader->encoding == ENCODING_BYTES)
        buffer_append(&reader->decoded, raw.start, raw.length);
    else
        used = encoding_decode_utf16(raw, reader->encoding, &reader->decoded);
    if (used < raw.length) memmove(reader->raw.bytes, raw.start + used, raw.length - used);
    reader->raw.size -= used;
    reader->unread = buffer_text(&reader->decoded);
    reader->failed |= reader->decoded.failed;
}

// Reads the start of the text, which shows its encoding.
static bool begin(LineReader *reader, Error *error) {
    if (reader->encoding_known) return true;
    while (reader->raw.size < INPUT_CHUNK_SIZE && read_chunk(reader)) continue;
    if (!input_check(&reader->input, error)) return false;
    if (!compression_check_absent(buffer_text(&reader->raw), error)) return FAIL_IN(error, "%s", reader->name);
    reader->encoding = encoding_detect(buffer_text(&reader->raw));
    reader->encoding_known = true;
    decode(reader);
    return true;
}

bool lines_open_input(LineReader *reader, const Input *input, Error *error) {
    *reader = (LineReader){.name = input->name, .input = *input, .limit = FILE_LINE_LIMIT};
    if (begin(reader, error)) return true;
    lines_close(reader);
    *reader = (LineReader){0};
    return false;
}

bool lines_open(LineReader *reader, const char *path, Error *error) {
    *reader = (LineReader){0};
    Input input;
    return input_open(&input, path, error) && lines_open_input(reader, &input, error);
}

static bool has_unread(LineReader *reader) {
    while (!reader->unread.length && read_chunk(reader)) decode(reader);
    return reader->unread.length > 0;
}

Text lines_preview(LineReader *reader) {
    return begin(reader, &(Error){0}) && has_unread(reader) ? reader->unread : text_of("");
}

// Takes unread text up to the next line ending, and says whether there was one.
static bool take_piece(LineReader *reader, Text *piece) {
    Text text = reader->unread;
    if (reader->after_carriage_return && text.start[0] == '\n') text = text_after(text, 1);
    size_t length = 0;
    while (length < text.length && text.start[length] != '\n' && text.start[length] != '\r') length++;

    const bool ended = length < text.length;
    reader->after_carriage_return = ended && text.start[length] == '\r';
    reader->unread = text_after(text, length + ended);
    *piece = text_first(text, length);
    return ended;
}

static LineStatus refuse_long_line(LineReader *reader, Error *error) {
    reader->number++;
    error_set(error, "the line is longer than the limit of %zu bytes", reader->limit);
    lines_locate(reader, error);
    return LINE_TOO_LONG;
}

// A dialogue comes from this machine, so what is not UTF-8 in it is in this machine's code page.
static void clean_line(LineReader *reader) {
    const Text raw = buffer_text(&reader->gathered);
    buffer_clear(&reader->line);
    if (!reader->name && !encoding_is_utf8(raw) && system_decode_code_page(raw, &reader->line)) return;
    encoding_clean(raw, &reader->line);
    if (!reader->keeps_punctuation) encoding_straighten(&reader->line);
}

LineStatus lines_next(LineReader *reader, Text *line, Error *error) {
    if (!begin(reader, error)) return LINE_FAILED;
    Text piece;
    while (reader->inside_long_line && has_unread(reader)) reader->inside_long_line = !take_piece(reader, &piece);

    buffer_clear(&reader->gathered);
    bool ended = false;
    while (!ended && has_unread(reader)) {
        ended = take_piece(reader, &piece);
        buffer_append(&reader->gathered, piece.start, piece.length);
        if (reader->gathered.size > reader->limit || reader->gathered.failed) {
            reader->inside_long_line = !ended;
            return refuse_long_line(reader, error);
        }
    }

    clean_line(reader);
    if (!input_check(&reader->input, error)) return LINE_FAILED;
    if (reader->failed || reader->line.failed)
        return FAIL_WITH(LINE_FAILED, error, "%s: out of memory", reader->name ? reader->name : "input");
    if (!ended && !reader->gathered.size) return LINE_END;
    reader->number++;
    *line = buffer_text(&reader->line);
    return LINE_READ;
}

bool lines_locate(const LineReader *reader, Error *error) {
    if (reader->name) error_add_context(error, "%s, line %" PRId64, reader->name, reader->number);
    return false;
}

bool lines_visit_file(const char *path, LineVisitor *visit, void *context, Error *error) {
    LineReader reader;
    if (!lines_open(&reader, path, error)) return false;
    Text line;
    LineStatus status = lines_next(&reader, &line, error);
    while (status == LINE_READ && visit(context, line, error)) status = lines_next(&reader, &line, error);
    if (status == LINE_READ) lines_locate(&reader, error);
    lines_close(&reader);
    return status == LINE_END;
}
