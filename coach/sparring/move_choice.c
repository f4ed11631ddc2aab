#include "coach/sparring/move_choice.h"

#include "boards/chess/see.h"
#include "coach/chances.h"
#include "search/chess/skill/skill.h"

enum {
    ELO_OF_PRESSURE = 900,
    ELO_OF_EASE = 200, // Ease works mostly by choice, since a weak search gives back too much or too little.
    MIN_JUDGING_NODES = 1500,
    MAX_JUDGING_NODES = 4000,
    OFFERING_NODES = 6000,
    JUDGING_TIME_DIVISOR = 4,
    EASING_CANDIDATES = 40,
    OFFERING_CANDIDATES = 64,
    GREATEST_GIFT = 600, // What full ease may give back in one move.
    // A strong player turns every gift into a win, so gifts fade out between these base strengths.
    LAST_GENEROUS_ELO = 1800,
    FIRST_STINGY_ELO = 2400,
    STYLE_APPEAL = 40, // What the sharpest or the simplest move may cost.
    MIN_OFFER = 120,   // What an offered tactic must be worth.
    WORST_AFTER_OFFER = -200,
    TREND_MOVES = 3,
    CALM_MOVES = 10,
    LATE_MOVE = 70,
    HURRIED_CLOCK = 60000,
    FULL_TENSION = 5, // In attacked pieces.
    TENSION_OF_A_CHECK = 2,
};
// The changes in the chances that make a condition hold fully.
static const double FULL_TREND = 0.25, FULL_ERROR = 0.25, FULL_LEAD = 1.0 / 3;
static const double ERRORS_REMEMBERED = 0.5;

static double degree(double share) { return FUZZY_FULL * clamp_real(share, 0, 1); }

// On a short clock, most of the time must be left for choosing the move.
static Limits first_share_of(Limits limits) {
    limits.move_time /= JUDGING_TIME_DIVISOR;
    limits.clock /= JUDGING_TIME_DIVISOR;
    limits.increment /= JUDGING_TIME_DIVISOR;
    return limits;
}

static Score judge(const SparringContext *context, const Game *game, Limits limits, int strength) {
    SearchRequest request = *context->request;
    request.game = game;
    request.limits = limits;
    request.multi_pv = 1;
    const uint64_t usual = skill_for(&request.tunables->parameters, strength, NULL).nodes;
    const int64_t nodes = clamp_int64((int64_t)usual / 2, MIN_JUDGING_NODES, MAX_JUDGING_NODES);
    return skill_search(context->searcher, &request, (Skill){.nodes = (uint64_t)nodes, .candidates = 1}).lines[0].score;
}

static void observe_past(const SparringContext *context, const LoggedMove *now, double conditions[]) {
    const LoggedMove *moves = context->earlier;
    const int count = context->move_count;
    const double trend =
        count ? chances_of(now->score_before) - chances_of(moves[max_int(count - TREND_MOVES, 0)].score_before) : 0;
    conditions[SEES_RISE] = degree(trend / FULL_TREND);
    conditions[SEES_FALL] = degree(-trend / FULL_TREND);
    const double error = count ? chances_of(now->score_before) - chances_of(moves[count - 1].score_after) : 0;
    const double earlier_errors = count ? moves[count - 1].conditions[SEES_ERRORS] / FUZZY_FULL : 0;
    conditions[SEES_ERRORS] = degree(fmax(error, 0) / FULL_ERROR + ERRORS_REMEMBERED * earlier_errors);

    int offered = count - 1;
    while (offered >= 0 && !moves[offered].offer) offered--;
    const double calm = (double)(count - 1 - offered) / CALM_MOVES;
    conditions[SEES_CALM] = degree(calm);
    const bool missed =
        offered >= 0 && !offer_was_found(&moves[offered], offered + 1 < count ? &moves[offered + 1] : now);
    conditions[SEES_MISSED] = missed ? degree(1 - calm) : 0;
}

static void observe(const SparringContext *context, LoggedMove *move) {
    const Position *position = &context->request->game->position;
    const Limits *limits = &context->request->limits;
    double *conditions = move->conditions;
    conditions[SEES_LEAD] = degree((chances_of(move->score_before) - 0.5) / FULL_LEAD);
    conditions[SEES_DEFICIT] = degree((0.5 - chances_of(move->score_before)) / FULL_LEAD);
    conditions[SEES_PROGRESS] =
        degree(((double)position->move_number / LATE_MOVE + 1 - (double)game_phase(&position->board) / FULL_PHASE) / 2);
    conditions[SEES_HURRY] = limits->rival_clock ? degree(1 - (double)limits->rival_clock / HURRIED_CLOCK) : 0;
    observe_past(context, move, conditions);
}

// From 0 to 1: the checks and captures that the move puts on the board.
static double sharpness(const Board *board, Move move) {
    const Board after = board_after(board, move);
    const Threats threats = threats_find(&after);
    const int tension =
        bits_count(threats.attacked & after.by_color[after.side]) + (threats.checkers ? TENSION_OF_A_CHECK : 0);
    return fmin((double)tension / FULL_TENSION, 1);
}

// From 0 to 1: the material that the line's first moves trade.
static double simplicity(const Board *board, const PrincipalVariation *line) {
    const Board after = board_after(board, line->moves[0]);
    const int traded =
        min_int(see_gain(board, line->moves[0]), line->length > 1 ? see_gain(&after, line->moves[1]) : 0);
    return fmin((double)traded / see_value(ROOK), 1);
}

// The tactic with which the player would answer the line's first move.
static Themes tactic_after(const Position *position, const PvLine *line) {
    if (line->pv.length < 2) return 0;
    const Position after = position_after(position, line->pv.moves[0]);
    PvLine reply = {.pv.length = line->pv.length - 1};
    memcpy(reply.pv.moves, line->pv.moves + 1, (size_t)reply.pv.length * sizeof(Move));
    Combination tactic;
    return tactics_in_line(&after, &reply, &position->board, line->pv.moves[0], &tactic);
}

// Takes the line that allows the tactic which the player needs most, unless that would lose the game.
static bool choose_offer(const SparringContext *context, const SearchResult *result, Decision *decision) {
    double needs[THEME_COUNT], greatest = 0;
    profile_needs(context->profile, needs);
    for (const PvLine *line = result->lines; line < result->lines + result->multi_pv; line++) {
        if (line->score > result->lines[0].score - MIN_OFFER || line->score < WORST_AFTER_OFFER) continue;
        const Themes themes = tactic_after(&context->request->game->position, line);
        for (Theme theme = 0; theme < THEME_COUNT; theme++) {
            if (!themes_have(themes, theme) || needs[theme] <= greatest) continue;
            greatest = needs[theme];
            decision->line = *line;
            decision->move.offer = themes;
        }
    }
    return decision->move.offer != 0;
}

// Ease aims at a score that keeps only a part of the lead.
static void choose_line(const SparringContext *context, const SearchRequest *request, SearchResult *result, Skill skill,
                        const double actions[], Decision *decision) {
    const Board *board = &context->request->game->position.board;
    const Score best = result->lines[0].score;
    const double goal = fmax(best - GREATEST_GIFT * actions[ACTS_EASE] / FUZZY_FULL, fmin(best, 0));
    double appeals[MAX_MULTI_PV];
    for (int i = 0; i < result->multi_pv; i++) {
        const PvLine *line = &result->lines[i];
        const double surplus = fmax(line->score - goal, 0);
        const double style = actions[ACTS_SHARPEN] * sharpness(board, line->pv.moves[0]) +
                             actions[ACTS_SIMPLIFY] * simplicity(board, &line->pv);
        // The surplus is subtracted once to cancel it, and once more as a penalty.
        appeals[i] = STYLE_APPEAL * style / FUZZY_FULL - 2 * surplus;
    }
    skill_pick_move(request, result, skill, appeals, context->random);
    decision->line = result->lines[0];
}

static void act(const SparringContext *context, const double actions[], Decision *decision) {
    LoggedMove *move = &decision->move;
    const double swing = (ELO_OF_PRESSURE * actions[ACTS_PRESS] - ELO_OF_EASE * actions[ACTS_EASE]) / FUZZY_FULL;
    move->elo = clamp_int(move->strength + (int)swing, WEAKEST_ELO, STRONGEST_ELO);
    Skill skill =
        skill_for(&context->request->tunables->parameters, move->elo, &context->request->game->position.board);
    const bool may_give = skill.temperature > 0;
    const bool offers = may_give && random_unit(context->random) * FUZZY_FULL * FUZZY_FULL <
                                        actions[ACTS_OFFER] * move->settings[PRACTICE_OFFERS];
    const int easing = may_give ? (int)(EASING_CANDIDATES * actions[ACTS_EASE] / FUZZY_FULL) : 0;
    if (offers || easing > skill.candidates) {
        skill.nodes = offers ? OFFERING_NODES : (uint64_t)max_int64((int64_t)skill.nodes, MIN_JUDGING_NODES);
        skill.candidates = offers ? OFFERING_CANDIDATES : easing;
    }

    SearchRequest request = *context->request;
    request.multi_pv = 1;
    decision->result = skill_search(context->searcher, &request, skill);
    if (!offers || !choose_offer(context, &decision->result, decision))
        choose_line(context, &request, &decision->result, skill, actions, decision);
    decision->result.lines = &decision->line;
    decision->result.multi_pv = 1;
}

void decide_sparring_move(const SparringContext *context, Decision *decision) {
    const Profile *profile = context->profile;
    LoggedMove *move = &decision->move;
    *move = (LoggedMove){.index = context->move_count, .day = day_today(), .before = context->request->game->position};
    memcpy(move->settings, profile->settings.values, sizeof move->settings);
    move->strength = profile_next_strength(profile);
    Game game = *context->request->game;
    move->score_before = judge(context, &game, first_share_of(context->request->limits), move->strength);
    observe(context, move);

    double values[STRATEGY_VARIABLE_COUNT];
    memcpy(values, move->conditions, sizeof move->conditions);
    decision->rule = fuzzy_infer(&profile->strategy, values);
    const double generosity =
        clamp_real((double)(FIRST_STINGY_ELO - move->strength) / (FIRST_STINGY_ELO - LAST_GENEROUS_ELO), 0, 1);
    values[ACTS_EASE] *= generosity;
    values[ACTS_OFFER] *= generosity;
    act(context, values, decision);

    game_play(&game, decision->line.pv.moves[0]);
    move->position = game.position;
    const Ending ending = game_ending(&game);
    move->score_after = ending == GAME_GOES_ON ? -judge(context, &game, context->request->limits, move->strength)
                        : ending == CHECKMATE  ? mate_in(1)
                                               : SCORE_DRAW;
}
