#include "tune/match/game_loop.h"

enum { WON_SCORE = 900, WON_PLIES = 4, DRAWN_SCORE = 10, DRAWN_PLIES = 10, EARLIEST_DRAW_PLY = 60 };
enum { NO_WINNERS = 0, FIRST_SEAT = 1, SECOND_SEAT = 2, BOTH_SEATS = FIRST_SEAT | SECOND_SEAT };

// For how many plies running the scores have shown each result.
typedef struct {
    int first_wins, second_wins, drawn;
} AdjudicationTracker;

static void track(AdjudicationTracker *tracker, Score for_first_seat, int plies) {
    tracker->first_wins = for_first_seat >= WON_SCORE ? tracker->first_wins + plies : 0;
    tracker->second_wins = for_first_seat <= -WON_SCORE ? tracker->second_wins + plies : 0;
    tracker->drawn = abs(for_first_seat) <= DRAWN_SCORE ? tracker->drawn + plies : 0;
}

static unsigned adjudicate(const AdjudicationTracker *tracker, Adjudication adjudication, int ply) {
    if (adjudication == ADJUDICATE_NOTHING) return NO_WINNERS;
    if (adjudication == ADJUDICATE_ALL && tracker->first_wins >= WON_PLIES) return FIRST_SEAT;
    if (adjudication == ADJUDICATE_ALL && tracker->second_wins >= WON_PLIES) return SECOND_SEAT;
    const bool drawn = (ply >= EARLIEST_DRAW_PLY && tracker->drawn >= DRAWN_PLIES) || ply >= MAX_GAME_PLIES;
    return drawn ? BOTH_SEATS : NO_WINNERS;
}

static unsigned winners_by_rule(const Rules *rules, const State *state) {
    return rules_is_over(rules, state) ? rules_winners(rules, state) : NO_WINNERS;
}

static void play_ply(const Rules *rules, State *state, Move move, GameOutcome *outcome) {
    rules->play(state, state, move);
    *outcome = (GameOutcome){.winners = winners_by_rule(rules, state), .plies = outcome->plies + 1};
}

// Asks the player, and runs its clock. NULL is a forfeit.
static const PvLine *take_turn(const GameSetup *setup, int seat, Turn turn, double clocks[]) {
    const int rival = (seat + 1) % setup->rules->player_count;
    turn.clock = max_int64((Milliseconds)clocks[seat], 1);
    turn.rival_clock = max_int64((Milliseconds)clocks[rival], 1);
    const double started = clock_seconds();
    const PvLine *line = setup->seats[seat]->choose_move(setup->seats[seat], &turn);
    if (!setup->clock) return line;
    const double left = clocks[seat] - 1000 * (clock_seconds() - started);
    clocks[seat] = fmax(left, 0) + (double)setup->increment;
    return left < -TIME_MARGIN ? NULL : line;
}

static bool is_abandoned(const GameSetup *setup) { return setup->abandon && *setup->abandon; }

bool game_loop_run(GameSetup setup, const State *start, GameOutcome *outcome) {
    const Rules *rules = setup.rules;
    State state = *start;
    Turn turn = {.start = start, .state = &state, .random = &setup.choices};
    double clocks[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) clocks[seat] = (double)setup.clock;
    AdjudicationTracker tracker = {0};
    *outcome = (GameOutcome){.winners = winners_by_rule(rules, &state)};
    while (!outcome->winners) {
        if (is_abandoned(&setup)) return false;
        if (rules_await_roll(rules, &state)) {
            play_ply(rules, &state, rules_random_move(rules, &state, &setup.dice), outcome);
            continue;
        }
        const int seat = rules->turn(&state);
        turn.plies = outcome->plies;
        const PvLine *line = take_turn(&setup, seat, turn, clocks);
        if (!line) {
            outcome->winners = ((1U << rules->player_count) - 1) & ~(1U << seat);
            outcome->is_forfeit = true;
            return !is_abandoned(&setup);
        }
        const int plies = setup.on_line ? setup.on_line(setup.context, &state, line) : 1;
        for (int ply = 0; ply < plies && !outcome->winners; ply++) {
            turn.last_move = line->pv.moves[ply];
            play_ply(rules, &state, turn.last_move, outcome);
        }

        track(&tracker, seat == 0 ? line->score : -line->score, plies);
        if (!outcome->winners) outcome->winners = adjudicate(&tracker, setup.adjudication, outcome->plies);
    }
    return true;
}
