// Positions, evaluations and counts, laid out for people. The protocol and the command line show the same.
#pragma once

#include "engine/engine.h"
#include "perft/perft.h"

// As the protocol writes it.
MoveName display_move(const Rules *rules, Move move, bool chess960);

void display_state(Buffer *out, const Settings *settings, const State *state);

// Each player's static evaluation, in a game other than chess.
void display_values(Buffer *out, const Engine *engine, const State *state);

// The hand-crafted evaluation term by term, and the NNUE's. Returns the one in use, in centipawns for White.
int display_evaluation(Buffer *out, const Tunables *tunables, const Position *position);

// Perft's divide: a line for each root move, then an empty line.
void display_division(Buffer *out, const Rules *rules, const PerftResult *result, bool chess960);
