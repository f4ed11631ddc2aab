#include "search/chess/history.h"

enum { CORRECTION_LIMIT = 1024, MAX_CORRECTION_STEP = CORRECTION_LIMIT / 4, ERROR_PER_STEP = 6 };

// The nearer a value is to its limit, the less a bonus moves it that way, so it never passes the limit.
static inline void nudge(HistoryValue *value, int bonus, int limit) {
    *value = (HistoryValue)(*value + bonus - *value * abs(bonus) / limit);
}

static inline void reward_continuation(const Frame *earlier, Piece piece, Square to, int bonus) {
    if (earlier->move != NO_MOVE) nudge(&earlier->continuations->of[piece][to], bonus, HISTORY_LIMIT);
}

void history_reward_quiet(Histories *histories, const Frame *frame, Move move, int bonus) {
    const Piece piece = board_moved_piece(&frame->position.board, move);
    nudge(history_quiet_entry(histories, frame, move), bonus, HISTORY_LIMIT);
    reward_continuation(&frame[-1], piece, move_to(move), bonus);
    reward_continuation(&frame[-2], piece, move_to(move), bonus);
    reward_continuation(&frame[-4], piece, move_to(move), bonus);
}

void history_reward_noisy(Histories *histories, const Frame *frame, Move move, int bonus) {
    nudge(history_noisy_entry(histories, frame, move), bonus, HISTORY_LIMIT);
}

static inline GroupKey likeness_key(const Position *position, Likeness likeness) {
    const GroupKey *white = position->group_keys[WHITE], *black = position->group_keys[BLACK];
    switch (likeness) {
    case BY_PAWNS: return white[GROUP_PAWNS] ^ black[GROUP_PAWNS];
    case BY_WHITE_NON_PAWNS: return white[GROUP_MINORS] ^ white[GROUP_MAJORS];
    case BY_BLACK_NON_PAWNS: return black[GROUP_MINORS] ^ black[GROUP_MAJORS];
    case BY_MINORS: return white[GROUP_MINORS] ^ black[GROUP_MINORS];
    default: return white[GROUP_MAJORS] ^ black[GROUP_MAJORS];
    }
}

static inline HistoryValue *correction_entry(Histories *histories, const Frame *frame, Likeness likeness) {
    const Position *position = &frame->position;
    return &histories->corrections[likeness][likeness_key(position, likeness) % CORRECTION_SLOTS][position->board.side];
}

// NULL unless there was a last move.
static inline HistoryValue *last_moves_entry(const Frame *frame) {
    return frame[-1].move == NO_MOVE ? NULL : &frame[-2].corrections->of[frame[-1].moved][move_to(frame[-1].move)];
}

void history_prefetch(Histories *histories, const Frame *frame) {
    for (Likeness likeness = BY_PAWNS; likeness < LIKENESS_COUNT; likeness++)
        __builtin_prefetch(correction_entry(histories, frame, likeness));
    __builtin_prefetch(last_moves_entry(frame));
}

Score history_correction(Histories *histories, const Frame *frame, const SearchParameters *parameters) {
    const HistoryValue *by_moves = last_moves_entry(frame);
    const int by_non_pawns = *correction_entry(histories, frame, BY_WHITE_NON_PAWNS) +
                             *correction_entry(histories, frame, BY_BLACK_NON_PAWNS);
    return (parameters->correction_pawns * *correction_entry(histories, frame, BY_PAWNS) +
            parameters->correction_officers * by_non_pawns +
            parameters->correction_minors * *correction_entry(histories, frame, BY_MINORS) +
            parameters->correction_majors * *correction_entry(histories, frame, BY_MAJORS) +
            parameters->correction_moves * (by_moves ? *by_moves : 0)) /
           CORRECTION_LIMIT;
}

void history_learn_error(Histories *histories, const Frame *frame, Score error, int depth) {
    const int step = clamp_int(error * depth / ERROR_PER_STEP, -MAX_CORRECTION_STEP, MAX_CORRECTION_STEP);
    for (Likeness likeness = BY_PAWNS; likeness < LIKENESS_COUNT; likeness++)
        nudge(correction_entry(histories, frame, likeness), step, CORRECTION_LIMIT);
    HistoryValue *by_moves = last_moves_entry(frame);
    if (by_moves) nudge(by_moves, step, CORRECTION_LIMIT);
}
