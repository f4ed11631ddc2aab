#include "boards/chess/notation/epd.h"

#include "base/numbers.h"

bool epd_next_operation(Text *operations, Text *opcode, Text *operand) {
    *opcode = text_next_token(operations, ";");
    size_t length = 0;
    for (bool quoted = false; length < operations->length && (quoted || operations->start[length] != ';'); length++)
        quoted ^= operations->start[length] == '"';
    *operand = text_unquoted(text_trim(text_first(*operations, length)));
    *operations = text_after(*operations, length);
    return opcode->length > 0;
}

bool epd_find(const Epd *epd, const char *opcode, Text *operand) {
    Text rest = epd->operations, found;
    while (epd_next_operation(&rest, &found, operand))
        if (text_is(found, opcode)) return true;
    return false;
}

bool epd_set_counter(Position *position, Text opcode, Text operand, Error *error) {
    const bool is_clock = text_is(opcode, "hmvc");
    if (!is_clock && !text_is(opcode, "fmvn")) return true;
    int64_t value = 0;
    if (!text_to_integer(operand, &value) || value < 0)
        return FAIL(error, "%.*s takes a count, not \"%.*s\"", TEXT_WHOLE(opcode), TEXT_QUOTED(operand));
    if (is_clock)
        position->halfmove_clock = (int32_t)min_int64(value, MAX_COUNTER);
    else
        position->move_number = (int32_t)clamp_int64(value, 1, MAX_COUNTER);
    return true;
}

bool epd_set_counters(Position *position, Text operations, Error *error) {
    for (Text opcode, operand; epd_next_operation(&operations, &opcode, &operand);)
        if (!epd_set_counter(position, opcode, operand, error)) return false;
    return true;
}

bool epd_parse(Text line, Epd *epd, Error *error) {
    epd->operations = line;
    return fen_read(&epd->operations, CASTLING_UNKNOWN, &epd->position, error) &&
           epd_set_counters(&epd->position, epd->operations, error);
}

// A spreadsheet wraps each cell that has quotes in more of them, doubles those, and pads short rows with commas.
static Text without_cell_quotes(Text line, Buffer *storage) {
    while (line.length && line.start[line.length - 1] == ',') line.length--;
    if (!text_contains(line, '"')) return line;
    buffer_clear(storage);
    bool in_cell = false, in_operand = false;
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] == '"') {
            const bool starts_cell = !in_cell && !in_operand && (i == 0 || line.start[i - 1] == ';');
            const bool is_doubled = in_cell && i + 1 < line.length && line.start[i + 1] == '"';
            if (starts_cell || (in_cell && !is_doubled)) {
                in_cell = starts_cell;
                continue;
            }
            i += is_doubled;
            in_operand = !in_operand;
        }
        buffer_append(storage, &line.start[i], 1);
    }
    return text_trim(buffer_text(storage));
}

static bool is_remark(Text line) {
    const Text first = text_next_token(&line, ",;");
    return !first.length || first.start[0] == '#';
}

bool epd_read(LineReader *lines, EpdVisitor *visit, void *context, Warnings warnings, EpdCounts *counts, Error *error) {
    *counts = (EpdCounts){0};
    Buffer storage = {0};
    Text line;
    LineStatus status;
    while ((status = lines_next(lines, &line, error)) == LINE_READ || status == LINE_TOO_LONG) {
        if (status == LINE_READ) {
            line = without_cell_quotes(text_trim(line), &storage);
            if (storage.failed) break;
            if (is_remark(line)) continue;
            Epd epd = {.line_number = lines->number};
            if (epd_parse(line, &epd, error) && visit(context, &epd, error)) {
                counts->read++;
                continue;
            }
            lines_locate(lines, error);
        }
        if (counts->skipped++ < MAX_WARNINGS) warn(warnings, error);
    }
    buffer_free(&storage);
    if (status == LINE_READ) return FAIL(error, "out of memory");
    return status == LINE_END && (counts->read > 0 || FAIL(error, "%s: no usable position", lines->name));
}
