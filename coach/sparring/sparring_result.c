#include "coach/sparring/sparring_result.h"

#include "coach/chances.h"
#include "optim/fuzzy/classifier.h"
#include "search/chess/skill/skill.h"

enum { MIN_UNFINISHED_MOVES = 10, MIN_MOVES = 3, ROOM_FOR_RULES = 20 };
// The step by which the strength changes shrinks from the first value to the last. It halves after that many games.
static const double FIRST_STEP = 240, LAST_STEP = 80, GAMES_TO_HALVE = 12;
static const double DECISIVE_CHANCES = 0.75;
static const double CLOSE_ENOUGH = 0.1, REWARD_FOR_NEARING = 300, REWARD_FOR_CLOSENESS = 10, REWARD_FOR_A_FIND = 30;

// UCI never tells the result, so the last score must. It already counts an ending on the board.
static double result_of(const LoggedMove *last) {
    const double chances = chances_of(-last->score_after);
    return chances > DECISIVE_CHANCES ? 1 : chances < 1 - DECISIVE_CHANCES ? 0 : 0.5;
}

static double distance_from_close(Score score) { return fmax(fabs(chances_of(score) - 0.5) - CLOSE_ENOUGH, 0); }

static void judge_move(Profile *profile, const LoggedMove *move, SparringResult *game, Practice *practice) {
    const LoggedMove *next = move + 1;
    const bool was_found = move->offer && offer_was_found(move, next);
    game->moves++;
    game->undecided_moves += is_undecided(move->score_after);
    game->offers += move->offer != 0;
    game->finds += was_found;
    practice->seconds += next->seconds;
    profile_note_attempt(profile, move->offer, was_found);

    const double reward =
        DEFAULT_CREDIT +
        REWARD_FOR_NEARING * (distance_from_close(move->score_before) - distance_from_close(next->score_before)) +
        REWARD_FOR_CLOSENESS * is_undecided(next->score_before) + REWARD_FOR_A_FIND * was_found;
    classifier_reward(&profile->strategy, move->conditions, clamp_real(reward, 0, FUZZY_FULL));
}

static void add_sparring_result(Profile *profile, const SparringResult *game, double stretch) {
    const double step = fmax(FIRST_STEP / (1 + profile->games_sparred / GAMES_TO_HALVE), LAST_STEP);
    profile->strength = round(clamp_real(profile_strength(profile) + step * (game->result - expected_result(-stretch)),
                                         WEAKEST_ELO, STRONGEST_ELO));
    profile->games_sparred++;
    if (profile->sparring_result_count == MAX_SPARRING_RESULTS)
        memmove(profile->sparring_results, profile->sparring_results + 1,
                (size_t)--profile->sparring_result_count * sizeof *game);
    profile->sparring_results[profile->sparring_result_count++] = *game;
}

void sparring_result_record(Profile *profile, const MoveLog *move_log, Random *random) {
    profile->moves_sparred += move_log->count;
    if (move_log->count < MIN_MOVES) return;
    const LoggedMove *last = &move_log->items[move_log->count - 1];
    if (move_log->count < MIN_UNFINISHED_MOVES && !score_is_mate(last->score_after)) return;

    const PlayedStrength played = move_log_strength(move_log);
    SparringResult game = {.strength = last->strength,
                           .result = result_of(last),
                           .mean_elo = played.mean,
                           .least_elo = played.least,
                           .greatest_elo = played.greatest};
    Practice practice = {.activity = ACTIVITY_SPARRING};
    memcpy(practice.values, last->settings, sizeof practice.values);
    for (const LoggedMove *move = move_log->items; move < last; move++)
        if (!move[1].is_retry) judge_move(profile, move, &game, &practice);
    add_sparring_result(profile, &game, last->settings[PRACTICE_STRETCH]);
    classifier_breed(&profile->strategy, ROOM_FOR_RULES, random);

    practice.points = POINTS_FOR_A_MOVE * game.undecided_moves + POINTS_FOR_A_TACTIC * game.finds;
    practice.events[EVENT_CLOSE_GAME] = game.undecided_moves / fmax(game.moves, 1);
    practice.events[EVENT_FOUND_TACTIC] = game.offers > 0 ? game.finds / game.offers : NAN;
    practice.events[EVENT_SOLVED_EXERCISE] = NAN;
    practice_settings_adapt(&profile->settings, &practice, random);
}
