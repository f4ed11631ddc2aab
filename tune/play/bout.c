#include "tune/play/bout.h"

enum { OPENING_PLIES = 4 };

typedef struct {
    const Duels *duels;
    Searcher *const *searchers;
    const Tunables *tunables[2];
} Bout;

static State draw_opening(const Rules *rules, Random *random) {
    State state = rules_start(rules);
    if (rules->shuffle) rules->shuffle(&state, random);
    for (int plies = OPENING_PLIES + random_below(random, rules->player_count);
         plies > 0 && !rules_is_over(rules, &state); plies--)
        rules->play(&state, &state, rules_random_move(rules, &state, random));
    return state;
}

static Move choose_move(const Bout *bout, int player, const State *state, Random *whims) {
    const Contest *contest = &bout->duels->contest;
    const Manner manner = contest->manners[player];
    if (manner.plays_at_random) return rules_random_move(contest->game->rules, state, whims);
    SearchRequest request = {.tunables = bout->tunables[player],
                             .limits = {.depth = manner.depth, .nodes = manner.depth ? 0 : contest->nodes}};
    request_set_position(&request, contest->game, state, manner.method);
    const SearchResult search_result = searcher_run(bout->searchers[player], &request);
    return search_result_best_move(&search_result);
}

// `first_seats` has a bit for each of the first player's.
static bool play_game(const Bout *bout, const State *start, unsigned first_seats, Random dice, double *half_points) {
    const Rules *rules = bout->duels->contest.game->rules;
    State state = *start;
    Random whims = random_stream(dice.state, first_seats);
    for (int player = 0; player < 2; player++) searcher_clear(bout->searchers[player]);
    while (!rules_is_over(rules, &state)) {
        if (workshop_interrupted(bout->duels->workshop)) return false;
        const int player = first_seats >> rules->turn(&state) & 1 ? 0 : 1;
        rules->play(&state, &state,
                    rules_await_roll(rules, &state) ? rules_random_move(rules, &state, &dice)
                                                    : choose_move(bout, player, &state, &whims));
    }
    const unsigned winners = rules_winners(rules, &state);
    *half_points = 1 + ((winners & first_seats) != 0) - ((winners & ~first_seats) != 0);
    return true;
}

void bout_play_pair(const Duels *duels, Searcher *const searchers[2], Pairing pairing, Random random,
                    double half_points[2]) {
    const Rules *rules = duels->contest.game->rules;
    const Bout bout = {duels, searchers, {pairing.first, pairing.second}};
    const State start = draw_opening(rules, &random);
    const int first_seat = random_below(&random, rules->player_count);
    unsigned seats = 0;
    for (int i = 0; i < rules->player_count; i += 2) seats |= 1U << (first_seat + i) % rules->player_count;
    if (play_game(&bout, &start, seats, random, &half_points[0]))
        play_game(&bout, &start, ~seats, random, &half_points[1]);
}
