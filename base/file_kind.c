#include "base/file_kind.h"

#include "base/binary.h"
#include "base/file.h"
#include "base/lines.h"

enum { SAMPLE_SIZE = 1 << 14, SLASHES_IN_A_FEN = 7 };

// Each of these is given a text from its first line that is neither blank nor a comment.

static bool is_weights(Text text) { return text_is(text_next_token(&text, ",;="), "enroque-weights"); }
static bool is_profile(Text text) { return text_is(text_next_word(&text), "enroque-profile"); }

static bool is_pgn(Text text) {
    Text line = text_next_field(&text, '\n');
    const Text name = text_next_field(&line, '"');
    return text_starts_with(name, "[") && !text_contains(name, ']') && text_contains(line, '"') &&
           text_contains(line, ']');
}

static bool is_positions(Text text) {
    Text row = text_next_field(&text, '\n');
    const Text fen = text_next_field(&row, '|'), score = text_next_field(&row, '|');
    int slashes = 0;
    for (size_t i = 0; i < fen.length; i++) slashes += fen.start[i] == '/';
    return slashes == SLASHES_IN_A_FEN && score.length && row.length && !text_contains(row, '|');
}

static bool is_page(Text text, const char *title) {
    if (!text_starts_with(text, "<!doctype html>")) return false;
    while (text.length)
        if (text_starts_with(text_next_field(&text, '<'), title)) return true;
    return false;
}

static bool is_report(Text text) { return is_page(text, "title>Enroque tuning report"); }
static bool is_review_page(Text text) { return is_page(text, "title>Enroque game review"); }

// Its lines start with the seconds, to three places, and a mark.
static bool is_log(Text text) {
    double seconds = 0;
    const Text time = text_next_word(&text), mark = text_next_word(&text);
    return text_to_real(time, &seconds) && time.length > 4 && time.start[time.length - 4] == '.' &&
           (text_is(mark, ">>") || text_is(mark, "<<"));
}

// A name or a value may be in quotes, and a comment may follow.
static bool is_value_line(Text line) {
    const bool has_quoted_name = text_starts_with(line, "\"");
    while (text_starts_with(line, "\"")) {
        line = text_after(line, 1);
        text_next_field(&line, '"');
    }
    if (!has_quoted_name) text_next_word(&line);
    const Text value = text_next_field(&(Text){line.start, line.length}, '#');
    line = text_trim(line);
    return text_to_real(value, &(double){0}) || text_is(value, "true") || text_is(value, "false") ||
           text_unquoted(value).length < value.length || text_unquoted(line).length < line.length;
}

static bool is_term_line(Text line) {
    text_next_word(&line);
    return text_to_real(text_next_word(&line), &(double){0}) && text_to_real(text_next_field(&line, '#'), &(double){0});
}

static bool all_lines(Text text, bool (*matches)(Text line)) {
    while (text.length)
        if (!matches(text_next_field(&text, '\n'))) return false;
    return true;
}

static bool is_values(Text text) { return all_lines(text, is_value_line); }
static bool is_term_weights(Text text) { return all_lines(text, is_term_line); }

static bool is_c_array_line(Text line) {
    return text_starts_with(line, "const ") || text_starts_with(line, "[") || text_is(line, "};");
}

static bool is_c_arrays(Text text) {
    return text_starts_with(text_next_field(&text, '\n'), "// Tuned weights: ") && all_lines(text, is_c_array_line);
}

static bool is_plain(Text text) {
    return text_starts_with(text_next_field(&text, '\n'), "fen ") && text_starts_with(text, "move ");
}

static bool is_number(Text text) { return text_to_integer(text_trim(text), &(int64_t){0}); }

typedef struct {
    const char *description;
    BinaryFormat format; // Its version is 0 for a text.
    bool (*matches_text)(Text text);
} KindSignature;

static const KindSignature SIGNATURES[] = {
    [FILE_EMPTY] = {.description = "an empty file"},
    [FILE_GAMES] = {"an Enroque games file", .format = {.name = "enroque-games", .version = 1}},
    [FILE_NET] = {"an Enroque net", .format = {.name = "enroque-net", .version = 4}},
    [FILE_TRAINING_CHECKPOINT] = {"an Enroque training checkpoint",
                                  .format = {.name = "enroque-training", .version = 2}},
    [FILE_TUNING_CHECKPOINT] = {"an Enroque tuning checkpoint", .format = {.name = "enroque-tuning", .version = 2}},
    [FILE_SAVED_TABLE] = {"a saved table", .format = {.name = "enroque-table", .version = 1}},
    [FILE_SPARRING_JOURNAL] = {"a sparring journal", .format = {.name = "enroque-sparring", .version = 1}},
    [FILE_WEIGHTS] = {"a weights file", .matches_text = is_weights},
    [FILE_PROFILE] = {"a coach profile", .matches_text = is_profile},
    [FILE_PGN] = {"a PGN file", .matches_text = is_pgn},
    [FILE_POSITIONS] = {"a text of labelled positions", .matches_text = is_positions},
    [FILE_REPORT] = {"a tuning report", .matches_text = is_report},
    [FILE_REVIEW_PAGE] = {"a game review's page", .matches_text = is_review_page},
    [FILE_LOG] = {"a log", .matches_text = is_log},
    [FILE_VALUES] = {"a list of parameter values", .matches_text = is_values},
    [FILE_NUMBER] = {"a lone number", .matches_text = is_number},
    [FILE_TERM_WEIGHTS] = {"a list of terms and their weights", .matches_text = is_term_weights},
    [FILE_C_ARRAYS] = {"tuned weights as C arrays", .matches_text = is_c_arrays},
    [FILE_PLAIN] = {"a .plain file", .matches_text = is_plain},
    [FILE_PARAMETERS] = {.description = "a parameter file"},
    [FILE_BULLETFORMAT] = {.description = "a bulletformat file"},
    [FILE_VIRIFORMAT] = {.description = "a viriformat file"},
    [FILE_OTHER_TEXT] = {.description = "a text file of another kind"},
    [FILE_OTHER_BINARY] = {.description = "a binary file of another kind"},
    [FILE_NEWER] = {.description = "a file that needs a newer Enroque"},
    [FILE_UNREADABLE] = {.description = "a file that cannot be read"},
};

const char *file_kind_description(FileKind kind) { return SIGNATURES[kind].description; }

// Appends the lines that are neither blank nor comments. False if all are blank.
static bool gather_lines(Text sample, Buffer *text) {
    LineReader lines;
    lines_open_text(&lines, "", sample);
    bool is_blank = true;
    for (Text line; lines_next(&lines, &line, &(Error){0}) == LINE_READ;) {
        line = text_trim(line);
        is_blank &= !line.length;
        if (line.length && !char_is_one_of(line.start[0], "#%;")) buffer_print(text, "%.*s\n", TEXT_WHOLE(line));
    }
    lines_close(&lines);
    return !is_blank;
}

static FileKind kind_of_text(Text text) {
    for (FileKind kind = 0; text.length && kind < COUNT_OF(SIGNATURES); kind++)
        if (SIGNATURES[kind].matches_text && SIGNATURES[kind].matches_text(text)) return kind;
    return FILE_OTHER_TEXT;
}

static FileKind kind_by_version(Text sample, FileKind kind) {
    return binary_version(sample) > SIGNATURES[kind].format.version ? FILE_NEWER : kind;
}

static bool has_control_bytes(Text sample) {
    for (size_t i = 0; i < sample.length; i++)
        if (char_is_blank(sample.start[i]) && !char_is_one_of(sample.start[i], " \t\r\n")) return true;
    return false;
}

static FileKind kind_of_sample(Text sample) {
    for (FileKind kind = 0; sample.length >= FORMAT_NAME_SIZE && kind < COUNT_OF(SIGNATURES); kind++)
        if (SIGNATURES[kind].format.version && binary_has_name(sample, &SIGNATURES[kind].format))
            return kind_by_version(sample, kind);

    const bool is_whole = sample.length < SAMPLE_SIZE, may_be_binary = has_control_bytes(sample);
    while (!is_whole && sample.length && sample.start[sample.length - 1] != '\n') sample.length--;
    Buffer text = {0};
    const bool is_blank = !gather_lines(sample, &text) && is_whole && !may_be_binary;
    const FileKind kind = is_blank ? FILE_EMPTY : kind_of_text(buffer_text(&text));
    buffer_free(&text);
    return kind == FILE_OTHER_TEXT && may_be_binary ? FILE_OTHER_BINARY : kind;
}

FileKind file_kind_of(const char *path) {
    if (!file_exists(path)) return FILE_EMPTY;
    FILE *file = file_open_regular(path, &(int64_t){0}, &(Error){0});
    if (!file) return FILE_UNREADABLE;
    char bytes[SAMPLE_SIZE];
    const Text sample = {bytes, fread(bytes, 1, sizeof bytes, file)};
    const FileKind kind = ferror(file) ? FILE_UNREADABLE : kind_of_sample(sample);
    file_close(file);
    return kind;
}
