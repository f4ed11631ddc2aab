#include "engine/move_delay.h"

#include "boards/chess/movegen.h"

enum { LONGEST_THOUGHT = 3000, MOVES_IN_A_CLOCK = 60, QUICK_OPENING_MOVES = 6, POLL_INTERVAL = 5 };
static const double LEAST_SHARE = 0.3, SHARE_IF_OBVIOUS = 0.3;

static bool is_obvious(const Game *game, Move move) {
    return move_to(move) == game->last_capture || game->position.move_number <= QUICK_OPENING_MOVES ||
           movegen_count(&game->position.board) == 1;
}

void delay_move(const SearchRequest *request, Move move, Random *random) {
    const Limits *limits = &request->limits;
    if (!limits->has_clock || limits->has_move_time || move == NO_MOVE) return;
    const Milliseconds left = limits->clock - limits->overhead;
    const Milliseconds longest = min_int64(
        left / MOVES_IN_A_CLOCK + min_int64(limits->increment / 2, left / 4) - limits->overhead, LONGEST_THOUGHT);
    const double share = (LEAST_SHARE + (1 - LEAST_SHARE) * random_unit(random)) *
                         (request->game && is_obvious(request->game, move) ? SHARE_IF_OBVIOUS : 1);
    const Milliseconds due = limits->start + (Milliseconds)(share * (double)longest);
    for (Milliseconds wait; (wait = due - clock_now()) > 0 && !(request->signals && request->signals->stop);
         signals_poll(request->signals))
        clock_sleep(min_int64(wait, POLL_INTERVAL));
}
