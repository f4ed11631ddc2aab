#include "tune/match/bout.h"

enum { OPENING_PLIES = 4 };

typedef struct {
    const PairRunner *runner;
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
    const MatchSettings *settings = &bout->runner->settings;
    const PlayerSettings player_settings = settings->players[player];
    if (player_settings.plays_at_random) return rules_random_move(settings->game->rules, state, whims);
    SearchRequest request = {
        .tunables = bout->tunables[player],
        .limits = {.depth = player_settings.depth, .nodes = player_settings.depth ? 0 : settings->nodes}};
    request_set_position(&request, settings->game, state, player_settings.method);
    const SearchResult search_result = searcher_run(bout->searchers[player], &request);
    return search_result_best_move(&search_result);
}

// `first_seats` has a bit for each of the first player's.
static bool play_game(const Bout *bout, const State *start, unsigned first_seats, Random dice, double *half_points) {
    const Rules *rules = bout->runner->settings.game->rules;
    State state = *start;
    Random whims = random_stream(dice.state, first_seats);
    for (int player = 0; player < 2; player++) searcher_clear(bout->searchers[player]);
    while (!rules_is_over(rules, &state)) {
        if (work_interrupted(bout->runner->work_context)) return false;
        const int player = first_seats >> rules->turn(&state) & 1 ? 0 : 1;
        rules->play(&state, &state,
                    rules_await_roll(rules, &state) ? rules_random_move(rules, &state, &dice)
                                                    : choose_move(bout, player, &state, &whims));
    }
    const unsigned winners = rules_winners(rules, &state);
    *half_points = 1 + ((winners & first_seats) != 0) - ((winners & ~first_seats) != 0);
    return true;
}

void bout_play_pair(const PairRunner *runner, Searcher *const searchers[2], GamePair pair, Random random,
                    double half_points[2]) {
    const Rules *rules = runner->settings.game->rules;
    const Bout bout = {runner, searchers, {pair.first, pair.second}};
    const State start = draw_opening(rules, &random);
    const int first_seat = random_below(&random, rules->player_count);
    unsigned seats = 0;
    for (int i = 0; i < rules->player_count; i += 2) seats |= 1U << (first_seat + i) % rules->player_count;
    if (play_game(&bout, &start, seats, random, &half_points[0]))
        play_game(&bout, &start, ~seats, random, &half_points[1]);
}
