#include "boards/chess/pgn_main_line.h"

#include <stdlib.h>

#include "base/memory.h"
#include "boards/chess/languages.h"
#include "boards/chess/notation.h"

enum { ALL_FOREIGN = (1 << LANGUAGE_COUNT) - 1 - (1 << ENGLISH) };

// The best reading so far.
typedef struct {
    const MainLine *line;
    const Board *start;
    const Language *language;
    Move *moves;
    MainLineEnd *end;
} Reading;

void main_line_clear(MainLine *line) {
    buffer_clear(&line->words);
    line->count = 0;
}

void main_line_free(MainLine *line) {
    buffer_free(&line->words);
    free(line->moves);
}

bool main_line_add(MainLine *line, Text word, int64_t line_number, Error *error) {
    if (line->count == LONGEST_PGN_GAME)
        return FAIL(error, "the game is longer than the limit of %d plies", LONGEST_PGN_GAME);
    WrittenMove *moves = memory_grow(line->moves, &line->capacity, (size_t)line->count + 1, sizeof *moves);
    if (moves) line->moves = moves;
    buffer_append(&line->words, word.start, (size_t)text_quoted_length(word));
    if (!moves || line->words.failed) return FAIL(error, "out of memory");
    moves[line->count++] = (WrittenMove){line->words.size, line_number};
    return true;
}

static Text word_at(const MainLine *line, int ply) {
    const Text up_to_it = text_first(buffer_text(&line->words), line->moves[ply].end);
    return text_after(up_to_it, ply ? line->moves[ply - 1].end : 0);
}

// English is read as loosely as `move_from_san` reads it, with capitals for files and P for a pawn.
static bool read_move(const Language *language, const Board *board, Text word, Move *move, Error *error) {
    if (language == &LANGUAGES[ENGLISH]) return move_from_san(board, word, move, error);
    TranslatedMove english;
    return (language_translate(language, word, &english) && move_from_san(board, text_of(english.text), move, error)) ||
           FAIL(error, "\"%.*s\" is not a legal move in %s piece letters", TEXT_WHOLE(word), language->name);
}

// Stops at the first move that cannot be read.
static MainLineEnd play(const Reading *reading, const Language *language, Move moves[], Error *error) {
    MainLineEnd end = {.board = *reading->start};
    for (; end.count < reading->line->count; end.count++) {
        if (!read_move(language, &end.board, word_at(reading->line, end.count), &moves[end.count], error)) {
            end.error_line = reading->line->moves[end.count].line_number;
            break;
        }
        const Board before = end.board;
        board_play(&end.board, &before, moves[end.count]);
    }
    return end;
}

static bool is_whole(const Reading *reading) { return reading->end->count == reading->line->count; }

static bool has_foreign_letter(const Reading *reading) {
    for (int ply = 0; ply < reading->line->count; ply++) {
        const Text word = word_at(reading->line, ply);
        // In a move that reads as English, only a first letter that is a file's or a pawn's can be foreign.
        const char first = word.start[0];
        const bool may_be = ply >= reading->end->count || first == 'P' || (first >= 'A' && first <= 'H');
        if (may_be && language_of_foreign_move(word)) return true;
    }
    return false;
}

static bool check_same(const Reading *reading, const Language *other, const Move moves[], Error *error) {
    for (int ply = 0; ply < reading->line->count; ply++) {
        if (moves[ply] == reading->moves[ply]) continue;
        reading->end->error_line = reading->line->moves[ply].line_number;
        return FAIL(error, "\"%.*s\" is one move in %s piece letters, and another in %s",
                    TEXT_WHOLE(word_at(reading->line, ply)), reading->language->name, other->name);
    }
    return true;
}

// Keeps the reading that gets furthest, with its error, and gives the languages in which the whole game reads.
static bool try_languages(Reading *reading, LanguageSet tried, LanguageSet *fitting, Error *error) {
    for (; tried; tried &= tried - 1) {
        const Language *language = &LANGUAGES[bits_lowest(tried)];
        Move moves[LONGEST_PGN_GAME];
        Error problem = {""};
        const MainLineEnd end = play(reading, language, moves, &problem);
        if (end.count > reading->end->count) {
            reading->language = language;
            *reading->end = end;
            memcpy(reading->moves, moves, (size_t)end.count * sizeof *moves);
            *error = problem;
        }
        if (end.count < reading->line->count) continue;
        if (!check_same(reading, language, moves, error)) return false;
        *fitting |= 1U << bits_lowest(tried);
    }
    return is_whole(reading);
}

// A game of English letters alone is more likely wrong than foreign, so the other language is only named.
static bool suggest_language(const Reading *reading, Error *error) {
    for (const Language *language = &LANGUAGES[ENGLISH + 1]; language < LANGUAGES + LANGUAGE_COUNT; language++) {
        Move moves[LONGEST_PGN_GAME];
        Error cause;
        if (play(reading, language, moves, &cause).count < reading->line->count) continue;
        cause = *error;
        return FAIL(error, "%s, unless the piece letters are %s", cause.message, language->name);
    }
    return false;
}

bool main_line_read(MainLine *line, const Board *start, Move moves[], MainLineEnd *end, Error *error) {
    Reading reading = {line, start, &LANGUAGES[ENGLISH], moves, end};
    *end = play(&reading, reading.language, moves, error);
    LanguageSet fitting = 0;
    if (!has_foreign_letter(&reading))
        return try_languages(&reading, line->file_languages, &fitting, error) ||
               (!is_whole(&reading) && suggest_language(&reading, error));

    if (!try_languages(&reading, ALL_FOREIGN, &fitting, error)) return false;
    if (reading.language != &LANGUAGES[ENGLISH])
        line->file_languages = line->file_languages & fitting ? line->file_languages & fitting : fitting;
    return true;
}
