#include "boards/chess/notation/languages.h"

#include "boards/chess/notation/letters.h"
#include "boards/chess/notation/notation.h"

const Language LANGUAGES[LANGUAGE_COUNT] = {
    {"English", {"N", "B", "R", "Q", "K"}},         {"German or Scandinavian", {"S", "L", "T", "D", "K"}},
    {"French", {"C", "F", "T", "D", "R"}},          {"Spanish or Italian", {"C", "A", "T", "D", "R"}},
    {"Portuguese", {"C", "B", "T", "D", "R"}},      {"Romanian", {"C", "N", "T", "D", "R"}},
    {"Dutch", {"P", "L", "T", "D", "K"}},           {"Polish", {"S", "G", "W", "H", "K"}},
    {"Czech or Slovak", {"J", "S", "V", "D", "K"}}, {"Hungarian", {"H", "F", "B", "V", "K"}},
    {"Finnish", {"R", "L", "T", "D", "K"}},         {"Estonian", {"R", "O", "V", "L", "K"}},
    {"Icelandic", {"R", "B", "H", "D", "K"}},       {"Turkish", {"A", "F", "K", "V", "Ş"}},
    {"Russian", {"К", "С", "Л", "Ф", "Кр"}},
};

// A move's text, cut round its piece letters. Either may be empty.
typedef struct {
    Text piece, squares, promotion;
} Parts;

// A capital, or a run of other scripts' letters.
static Text leading_letter(Text text) {
    size_t length = 0;
    while (length < text.length && !char_is_ascii(text.start[length])) length++;
    return text_first(text, length ? length : text.length && char_is_upper(text.start[0]));
}

static Parts split(Text move) {
    size_t end = move.length;
    while (end >= 2 && square_of_name(move.start + end - 2) == NO_SQUARE) end--;
    if (end < 2) return (Parts){text_first(move, 0), move, text_first(move, 0)};

    Parts parts = {.piece = leading_letter(text_first(move, end - 2))};
    parts.squares = text_after(text_first(move, end), parts.piece.length);
    Text rest = text_after(move, end);
    while (rest.length && char_is_one_of(rest.start[0], "=(/")) rest = text_after(rest, 1);
    const bool may_promote = move.start[end - 1] == '1' || move.start[end - 1] == '8';
    parts.promotion = text_first(rest, 0);
    if (!may_promote || !rest.length) return parts;
    // Marks such as "±" may follow any move, but a piece that moves is never promoted.
    if (char_is_letter(rest.start[0]))
        parts.promotion.length = 1;
    else if (!parts.piece.length && (unsigned char)rest.start[0] >> 1 == 0xd0 >> 1) // The lead bytes of Cyrillic.
        parts.promotion.length = text_utf8_length(rest);
    return parts;
}

static bool append_letter(const Language *language, Text letter, char **out) {
    if (!letter.length) return true;
    for (PieceType type = KNIGHT; type <= KING; type++) {
        if (!text_is(letter, language->letters[type - KNIGHT])) continue;
        *(*out)++ = type_letter(type);
        return true;
    }
    return false;
}

bool language_translate(const Language *language, Text move, TranslatedMove *english) {
    if (move.length >= sizeof english->text) return false;
    const Parts parts = split(move);
    *english = (TranslatedMove){0};
    char *out = english->text;
    if (!append_letter(language, parts.piece, &out)) return false;
    memcpy(out, parts.squares.start, parts.squares.length);
    out += parts.squares.length;
    return append_letter(language, parts.promotion, &out);
}

const Language *language_of_foreign_move(Text move) {
    TranslatedMove ignored;
    for (int i = ENGLISH; i < LANGUAGE_COUNT; i++)
        if (language_translate(&LANGUAGES[i], move, &ignored)) return i == ENGLISH ? NULL : &LANGUAGES[i];
    return NULL;
}

// English is read as loosely as `move_from_san` reads it, with capitals for files and P for a pawn.
bool language_read_move(const Language *language, const Board *board, Text word, Move *move, Error *error) {
    if (language == &LANGUAGES[ENGLISH]) return move_from_san(board, word, move, error);
    TranslatedMove english;
    return (language_translate(language, word, &english) && move_from_san(board, text_of(english.text), move, error)) ||
           FAIL(error, "\"%.*s\" is not a legal move in %s piece letters", TEXT_QUOTED(word), language->name);
}
