// What reviewed games teach the profile.
#include "boards/chess/notation/notation.h"
#include "coach/difficulty.h"
#include "coach/review/accuracy.h"
#include "coach/review/review.h"

enum { RATED_GAMES = 20 };
static const double NEED_KEPT_PER_GAME = 0.99;

// A tactic is the exercise if there is one. Otherwise it is to find a better move.
static Puzzle exercise_from(const PlayedGame *game, const MoveError *move_error) {
    const Themes tactics = move_error->missed ? move_error->missed : move_error->allowed;
    Puzzle puzzle = {.id = "-",
                     .popularity = BEST_POPULARITY,
                     .themes = tactics | move_error->stage,
                     .is_own = true,
                     .solution = tactics ? move_error->tactic : move_error->better};
    if (!tactics) puzzle.solution.length = 1;
    puzzle.rating = difficulty_of(&puzzle.solution);

    const bool punishes = tactics && !move_error->missed;
    Buffer origin = {0};
    buffer_print(&origin, punishes ? "as your opponent, after your " : "where you played ");
    moves_write_san(&origin, &move_error->better.start, &game->moves[move_error->ply], 1);
    buffer_print(&origin, " in ");
    played_game_write_title(&origin, game);
    puzzle_set_origin(&puzzle, buffer_text(&origin));
    buffer_free(&origin);
    return puzzle;
}

// As in 20240501, or 0 if it is not known.
static int32_t date_number(const PlayedGame *game) {
    Text date = text_of(game->date);
    int32_t number = 0;
    for (int32_t limit = 10000, part = 0; part < 3; part++, limit = 100) {
        int64_t value = 0;
        const bool is_known = text_to_integer(text_next_token(&date, ".-/"), &value) && value > 0 && value < limit;
        if (!is_known && part == 0) return 0;
        number = 100 * number + (is_known ? (int32_t)value : 0);
    }
    return number;
}

// A tactic that stays on the board for several moves makes one exercise.
static void record_game(const PlayedGame *game, Profile *profile) {
    KeySet first_moves = {0};
    GameSummary summary = {.date = date_number(game),
                           .accuracy = game_accuracy(game, game->is_reviewed[WHITE] ? WHITE : BLACK)};
    for (Theme theme = 0; theme < THEME_COUNT; theme++) profile->themes[theme].need *= NEED_KEPT_PER_GAME;
    for (int i = 0; i < game->move_error_count; i++) {
        const MoveError *move_error = &game->move_errors[i];
        if (move_error->kind == MOVE_ERROR_INACCURACY) continue;
        for (Themes themes = move_error->missed | move_error->allowed | move_error->stage; themes;
             themes &= themes - 1) {
            profile->themes[bits_lowest(themes)].need += move_error->kind == MOVE_ERROR_BLUNDER ? 1 : 0.5;
            profile->themes[bits_lowest(themes)].mistakes++;
            summary.mistakes[bits_lowest(themes)]++;
        }
        const Puzzle puzzle = exercise_from(game, move_error);
        const uint64_t first_move = random_next(&(Random){puzzle.solution.moves[0]});
        if (key_set_add(&first_moves, first_move) && !key_set_contains(&profile->assigned, puzzle_key(&puzzle)))
            puzzle_list_add(&profile->mistakes, &puzzle);
    }
    key_set_free(&first_moves);
    if (!isnan(summary.accuracy)) trend_add(&profile->trend, summary);
}

static const PlayedGame *nth_oldest(const PlayedGames *games, size_t index) {
    return &games->games[games->latest_first[games->count - 1 - index]];
}

static bool was_reviewed(const PlayedGame *game, const Profile *profile) {
    return key_set_contains(&profile->reviewed, game->key) || key_set_contains(&profile->reviewed, game->literal_key);
}

static void guess_level(const PlayedGames *games, Profile *profile) {
    double sum = 0;
    int rated = 0;
    for (size_t i = games->count; i > 0 && rated < RATED_GAMES; i--) {
        const PlayedGame *game = nth_oldest(games, i - 1);
        if (!game->rating || was_reviewed(game, profile)) continue;
        sum += game->rating;
        rated++;
    }
    if (rated) profile_guess_level(profile, round(sum / rated));
}

size_t review_record(const PlayedGames *games, Profile *profile) {
    guess_level(games, profile);
    size_t fresh = 0;
    for (size_t i = 0; i < games->count; i++) {
        const PlayedGame *game = nth_oldest(games, i);
        const bool is_known = was_reviewed(game, profile);
        if (!key_set_add(&profile->reviewed, game->key) || is_known) continue;
        fresh++;
        record_game(game, profile);
    }
    return fresh;
}
