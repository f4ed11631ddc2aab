#include "search/root.h"

#include <string.h>

void root_clear(Root *root) {
    root->move_count = root->depth = root->selective_depth = 0;
    root->is_solved = false;
}

void root_add_move(Root *root, RootMove move) {
    int place = root->move_count++;
    for (; place > 0 && root->moves[place - 1].rank < move.rank; place--) root->moves[place] = root->moves[place - 1];
    root->moves[place] = move;
}

void root_guess_lines(Root *root, int multi_pv, Score score) {
    root->multi_pv = clamp_int(min_int(multi_pv, root->move_count), 1, MAX_MULTI_PV);
    for (int i = 0; i < root->multi_pv; i++) {
        PvLine *line = &root->lines[i];
        line->score = score;
        line->bound = BOUND_EXACT;
        line->is_certain = root->move_count == 0;
        line->pv.length = root->move_count > 0;
        line->pv.moves[0] = root->moves[i].move;
    }
}

RootMove *root_contender(Root *root, int index, Move move) {
    for (int i = index; i < root->move_count && root->moves[i].rank == root->moves[index].rank; i++)
        if (root->moves[i].move == move) return &root->moves[i];
    return NULL;
}

// Moves it up to `place`, keeping the order of those that it passes.
static void promote_move(Root *root, int place, Move move) {
    RootMove *found = root_contender(root, place, move);
    const RootMove promoted = *found;
    memmove(&root->moves[place + 1], &root->moves[place], (size_t)(found - &root->moves[place]) * sizeof *found);
    root->moves[place] = promoted;
}

void root_record_line(Root *root, int index, Score score, Bound bound, const PrincipalVariation *pv) {
    root->best_move_changes += index == 0 && pv->moves[0] != root->moves[0].move;
    root->unfinished[index] = (PvLine){.score = score, .bound = bound, .pv = *pv};
    promote_move(root, index, pv->moves[0]);
}

// A later line can outscore an earlier one, since each search sees a different TT.
void root_finish_iteration(Root *root, int depth) {
    for (int count = 0; count < root->multi_pv; count++) {
        int place = count;
        for (; place > 0 && root->moves[place - 1].rank == root->moves[count].rank &&
               root->lines[place - 1].score < root->unfinished[count].score;
             place--)
            root->lines[place] = root->lines[place - 1];
        root->lines[place] = root->unfinished[count];
    }
    for (int i = 0; i < root->multi_pv; i++) promote_move(root, i, root->lines[i].pv.moves[0]);
    root->depth = depth;
}

// A move that overtook the old best before the stop is the better choice, though not all the others are searched.
void root_abandon_iteration(Root *root) {
    if (root->multi_pv > 1 || root->moves[0].move == root->lines[0].pv.moves[0]) return;
    if (score_wins(root->lines[0].score) && root->unfinished[0].score < root->lines[0].score) return;
    root->lines[0] = root->unfinished[0];
    if (root->lines[0].bound == BOUND_EXACT) root->lines[0].bound = BOUND_LOWER;
}
