#include "search/mate/problem.h"

#include "boards/chess/movegen.h"

// A threat that still works is proved quickly, so a defence gets no more than this to show that it does.
enum { THREAT_NODES = 50000 };

// Of the time that is left, each step may take one part in this many. The cooks get the rest.
enum { KEY_TIME_DIVISOR = 2, THREAT_TIME_DIVISOR = 8, VARIATIONS_TIME_DIVISOR = 2 };

typedef struct {
    Searcher *searcher;
    SearchRequest request;
    Milliseconds deadline;
} Analysis;

static Limits limits_for(const Analysis *analysis, int moves, int time_divisor) {
    const Milliseconds now = clock_now();
    return (Limits){.mate = moves,
                    .has_move_time = true,
                    .move_time = max_int64(analysis->deadline - now, 0) / time_divisor,
                    .start = now};
}

static SearchResult search_for_mate(const Analysis *analysis, const Game *game, const MoveList *moves, Limits limits) {
    SearchRequest request = analysis->request;
    request.game = game;
    request.search_moves = moves;
    request.limits = limits;
    request.multi_pv = 1;
    return searcher_run(analysis->searcher, &request);
}

static bool mates_within(const SearchResult *result, int moves) {
    return result->lines[0].score >= mate_in(2 * moves) && result->lines[0].bound == BOUND_EXACT;
}

static void find_threat(const Analysis *analysis, const Game *after_key, MateSolution *solution) {
    if (after_key->position.checkers) {
        solution->key_kind = KEY_CHECKS;
        return;
    }
    Position passed;
    position_play_null(&passed, &after_key->position);
    const Game game = game_from(&passed);
    const int moves = solution->moves - 1;
    const SearchResult result =
        search_for_mate(analysis, &game, NULL, limits_for(analysis, moves, THREAT_TIME_DIVISOR));
    if (result.has_no_mate) solution->key_kind = KEY_MAKES_ZUGZWANG;
    if (!mates_within(&result, moves)) return;
    solution->key_kind = KEY_THREATENS;
    solution->threat = result.lines[0].pv;
}

static bool threat_works(const Analysis *analysis, const Game *game, const PrincipalVariation *threat) {
    const Board *board = &game->position.board;
    const Threats threats = threats_find(board);
    if (!threat->length || !move_is_legal(board, &threats, threat->moves[0])) return false;
    const int moves = (threat->length + 1) / 2;
    const SearchResult result = search_for_mate(analysis, game, &(MoveList){1, {threat->moves[0]}},
                                                (Limits){.mate = moves, .nodes = THREAT_NODES});
    return mates_within(&result, moves);
}

static void insert_by_length(LineList *list, const PrincipalVariation *line) {
    int place = list->count++;
    for (; place > 0 && list->lines[place - 1].length < line->length; place--)
        list->lines[place] = list->lines[place - 1];
    list->lines[place] = *line;
}

// The defender is to move, and is mated within that many moves.
static void find_variations(const Analysis *analysis, const Game *game, int moves, MateSolution *solution) {
    MoveList defences;
    movegen_legal(&game->position.board, &defences);
    for (int i = 0; i < defences.count; i++) {
        const Game after = game_after(game, defences.moves[i]);
        if (threat_works(analysis, &after, &solution->threat)) continue;
        const Limits limits = limits_for(analysis, moves, VARIATIONS_TIME_DIVISOR * (defences.count - i));
        const SearchResult result = search_for_mate(analysis, &after, NULL, limits);
        if (mates_within(&result, moves)) {
            PrincipalVariation line;
            pv_join(&line, defences.moves[i], &result.lines[0].pv);
            insert_by_length(&solution->variations, &line);
        } else {
            solution->unsolved_defences++;
        }
    }
}

static void remove_move(MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move) list->moves[i] = list->moves[--list->count];
}

static void find_cooks(const Analysis *analysis, const Game *game, MateSolution *solution) {
    MoveList others;
    movegen_legal(&game->position.board, &others);
    remove_move(&others, solution->main_line.moves[0]);
    while (others.count > 0) {
        const SearchResult result = search_for_mate(analysis, game, &others, limits_for(analysis, solution->moves, 1));
        if (result.has_no_mate) break;
        if (!mates_within(&result, solution->moves)) return;
        solution->cooks.lines[solution->cooks.count++] = result.lines[0].pv;
        remove_move(&others, search_result_best_move(&result));
    }
    solution->has_all_cooks = true;
}

static ProblemOutcome outcome_of(const SearchResult *result, int moves) {
    const PvLine *line = &result->lines[0];
    if (mates_within(result, moves)) return PROBLEM_MATES;
    if (line->score <= mated_in(2 * moves) && line->bound == BOUND_EXACT) return PROBLEM_IS_MATED;
    return result->has_no_mate ? PROBLEM_HAS_NO_MATE : PROBLEM_UNSOLVED;
}

void mate_problem_solve(const MateProblem *problem, Searcher *searcher, SearchRequest request, MateSolution *solution) {
    const Analysis analysis = {searcher, request, clock_now() + problem->time};
    const Game game = game_from(&problem->position);
    const int limit = problem->moves ? problem->moves : MAX_MATE_MOVES;
    const SearchResult result = search_for_mate(&analysis, &game, NULL, limits_for(&analysis, limit, KEY_TIME_DIVISOR));
    *solution = (MateSolution){.outcome = outcome_of(&result, limit), .moves = limit, .main_line = result.lines[0].pv};
    if (solution->outcome != PROBLEM_MATES && solution->outcome != PROBLEM_IS_MATED) return;

    if (!problem->moves) solution->moves = (solution->main_line.length + 1) / 2;
    if (solution->outcome == PROBLEM_IS_MATED) {
        find_variations(&analysis, &game, solution->moves, solution);
        return;
    }
    const Game after_key = game_after(&game, solution->main_line.moves[0]);
    find_threat(&analysis, &after_key, solution);
    find_variations(&analysis, &after_key, solution->moves - 1, solution);
    find_cooks(&analysis, &game, solution);
}
