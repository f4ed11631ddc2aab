#include "coach/reasons/explanation.h"

#include "coach/reasons/line_outcome.h"

// Each round searches both lines afresh, with this effort.
static const int EFFORTS[] = {4, 9, 20};
enum { LAST_ROUND = COUNT_OF(EFFORTS) - 1 };

// The material by which the played line falls short of the best one, in centipawns. Between the first two of these, it
// is open whether any falls. The third needs no last round, and the fourth no second.
enum { LEVEL_GAP = 40, MATERIAL_GAP = 55, PAWN_GAP = 100, PLAIN_GAP = 280 };

// An inaccuracy is a small fall in the score, which a slight feature or a distant loss would explain only by chance.
enum { LEAST_WORTH = 8, LEAST_WORTH_FOR_AN_INACCURACY = 30 };

// What the rounds so far say of the material.
typedef struct {
    int least, latest, weighted_sum, weights;
} Gaps;

static void add_gap(Gaps *gaps, const MoveComparison *lines, int weight) {
    const Position *start = &lines->before->position;
    const int gap = line_outcome(start, &lines->best.pv).settled - line_outcome(start, &lines->played.pv).settled;
    gaps->least = gaps->weights ? min_int(gaps->least, gap) : gap;
    gaps->latest = gap;
    gaps->weighted_sum += weight * clamp_int(gap, -MATERIAL_GAP, PAWN_GAP + LEVEL_GAP);
    gaps->weights += weight;
}

static bool material_falls(const Gaps *gaps, int round) {
    if (round == LAST_ROUND) return gaps->weighted_sum >= MATERIAL_GAP * gaps->weights;
    return gaps->least >= (round == 0 ? PLAIN_GAP : PAWN_GAP);
}

// A serious error seldom costs no material, so that takes all rounds to show.
static bool material_holds(const Gaps *gaps, int round, int last_round) {
    return round == last_round && gaps->weighted_sum <= LEVEL_GAP * gaps->weights && gaps->latest <= LEVEL_GAP;
}

Explanation explain_move(const Analyser *analyser, const Game *before, Move played) {
    Explanation explanation = {0};
    MoveComparison *lines = &explanation.lines;
    Reason *reason = &explanation.reason;
    Gaps gaps = {0};
    for (int round = 0, last_round = LAST_ROUND; round <= last_round; round++) {
        *lines = compare_move(analyser, before, played, EFFORTS[round]);
        explanation.is_error = lines->best.pv.moves[0] != played &&
                               verdict_on_move(lines->best.score, lines->played.score, &explanation.kind);
        if (!explanation.is_error) break;
        // An inaccuracy is not worth the last round's time.
        const bool is_slight = explanation.kind == MOVE_ERROR_INACCURACY;
        last_round = max_int(LAST_ROUND - is_slight, round);
        comparison_play_out(lines, analyser);
        add_gap(&gaps, lines, round + 1);
        if (reason_by_game_end(reason, lines) ||
            (material_falls(&gaps, round) && reason_by_material(reason, lines, is_slight)) ||
            (round == LAST_ROUND && reason_by_prompt_loss(reason, lines)) ||
            (material_holds(&gaps, round, last_round) &&
             reason_by_position(reason, lines, is_slight ? LEAST_WORTH_FOR_AN_INACCURACY : LEAST_WORTH)))
            break;
    }
    return explanation;
}
