#include "coach/review/notes_json.h"

#include "boards/chess/pgn/movetext.h"
#include "coach/line.h"

// Deeper variations stay text, since no page could show them.
enum { MAX_NESTING = 16 };

typedef struct {
    Json *json;
    const Language *language;
} NotesWriter;

static char next_sign(Text *rest) {
    *rest = text_trim(*rest);
    return (char)(rest->length ? rest->start[0] : 0);
}

// Removes the variation with which the text starts, and gives what is within its brackets.
static Text take_variation(Text *rest) {
    const Text inside = text_after(*rest, 1);
    size_t length = 0;
    bool in_comment = false;
    for (int depth = 1; length < inside.length; length++) {
        const char sign = inside.start[length];
        in_comment = in_comment ? sign != '}' : sign == '{';
        depth += in_comment ? 0 : (sign == '(') - (sign == ')');
        if (depth == 0) break;
    }
    *rest = text_after(inside, min_size(length + 1, inside.length));
    return text_first(inside, length);
}

static void write_note(Json *json, const char *kind, Text text) {
    json_open_object(json, NULL);
    json_string(json, kind, text);
    json_close_object(json);
}

// A clock becomes a note of its own. Other commands are for programs.
static void write_comment(Json *json, Text comment) {
    Buffer words = {0};
    while (comment.length) {
        const size_t taken = text_starts_with(comment, "[%") && text_contains(comment, ']') ? 0 : 1;
        buffer_append(&words, comment.start, taken);
        comment = text_after(comment, taken);
        if (taken) continue;
        Text command = text_next_field(&comment, ']');
        if (text_is(text_next_word(&command), "[%clk")) write_note(json, "clock", text_trim(command));
    }
    if (text_trim(buffer_text(&words)).length) write_note(json, "comment", text_trim(buffer_text(&words)));
    json->text.failed |= words.failed;
    buffer_free(&words);
}

static Text without_signs(Text word) {
    while (movetext_take_last_glyph(&word)) continue;
    return word;
}

// Within a variation, signs such as "!?" are as the user wrote them.
static bool starts_with_note(Text *rest) {
    if (char_is_one_of(next_sign(rest), "${(")) return true;
    Text ahead = *rest;
    const Text word = text_next_token(&ahead, "{}()");
    return word.length && word.start == rest->start && !without_signs(word).length;
}

static void write_variation(NotesWriter writer, Text moves, Position position, int depth);

// Removes the annotations that come before the next word.
static void write_notes(NotesWriter writer, Text *rest, const Position *before, int depth) {
    if (!starts_with_note(rest)) return;
    json_open_array(writer.json, "notes");
    while (starts_with_note(rest)) {
        if (rest->start[0] == '{')
            write_comment(writer.json, text_after(text_next_field(rest, '}'), 1));
        else if (rest->start[0] != '(')
            write_note(writer.json, "mark", movetext_sign_of(text_next_token(rest, "{}()")));
        else if (depth == MAX_NESTING)
            write_note(writer.json, "comment", take_variation(rest));
        else
            write_variation(writer, take_variation(rest), *before, depth + 1);
    }
    json_close_array(writer.json);
}

// Removes the next move with its number, if it is a legal one.
static bool take_move(NotesWriter writer, Text *rest, const Board *board, Move *move) {
    Text ahead = *rest;
    MovetextToken token;
    do token = movetext_next(&ahead);
    while (token.kind == MOVETEXT_NUMBER);
    if (token.kind != MOVETEXT_MOVE) return false;
    Text word = token.text;
    word = without_signs(text_next_token(&word, "{}()"));
    Buffer storage = {0};
    const bool is_legal =
        word.length && language_read_move(writer.language, board, movetext_plain(word, &storage), move, &(Error){0});
    buffer_free(&storage);
    if (is_legal) *rest = text_after(*rest, (size_t)(word.start + word.length - rest->start));
    return is_legal;
}

// From a word that is no legal move on, the variation stays text.
static void write_variation(NotesWriter writer, Text moves, Position position, int depth) {
    Json *json = writer.json;
    json_open_object(json, NULL);
    write_notes(writer, &moves, &position, depth);
    json_open_array(json, "variation");
    for (Move move = NO_MOVE; take_move(writer, &moves, &position.board, &move);
         position = position_after(&position, move)) {
        json_open_object(json, NULL);
        move_write_json(json, &position, move);
        write_notes(writer, &moves, &position, depth);
        json_close_object(json);
    }
    json_close_array(json);
    if (next_sign(&moves)) json_string(json, "comment", moves);
    json_close_object(json);
}

void notes_write_json(Json *json, Text annotations, const Position *before, const Language *language) {
    write_notes((NotesWriter){json, language}, &annotations, before, 0);
}
