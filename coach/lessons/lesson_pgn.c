#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/writer.h"
#include "coach/lessons/lesson.h"

static void write_exercise(Buffer *out, const Puzzle *puzzle, int number) {
    buffer_print(out, "[Event \"Exercise %d\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"%d\"]\n", number, number);
    buffer_print(out, "[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n");
    pgn_write_start(out, &puzzle->solution.start);
    if (!puzzle->is_own) pgn_write_tag(out, text_of("PuzzleId"), text_of(puzzle->id));
    buffer_print(out, "[PuzzleRating \"%d\"]\n", puzzle->rating);

    Buffer words = {0};
    buffer_print(&words, "{");
    puzzle_describe(&words, puzzle);
    for (size_t i = 1; i < words.size; i++)
        if (char_is_one_of(words.bytes[i], "{}")) words.bytes[i] = '_'; // In a puzzle's id.
    buffer_print(&words, ".} ");
    moves_write_san(&words, &puzzle->solution.start, puzzle->solution.moves, puzzle->solution.length);
    if (puzzle->themes) {
        buffer_print(&words, " {");
        themes_write_words(&words, puzzle->themes);
        buffer_print(&words, "}");
    }
    out->failed |= words.failed;
    pgn_write_moves(out, buffer_text(&words), RESULT_UNKNOWN);
    buffer_free(&words);
}

void lesson_write_pgn(Buffer *out, const PuzzleList *lesson) {
    for (int i = 0; i < lesson->count; i++) write_exercise(out, &lesson->puzzles[i], i + 1);
}
