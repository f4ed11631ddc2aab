#include "search/deepening.h"

enum {
    SHALLOWEST_PACED = 5,     // Earlier iterations say little about how settled the search is.
    MATE_CONFIRMING_PLIES = 8 // Depth beyond twice a mate's length, after which a faster one is unlikely.
};

typedef struct {
    Move best_move;
    Score average_score;
    Confidence confidence;
} Trend;

static void follow(Trend *trend, const Worker *worker) {
    const Line *best = &worker->root.lines[0];
    const Move move = best->variation.moves[0];
    if (worker->root.depth == 1) trend->average_score = best->score;
    trend->confidence = (Confidence){
        .stable_iterations = move == trend->best_move ? trend->confidence.stable_iterations + 1 : 0,
        .score_drop = trend->average_score - best->score,
        .best_move_share = (double)worker->root.moves[0].nodes / (double)worker->meter.nodes,
    };
    trend->best_move = move;
    trend->average_score = (2 * trend->average_score + best->score) / 3;
}

static int depth_confirming_mate(int plies) { return 2 * plies + MATE_CONFIRMING_PLIES; }

static bool reached_limit(const Worker *worker) {
    const Control *control = worker->meter.control;
    const Limits *limits = &control->limits;
    const int depth = worker->root.depth;
    const Score score = worker->root.lines[0].score;
    if (depth == MAX_DEPTH || depth == limits->depth) return true;
    if (limits->soft_nodes && control->nodes >= limits->soft_nodes) return true;
    if (!limits->mate) return false;
    // A mate that is not there must not keep the search going for ever.
    return (score_is_mate(score) && abs(moves_to_mate(score)) <= limits->mate) ||
           depth >= depth_confirming_mate(2 * limits->mate) + MATE_CONFIRMING_PLIES;
}

static bool used_its_time(const Worker *worker, Confidence confidence) {
    const Control *control = worker->meter.control;
    const Root *root = &worker->root;
    if (control->budget.usual == NO_DEADLINE) return false;
    const Score score = root->lines[0].score;
    if (score_is_mate(score) && root->depth >= depth_confirming_mate(plies_to_mate(score))) return true;
    if (root->depth < SHALLOWEST_PACED) return control_elapsed(control) >= control->budget.usual;
    return root->move_count == 1 ||
           (double)control_elapsed(control) >= (double)control->budget.usual * pace_factor(confidence);
}

void deepen_as_leader(Worker *worker, const SearchRequest *request) {
    Control *control = worker->meter.control;
    Trend trend = {0};
    for (int depth = 1; worker->root.move_count > 0 && root_search(worker, depth); depth++) {
        worker->meter.needs_result = false;
        meter_poll(&worker->meter);
        follow(&trend, worker);
        if (worker->meter.stopped || reached_limit(worker)) break;

        const bool satisfied = used_its_time(worker, trend.confidence);
        if (satisfied && !control_is_pondering(control)) break;
        control->only_pondering = satisfied;
        if (request->on_iteration) {
            const Report report = deepening_report(worker, request->game);
            request->on_iteration(request->context, &report);
        }
    }
    control_finish(control);
    meter_poll(&worker->meter);
}

void deepen_as_helper(Worker *worker) {
    for (int depth = 1; depth <= MAX_DEPTH && worker->root.move_count > 0 && root_search(worker, depth);) depth++;
    meter_poll(&worker->meter);
}

// Cuts the line where the game would end. A mate that the line does not play out is not exact.
static void fit_to_game(Line *line, const Game *root) {
    Game game = *root;
    Ending ending = GAME_GOES_ON;
    int length = 0;
    while (length < line->variation.length && (ending == GAME_GOES_ON || ending == DEAD_POSITION)) {
        game_play(&game, line->variation.moves[length++]);
        ending = game_ending(&game);
    }
    line->variation.length = length;
    const bool played_out = length == 0 || (ending == CHECKMATE && length == plies_to_mate(line->score));
    if (score_is_mate(line->score) && line->bound == BOUND_EXACT && !played_out)
        line->bound = score_wins(line->score) ? BOUND_LOWER : BOUND_UPPER;
}

Report deepening_report(Worker *worker, const Game *game) {
    Root *root = &worker->root;
    for (int i = 0; i < root->line_count; i++) fit_to_game(&root->lines[i], game);
    return (Report){
        .depth = root->depth,
        .selective_depth = worker->selective_depth,
        .nodes = worker->meter.control->nodes,
        .elapsed = control_elapsed(worker->meter.control),
        .line_count = root->line_count,
        .lines = root->lines,
    };
}
