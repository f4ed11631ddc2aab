#include "search/chess/skill/overlooked_moves.h"

#include "base/memory.h"
#include "base/random.h"
#include "boards/chess/movegen.h"
#include "boards/chess/see.h"

enum { MAX_FOLLOWED_PLIES = 12, MAX_EXCHANGE_PLIES = 6 };

// Difficulties. People consider their own next move far more carefully than any that follows.
static const double OF_RECAPTURE = 0.015, OF_MATE = 0.07, OF_CAPTURE = 0.3, OF_CHECK = 0.7, OF_QUIET_MOVE = 8;
static const double OF_FIRST_CAPTURE = 0.15, OF_FIRST_QUIET_MOVE = 0.03;
static const double FOR_EACH_SQUARE_CROSSED = 0.3, IF_BACKWARD = 2, FOR_EACH_PLY = 1;
// A move that is not seen at all is played only if no other is.
static const double UNSEEN_APPEAL = -4.0 * SCORE_INFINITE;

typedef struct {
    Evaluator evaluator;
    double overlook_rate;
    uint64_t seed;
    Board boards[MAX_FOLLOWED_PLIES + MAX_EXCHANGE_PLIES + 2]; // By ply.
} Viewer;

static double difficulty_of_kind(const Board *board, Move move, Square last_capture, int ply) {
    const Board after = board_after(board, move);
    const bool checks = board_checkers(&after, after.side);
    if (move_to(move) == last_capture) return OF_RECAPTURE;
    if (checks && !movegen_count(&after)) return OF_MATE;
    if (board_is_noisy(board, move)) return ply ? OF_CAPTURE : OF_FIRST_CAPTURE;
    // A check must be answered, so the answer is looked for.
    if (board_checkers(board, board->side)) return ply ? OF_CAPTURE : 0;
    return ply == 0 ? OF_FIRST_QUIET_MOVE : checks ? OF_CHECK : OF_QUIET_MOVE;
}

static bool sees(const Viewer *viewer, int ply, Move move, Square last_capture) {
    const Board *board = &viewer->boards[ply];
    const Square from = move_from(move), to = move_to(move);
    const bool is_backward = relative_rank(board->side, to) < relative_rank(board->side, from);
    const int crossed = move_kind(move) == MOVE_CASTLING ? 0 : bits_count(squares_between(from, to));
    const double difficulty = difficulty_of_kind(board, move, last_capture, ply) *
                              (1 + FOR_EACH_SQUARE_CROSSED * crossed) * (is_backward ? IF_BACKWARD : 1) *
                              (1 + FOR_EACH_PLY * max_int(ply - 1, 0));
    Random blind_spot = random_stream(viewer->seed, (uint64_t)move << 8 | board_moved_piece(board, move));
    return random_unit(&blind_spot) < exp(-viewer->overlook_rate * difficulty);
}

static void play(Viewer *viewer, int ply, Move move) {
    board_play(&viewer->boards[ply + 1], &viewer->boards[ply], move);
    evaluator_follow(&viewer->evaluator, ply + 1, move, &viewer->boards[ply + 1]);
}

// A quiescence search of the sound captures that the player sees.
static Score glance(Viewer *viewer, int ply, int last_ply, Square last_capture, Score alpha, Score beta) {
    const Board *board = &viewer->boards[ply];
    Score best = evaluator_score(&viewer->evaluator, ply);
    if (ply == last_ply || best >= beta) return best;
    const Threats threats = threats_find(board);
    Move moves[MAX_MOVES];
    const int count = movegen_noisy(board, &threats, moves);
    for (int i = 0; i < count && best < beta; i++) {
        if (!see_at_least(board, moves[i], 0) || !sees(viewer, ply, moves[i], last_capture)) continue;
        play(viewer, ply, moves[i]);
        best = max_int(best, -glance(viewer, ply + 1, last_ply, board_capture_square(board, moves[i]), -beta,
                                     -max_int(alpha, best)));
    }
    return best;
}

// The player follows the line up to its first unseen move, and judges the position there at a glance.
static double error_in(Viewer *viewer, const PvLine *line, Square last_capture) {
    for (int ply = 0; ply < min_int(line->pv.length, MAX_FOLLOWED_PLIES); ply++) {
        const Move move = line->pv.moves[ply];
        if (!sees(viewer, ply, move, last_capture)) {
            if (ply == 0) return UNSEEN_APPEAL;
            const Score seen =
                glance(viewer, ply, ply + MAX_EXCHANGE_PLIES, last_capture, -SCORE_INFINITE, SCORE_INFINITE);
            return (ply % 2 ? -seen : seen) - line->score;
        }
        last_capture = board_capture_square(&viewer->boards[ply], move);
        play(viewer, ply, move);
    }
    return 0;
}

// Without the memory for it, the player merely sees everything.
void add_overlooked_moves(const SearchRequest *request, const SearchResult *result, double overlook_rate, uint64_t seed,
                          double appeals[]) {
    Viewer *viewer = memory_allocate(sizeof *viewer);
    if (!viewer) return;
    viewer->overlook_rate = overlook_rate;
    viewer->seed = seed;
    viewer->boards[0] = request->game->position.board;
    evaluator_start(&viewer->evaluator, tunables_evaluation(request->tunables), viewer->boards);
    for (int i = 0; i < result->multi_pv; i++)
        appeals[i] += error_in(viewer, &result->lines[i], request->game->last_capture);
    memory_free(viewer);
}
