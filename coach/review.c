#include "coach/review.h"

#include "coach/chances.h"
#include "search/searcher.h"

enum { TABLE_BYTES = 4 << 20, SHOWN_PLIES = 5, RATED_GAMES = 20, RATING_PER_PLY = 50 };
// The loss in winning chances, for each MoveErrorKind.
static const double MIN_LOSSES[MOVE_ERROR_KIND_COUNT] = {0.05, 0.10, 0.15};
static const double NEED_KEPT_PER_GAME = 0.99, SUSPICIOUS_LOSS = 0.04;

// A suspect move is looked at again, with more nodes.
static const uint64_t EFFORTS[] = {1, 3};

// The player's best line, and the best reply to the move that was played.
typedef struct {
    PvLine best, reply;
} Comparison;

typedef struct {
    PlayedGames *games;
    const ReviewRequest *request;
    atomic_size_t next_game;
    atomic_bool failed;
    Progress progress;
} Review;

typedef struct {
    Searcher *searcher;
    const ReviewRequest *request;
    PlayedGame *game;
    size_t move_error_capacity;
} Reviewer;

// The losses above are Lichess's, and are meant for Stockfish's scores. Near level, ours are about 0.6 of those.
static double reviewed_chances(Score score) { return chances_of(score * 5 / 3); }

static PvLine best_line(const Reviewer *reviewer, const Game *game, uint64_t effort) {
    const SearchRequest request = {.game = game,
                                   .tunables = reviewer->request->tunables,
                                   .limits = {.soft_nodes = effort * reviewer->request->nodes / 2,
                                              .nodes = 2 * effort * reviewer->request->nodes}};
    return searcher_run(reviewer->searcher, &request).lines[0];
}

// A tactic was missed if the best line wins something, and allowed if the reply does.
static void explain(MoveError *move_error, const Board *earlier, const Move *played, const Game *before,
                    const Game *after, const Comparison *lines) {
    Combination allowed;
    move_error->missed = tactics_in_line(&before->position, &lines->best, earlier,
                                         move_error->ply ? played[-1] : NO_MOVE, &move_error->tactic);
    move_error->allowed = tactics_in_line(&after->position, &lines->reply, &before->position.board, *played, &allowed);
    if (!move_error->missed) move_error->tactic = allowed;
    move_error->stage = themes_of_stage(&before->position);
    move_error->better = (Combination){before->position, min_int(lines->best.pv.length, SHOWN_PLIES), {0}};
    memcpy(move_error->better.moves, lines->best.pv.moves, (size_t)move_error->better.length * sizeof(Move));
}

// Gives both lines, unless the move is plainly good enough.
static bool is_suspect(const Reviewer *reviewer, const Game *before, const Game *after, Move played,
                       Comparison *lines) {
    for (size_t look = 0; look < COUNT_OF(EFFORTS); look++) {
        lines->best = best_line(reviewer, before, EFFORTS[look]);
        if (!lines->best.pv.length || lines->best.pv.moves[0] == played) return false;
        lines->reply = best_line(reviewer, after, EFFORTS[look]);
        if (ending_is_draw(game_ending(after)))
            lines->reply.score = max_int(lines->reply.score, SCORE_DRAW); // It can be claimed.
        if (reviewed_chances(lines->best.score) - reviewed_chances(-lines->reply.score) < SUSPICIOUS_LOSS) return false;
    }
    return true;
}

static bool review_move(Reviewer *reviewer, int ply, const Board *earlier, const Game *before, const Game *after) {
    PlayedGame *game = reviewer->game;
    Comparison lines;
    if (!is_suspect(reviewer, before, after, game->moves[ply], &lines)) return true;
    MoveError move_error = {.ply = ply,
                            .kind = MOVE_ERROR_BLUNDER,
                            .before = reviewed_chances(lines.best.score),
                            .after = reviewed_chances(-lines.reply.score)};
    if (move_error.before - move_error.after < MIN_LOSSES[MOVE_ERROR_INACCURACY]) return true;
    while (move_error.kind > MOVE_ERROR_INACCURACY &&
           move_error.before - move_error.after < MIN_LOSSES[move_error.kind])
        move_error.kind--;
    explain(&move_error, earlier, &game->moves[ply], before, after, &lines);

    MoveError *move_errors = memory_grow(game->move_errors, &reviewer->move_error_capacity,
                                         (size_t)game->move_error_count + 1, sizeof move_error);
    if (!move_errors) return false;
    game->move_errors = move_errors;
    move_errors[game->move_error_count++] = move_error;
    return true;
}

static bool review_game(Reviewer *reviewer) {
    const PlayedGame *game = reviewer->game;
    searcher_clear(reviewer->searcher);
    Game now;
    game_start(&now, &game->start);
    Board earlier = game->start.board;
    for (int ply = 0; ply < game->move_count; ply++) {
        const Game before = now;
        game_play(&now, game->moves[ply]);
        if (before.position.board.side == game->player && !review_move(reviewer, ply, &earlier, &before, &now))
            return false;
        earlier = before.position.board;
    }
    return true;
}

static void review_share(void *context, int thread_index) {
    Review *review = context;
    Error ignored;
    Searcher *searcher = searcher_create(TABLE_BYTES, &ignored);
    if (!searcher) review->failed = true;
    for (size_t i; !review->failed && (i = atomic_fetch_add(&review->next_game, 1)) < review->games->count;) {
        if (thread_index == 0)
            progress_show(&review->progress, (double)i / (double)review->games->count, "%zu of %zu games", i,
                          review->games->count);
        if (!review_game(&(Reviewer){searcher, review->request, &review->games->games[i], 0})) review->failed = true;
    }
    searcher_destroy(searcher);
}

bool review_games(PlayedGames *games, const ReviewRequest *request, Error *error) {
    Pool *pool = pool_create((int)min_size((size_t)request->threads, games->count), error);
    if (!pool) return false;
    Review review = {.games = games, .request = request, .progress = progress_start(request->log)};
    pool_run(pool, review_share, &review);
    progress_clear(&review.progress);
    pool_destroy(pool);
    return !review.failed || FAIL(error, "out of memory");
}

static void record_move_error(const MoveError *move_error, Profile *profile) {
    if (move_error->kind == MOVE_ERROR_INACCURACY) return;
    for (Themes themes = move_error->missed | move_error->allowed | move_error->stage; themes; themes &= themes - 1) {
        profile->themes[bits_lowest(themes)].need += move_error->kind == MOVE_ERROR_BLUNDER ? 1 : 0.5;
        profile->themes[bits_lowest(themes)].mistakes++;
    }
    if (!(move_error->missed | move_error->allowed)) return;
    const int rating = (int)profile->level + RATING_PER_PLY * (move_error->tactic.length - 2);
    const Puzzle puzzle = {.id = "-",
                           .rating = clamp_int(rating, LOWEST_RATING, HIGHEST_RATING),
                           .popularity = BEST_POPULARITY,
                           .themes =
                               (move_error->missed ? move_error->missed : move_error->allowed) | move_error->stage,
                           .is_own = true,
                           .solution = move_error->tactic};
    puzzle_list_add(&profile->mistakes, &puzzle);
}

static const PlayedGame *nth_oldest(const PlayedGames *games, size_t index) {
    return &games->games[games->are_newest_first ? games->count - 1 - index : index];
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
        for (Theme theme = 0; theme < THEME_COUNT; theme++) profile->themes[theme].need *= NEED_KEPT_PER_GAME;
        for (int move_error = 0; move_error < game->move_error_count; move_error++)
            record_move_error(&game->move_errors[move_error], profile);
    }
    return fresh;
}
