#include "search/thread_vote.h"

#include "tests/support/support.h"

typedef struct {
    Move move;
    Score score;
    int depth;
} Ballot;

static int vote(Ballot first, Ballot second, Ballot third) {
    static Root roots[3];
    const Ballot ballots[] = {first, second, third};
    for (int i = 0; i < 3; i++) {
        roots[i].depth = ballots[i].depth;
        roots[i].lines[0] = (PvLine){.score = ballots[i].score, .bound = BOUND_EXACT, .pv = {1, {ballots[i].move}}};
    }
    return thread_vote((const Root *const[]){&roots[0], &roots[1], &roots[2]}, 3);
}

Test(thread_vote, a_majority_wins_and_its_deepest_thread_reports) {
    cr_expect_eq(vote((Ballot){1, 32, 15}, (Ballot){2, 30, 13}, (Ballot){2, 30, 14}), 2);
    cr_expect_eq(vote((Ballot){1, 30, 15}, (Ballot){1, 30, 15}, (Ballot){2, 30, 16}), 0);
}

Test(thread_vote, a_clearly_better_score_beats_a_majority) {
    cr_expect_eq(vote((Ballot){1, 30, 15}, (Ballot){2, 130, 14}, (Ballot){1, 30, 15}), 1);
}

Test(thread_vote, the_shortest_mate_wins_and_an_idle_thread_has_no_vote) {
    cr_expect_eq(vote((Ballot){1, mate_in(9), 20}, (Ballot){1, mate_in(9), 20}, (Ballot){2, mate_in(7), 8}), 2);
    cr_expect_eq(vote((Ballot){1, 30, 3}, (Ballot){2, 900, 0}, (Ballot){2, 900, 0}), 0);
}
