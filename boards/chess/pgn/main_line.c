#include "boards/chess/pgn/main_line.h"

#include <stdlib.h>

#include "base/memory.h"
#include "boards/chess/notation/languages.h"
#include "boards/chess/notation/notation.h"

enum { ALL_FOREIGN = (1 << LANGUAGE_COUNT) - 1 - (1 << ENGLISH) };

// The best reading so far.
typedef struct {
    const MainLine *line;
    const Board *start;
    const Language *language;
    Move *moves;
    MainLineEnd *end;
} ParseContext;

void main_line_clear(MainLine *line) {
    buffer_clear(&line->words);
    line->count = 0;
}

void main_line_free(MainLine *line) {
    buffer_free(&line->words);
    free(line->moves);
}

bool main_line_add(MainLine *line, Text word, int64_t line_number, Error *error) {
    if (line->count == MAX_PGN_PLIES)
        return FAIL(error, "the game is longer than the limit of %d plies", MAX_PGN_PLIES);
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

// Stops at the first move that cannot be read.
static MainLineEnd play(const ParseContext *parse, const Language *language, Move moves[], Error *error) {
    MainLineEnd end = {.board = *parse->start, .language = language};
    for (; end.count < parse->line->count; end.count++) {
        if (!language_read_move(language, &end.board, word_at(parse->line, end.count), &moves[end.count], error)) {
            end.error_line = parse->line->moves[end.count].line_number;
            break;
        }
        end.board = board_after(&end.board, moves[end.count]);
    }
    return end;
}

static bool is_whole(const ParseContext *parse) { return parse->end->count == parse->line->count; }

static bool has_foreign_letter(const ParseContext *parse) {
    for (int ply = 0; ply < parse->line->count; ply++) {
        const Text word = word_at(parse->line, ply);
        // In a move that reads as English, only a first letter that is a file's or a pawn's can be foreign.
        const char first = word.start[0];
        const bool may_be = ply >= parse->end->count || first == 'P' || (first >= 'A' && first <= 'H');
        if (may_be && language_of_foreign_move(word)) return true;
    }
    return false;
}

static bool check_same(const ParseContext *parse, const Language *other, const Move moves[], Error *error) {
    for (int ply = 0; ply < parse->line->count; ply++) {
        if (moves[ply] == parse->moves[ply]) continue;
        parse->end->error_line = parse->line->moves[ply].line_number;
        return FAIL(error, "\"%.*s\" is one move in %s piece letters, and another in %s",
                    TEXT_WHOLE(word_at(parse->line, ply)), parse->language->name, other->name);
    }
    return true;
}

// Keeps the reading that gets furthest, with its error, and gives the languages in which the whole game reads.
static bool try_languages(ParseContext *parse, LanguageSet tried, LanguageSet *fitting, Error *error) {
    for (; tried; tried &= tried - 1) {
        const Language *language = &LANGUAGES[bits_lowest(tried)];
        Move moves[MAX_PGN_PLIES];
        Error problem = {""};
        const MainLineEnd end = play(parse, language, moves, &problem);
        if (end.count > parse->end->count) {
            parse->language = language;
            *parse->end = end;
            memcpy(parse->moves, moves, (size_t)end.count * sizeof *moves);
            *error = problem;
        }
        if (end.count < parse->line->count) continue;
        if (!check_same(parse, language, moves, error)) return false;
        *fitting |= 1U << bits_lowest(tried);
    }
    return is_whole(parse);
}

// A game of English letters alone is more likely wrong than foreign, so the other language is only named.
static bool suggest_language(const ParseContext *parse, Error *error) {
    for (const Language *language = &LANGUAGES[ENGLISH + 1]; language < LANGUAGES + LANGUAGE_COUNT; language++) {
        Move moves[MAX_PGN_PLIES];
        Error cause;
        if (play(parse, language, moves, &cause).count < parse->line->count) continue;
        cause = *error;
        return FAIL(error, "%s, unless the piece letters are %s", cause.message, language->name);
    }
    return false;
}

bool main_line_read(MainLine *line, const Board *start, Move moves[], MainLineEnd *end, Error *error) {
    ParseContext parse = {line, start, &LANGUAGES[ENGLISH], moves, end};
    *end = play(&parse, parse.language, moves, error);
    LanguageSet fitting = 0;
    if (!has_foreign_letter(&parse))
        return try_languages(&parse, line->file_languages, &fitting, error) ||
               (!is_whole(&parse) && suggest_language(&parse, error));

    if (!try_languages(&parse, ALL_FOREIGN, &fitting, error)) return false;
    if (parse.language != &LANGUAGES[ENGLISH])
        line->file_languages = line->file_languages & fitting ? line->file_languages & fitting : fitting;
    return true;
}
