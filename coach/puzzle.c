#include "coach/puzzle.h"

#include "boards/chess/fen.h"
#include "boards/chess/notation.h"

static const char *const SOURCES[] = {"file", "own", NULL};

void puzzle_set_id(Puzzle *puzzle, Text id) {
    size_t length = 0;
    for (size_t size = 1; id.length && length + size < sizeof puzzle->id; id = text_after(id, size)) {
        size = (size_t)max_int((int)text_utf8_length(id), 1);
        if (length + size >= sizeof puzzle->id) break;
        memcpy(puzzle->id + length, char_is_blank(id.start[0]) ? "_" : id.start, size);
        length += size;
    }
    if (!length) puzzle->id[length++] = '-';
    puzzle->id[length] = '\0';
}

bool puzzle_read_moves(Puzzle *puzzle, Text words, Error *error) {
    Combination *solution = &puzzle->solution;
    Board board = solution->start.board;
    solution->length = 0;
    for (Text word; solution->length < MAX_SOLUTION_PLIES && (word = text_next_word(&words)).length;) {
        const Board before = board;
        if (!move_from_uci(&before, word, &solution->moves[solution->length], error)) return false;
        board_play(&board, &before, solution->moves[solution->length++]);
    }
    if (!solution->length) return FAIL(error, "the solution has no move");
    if (solution->length % 2 == 0) solution->length--;
    return true;
}

static bool read_bounded(Text word, const char *name, int least, int most, int *value, Error *error) {
    int64_t number = 0;
    if (!text_to_integer(word, &number) || number < least || number > most)
        return FAIL(error, "the %s must be from %d to %d, not \"%.*s\"", name, least, most, TEXT_QUOTED(word));
    *value = (int)number;
    return true;
}

bool puzzle_read(Puzzle *puzzle, Text text, Error *error) {
    const int source = text_index(text_next_word(&text), SOURCES);
    if (source < 0) return FAIL(error, "an exercise starts with \"file\" or \"own\"");
    puzzle->is_own = source;
    puzzle_set_id(puzzle, text_next_word(&text));
    if (!read_bounded(text_next_word(&text), "rating", LOWEST_RATING, HIGHEST_RATING, &puzzle->rating, error) ||
        !read_bounded(text_next_word(&text), "popularity", -BEST_POPULARITY, BEST_POPULARITY, &puzzle->popularity,
                      error))
        return false;
    puzzle->themes = themes_parse(text_next_field(&text, ';'));
    return (fen_parse(text_next_field(&text, ';'), VARIANT_UNKNOWN, &puzzle->solution.start, error) ||
            FAIL_IN(error, "bad FEN")) &&
           puzzle_read_moves(puzzle, text, error);
}

void puzzle_write(Buffer *out, const Puzzle *puzzle) {
    buffer_print(out, "%s %s %d %d ", SOURCES[puzzle->is_own], puzzle->id, puzzle->rating, puzzle->popularity);
    themes_write(out, puzzle->themes, " ");
    buffer_print(out, "; %s;", fen_format(&puzzle->solution.start, FEN_X).text);
    for (int i = 0; i < puzzle->solution.length; i++)
        buffer_print(out, " %s", move_to_uci(puzzle->solution.moves[i], false).text);
}
