#include "search/thread_vote.h"

// Even the thread with the lowest score has this much of a vote for each ply.
enum { LEAST_VOTE = 12 };

static const PvLine *line_of(const Root *root) { return &root->lines[0]; }

static int64_t votes_for(Move move, const Root *const roots[], int count, Score lowest) {
    int64_t votes = 0;
    for (int i = 0; i < count; i++)
        if (line_of(roots[i])->pv.moves[0] == move)
            votes += (int64_t)(line_of(roots[i])->score - lowest + LEAST_VOTE) * roots[i]->depth;
    return votes;
}

int thread_vote(const Root *const roots[], int count) {
    for (int i = 0; i < count; i++)
        if (roots[i]->is_solved && line_of(roots[i])->is_certain) return i;

    Score lowest = line_of(roots[0])->score;
    for (int i = 1; i < count; i++)
        if (roots[i]->depth > 0) lowest = min_int(lowest, line_of(roots[i])->score);

    int best = 0;
    int64_t best_votes = votes_for(line_of(roots[0])->pv.moves[0], roots, count, lowest);
    for (int i = 1; i < count; i++) {
        const PvLine *found = line_of(roots[i]), *held = line_of(roots[best]);
        if (roots[i]->depth == 0 || found->bound != BOUND_EXACT) continue;
        const int64_t votes = votes_for(found->pv.moves[0], roots, count, lowest);
        // A proof outweighs any number of votes.
        const bool is_better =
            score_is_decided(held->score) || score_is_decided(found->score)
                ? score_wins(found->score) && found->score > held->score
                : votes > best_votes || (votes == best_votes && roots[i]->depth > roots[best]->depth);
        if (!is_better) continue;
        best = i;
        best_votes = votes;
    }
    return best;
}
