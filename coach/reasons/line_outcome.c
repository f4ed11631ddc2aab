#include "coach/reasons/line_outcome.h"

#include "boards/chess/movegen.h"
#include "boards/chess/see.h"

enum { FIRST_SETTLED_PLY = 8 };

// `next` is NO_MOVE at the line's end.
static bool is_quiet(const Board *board, Move next) {
    const Threats threats = threats_find(board);
    if (next != NO_MOVE) return !threats.checkers && !board_is_noisy(board, next);
    Move moves[MAX_MOVES];
    for (int count = movegen_noisy(board, &threats, moves); count > 0; count--)
        if (see_at_least(board, moves[count - 1], 1)) return false;
    return !threats.checkers;
}

// Pawns come and go, so it is the commonest gain at the quiet positions, unless the line ends with a clearly
// different one.
static int lasting_gain(const int gains[], const bool are_quiet[], int last_quiet) {
    int commonest = 0, most = 0;
    for (int ply = 1; ply <= last_quiet; ply++) {
        int count = 0;
        for (int other = 1; other <= last_quiet; other++) count += are_quiet[other] && gains[other] == gains[ply];
        if (count < most) continue;
        most = count;
        commonest = gains[ply];
    }
    const int clear_difference = max_int(see_value(PAWN), abs(commonest) / 3);
    return abs(gains[last_quiet] - commonest) > clear_difference ? gains[last_quiet] : commonest;
}

// The first quiet position that shows the lasting gain.
static int telling_ply(const int gains[], const bool are_quiet[], int last_quiet) {
    const int lasting = lasting_gain(gains, are_quiet, last_quiet);
    // A pawn more or less does not change the story, unless that pawn is the story.
    const int slack = abs(lasting) >= see_value(KNIGHT) ? see_value(PAWN) : 0;
    int ply = 0;
    while (ply < last_quiet && !(are_quiet[ply] && abs(gains[ply] - lasting) <= slack)) ply++;
    // A side that has lost a piece goes on to lose more. The first loss is then the story, if it is most of the whole.
    for (int early = 1; ply > SURE_PLIES && early <= SURE_PLIES; early++) {
        const int part = lasting > 0 ? gains[early] : -gains[early];
        if (are_quiet[early] && part >= max_int(see_value(KNIGHT), abs(lasting) / 2) && part < abs(lasting))
            return early;
    }
    return ply;
}

static int settled_gain(const int gains[], const bool are_quiet[], int last_quiet) {
    int sum = gains[last_quiet], count = 1;
    for (int ply = FIRST_SETTLED_PLY; ply < last_quiet; ply++) {
        sum += are_quiet[ply] * gains[ply];
        count += are_quiet[ply];
    }
    return sum / count;
}

LineOutcome line_outcome(const Position *start, const PrincipalVariation *line) {
    const int length = min_int(line->length, MAX_OUTCOME_PLIES);
    const Color side = start->board.side;
    Board boards[MAX_OUTCOME_PLIES + 1] = {start->board};
    int gains[MAX_OUTCOME_PLIES + 1] = {0}, last_quiet = 0;
    bool are_quiet[MAX_OUTCOME_PLIES + 1] = {false};
    LineOutcome outcome = {0};
    for (int ply = 1; ply <= length; ply++) {
        board_play(&boards[ply], &boards[ply - 1], line->moves[ply - 1]);
        gains[ply] = material_lead(&boards[ply], side) - material_lead(boards, side);
        are_quiet[ply] = is_quiet(&boards[ply], ply < line->length ? line->moves[ply] : NO_MOVE);
        if (are_quiet[ply]) last_quiet = ply;
    }
    outcome.settled = settled_gain(gains, are_quiet, last_quiet);
    outcome.plies = telling_ply(gains, are_quiet, last_quiet);
    outcome.gain = gains[outcome.plies];
    while (outcome.plies > 0 && gains[outcome.plies - 1] == outcome.gain) outcome.plies--;

    for (PieceType type = PAWN; type < KING; type++)
        outcome.won[type] = pieces_ahead(&boards[outcome.plies], side, type) - pieces_ahead(boards, side, type);
    for (int ply = 0; ply < outcome.plies; ply++) outcome.promotes[boards[ply].side] |= move_promotes(line->moves[ply]);
    return outcome;
}

int line_quiet_board(const Position *start, const PrincipalVariation *line, int plies, Board *quiet) {
    Board board = start->board;
    int last_quiet = 0;
    for (int ply = 1; ply <= min_int(plies, line->length); ply++) {
        board = board_after(&board, line->moves[ply - 1]);
        if (ply > 1 && !is_quiet(&board, ply < line->length ? line->moves[ply] : NO_MOVE)) continue;
        *quiet = board;
        last_quiet = ply;
    }
    return last_quiet;
}
