#include "coach/puzzle.h"

#include "base/printable.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"
#include "coach/words.h"

static const char *const SOURCES[] = {"file", "own", NULL};

// Copies as many whole characters as fit. Unwanted ones and control characters become `mask`.
static void copy_masked(char *out, size_t capacity, Text text, const char *unwanted, char mask) {
    size_t length = 0;
    for (size_t size = 1; text.length; text = text_after(text, size), length += size) {
        size = (size_t)max_int((int)text_utf8_length(text), 1);
        if (length + size >= capacity) break;
        const bool is_masked = char_is_one_of(text.start[0], unwanted) || !text.start[0];
        memcpy(out + length, is_masked ? &mask : text.start, size);
    }
    out[length] = '\0';
    printable_mask(out, mask);
}

void puzzle_set_id(Puzzle *puzzle, Text id) {
    copy_masked(puzzle->id, sizeof puzzle->id, id.length ? id : text_of("-"), " ", '_');
}

// It must fit a line of the profile, and a comment in a PGN.
void puzzle_set_origin(Puzzle *puzzle, Text origin) {
    copy_masked(puzzle->origin, sizeof puzzle->origin, origin, "{}", ' ');
}

void puzzle_describe(Buffer *out, const Puzzle *puzzle) {
    buffer_print(out, "%s to move, ", color_word(puzzle->solution.start.board.side));
    if (puzzle->is_own)
        buffer_print(out, "%s", puzzle->origin[0] ? puzzle->origin : "in one of your games");
    else
        buffer_print(out, "in puzzle %s", puzzle->id);
}

bool puzzle_read_moves(Puzzle *puzzle, Text words, Error *error) {
    Combination *solution = &puzzle->solution;
    Board board = solution->start.board;
    solution->length = 0;
    for (Text word; solution->length < MAX_SOLUTION_PLIES && (word = text_next_word(&words)).length;) {
        if (!move_from_uci(&board, word, &solution->moves[solution->length], error)) return false;
        board = board_after(&board, solution->moves[solution->length++]);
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

// Version 1 of the profile has none of this.
static bool read_history(Puzzle *puzzle, Text text, Error *error) {
    Text numbers = text_next_field(&text, ';');
    puzzle->showings = puzzle->due = 0;
    puzzle_set_origin(puzzle, text_trim(text));
    return !numbers.length ||
           (read_bounded(text_next_word(&numbers), "count of showings", 0, INT8_MAX, &puzzle->showings, error) &&
            read_bounded(text_trim(numbers), "day", 0, INT32_MAX, &puzzle->due, error));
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
    return (fen_parse(text_next_field(&text, ';'), CASTLING_UNKNOWN, &puzzle->solution.start, error) ||
            FAIL_IN(error, "bad FEN")) &&
           puzzle_read_moves(puzzle, text_next_field(&text, ';'), error) && read_history(puzzle, text, error);
}

void puzzle_write(Buffer *out, const Puzzle *puzzle) {
    buffer_print(out, "%s %s %d %d ", SOURCES[puzzle->is_own], puzzle->id, puzzle->rating, puzzle->popularity);
    themes_write_names(out, puzzle->themes);
    buffer_print(out, "; %s;", fen_format(&puzzle->solution.start, FEN_X).text);
    for (int i = 0; i < puzzle->solution.length; i++)
        buffer_print(out, " %s", move_to_uci(puzzle->solution.moves[i], false).text);
    if (puzzle->showings || puzzle->origin[0])
        buffer_print(out, "; %d %d; %s", puzzle->showings, puzzle->due, puzzle->origin);
}
