// The evaluation of Othello and of Rolit, which differ in their weights. Define WEIGHTS_PREFIX first.
#pragma once

#define WEIGHTS_FILE "eval/discs/weights.def"
#include "boards/discs/board.h"
#include "eval/declare_weights.h"

static inline Score disc_standing(const OwnWeights *weights, const DiscBoard *board, int player) {
    const Discs own = board->colours[player], empty = ~board->taken, open_corners = DISCS_CORNERS & empty;
    const Discs captures = discs_captures(own, board->taken & ~own),
                rim = DISCS_LEFT | DISCS_RIGHT | DISCS_TOP_AND_BOTTOM;
    const int empties = bits_count(empty);
    const struct {
        const ParameterValue *weight;
        Discs squares;
    } terms[] = {
        {weights->disc, own},
        {weights->mobility, captures},
        {weights->frontier, own & discs_around(empty)},
        {weights->corner, own & DISCS_CORNERS},
        {weights->corner_in_reach, captures & DISCS_CORNERS},
        {weights->x_square, own & discs_around(open_corners) & ~rim},
        {weights->c_square, own & discs_around(open_corners) & rim},
        {weights->edge, own & rim},
        {weights->stable, discs_stable(own)},
        {weights->last_move, (board->to_move + empties - 1) % board->player_count == player},
    };
    Score score = 0;
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        score += bits_count(terms[i].squares) *
                 (terms[i].weight[0] * empties + terms[i].weight[1] * (GRID_SQUARES - empties));
    return score / GRID_SQUARES;
}

static inline void evaluate_discs(const State *state, const void *weights, Score standings[MAX_PLAYERS]) {
    const DiscBoard *board = discs_of(state);
    for (int player = 0; player < board->player_count; player++)
        standings[player] = disc_standing(weights, board, player);
}
