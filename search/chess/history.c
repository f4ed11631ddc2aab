#include "search/chess/history.h"

enum { CORRECTION_LIMIT = 1024, MAX_CORRECTION_STEP = CORRECTION_LIMIT / 4, ERROR_PER_STEP = 6 };
enum { CONTINUATION_SUM_LIMIT = HISTORY_LIMIT * 3 / 2 };

// History gravity. The nearer a value is to its limit, the less a bonus moves it that way, so it never passes the
// limit.
static inline void history_apply_gravity(HistoryValue *value, int bonus, int limit) {
    *value = (HistoryValue)(*value + bonus - *value * abs(bonus) / limit);
}

void history_update_butterfly(Histories *histories, const SearchStack *stack, Move move, int bonus) {
    history_apply_gravity(history_quiet_entry(histories, stack, move), bonus, HISTORY_LIMIT);
}

static inline void update_continuation(const SearchStack *earlier, Piece piece, Square to, int step) {
    HistoryValue *value = &earlier->continuations->of[piece][to];
    if (earlier->move != NO_MOVE) *value = (HistoryValue)clamp_int(*value + step, -HISTORY_LIMIT, HISTORY_LIMIT);
}

// The continuation histories share one gravity, so that each learns only what the others lack.
void history_update_continuations(const SearchStack *stack, Move move, int bonus) {
    const Piece piece = board_moved_piece(&stack->position.board, move);
    const int step = bonus - history_of_continuations(stack, move) * abs(bonus) / CONTINUATION_SUM_LIMIT;
    update_continuation(&stack[-1], piece, move_to(move), step);
    update_continuation(&stack[-2], piece, move_to(move), step);
    update_continuation(&stack[-4], piece, move_to(move), step);
}

void history_update_quiet(Histories *histories, const SearchStack *stack, Move move, int bonus) {
    const Piece piece = board_moved_piece(&stack->position.board, move);
    history_update_butterfly(histories, stack, move, bonus);
    history_update_continuations(stack, move, bonus);
    history_apply_gravity(&history_by_pawns(histories, stack)->of[piece][move_to(move)], bonus, HISTORY_LIMIT / 2);
}

void history_update_noisy(Histories *histories, const SearchStack *stack, Move move, int bonus) {
    history_apply_gravity(history_noisy_entry(histories, stack, move), bonus, HISTORY_LIMIT);
}

// Fibonacci hashing of the attacked pieces' squares.
static inline GroupKey threat_key(const SearchStack *stack) {
    const Board *board = &stack->position.board;
    return (GroupKey)bits_scale((stack->attacked & board->by_color[board->side]) * 0x9e3779b97f4a7c15,
                                CORRECTION_SLOTS);
}

static inline GroupKey correction_key(const SearchStack *stack, CorrectionKind kind) {
    const Position *position = &stack->position;
    const GroupKey *white = position->group_keys[WHITE], *black = position->group_keys[BLACK];
    switch (kind) {
    case BY_PAWNS: return white[GROUP_PAWNS] ^ black[GROUP_PAWNS];
    case BY_WHITE_NON_PAWNS: return white[GROUP_MINORS] ^ white[GROUP_MAJORS];
    case BY_BLACK_NON_PAWNS: return black[GROUP_MINORS] ^ black[GROUP_MAJORS];
    case BY_MINORS: return white[GROUP_MINORS] ^ black[GROUP_MINORS];
    case BY_MAJORS: return white[GROUP_MAJORS] ^ black[GROUP_MAJORS];
    default: return threat_key(stack);
    }
}

static inline HistoryValue *correction_entry(Histories *histories, const SearchStack *stack, CorrectionKind kind) {
    return &histories->corrections[kind][correction_key(stack, kind) % CORRECTION_SLOTS][stack->position.board.side];
}

// By the last move, which must not be a null move, and the one that many plies back.
static inline HistoryValue *last_moves_entry(const SearchStack *stack, int back) {
    return &stack[-back].corrections->of[stack[-1].moved][move_to(stack[-1].move)];
}

// The entry by threats is left out, since the ply's attacks are not known yet.
void history_prefetch(Histories *histories, const SearchStack *stack) {
    for (CorrectionKind kind = BY_PAWNS; kind <= BY_MAJORS; kind++)
        __builtin_prefetch(correction_entry(histories, stack, kind));
    if (stack[-1].move == NO_MOVE) return;
    __builtin_prefetch(last_moves_entry(stack, 2));
    __builtin_prefetch(last_moves_entry(stack, 4));
}

Score history_correction(Histories *histories, const SearchStack *stack, const SearchParameters *parameters) {
    const int by_moves = stack[-1].move == NO_MOVE
                             ? 0
                             : parameters->correction_moves * *last_moves_entry(stack, 2) +
                                   parameters->correction_earlier_moves * *last_moves_entry(stack, 4);
    const int by_non_pawns = *correction_entry(histories, stack, BY_WHITE_NON_PAWNS) +
                             *correction_entry(histories, stack, BY_BLACK_NON_PAWNS);
    return (parameters->correction_pawns * *correction_entry(histories, stack, BY_PAWNS) +
            parameters->correction_officers * by_non_pawns +
            parameters->correction_minors * *correction_entry(histories, stack, BY_MINORS) +
            parameters->correction_majors * *correction_entry(histories, stack, BY_MAJORS) +
            parameters->correction_threats * *correction_entry(histories, stack, BY_THREATS) + by_moves) /
           CORRECTION_LIMIT;
}

void history_update_correction(Histories *histories, const SearchStack *stack, Score error, int depth) {
    const int step = clamp_int(error * depth / ERROR_PER_STEP, -MAX_CORRECTION_STEP, MAX_CORRECTION_STEP);
    for (CorrectionKind kind = BY_PAWNS; kind < CORRECTION_KINDS; kind++)
        history_apply_gravity(correction_entry(histories, stack, kind), step, CORRECTION_LIMIT);
    for (int back = 2; back <= 4 && stack[-1].move != NO_MOVE; back += 2)
        history_apply_gravity(last_moves_entry(stack, back), step, CORRECTION_LIMIT);
}
