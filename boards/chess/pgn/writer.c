#include "boards/chess/pgn/writer.h"

#include "base/printable.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/pgn/tags.h"

enum { MAX_LINE_LENGTH = 79 };

static const char *const SEVEN_TAG_ROSTER[] = {"Event", "Site", "Date", "Round", "White", "Black", "Result", NULL};

void pgn_write_tag(Buffer *out, Text name, Text value) {
    buffer_print(out, "[%s", name.length && char_is_letter(name.start[0]) ? "" : "Tag");
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.start[i];
        buffer_append(out, char_is_alphanumeric(c) ? &c : "_", 1);
    }
    buffer_print(out, " \"");
    const size_t first = out->size;
    for (size_t i = 0; i < value.length; i++) {
        if (char_is_one_of(value.start[i], "\\\"")) buffer_print(out, "\\");
        buffer_append(out, &value.start[i], 1);
    }
    if (out->size > first) printable_mask(out->bytes + first, ' ');
    buffer_print(out, "\"]\n");
}

const char *pgn_unknown_value(const char *name) { return strcmp(name, "Date") == 0 ? "????.??.??" : "?"; }

bool pgn_is_roster_tag(Text name) { return text_index(name, SEVEN_TAG_ROSTER) >= 0; }

void pgn_write_roster(Buffer *out, Text tags, Result result) {
    for (const char *const *name = SEVEN_TAG_ROSTER; *name; name++) {
        const Text value = strcmp(*name, "Result") == 0 ? text_of(result_name(result)) : pgn_tags_find(tags, *name);
        pgn_write_tag(out, text_of(*name), value.length ? value : text_of(pgn_unknown_value(*name)));
    }
}

void pgn_write_start(Buffer *out, const Position *start) {
    const Fen fen = fen_format(start, FEN_X);
    if (!board_has_standard_castling(&start->board)) buffer_print(out, "[Variant \"Chess960\"]\n");
    if (strcmp(fen.text, START_FEN) != 0) buffer_print(out, "[SetUp \"1\"]\n[FEN \"%s\"]\n", fen.text);
}

static void write_word(Buffer *out, Text word, size_t *column) {
    // A line that starts with a percent sign is skipped, and one with a bracket may be taken for a tag.
    const bool breaks = *column + 1 + word.length > MAX_LINE_LENGTH && !char_is_one_of(word.start[0], "%[");
    buffer_print(out, "%c%.*s", breaks ? '\n' : ' ', TEXT_WHOLE(word));
    if (!out->failed) printable_mask(out->bytes + out->size - word.length, ' ');
    *column = (breaks ? 0 : *column + 1) + word.length;
}

// A command such as [%clk 0:05:00] stays on one line, where the simplest readers look for it.
static Text next_unbroken(Text *words) {
    Text word = text_next_word(words);
    if (text_starts_with(word, "[%") || text_starts_with(word, "{[%")) {
        const Text value = text_next_word(words);
        if (value.length) word.length = (size_t)(value.start - word.start) + value.length;
    }
    return word;
}

void pgn_write_moves(Buffer *out, Text words, Result result) {
    size_t column = MAX_LINE_LENGTH;
    for (Text word; (word = next_unbroken(&words)).length;) write_word(out, word, &column);
    write_word(out, text_of(result_name(result)), &column);
    buffer_print(out, "\n\n");
}

static bool starts_with_tag(const FileStart *start) {
    Text lines = start->lines, line = text_next_field(&lines, '\n');
    const Text name = text_next_field(&line, '"');
    return text_starts_with(name, "[") && !text_contains(name, ']') && text_contains(line, '"') &&
           text_contains(line, ']');
}

const FileFormat PGN_FORMAT = {.description = "PGN file", .matches = starts_with_tag};
