#include "coach/verdict.h"

#include "base/numbers.h"

const char *const MOVE_ERROR_NAMES[] = {"Inaccuracy", "Mistake", "Blunder"};

static const double CHANCES_PER_CENTIPAWN = 0.00368208;
// The loss in winning chances, for each MoveErrorKind.
static const double MIN_LOSSES[MOVE_ERROR_KIND_COUNT] = {0.05, 0.10, 0.15};
// To miss or to allow a mate matters less if the game is this lopsided without it.
enum { CLEAR_LEAD = 700 };

double verdict_chances(Score score) { return sigmoid(CHANCES_PER_CENTIPAWN * score); }

static MoveErrorKind kind_beside_lead(Score lead) {
    return lead >= GREATEST_LEAD ? MOVE_ERROR_INACCURACY : lead > CLEAR_LEAD ? MOVE_ERROR_MISTAKE : MOVE_ERROR_BLUNDER;
}

bool verdict_on_move(Score before, Score after, MoveErrorKind *kind) {
    const bool had_mate = score_is_mate(before) && before > 0, has_mate = score_is_mate(after) && after > 0;
    const bool allows_mate = !score_is_mate(before) && score_is_mate(after) && after < 0;
    if (score_is_mate(before) || score_is_mate(after)) {
        *kind = kind_beside_lead(had_mate ? after : -before);
        return (had_mate && !has_mate) || allows_mate;
    }
    const double loss = verdict_chances(before) - verdict_chances(after);
    for (*kind = MOVE_ERROR_BLUNDER; *kind > MOVE_ERROR_INACCURACY && loss < MIN_LOSSES[*kind];) --*kind;
    return loss >= MIN_LOSSES[*kind];
}
