#include "search/deepening.h"

enum {
    MIN_STABILITY_DEPTH = 5,  // Earlier iterations say little about how settled the search is.
    MATE_CONFIRMING_PLIES = 8 // Depth beyond twice a mate's length, after which a faster one is unlikely.
};

typedef struct {
    Move best_move;
    Score average_score;
    Confidence confidence;
} Trend;

static void follow(Trend *trend, const Seeker *seeker) {
    const Root *root = seeker->root;
    const Line *best = &root->lines[0];
    const Move move = best->variation.moves[0];
    if (root->depth == 1) trend->average_score = best->score;
    trend->confidence = (Confidence){
        .stable_iterations = move == trend->best_move ? trend->confidence.stable_iterations + 1 : 0,
        .score_drop = trend->average_score - best->score,
        .best_move_share = (double)root->moves[0].nodes / (double)seeker->meter->nodes,
    };
    trend->best_move = move;
    trend->average_score = (2 * trend->average_score + best->score) / 3;
}

static int depth_confirming_mate(int plies) { return 2 * plies + MATE_CONFIRMING_PLIES; }

static bool reached_limit(const Root *root, const Control *control) {
    const Limits *limits = &control->limits;
    const Score score = root->lines[0].score;
    if (root->is_solved || root->depth == MAX_DEPTH || root->depth == limits->depth) return true;
    if (limits->soft_nodes && control->nodes >= limits->soft_nodes) return true;
    if (!limits->mate) return false;
    // A mate that is not there must not keep the search going for ever.
    return (score_is_mate(score) && abs(moves_to_mate(score)) <= limits->mate) ||
           root->depth >= depth_confirming_mate(2 * limits->mate) + MATE_CONFIRMING_PLIES;
}

static bool used_its_time(const Root *root, const Control *control, Confidence confidence) {
    if (control->budget.usual == NO_DEADLINE) return false;
    const Score score = root->lines[0].score;
    if (score_is_mate(score) && root->depth >= depth_confirming_mate(plies_to_mate(score))) return true;
    if (root->depth < MIN_STABILITY_DEPTH) return control_elapsed(control) >= control->budget.usual;
    return !root_has_choice(root) ||
           (double)control_elapsed(control) >= (double)control->budget.usual * pace_factor(confidence);
}

static bool finishes_iteration(const Seeker *seeker, int depth) {
    if (seeker->root->move_count == 0) return false;
    seeker->iterate(seeker->worker, depth);
    if (seeker->meter->stopped)
        root_abandon_iteration(seeker->root);
    else
        root_finish_iteration(seeker->root, depth);
    return !seeker->meter->stopped;
}

void deepen_as_leader(const Seeker *seeker, const SearchRequest *request) {
    Meter *meter = seeker->meter;
    Control *control = meter->control;
    Trend trend = {0};
    for (int depth = 1; finishes_iteration(seeker, depth); depth++) {
        meter->needs_result = false;
        meter_poll(meter);
        follow(&trend, seeker);
        if (meter->stopped || reached_limit(seeker->root, control)) break;

        const bool satisfied = used_its_time(seeker->root, control, trend.confidence);
        if (satisfied && !control_is_pondering(control)) break;
        control->only_pondering = satisfied;
        if (request->on_iteration) {
            const Report report = deepening_report(seeker, request);
            request->on_iteration(request->context, &report);
        }
    }
    control_finish(control);
    meter_poll(meter);
}

void deepen_as_helper(const Seeker *seeker) {
    for (int depth = 1; depth <= MAX_DEPTH && !seeker->root->is_solved && finishes_iteration(seeker, depth);) depth++;
    meter_poll(seeker->meter);
}

static const RootMove *first_move_of(const Root *root, const Line *line) {
    for (int i = 0; i < root->move_count; i++)
        if (root->moves[i].move == line->variation.moves[0]) return &root->moves[i];
    return NULL;
}

Report deepening_report(const Seeker *seeker, const SearchRequest *request) {
    Root *root = seeker->root;
    const Control *control = seeker->meter->control;
    for (int i = 0; i < root->line_count; i++) {
        root->unfinished[i] = root->lines[i];
        const RootMove *first = first_move_of(root, &root->lines[i]);
        if (first && seeker->polish) seeker->polish(request, first, &root->unfinished[i]);
    }
    return (Report){
        .depth = root->depth,
        .selective_depth = root->selective_depth,
        .nodes = control->nodes,
        .probes = control->probes,
        .elapsed = control_elapsed(control),
        .line_count = root->line_count,
        .lines = root->unfinished,
    };
}
