#include "coach/review/review.h"

#include "coach/review/line_outcome.h"
#include "coach/review/reason.h"
#include "coach/review/verdict.h"
#include "search/searcher.h"

// A suspect move is looked at again, with this many times the nodes.
enum { TABLE_BYTES = 8 << 20, SECOND_LOOK = 5, TRUSTED_PLIES = 5 };
static const double SUSPICIOUS_LOSS = 0.035;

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

// Its score is the mover's centipawns or mate.
static PvLine best_line(const Reviewer *reviewer, const Game *game, uint64_t effort) {
    const Tunables *tunables = reviewer->request->tunables;
    const uint64_t nodes = effort * reviewer->request->nodes;
    const SearchRequest request = {
        .game = game, .tunables = tunables, .limits = {.soft_nodes = nodes / 2, .nodes = 2 * nodes}};
    PvLine line = searcher_run(reviewer->searcher, &request).lines[0];
    if (!score_is_mate(line.score))
        line.score = evaluation_centipawns(tunables_evaluation(tunables), line.score, &game->position.board);
    if (ending_is_draw(game_ending(game))) line.score = max_int(line.score, SCORE_DRAW); // It can be claimed.
    return line;
}

// The end of a search's line is its least sure part, and may be cut off. So the rest is searched afresh.
static PvLine played_out(const Reviewer *reviewer, Game game, PvLine line) {
    if (score_is_mate(line.score) || abs(line.score) <= 1) return line;
    for (int ply = 0; ply < min_int(line.pv.length, MAX_OUTCOME_PLIES - TRUSTED_PLIES);) {
        for (const int end = min_int(ply + TRUSTED_PLIES, line.pv.length); ply < end;)
            game_play(&game, line.pv.moves[ply++]);
        const PrincipalVariation rest = best_line(reviewer, &game, 1).pv;
        line.pv.length = ply + min_int(rest.length, MAX_OUTCOME_PLIES);
        memcpy(line.pv.moves + ply, rest.moves, (size_t)(line.pv.length - ply) * sizeof(Move));
    }
    return line;
}

static PvLine line_through_move(Move move, const PvLine *reply) {
    const int further = !score_is_mate(reply->score) ? 0 : reply->score > 0 ? 1 : -1;
    PvLine line = {.score = further - reply->score, .pv = {min_int(reply->pv.length + 1, MAX_PLY), {move}}};
    memcpy(line.pv.moves + 1, reply->pv.moves, (size_t)(line.pv.length - 1) * sizeof(Move));
    return line;
}

static bool is_suspect(Move move, const PvLine *best, const PvLine *reply) {
    return best->pv.moves[0] != move &&
           (verdict_on_move(best->score, -reply->score, &(MoveErrorKind){0}) ||
            verdict_chances(best->score) - verdict_chances(-reply->score) >= SUSPICIOUS_LOSS);
}

// The positions round one move.
typedef struct {
    int ply;
    Board earlier; // Before the opponent's last move.
    Game before, after;
    PvLine best, reply; // In those two.
} ReviewedMove;

// A tactic was missed if the best line wins something, and allowed if the reply does.
static void explain(MoveError *move_error, const ReviewedMove *move, const Move *played) {
    const Position *before = &move->before.position;
    Combination allowed;
    move_error->missed =
        tactics_in_line(before, &move->best, &move->earlier, move->ply ? played[-1] : NO_MOVE, &move_error->tactic);
    move_error->allowed = tactics_in_line(&move->after.position, &move->reply, &before->board, *played, &allowed);
    if (!move_error->missed) move_error->tactic = allowed;
    move_error->stage = themes_of_stage(before);
    move_error->better = (Combination){*before, min_int(move->best.pv.length, BETTER_LINE_PLIES), {0}};
    memcpy(move_error->better.moves, move->best.pv.moves, (size_t)move_error->better.length * sizeof(Move));
    reason_write(&move_error->reason,
                 &(MoveComparison){&move->before, move->best, line_through_move(*played, &move->reply)});
}

static bool judge_move(Reviewer *reviewer, ReviewedMove *move) {
    PlayedGame *game = reviewer->game;
    const Move *played = &game->moves[move->ply];
    if (!game->is_reviewed[move->before.position.board.side] || !is_suspect(*played, &move->best, &move->reply))
        return true;
    move->reply = best_line(reviewer, &move->after, SECOND_LOOK);
    move->best = best_line(reviewer, &move->before, SECOND_LOOK);
    MoveError move_error = {
        .ply = move->ply, .before = verdict_chances(move->best.score), .after = verdict_chances(-move->reply.score)};
    if (move->best.pv.moves[0] == *played || !verdict_on_move(move->best.score, -move->reply.score, &move_error.kind))
        return true;

    MoveError *move_errors = memory_grow(game->move_errors, &reviewer->move_error_capacity,
                                         (size_t)game->move_error_count + 1, sizeof move_error);
    if (!move_errors) return false;
    game->move_errors = move_errors;
    ReviewedMove explained = *move;
    explained.best = played_out(reviewer, move->before, move->best);
    explained.reply = played_out(reviewer, move->after, move->reply);
    explain(&move_error, &explained, played);
    move_errors[game->move_error_count++] = move_error;
    return !move_error.reason.failed;
}

static Score for_white(const Game *game, const PvLine *line) {
    return game->position.board.side == WHITE ? line->score : -line->score;
}

static bool review_game(Reviewer *reviewer) {
    PlayedGame *game = reviewer->game;
    searcher_clear(reviewer->searcher);
    ReviewedMove move = {.earlier = game->start.board};
    game_start(&move.after, &game->start);
    move.reply = best_line(reviewer, &move.after, 1);
    for (; move.ply < game->move_count; move.ply++) {
        move.before = move.after;
        move.best = move.reply;
        game_play(&move.after, game->moves[move.ply]);
        move.reply = best_line(reviewer, &move.after, 1);
        if (!judge_move(reviewer, &move)) return false;
        game->scores[move.ply] = for_white(&move.before, &move.best);
        move.earlier = move.before.position.board;
    }
    game->scores[game->move_count] = for_white(&move.after, &move.reply);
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
