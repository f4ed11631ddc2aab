#include "coach/review/review.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/pool.h"
#include "coach/reasons/explanation.h"
#include "coach/reasons/line_outcome.h"

enum { TABLE_BYTES = 8 << 20 };
static const double SUSPICIOUS_LOSS = 0.035;

typedef struct {
    PlayedGames *games;
    const ReviewRequest *request;
    atomic_size_t next_game;
    atomic_bool failed, stopped;
} Review;

// The work on one game.
typedef struct {
    Review *review;
    Analyser analyser;
    size_t index;
    bool reports_progress;
    size_t move_error_capacity;
} Reviewer;

// The positions round one move.
typedef struct {
    int ply;
    Board earlier; // Before the opponent's last move.
    Game before, after;
    PvLine best, reply; // In those two.
} ReviewedMove;

static bool is_suspect(Move move, const PvLine *best, const PvLine *reply) {
    return best->pv.moves[0] != move &&
           (verdict_on_move(best->score, -reply->score, &(MoveErrorKind){0}) ||
            verdict_chances(best->score) - verdict_chances(-reply->score) >= SUSPICIOUS_LOSS);
}

// Long enough to show what it wins.
static Line shown_line(const Position *start, const PvLine *line) {
    return line_of(&line->pv, score_is_mate(line->score) ? MAX_LINE_PLIES
                                                         : max_int(line_outcome(start, &line->pv).plies, SURE_PLIES));
}

// A tactic was missed if the best line wins something, and allowed if the reply does. Neither is claimed beside a
// reason that the material does not bear out.
static void find_tactics(MoveError *move_error, const ReviewedMove *move, const Move *played) {
    if (move_error->reason.kind != REASON_MATE && move_error->reason.kind != REASON_MATERIAL) return;
    const Position *before = &move->before.position;
    Combination allowed;
    move_error->missed =
        tactics_in_line(before, &move->best, &move->earlier, move->ply ? played[-1] : NO_MOVE, &move_error->tactic);
    move_error->allowed = tactics_in_line(&move->after.position, &move->reply, &before->board, *played, &allowed);
    if (!move_error->missed) move_error->tactic = allowed;
}

static MoveError move_error_of(const ReviewedMove *move, const Explanation *explanation) {
    const Position *before = &move->before.position;
    MoveError move_error = {.ply = move->ply,
                            .kind = explanation->kind,
                            .before = verdict_chances(move->best.score),
                            .after = verdict_chances(-move->reply.score),
                            .better = {*before, min_int(move->best.pv.length, BETTER_LINE_PLIES), {0}},
                            .stage = themes_of_stage(before),
                            .reason = explanation->reason,
                            .refutation =
                                line_of(&move->reply.pv, shown_line(before, &explanation->lines.played).length - 1)};
    memcpy(move_error.better.moves, move->best.pv.moves, (size_t)move_error.better.length * sizeof(Move));
    return move_error;
}

static bool judge_move(Reviewer *reviewer, PlayedGame *game, ReviewedMove *move) {
    const Move *played = &game->moves[move->ply];
    if (!game->is_reviewed[move->before.position.board.side] || !is_suspect(*played, &move->best, &move->reply))
        return true;
    MoveError *move_errors = memory_grow(game->move_errors, &reviewer->move_error_capacity,
                                         (size_t)game->move_error_count + 1, sizeof *move_errors);
    if (!move_errors) return false;
    game->move_errors = move_errors;

    const Explanation explanation = explain_move(&reviewer->analyser, &move->before, *played);
    move->best = explanation.lines.best;
    move->reply = comparison_reply(&explanation.lines);
    if (!explanation.is_error) return true;
    MoveError *move_error = &move_errors[game->move_error_count++];
    *move_error = move_error_of(move, &explanation);
    find_tactics(move_error, move, played);
    return !move_error->reason.text.failed;
}

static void store_line(PlayedGame *game, int moves, const Position *position, const PvLine *line) {
    game->scores[moves] = position->board.side == WHITE ? line->score : -line->score;
    game->best_lines[moves] = shown_line(position, line);
}

static bool goes_on(const Reviewer *reviewer, double share_of_game) {
    Review *review = reviewer->review;
    const ReviewRequest *request = review->request;
    if (reviewer->reports_progress && request->on_progress &&
        !request->on_progress(request->context,
                              ((double)reviewer->index + share_of_game) / (double)review->games->count))
        review->stopped = true;
    return !review->stopped;
}

static bool review_game(Reviewer *reviewer) {
    PlayedGame *game = &reviewer->review->games->games[reviewer->index];
    searcher_clear(reviewer->analyser.searcher);
    ReviewedMove move = {.earlier = game->start.board};
    game_start(&move.after, &game->start);
    move.reply = analyser_search(&reviewer->analyser, &move.after, 1);
    for (; move.ply < game->move_count; move.ply++) {
        move.before = move.after;
        move.best = move.reply;
        game_play(&move.after, game->moves[move.ply]);
        move.reply = analyser_search(&reviewer->analyser, &move.after, 1);
        if (!judge_move(reviewer, game, &move) || !goes_on(reviewer, (move.ply + 1.0) / game->move_count)) return false;
        store_line(game, move.ply, &move.before.position, &move.best);
        move.earlier = move.before.position.board;
    }
    store_line(game, game->move_count, &move.after.position, &move.reply);
    return true;
}

static void review_share(void *context, int thread_index) {
    Review *review = context;
    Error ignored;
    const Analyser analyser = {searcher_create(TABLE_BYTES, &ignored), review->request->tunables,
                               review->request->nodes};
    if (!analyser.searcher) review->failed = true;
    for (size_t i; !review->failed && (i = atomic_fetch_add(&review->next_game, 1)) < review->games->count;)
        if (!review_game(&(Reviewer){review, analyser, i, thread_index == 0, 0})) review->failed = true;
    searcher_destroy(analyser.searcher);
}

bool review_games(PlayedGames *games, const ReviewRequest *request, Error *error) {
    Pool *pool = pool_create((int)min_size((size_t)request->threads, games->count), error);
    if (!pool) return false;
    Review review = {.games = games, .request = request};
    pool_run(pool, review_share, &review);
    pool_destroy(pool);
    return !review.failed || FAIL(error, review.stopped ? "the review was stopped" : "out of memory");
}
