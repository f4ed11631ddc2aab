#include "coach/reasons/comparison.h"

#include "boards/chess/movegen.h"
#include "boards/chess/see.h"
#include "coach/line.h"
#include "coach/reasons/line_outcome.h"

// A line is searched afresh after its trusted plies, and then at each interval.
enum { TRUSTED_PLIES = 5, SEARCH_INTERVAL = 3 };

// The same line for the other side, a ply earlier or later. Mates are counted in plies.
static Score score_across_move(Score score, int plies) {
    return (score_is_mate(score) ? (score > 0 ? plies : -plies) : 0) - score;
}

MoveComparison compare_move(const Analyser *analyser, const Game *before, Move played, int effort) {
    const Game after = game_after(before, played);
    PvLine reply = analyser_search(analyser, &after, effort);
    reply.pv.length = min_int(reply.pv.length, MAX_PLY - 1);
    MoveComparison lines = {
        before, analyser_search(analyser, before, effort), {.score = score_across_move(reply.score, 1)}};
    pv_join(&lines.played.pv, played, &reply.pv);
    return lines;
}

PvLine comparison_reply(const MoveComparison *lines) {
    PvLine reply = {.score = score_across_move(lines->played.score, -1), .pv.length = lines->played.pv.length - 1};
    memcpy(reply.pv.moves, lines->played.pv.moves + 1, (size_t)reply.pv.length * sizeof(Move));
    return reply;
}

static bool gives_material_away(const Board *board, Move move) {
    return (move_promotes(move) && move_promotion(move) != QUEEN) || !see_at_least(board, move, 0);
}

// Where all moves win, or all lose, a search may as well sacrifice or underpromote. A learner would take that for
// forced. So this finds a line that is as good without it, if there is one.
static bool find_plain_line(const Analyser *analyser, const Game *game, Move sacrifice, PvLine *plain) {
    MoveList legal, others = {0};
    movegen_legal(&game->position.board, &legal);
    for (int i = 0; i < legal.count; i++)
        if (!gives_material_away(&game->position.board, legal.moves[i])) others.moves[others.count++] = legal.moves[i];
    if (!others.count) return false;
    const PvLine own = analyser_search_among(analyser, game, &(MoveList){1, {sacrifice}}, 1);
    *plain = analyser_search_among(analyser, game, &others, 1);
    return score_is_as_good(plain->score, own.score) &&
           (move_promotes(sacrifice) ||
            line_outcome(&game->position, &plain->pv).gain >= line_outcome(&game->position, &own.pv).gain);
}

static void replace_from(PrincipalVariation *pv, int ply, const PrincipalVariation *rest) {
    pv->length = ply + min_int(rest->length, MAX_LINE_PLIES);
    memcpy(pv->moves + ply, rest->moves, (size_t)(pv->length - ply) * sizeof(Move));
}

// A mate is whole already, and a draw may be forced by the search's own moves.
static void play_out(const Analyser *analyser, const Game *before, PvLine *line) {
    if (score_is_mate(line->score)) return;
    PrincipalVariation *pv = &line->pv;
    Game game = game_after(before, pv->moves[0]);
    int searched_at = abs(line->score) <= 1 ? SURE_PLIES : TRUSTED_PLIES;
    for (int ply = 1; ply < MAX_OUTCOME_PLIES && game_ending(&game) == GAME_GOES_ON; ply++) {
        PvLine rest;
        if (ply == searched_at || ply == pv->length) {
            rest = analyser_search(analyser, &game, 1);
            replace_from(pv, ply, &rest.pv);
            searched_at = ply + SEARCH_INTERVAL;
        }
        if (gives_material_away(&game.position.board, pv->moves[ply]) &&
            find_plain_line(analyser, &game, pv->moves[ply], &rest)) {
            replace_from(pv, ply, &rest.pv);
            searched_at = ply + SEARCH_INTERVAL;
        }
        game_play(&game, pv->moves[ply]);
    }
}

void comparison_play_out(MoveComparison *lines, const Analyser *analyser) {
    play_out(analyser, lines->before, &lines->best);
    play_out(analyser, lines->before, &lines->played);
}
