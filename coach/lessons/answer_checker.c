#include "coach/lessons/answer_checker.h"

#include "coach/chances.h"

enum { JUDGING_NODES = 1000000, COMPARING_NODES = 100000, FORGIVEN_SCORE = 50, FORGIVEN_ONE_IN = 8 };
static const double AS_GOOD = 0.03;

static Ending ending_after(const Position *start, const Move moves[], int count) {
    Game game = game_from(start);
    for (int i = 0; i < count; i++) game_play(&game, moves[i]);
    return game_ending(&game);
}

static PvLine line_after(const AnswerChecker *checker, Move move, Limits limits) {
    const Game game = game_from(&checker->rest.start);
    const MoveList search_moves = {1, {move}};
    const SearchRequest request = {
        .game = &game, .tunables = checker->tunables, .search_moves = &search_moves, .limits = limits};
    return searcher_run(checker->searcher, &request).lines[0];
}

// On success, the mate that was found replaces the rest of the solution.
static bool mates_as_fast(AnswerChecker *checker, Move move) {
    Combination *rest = &checker->rest;
    const PvLine line = line_after(checker, move, (Limits){.nodes = JUDGING_NODES, .mate = (rest->length + 1) / 2});
    if (line.score < mate_in(rest->length) || line.pv.length != plies_to_mate(line.score)) return false;
    rest->length = line.pv.length;
    memcpy(rest->moves, line.pv.moves, (size_t)rest->length * sizeof(Move));
    return true;
}

static bool is_as_good(const AnswerChecker *checker, Move move) {
    const Limits limits = {.nodes = COMPARING_NODES};
    const Score known = line_after(checker, checker->rest.moves[0], limits).score,
                found = line_after(checker, move, limits).score;
    // Far ahead, every move keeps the winning chances, so a move must keep most of the advantage too.
    return chances_of(found) > chances_of(known) - AS_GOOD &&
           found > known - abs(known) / FORGIVEN_ONE_IN - FORGIVEN_SCORE;
}

AnswerKind answer_checker_judge(AnswerChecker *checker, Move move, Move *reply) {
    Combination *rest = &checker->rest;
    if (ending_after(&rest->start, &move, 1) == CHECKMATE) return ANSWER_SOLVES;
    if (move != rest->moves[0]) {
        if (ending_after(&rest->start, rest->moves, rest->length) != CHECKMATE)
            return checker->is_own && is_as_good(checker, move) ? ANSWER_SOLVES : ANSWER_WRONG;
        if (!mates_as_fast(checker, move)) return ANSWER_WRONG;
    }
    if (rest->length < 3) return ANSWER_SOLVES;
    *reply = rest->moves[1];
    const Position between = position_after(&rest->start, move);
    rest->start = position_after(&between, *reply);
    rest->length -= 2;
    memmove(rest->moves, rest->moves + 2, (size_t)rest->length * sizeof(Move));
    return ANSWER_RIGHT;
}
