#include "search/search_thread.h"

static const RootMove *first_move_of(const Root *root, const PvLine *line) {
    for (int i = 0; i < root->move_count; i++)
        if (root->moves[i].move == line->pv.moves[0]) return &root->moves[i];
    return NULL;
}

// It changes the lines, to make them fit to show.
static SearchResult result_with(const SearchThread *thread, const Root *root, const SearchRequest *request,
                                PvLine lines[], int count) {
    const SearchControl *control = thread->counter->control;
    for (int i = 0; i < count; i++) {
        const RootMove *first = first_move_of(root, &lines[i]);
        if (first && thread->finish_pv) thread->finish_pv(request, first, &lines[i]);
    }
    SearchResult result = {
        .depth = root->depth,
        .selective_depth = root->selective_depth,
        .nodes = control->nodes,
        .probes = control->probes,
        .elapsed = search_control_elapsed(control),
        .multi_pv = count,
        .lines = lines,
    };
    if (thread->finish_result) thread->finish_result(thread->worker, &result);
    return result;
}

SearchResult search_thread_result(const SearchThread *thread, Root *root, const SearchRequest *request) {
    memcpy(root->unfinished, root->lines, (size_t)root->multi_pv * sizeof *root->lines);
    return result_with(thread, root, request, root->unfinished, root->multi_pv);
}

void search_thread_report(const SearchThread *thread, const SearchRequest *request) {
    if (!request->on_iteration) return;
    const SearchResult result = search_thread_result(thread, thread->root, request);
    request->on_iteration(request->context, &result);
}

static bool wants_details(const ReportedSearch *search) {
    return search_control_elapsed(search->thread->counter->control) >= search->request->details_after;
}

static void report_move(const void *context, Move move, int number) {
    const ReportedSearch *search = context;
    if (wants_details(search))
        search->request->on_root_move(search->request->context, search->thread->root->depth + 1, move, number);
}

// A bound on a mate comes without the line that would show it, so it is left out.
static void report_bound(const void *context, Score score, Bound bound) {
    const ReportedSearch *search = context;
    if (!wants_details(search) || score_is_decided(score)) return;
    const Root *root = search->thread->root;
    PvLine line = {.score = score, .bound = bound, .pv = root->unfinished[0].pv};
    SearchResult result = result_with(search->thread, root, search->request, &line, 1);
    result.depth++;
    search->request->on_iteration(search->request->context, &result);
}

RootObserver search_thread_observer(const ReportedSearch *search) {
    return search->request->on_iteration && search->request->on_root_move
               ? (RootObserver){report_move, report_bound, search}
               : (RootObserver){0};
}
