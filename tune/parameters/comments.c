#include "tune/parameters/comments.h"

#include "base/files/lines.h"
#include "search/tunables.h"

enum { MAX_FILE_BYTES = 16 << 20 };

bool comments_load_file(const char *path, Buffer *text, Error *error) {
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    lines.keeps_punctuation = true;
    LineStatus status = LINE_READ;
    for (Text line; text->size <= MAX_FILE_BYTES && (status = lines_next(&lines, &line, error)) == LINE_READ;)
        buffer_print(text, "%.*s\n", TEXT_WHOLE(line));
    lines_close(&lines);
    if (status == LINE_READ) return FAIL(error, "%s: it is larger than the limit of %d bytes", path, MAX_FILE_BYTES);
    return status == LINE_END && (!text->failed || FAIL(error, "out of memory"));
}

Text comment_of(Text line) {
    for (bool is_quoted = false; line.length && (is_quoted || line.start[0] != '#'); line = text_after(line, 1))
        is_quoted ^= line.start[0] == '"';
    return text_trim(line);
}

// Empty for a comment, and for a row of numbers that goes on from the line above.
static Text name_of(Text line) {
    if (text_starts_with(line, "\"")) {
        line = text_after(line, 1);
        return text_next_field(&line, '"');
    }
    const Text name = text_next_token(&line, ",;=");
    return text_starts_with(name, "#") || text_to_integer(name, &(int64_t){0}) ? text_of("") : name;
}

bool comments_follow_all_weights(Text weights) {
    while (weights.length) {
        const Text line = text_next_field(&weights, '\n'), name = name_of(line);
        if (name.length && !comment_of(line).length && !text_is(name, "enroque-weights") && !text_is(name, "end"))
            return false;
    }
    return true;
}

// Enroque's own comment goes when its weight does.
static bool is_meaning(Text name, Text comment) {
    const Parameter *parameter = parameters_find(&WEIGHT_TABLE, name);
    if (!parameter) parameter = parameters_find(&SEARCH_PARAMETER_TABLE, name);
    return parameter && text_is(text_trim(text_after(comment, 1)), parameter->meaning);
}

static bool has_comment(Text text, Text comment) {
    while (text.length)
        if (text_equals(comment_of(text_next_field(&text, '\n')), comment)) return true;
    return false;
}

static Text first_name(Text text) {
    Text name = text_of("");
    while (text.length && !name.length) name = name_of(text_next_field(&text, '\n'));
    return name;
}

// The offset of the name's line. A comment that precedes no name stays at the end, and one whose name is gone comes
// first.
static size_t find_line(Text text, Text name) {
    for (Text rest = text; name.length && rest.length;) {
        const Text line = text_next_field(&rest, '\n');
        if (text_equals(name_of(line), name)) return (size_t)(line.start - text.start);
    }
    return name.length ? 0 : text.length;
}

static void insert_comment(Buffer *text, Text comment, Text name, bool follows_name) {
    const Text old = buffer_text(text);
    size_t offset = find_line(old, name);
    Text rest = text_after(old, offset);
    const Text line = text_next_field(&rest, '\n');
    follows_name &= text_equals(name_of(line), name) && !comment_of(line).length;
    if (follows_name) offset += line.length;
    Buffer merged = {.failed = text->failed};
    buffer_print(&merged, follows_name ? "%.*s  %.*s%s" : "%.*s%.*s\n%s", TEXT_WHOLE(text_first(old, offset)),
                 TEXT_WHOLE(comment), old.start + offset);
    buffer_free(text);
    *text = merged;
}

void comments_merge(Buffer *out, Text result, Text earlier) {
    buffer_append(out, result.start, result.length);
    for (Text last_name = text_of(""); earlier.length;) {
        const Text line = text_next_field(&earlier, '\n'), comment = comment_of(line);
        if (name_of(line).length) last_name = name_of(line);
        const bool follows_name = comment.length < line.length;
        if (comment.length && !is_meaning(last_name, comment) && !has_comment(result, comment))
            insert_comment(out, comment, follows_name ? last_name : first_name(earlier), follows_name);
    }
}
