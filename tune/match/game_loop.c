#include "tune/match/game_loop.h"

enum { WON_SCORE = 900, WON_PLIES = 4, DRAWN_SCORE = 10, DRAWN_PLIES = 10, EARLIEST_DRAW_PLY = 60 };
enum { NO_WINNERS = 0, FIRST_SEAT = 1, SECOND_SEAT = 2, BOTH_SEATS = FIRST_SEAT | SECOND_SEAT };

// For how many plies running the scores have shown each result.
typedef struct {
    int first_wins, second_wins, drawn;
} AdjudicationTracker;

static void track(AdjudicationTracker *tracker, Score score, int seat, int plies) {
    const Score for_first_seat = seat == 0 ? score : -score;
    tracker->first_wins = for_first_seat >= WON_SCORE ? tracker->first_wins + plies : 0;
    tracker->second_wins = for_first_seat <= -WON_SCORE ? tracker->second_wins + plies : 0;
    tracker->drawn = abs(for_first_seat) <= DRAWN_SCORE ? tracker->drawn + plies : 0;
    if (score == SCORE_NONE) *tracker = (AdjudicationTracker){0};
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

// Asks the player, and runs its clock.
static Reply take_turn(const GameSetup *setup, Turn turn, GameClock *clock) {
    Player *player = setup->seats[setup->rules->turn(turn.state)];
    const double started = clock_seconds();
    const Reply reply = player->choose_move(player, &turn);
    const double seconds = clock_seconds() - started;
    if (!reply.line) return reply;
    if (!game_clock_press(clock, seconds)) return (Reply){.fault = TERMINATION_TIME, .cause = "it ran out of time"};
    if (setup->on_move) setup->on_move(setup->context, &(PlayedMove){turn.state, reply, seconds, clock});
    return reply;
}

static void end_by_fault(const Rules *rules, const State *state, Reply reply, GameOutcome *outcome) {
    const int seat = rules->turn(state);
    const bool is_drawn = reply.fault == TERMINATION_TIME && rules == &CHESS_RULES &&
                          !board_can_mate(&chess_of(state)->position.board, opponent((Color)seat));
    outcome->winners = is_drawn ? BOTH_SEATS : ((1U << rules->player_count) - 1) & ~(1U << seat);
    outcome->termination = reply.fault;
    outcome->cause = reply.cause;
    outcome->is_forfeit = !is_drawn;
}

static bool is_abandoned(const GameSetup *setup) { return setup->abandon && *setup->abandon; }

bool game_loop_run(GameSetup setup, const State *start, GameOutcome *outcome) {
    const Rules *rules = setup.rules;
    State state = *start;
    Turn turn = {.start = start, .state = &state, .book_line = setup.book_line, .random = &setup.choices};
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
        turn.clock = &setup.clocks[seat];
        turn.rival_clock = &setup.clocks[(seat + 1) % rules->player_count];
        const Reply reply = take_turn(&setup, turn, &setup.clocks[seat]);
        if (!reply.line) {
            end_by_fault(rules, &state, reply, outcome);
            return !is_abandoned(&setup);
        }
        const int plies = setup.on_line ? setup.on_line(setup.context, &state, reply.line) : 1;
        for (int ply = 0; ply < plies && !outcome->winners; ply++) {
            turn.last_move = reply.line->pv.moves[ply];
            play_ply(rules, &state, turn.last_move, outcome);
        }

        track(&tracker, reply.line->score, seat, plies);
        if (!outcome->winners && (outcome->winners = adjudicate(&tracker, setup.adjudication, outcome->plies)))
            outcome->termination = TERMINATION_ADJUDICATION;
    }
    return true;
}
