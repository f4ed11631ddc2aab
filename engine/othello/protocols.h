// Othello's protocols on two streams, as clients of the library, which must be set to that game.
#pragma once

#include "base/cli/program.h"
#include "boards/othello/rules.h"
#include "engine/library/state.h"

// Returns after `quit`, or at the end of the input. `limits` are for a move where the client gives no clock.
typedef bool OthelloProtocol(Enroque *enroque, Limits limits, Streams streams, Error *error);

OthelloProtocol gtp_run, nboard_run;

// A clock that must last for the rest of the game. Its last moves are solved at once, so they need no share.
static inline Limits othello_clock_limits(const State *state, double seconds, double increment) {
    enum { INSTANT_EMPTIES = 12, LEAST_MOVES_TO_GO = 3 };
    const int moves = (bits_count(~discs_of(state)->taken) - INSTANT_EMPTIES) / 2;
    return (Limits){.has_clock = true,
                    .clock = llround(1000 * fmax(seconds, 0)),
                    .increment = llround(1000 * increment),
                    .moves_to_go = max_int(moves, LEAST_MOVES_TO_GO)};
}

// In capitals, as both protocols write a square.
static inline MoveName othello_protocol_move(Move move, MoveName pass) {
    if (move == DISCS_PASS || move == NO_MOVE) return pass;
    MoveName name = discs_name_move(move);
    name.text[0] = char_upper(name.text[0]);
    return name;
}
