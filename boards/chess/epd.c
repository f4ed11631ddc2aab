#include "boards/chess/epd.h"

#include "base/numbers.h"

enum { LARGEST_COUNTER = 1000000 }; // As in a FEN.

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
        position->halfmove_clock = (int32_t)min_int64(value, LARGEST_COUNTER);
    else
        position->move_number = (int32_t)clamp_int64(value, 1, LARGEST_COUNTER);
    return true;
}

bool epd_set_counters(Position *position, Text operations, Error *error) {
    for (Text opcode, operand; epd_next_operation(&operations, &opcode, &operand);)
        if (!epd_set_counter(position, opcode, operand, error)) return false;
    return true;
}

bool epd_parse(Text line, Epd *epd, Error *error) {
    epd->operations = line;
    return fen_read(&epd->operations, VARIANT_UNKNOWN, &epd->position, error) &&
           epd_set_counters(&epd->position, epd->operations, error);
}

bool epd_read(LineReader *lines, EpdVisitor *visit, void *context, Warnings warnings, EpdCounts *counts, Error *error) {
    *counts = (EpdCounts){0};
    Text line;
    for (LineStatus status; (status = lines_next(lines, &line, error)) != LINE_END;) {
        if (status == LINE_FAILED) return false;
        if (status == LINE_READ) {
            line = text_trim(line);
            if (!line.length || line.start[0] == '#') continue;
            Epd epd = {.line_number = lines->number};
            if (epd_parse(line, &epd, error) && visit(context, &epd, error)) {
                counts->read++;
                continue;
            }
            lines_locate(lines, error);
        }
        if (counts->skipped++ < MOST_WARNINGS) warn(warnings, error);
    }
    return counts->read > 0 || FAIL(error, "%s: no usable position", lines->name);
}
