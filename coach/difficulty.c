#include "coach/difficulty.h"

#include "boards/chess/movegen.h"
#include "coach/en_prise.h"
#include "coach/puzzle.h"

// People look at checks and captures first, and at moves that give material away or retreat last.
enum {
    PLAINEST = 650,
    FURTHER_MOVE = 230,
    QUIET_MOVE = 330,
    SACRIFICE = 260,
    RETREAT = 90,
    TEMPTING_MOVE = 18, // For each other check or capture.
    OTHER_MOVE = 3,
    NO_MATE = 200,
    MOST_COUNTED_MOVES = 4,
};

static bool is_forcing(const Board *board, Move move) {
    const Board after = board_after(board, move);
    return board_is_noisy(board, move) || board_checkers(&after, after.side);
}

static int difficulty_of_move(const Board *board, Move move) {
    const bool retreats = relative_rank(board->side, move_to(move)) < relative_rank(board->side, move_from(move));
    return QUIET_MOVE * !is_forcing(board, move) + SACRIFICE * !see_at_least(board, move, 0) + RETREAT * retreats;
}

static int difficulty_of_choice(const Board *board, Move right) {
    MoveList moves;
    movegen_legal(board, &moves);
    int sum = 0;
    for (int i = 0; i < moves.count; i++)
        if (moves.moves[i] != right) sum += is_forcing(board, moves.moves[i]) ? TEMPTING_MOVE : OTHER_MOVE;
    return sum;
}

// A later move is found with more of the line in view, so its own difficulty counts for less.
int difficulty_of(const Combination *solution) {
    Board board = solution->start.board;
    int rating = PLAINEST + difficulty_of_choice(&board, solution->moves[0]);
    for (int ply = 0; ply < solution->length; ply++) {
        if (ply % 2 == 0 && ply / 2 < MOST_COUNTED_MOVES)
            rating += FURTHER_MOVE * (ply > 0) + difficulty_of_move(&board, solution->moves[ply]) / (1 + ply / 2);
        board = board_after(&board, solution->moves[ply]);
    }
    return min_int(rating + NO_MATE * (movegen_count(&board) > 0), HIGHEST_RATING);
}
