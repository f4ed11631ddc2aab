#include "coach/reasons/motif.h"

#include "boards/chess/movegen.h"
#include "coach/en_prise.h"
#include "coach/reasons/line_outcome.h"
#include "coach/words.h"

// The position after one of the winner's moves, with the piece that will fall and the piece that will take it.
typedef struct {
    const Board *board;
    Move move;
    Square victim, capturer;
    bool victim_stays; // Until it is taken.
} Threat;

// The next piece beyond `front` on the slider's line, if it is of the same colour as `front`. Otherwise NO_SQUARE.
static Square piece_behind(const Board *board, Square slider, Square front) {
    if (!set_has(sliders_of(board), slider) || !set_has(board_attacks_from(board, slider), front)) return NO_SQUARE;
    const Bitboard beyond =
        piece_attacks(piece_type(board->squares[slider]), slider, board_occupied(board) ^ square_set(front)) &
        ~board_attacks_from(board, slider) & board->by_color[piece_color(board->squares[front])];
    return beyond ? bits_lowest(beyond) : NO_SQUARE;
}

static bool is_worth_taking(const Board *board, Square attacker, Square target) {
    return worth_on(board, target) > worth_on(board, attacker) || is_loose(board, target);
}

// The most valuable piece of `among` that the attacker threatens to win, or NO_SQUARE.
static Square greatest_target(const Board *board, Square attacker, Bitboard among) {
    Square greatest = NO_SQUARE;
    FOR_EACH_SQUARE (target, board_attacks_from(board, attacker) & board->by_color[board->side] & among)
        if (is_worth_taking(board, attacker, target) &&
            (greatest == NO_SQUARE || worth_on(board, target) > worth_on(board, greatest)))
            greatest = target;
    return greatest;
}

static bool write_fork(Buffer *out, Threat threat) {
    const Board *board = threat.board;
    const Square mover = move_to(threat.move), victim = threat.victim;
    const Square other = greatest_target(board, mover, ~square_set(victim) & ~board->by_type[PAWN]);
    if (mover != threat.capturer || !threat.victim_stays || other == NO_SQUARE ||
        greatest_target(board, mover, square_set(victim)) == NO_SQUARE)
        return false;
    if (board->squares[other] == board->squares[victim])
        buffer_print(out, ": the %s forks two %ss", piece_word_on(board, mover), piece_word_on(board, victim));
    else
        buffer_print(out, ": the %s forks %s and %s", piece_word_on(board, mover), piece_word_on(board, other),
                     piece_word_on(board, victim));
    return true;
}

static bool write_skewer(Buffer *out, Threat threat) {
    const Board *board = threat.board;
    FOR_EACH_SQUARE (front, squares_between(threat.capturer, threat.victim) & board->by_color[board->side]) {
        if (!threat.victim_stays || piece_behind(board, threat.capturer, front) != threat.victim ||
            worth_on(board, front) < worth_on(board, threat.victim) || !is_worth_taking(board, threat.capturer, front))
            continue;
        buffer_print(out, ": the %s skewers %s and %s", piece_word_on(board, threat.capturer),
                     piece_word_on(board, front), piece_word_on(board, threat.victim));
        return true;
    }
    return false;
}

static bool write_discovery(Buffer *out, Threat threat) {
    const Board *board = threat.board;
    const Square mover = move_to(threat.move);
    if (board_checkers(board, board->side) & ~square_set(mover)) {
        buffer_print(out, ": the %s moves with a discovered check", piece_word_on(board, mover));
        return true;
    }
    if (mover == threat.capturer || !threat.victim_stays ||
        !set_has(board_attacks_from(board, threat.capturer), threat.victim) ||
        !set_has(squares_between(threat.capturer, threat.victim), move_from(threat.move)))
        return false;
    buffer_print(out, ": the %s's move uncovers the %s's attack on the %s", piece_word_on(board, mover),
                 piece_word_on(board, threat.capturer), piece_word_on(board, threat.victim));
    return true;
}

// The greater piece that would be lost if this one moved, or NO_SQUARE.
static Square pinned_to(const Board *board, Square square) {
    FOR_EACH_SQUARE (pinner, enemies_on(board, square)) {
        const Square behind = piece_behind(board, pinner, square);
        if (behind != NO_SQUARE && worth_on(board, behind) > worth_on(board, square) &&
            is_worth_taking(board, pinner, behind))
            return behind;
    }
    return NO_SQUARE;
}

// A pawn could seldom flee anyway.
static bool write_pin(Buffer *out, Threat threat) {
    const Board *board = threat.board;
    const Square behind = pinned_to(board, threat.victim);
    if (behind == NO_SQUARE || !threat.victim_stays || set_has(board->by_type[PAWN], threat.victim)) return false;
    buffer_print(out, ": the %s is pinned to the %s", placed_piece(board, threat.victim).text,
                 piece_word_on(board, behind));
    return true;
}

static bool write_trap(Buffer *out, Threat threat) {
    const Board *board = threat.board;
    if (set_has(board->by_type[PAWN], threat.victim) || board_checkers(board, board->side) ||
        !is_en_prise(board, threat.victim))
        return false;
    MoveList moves;
    movegen_legal(board, &moves);
    for (int i = 0; i < moves.count; i++)
        if (move_from(moves.moves[i]) == threat.victim && see_at_least(board, moves.moves[i], 0)) return false;
    buffer_print(out, ": the %s is trapped", placed_piece(board, threat.victim).text);
    return true;
}

// For a piece that can be taken at once.
static void write_missing_defence(Buffer *out, const Board *board, Square capturer, Square victim) {
    const Bitboard defenders =
        board_attackers(board, victim, board_occupied(board)) & board->by_color[opponent(board->side)];
    if (is_loose(board, victim)) {
        buffer_print(out, ": the %s is undefended", placed_piece(board, victim).text);
    } else if (bits_count(defenders) == 1) {
        const Square defender = bits_lowest(defenders), behind = pinned_to(board, defender);
        if (behind != NO_SQUARE && !(line_through(defender, behind) & (square_set(victim) | square_set(capturer))))
            buffer_print(out, ": its defender, the %s, is pinned to the %s", placed_piece(board, defender).text,
                         piece_word_on(board, behind));
    }
}

// The ply of the winner's capture that gains most, beyond what the moves next to it take on the same square. Or -1.
static int greatest_capture(const Board boards[], const Move moves[], int first, int plies) {
    int found = -1, most = 0;
    for (int ply = first; ply < plies; ply += 2) {
        int gain = move_kind(moves[ply]) == MOVE_EN_PASSANT ? 0 : see_value(board_victim(&boards[ply], moves[ply]));
        for (int next = ply - 1; next <= ply + 1; next += 2)
            if (next >= 0 && next < plies && move_to(moves[next]) == move_to(moves[ply]))
                gain -= see_value(board_victim(&boards[next], moves[next]));
        if (gain <= most) continue;
        most = gain;
        found = ply;
    }
    return found;
}

static Square square_before(Move move, Square square) { return move_to(move) == square ? move_from(move) : square; }

// It follows both pieces back from the capture, and names the latest tactic against the victim.
void motif_write(Buffer *out, const Board *start, const Move moves[], int plies, Color winner) {
    Board boards[MAX_OUTCOME_PLIES + 1] = {*start};
    plies = min_int(plies, MAX_OUTCOME_PLIES);
    for (int ply = 0; ply < plies; ply++) boards[ply + 1] = board_after(&boards[ply], moves[ply]);
    const int first = start->side != winner, capture = greatest_capture(boards, moves, first, plies);
    if (capture < 0) return;
    Threat threat = {.victim = move_to(moves[capture]), .capturer = move_from(moves[capture])};
    if (capture == first) write_missing_defence(out, &boards[first], threat.capturer, threat.victim);
    for (int ply = capture - 2; ply >= 0; ply -= 2) {
        if (move_kind(moves[ply]) == MOVE_CASTLING || move_kind(moves[ply + 1]) == MOVE_CASTLING) return;
        threat.board = &boards[ply + 1];
        threat.move = moves[ply];
        threat.victim = square_before(moves[ply + 1], threat.victim);
        threat.victim_stays = threat.victim == move_to(moves[capture]);
        if (write_fork(out, threat) || write_skewer(out, threat) || write_discovery(out, threat) ||
            write_pin(out, threat) || write_trap(out, threat))
            return;
        threat.capturer = square_before(moves[ply], threat.capturer);
    }
}
