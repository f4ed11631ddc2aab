// How a game ended.
#pragma once

typedef enum {
    TERMINATION_NORMAL,
    TERMINATION_ADJUDICATION,
    // From here on, the player to move is at fault.
    TERMINATION_TIME,
    TERMINATION_ILLEGAL_MOVE,
    TERMINATION_CRASH,
    TERMINATION_STALL,
    TERMINATION_IGNORED_LIMIT, // Such a game counts for nothing.
} Termination;

enum { FIRST_FORFEIT = TERMINATION_TIME, FORFEIT_CAUSES = TERMINATION_STALL - FIRST_FORFEIT + 1 };
