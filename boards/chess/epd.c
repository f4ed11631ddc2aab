#include "boards/chess/epd.h"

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

bool epd_read(LineReader *lines, EpdVisitor *visit, void *context, Warnings warnings, EpdCounts *counts, Error *error) {
    *counts = (EpdCounts){0};
    Text line;
    LineStatus status;
    while ((status = lines_next(lines, &line, error)) == LINE_READ) {
        Epd epd = {.operations = text_trim(line), .line_number = lines->number};
        if (!epd.operations.length || epd.operations.start[0] == '#') continue;
        if (fen_read(&epd.operations, VARIANT_UNKNOWN, &epd.position, error) && visit(context, &epd, error)) {
            counts->read++;
        } else if (counts->skipped++ < MOST_WARNINGS) {
            lines_locate(lines, error);
            warn(warnings, error);
        }
    }
    return status == LINE_END && (counts->read > 0 || FAIL(error, "%s: no usable position", lines->name));
}
