#include "search/mate/proof_search.h"

#include "boards/chess/movegen.h"

// A node is left when either of its numbers reaches its threshold.
typedef struct {
    ProofNumber phi, delta;
} Thresholds;

static const Thresholds NO_THRESHOLDS = {PROOF_INFINITE, PROOF_INFINITE};

typedef struct {
    ProofNumbers numbers;
    int best;                 // The most-proving child. After a mate is proved, the one that takes longest or least.
    ProofNumber second_delta; // The least among the other children.
} Summary;

static ProofNumber capped(uint64_t number, ProofNumber cap) { return number < cap ? (ProofNumber)number : cap; }

// The attacker takes the shortest mate, and the defender the longest.
static int child_on_mating_line(const ProofNode *node, bool attacks) {
    int best = -1;
    for (int i = 0; i < node->moves.count; i++) {
        const ProofNumbers *child = &node->children[i];
        if (attacks && child->delta != 0) continue;
        if (best < 0 || (attacks ? child->mate_depth < node->children[best].mate_depth
                                 : child->mate_depth > node->children[best].mate_depth))
            best = i;
    }
    return best;
}

// The side to move needs one child that fails, and itself fails only if all its children succeed.
static Summary summarise(const ProofSearch *search, const ProofNode *node) {
    Summary summary = {.numbers.phi = PROOF_INFINITE, .second_delta = PROOF_INFINITE};
    uint64_t sum = 0;
    for (int i = 0; i < node->moves.count; i++) {
        const ProofNumbers child = node->children[i];
        sum += child.phi;
        if (child.delta < summary.numbers.phi) {
            summary.second_delta = summary.numbers.phi;
            summary.numbers.phi = child.delta;
            summary.best = i;
        } else if (child.delta < summary.second_delta) {
            summary.second_delta = child.delta;
        }
    }
    summary.numbers.delta = summary.numbers.phi == 0 ? PROOF_INFINITE : capped(sum, MAX_PROOF_NUMBER);
    if (proves_mate(search, node->position, summary.numbers)) {
        summary.best = child_on_mating_line(node, attacker_moves(search, node->position));
        summary.numbers.mate_depth = node->children[summary.best].mate_depth + 1;
    }
    return summary;
}

// The best child may grow to half as much again as the second best, which spares the search many changes of mind. This
// is the 1 + epsilon trick.
static Thresholds child_thresholds(const ProofNode *node, const Summary *summary, Thresholds own) {
    const uint64_t second = summary->second_delta;
    return (Thresholds){.phi = own.delta == PROOF_INFINITE
                                   ? PROOF_INFINITE
                                   : own.delta - summary->numbers.delta + node->children[summary->best].phi,
                        .delta = capped(second + second / 2 + 1, own.phi)};
}

static bool must_return(const ProofSearch *search) {
    return search->counter->stopped || search->counter->nodes >= search->pause_at;
}

// Helper threads break ties differently.
static void generate_moves(const ProofSearch *search, ProofNode *node) {
    MoveList *list = &node->moves;
    movegen_legal(&node->position->board, list);
    if (search->thread_index == 0 || list->count == 0) return;
    Move *other = &list->moves[bits_scale(node->position->key * (Key)search->thread_index, (uint64_t)list->count)];
    const Move first = list->moves[0];
    list->moves[0] = *other;
    *other = first;
}

static void enter_child(const ProofSearch *search, const ProofNode *node, int index, Position *position,
                        ProofNode *child) {
    position_play(position, node->position, node->moves.moves[index]);
    child->position = position;
    child->ply = node->ply + 1;
    child->depth = node->depth - 1;
    generate_moves(search, child);
}

static Summary search_node(ProofSearch *search, ProofNode *node, Thresholds thresholds) {
    proof_node_expand(search, node);
    for (;;) {
        const Summary summary = summarise(search, node);
        if (summary.numbers.phi >= thresholds.phi || summary.numbers.delta >= thresholds.delta || must_return(search))
            return summary;

        Position position;
        ProofNode child;
        enter_child(search, node, summary.best, &position, &child);
        const uint64_t nodes_before = search->counter->nodes;
        const ProofNumbers numbers = search_node(search, &child, child_thresholds(node, &summary, thresholds)).numbers;
        proof_node_store(search, &child, numbers, (search->counter->nodes - nodes_before) * MOVES_IN_A_NODE);
        node->children[summary.best] = numbers;
    }
}

ProofNumbers proof_search_run(ProofSearch *search, const Position *root, const MoveList *moves, int depth) {
    ProofNode node = {.position = root, .depth = depth, .moves = *moves};
    return search_node(search, &node, NO_THRESHOLDS).numbers;
}

static bool find_line(ProofSearch *search, ProofNode *node, PrincipalVariation *line);

// A line that passes through its own start again leaves a shorter mate for that position in the TT.
static bool find_line_after(ProofSearch *search, const ProofNode *node, int index, PrincipalVariation *line) {
    line->length = 0;
    for (int depth = node->children[index].mate_depth; depth != line->length;) {
        Position position;
        ProofNode child;
        enter_child(search, node, index, &position, &child);
        child.depth = depth;
        if (!find_line(search, &child, line)) return false;
        proof_node_store(search, &child, proved_numbers(search, &position, line->length), 0);
        depth = min_int(line->length, proof_node_stored_mate(search, &child));
    }
    return true;
}

// Parts of the proof that the TT has lost are proved again. A defence whose line turns out shorter than was known may
// no longer be the longest, so the choice is made again.
static bool find_line(ProofSearch *search, ProofNode *node, PrincipalVariation *line) {
    Summary summary = search_node(search, node, NO_THRESHOLDS);
    while (proves_mate(search, node->position, summary.numbers)) {
        const int chosen = summary.best;
        PrincipalVariation rest;
        if (!find_line_after(search, node, chosen, &rest)) break;
        node->children[chosen].mate_depth = rest.length;
        summary = summarise(search, node);
        if (summary.numbers.mate_depth != rest.length + 1) continue;
        pv_join(line, node->moves.moves[chosen], &rest);
        return true;
    }
    return false;
}

bool proof_search_line(ProofSearch *search, const Position *root, const MoveList *moves, int depth,
                       PrincipalVariation *line) {
    ProofNode node = {.position = root, .depth = depth, .moves = *moves};
    search->pause_at = UINT64_MAX;
    return find_line(search, &node, line);
}
