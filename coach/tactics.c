#include "coach/tactics.h"

#include "boards/chess/movegen.h"
#include "boards/chess/see.h"
#include "coach/en_prise.h"

enum { MIN_WINNINGS = 200, MAX_WINNING_LINE_PLIES = 7 };

// The boards before and after each move of the line.
typedef struct {
    Board boards[MAX_SOLUTION_PLIES + 1];
    const Move *moves;
    int length;
} Replay;

// The material that the solver wins over the first plies.
static int winnings(const Replay *replay, int plies) {
    int sum = 0;
    for (int ply = 0; ply < min_int(plies, replay->length); ply++)
        sum += (ply % 2 ? -1 : 1) * see_gain(&replay->boards[ply], replay->moves[ply]);
    return sum;
}

static bool takes_hanging_piece(const Replay *replay, int owed) {
    const Board *board = replay->boards;
    const int gain = see_value(board_victim(board, replay->moves[0]));
    return gain > see_value(PAWN) && gain > owed && is_loose(board, move_to(replay->moves[0])) &&
           winnings(replay, 3) >= winnings(replay, 1);
}

static bool forks(const Board *after, Square square) {
    if (piece_type(after->squares[square]) >= KING || is_en_prise(after, square)) return false;
    int targets = 0;
    FOR_EACH_SQUARE (target, board_attacks_from(after, square) & after->by_color[after->side] & ~after->by_type[PAWN])
        targets += worth_on(after, target) > worth_on(after, square) ||
                   (is_loose(after, target) && !set_has(board_attacks_from(after, target), square));
    return targets > 1;
}

static Bitboard ways_out(const Board *board, Square square) {
    const Bitboard attacks = board_attacks_from(board, square);
    if (piece_type(board->squares[square]) != PAWN) return attacks & ~board->by_color[board->side];
    return (attacks & board->by_color[opponent(board->side)]) |
           (shift_forward(board->side, square_set(square)) & ~board_occupied(board));
}

// A pin counts if it keeps the piece from a good capture, or from fleeing.
static bool exploits_pin(const Board *after) {
    FOR_EACH_SQUARE (pinned, checks_and_pins(after, after->side).pinned) {
        const Bitboard line = line_through(board_king(after, after->side), pinned);
        FOR_EACH_SQUARE (spared, board_attacks_from(after, pinned) & after->by_color[opponent(after->side)] & ~line &
                                     ~after->by_type[KING])
            if (worth_on(after, spared) > worth_on(after, pinned) || is_loose(after, spared)) return true;
        FOR_EACH_SQUARE (pinner, enemies_on(after, pinned) & line)
            if (worth_on(after, pinned) > worth_on(after, pinner) ||
                (is_loose(after, pinned) && !set_has(board_attacks_from(after, pinned), pinner) &&
                 ways_out(after, pinned) & ~line))
                return true;
    }
    return false;
}

// Whether the move at that ply captures over the square that the move `back` plies earlier left.
static bool captures_through(const Replay *replay, int ply, int back) {
    const Move move = replay->moves[ply];
    return ply >= 2 && board_victim(&replay->boards[ply], move) != NO_PIECE_TYPE &&
           move_to(replay->moves[ply - 1]) != move_to(move) &&
           set_has(squares_between(move_from(move), move_to(move)), move_from(replay->moves[ply - back]));
}

static bool is_mate(const Board *board) { return board_checkers(board, board->side) && !movegen_count(board); }

static bool skewers(const Replay *replay, int ply) {
    const Board *board = &replay->boards[ply];
    const Square prey = move_to(replay->moves[ply]);
    return captures_through(replay, ply, 1) && !is_mate(board + 1) && board->squares[prey] != NO_PIECE &&
           worth_on(board - 1, move_from(replay->moves[ply - 1])) > worth_on(board, prey) && is_en_prise(board, prey);
}

static bool discovers(const Replay *replay, int ply) {
    const Board *after = &replay->boards[ply + 1];
    const Move move = replay->moves[ply];
    if (move_kind(move) != MOVE_CASTLING && board_checkers(after, after->side) & ~square_set(move_to(move)))
        return true;
    return captures_through(replay, ply, 2) && move_to(replay->moves[ply - 2]) != move_from(move) &&
           move_to(replay->moves[ply - 2]) != move_to(move) && move_kind(replay->moves[ply - 2]) != MOVE_CASTLING;
}

// The king's own pieces, and nothing else, keep it on its rank.
static bool is_back_rank_mate(const Board *board) {
    const Square king = board_king(board, board->side);
    const Bitboard rank = relative_rank_set(board->side, RANK_1);
    if (!set_has(rank, king) || !(board_checkers(board, board->side) & rank)) return false;
    FOR_EACH_SQUARE (square, king_attacks(king) & ~rank)
        if (!set_has(board->by_color[board->side], square) || enemies_on(board, square)) return false;
    return true;
}

static void start_replay(Replay *replay, const Board *start, const Move moves[], int length) {
    replay->boards[0] = *start;
    replay->moves = moves;
    replay->length = length;
    for (int ply = 0; ply < length; ply++) board_play(&replay->boards[ply + 1], &replay->boards[ply], moves[ply]);
}

Themes tactics_detect(const Combination *combination, int owed) {
    Themes themes = themes_of_stage(&combination->start);
    if (!combination->length) return themes;
    Replay replay;
    start_replay(&replay, &combination->start.board, combination->moves, combination->length);
    if (takes_hanging_piece(&replay, owed)) themes |= theme_set(THEME_HANGING_PIECE);
    for (int ply = 0; ply < replay.length; ply += 2) {
        const Board *after = &replay.boards[ply + 1];
        if (ply + 1 < replay.length && forks(after, move_to(replay.moves[ply]))) themes |= theme_set(THEME_FORK);
        if (exploits_pin(after)) themes |= theme_set(THEME_PIN);
        if (skewers(&replay, ply)) themes |= theme_set(THEME_SKEWER);
        if (discovers(&replay, ply)) themes |= theme_set(THEME_DISCOVERED_ATTACK);
        if (move_promotes(replay.moves[ply])) themes |= theme_set(THEME_PROMOTION);
    }
    const Board *last = &replay.boards[replay.length];
    if (!is_mate(last)) return themes;
    return themes | theme_set((Theme)min_int(THEME_MATE_IN_1 + replay.length / 2, THEME_MATE_IN_5)) |
           (is_back_rank_mate(last) ? theme_set(THEME_BACK_RANK_MATE) : 0);
}

int tactics_owed(const Board *before, Move last, Move reply) {
    return last != NO_MOVE && move_to(last) == move_to(reply) ? see_value(board_victim(before, last)) : 0;
}

// A material gain counts only if it survives the next reply and the answer to that.
static int winning_length(const Replay *replay, int owed) {
    for (int plies = 1; plies <= min_int(replay->length, MAX_WINNING_LINE_PLIES); plies += 2) {
        const int kept = min_int(winnings(replay, plies), winnings(replay, plies + 2));
        if (min_int(kept, winnings(replay, replay->length)) - owed >= MIN_WINNINGS) return plies;
    }
    return 0;
}

Combination combination_from(const Position *start, const PvLine *line, int owed) {
    Combination combination = {.start = *start};
    Replay replay;
    start_replay(&replay, &start->board, line->pv.moves, min_int(line->pv.length, MAX_SOLUTION_PLIES));
    combination.length =
        replay.length % 2 && is_mate(&replay.boards[replay.length]) ? replay.length : winning_length(&replay, owed);
    memcpy(combination.moves, line->pv.moves, (size_t)combination.length * sizeof(Move));
    return combination;
}

Themes tactics_in_line(const Position *start, const PvLine *line, const Board *earlier, Move last,
                       Combination *tactic) {
    const int owed = line->pv.length ? tactics_owed(earlier, last, line->pv.moves[0]) : 0;
    *tactic = combination_from(start, line, owed);
    return tactics_detect(tactic, owed) & TACTICS;
}
