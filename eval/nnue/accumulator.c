#include "eval/nnue/accumulator.h"

static const Accumulator NO_PIECE_ROW;
static const HandcraftedSums NO_HANDCRAFTED;
static const ThreatSums NO_THREATS;

static Perspective perspective_of(const Network *net, const Board *board, Color side) {
    return nnue_perspective(net->shape, side, board_king(board, side));
}

static const int16_t *feature_row(const Network *net, Perspective perspective, Piece piece, Square square) {
    return nnue_weights(net, TENSOR_FEATURES) + nnue_feature(perspective, piece, square) * net->shape.hidden_size;
}

static void copy_row(const Network *net, Accumulator *to, const int16_t *from) {
    for (ptrdiff_t block = 0; block < net->shape.hidden_size; block += NNUE_BLOCK)
        memcpy(to->sums + block, from + block, NNUE_BLOCK * sizeof *from);
}

static void empty_entry(const Network *net, RefreshEntry *entry) {
    memset(entry, 0, offsetof(RefreshEntry, accumulator));
    copy_row(net, &entry->accumulator, nnue_weights(net, TENSOR_BIASES));
}

static void bring_entry_to(const Network *net, RefreshEntry *entry, Perspective perspective, const Board *board) {
    RowList added, removed;
    added.count = removed.count = 0;
    for (Color color = WHITE; color <= BLACK; color++)
        for (PieceType type = PAWN; type <= KING; type++) {
            const Bitboard old = entry->by_type[type] & entry->by_color[color], now = board_pieces(board, color, type);
            FOR_EACH_SQUARE (square, now & ~old)
                added.rows[added.count++] = feature_row(net, perspective, piece_of(color, type), square);
            FOR_EACH_SQUARE (square, old & ~now)
                removed.rows[removed.count++] = feature_row(net, perspective, piece_of(color, type), square);
        }
    accumulator_apply(entry->accumulator.sums, &added, &removed, net->shape.hidden_size);
    memcpy(entry->by_type, board->by_type, sizeof entry->by_type);
    memcpy(entry->by_color, board->by_color, sizeof entry->by_color);
}

static void accumulator_refresh(const Network *net, AccumulatorStack *stack, int ply, Color side) {
    const Board *board = stack->plies[ply].board;
    const Perspective perspective = perspective_of(net, board, side);
    const int mirrored = perspective.orientation & 1;
    RefreshEntry *entry = &stack->cache.entries[side][mirrored][perspective.king_bucket];
    bool *is_filled = &stack->cache.is_filled[side][mirrored][perspective.king_bucket];
    if (!*is_filled) empty_entry(net, entry);
    *is_filled = true;
    bring_entry_to(net, entry, perspective, board);
    copy_row(net, &stack->accumulators[ply][side], entry->accumulator.sums);
}

// A king that crosses the middle or enters another bucket changes every feature. Castling is too rare to deserve a
// kernel of its own.
static inline bool follows_from_parent(const Network *net, const AccumulatorStack *stack, int ply, Color side) {
    const AccumulatorPly *here = &stack->plies[ply];
    if (ply == 0 || move_kind(here->move) == MOVE_CASTLING) return false;
    if (board_pieces(here->board, side, KING) == board_pieces(here[-1].board, side, KING)) return true;
    const Perspective now = perspective_of(net, here->board, side), before = perspective_of(net, here[-1].board, side);
    return now.orientation == before.orientation && now.king_bucket == before.king_bucket;
}

static inline void update_from_parent(const Network *net, AccumulatorStack *stack, int ply, Perspective perspective) {
    const AccumulatorPly *here = &stack->plies[ply];
    Accumulator *accumulator = &stack->accumulators[ply][perspective.side];
    const int16_t *parent = stack->accumulators[ply - 1][perspective.side].sums;
    if (here->move == NO_MOVE) {
        copy_row(net, accumulator, parent);
        return;
    }
    const Board *before = here[-1].board;
    const Square from = move_from(here->move), to = move_to(here->move);
    const Square taken = move_kind(here->move) == MOVE_EN_PASSANT ? to - pawn_step(before->side) : to;
    // A quiet move takes the row of zeros, so that one kernel serves all moves, and no branch is mispredicted.
    const Piece victim = before->squares[taken];
    const int16_t *const captured[] = {feature_row(net, perspective, (Piece)min_int(victim, PIECE_COUNT - 1), taken),
                                       NO_PIECE_ROW.sums};
    accumulator_update(accumulator->sums, parent, feature_row(net, perspective, here->board->squares[to], to),
                       feature_row(net, perspective, before->squares[from], from), captured[victim == NO_PIECE],
                       net->shape.hidden_size);
}

ALWAYS_INLINE void accumulator_update_lazily(const Network *net, AccumulatorStack *stack, int ply, Color side) {
    AccumulatorPly *plies = stack->plies;
    int base = ply;
    while (!plies[base].is_computed[side] && follows_from_parent(net, stack, base, side)) base--;
    if (!plies[base].is_computed[side]) accumulator_refresh(net, stack, base, side);
    plies[base].is_computed[side] = true;

    const Perspective perspective = perspective_of(net, plies[ply].board, side);
    while (base++ < ply) {
        update_from_parent(net, stack, base, perspective);
        plies[base].is_computed[side] = true;
    }
}

// The position last scored at this ply is often more alike than the parent, whose capture or threat it has answered.
ALWAYS_INLINE const HandcraftedSums *nearest_handcrafted(const AccumulatorStack *stack, int ply,
                                                         const HandcraftedFeatures *features) {
    const HandcraftedSums *parent =
        ply > 0 && stack->has_sums[ply - 1] ? &stack->handcrafted[ply - 1] : &NO_HANDCRAFTED;
    const HandcraftedSums *const bases[] = {parent, stack->has_sums[ply] ? &stack->handcrafted[ply] : parent};
    return bases[handcrafted_distance(features, &bases[1]->features) <
                 handcrafted_distance(features, &parent->features)];
}

ALWAYS_INLINE const HandcraftedSums *update_handcrafted(const Network *net, AccumulatorStack *stack, int ply,
                                                        const AttackMaps *maps) {
    if (!(net->shape.input_sets & INPUTS_HANDCRAFTED)) return &NO_HANDCRAFTED;
    const HandcraftedFeatures features = handcrafted_features(maps);
    handcrafted_update(net, &stack->handcrafted[ply], nearest_handcrafted(stack, ply, &features), features);
    return &stack->handcrafted[ply];
}

ALWAYS_INLINE const ThreatSums *nearest_threats(const AccumulatorStack *stack, int ply) {
    enum { FURTHEST_USEFUL_BASE = 11 }; // From a board that differs more, it is quicker to start afresh.
    const ThreatSums *nearest = &NO_THREATS;
    int least = FURTHEST_USEFUL_BASE + 1;
    for (int other = max_int(ply - 1, 0); other <= ply; other++) {
        if (!stack->has_sums[other]) continue;
        const int distance = threat_distance(stack->plies[ply].board, &stack->threats[other].threats.board);
        nearest = distance < least ? &stack->threats[other] : nearest;
        least = min_int(least, distance);
    }
    return nearest;
}

// `out` may be the base.
ALWAYS_INLINE const ThreatSums *update_threats(const Network *net, ThreatSums *out, const ThreatSums *base,
                                               const AttackMaps *maps, const Board *board) {
    ThreatBoard threats;
    ThreatList added, removed;
    threat_board_fill(&threats, maps, board);
    threat_list_fill(&added, &threats, &base->threats);
    threat_list_fill(&removed, &base->threats, &threats);
    threats_apply(net, out, base, &added, &removed);
    out->threats = threats;
    return out;
}

ALWAYS_INLINE int64_t counts_share(const Network *net, const AttackMaps *maps, const Board *board) {
    if (!(net->shape.input_sets & INPUTS_COUNTS)) return 0;
    CountedSets counted;
    counted_sets_fill(&counted, maps, board);
    return counts_output(net, &counted, game_phase(board)) * (1 - 2 * (int)board->side);
}

ALWAYS_INLINE Score output_score(const Network *net, const Board *board, FirstLayer layer, int64_t counts) {
    const int bucket = nnue_output_bucket(bits_count(board_occupied(board))), width = net->shape.hidden_size;
    const int16_t *weights = nnue_weights(net, TENSOR_OUTPUT_WEIGHTS) + 2 * bucket * width;
    const int32_t *biases = net->tensors[TENSOR_OUTPUT_BIASES];
    const int64_t sum = vector_i32_sum(nnue_output_layer(layer, board->side, weights, width) +
                                       nnue_output_layer(layer, opponent(board->side), weights + width, width));
    return clamp_evaluation((int)((sum + biases[bucket] + counts) / (OUTPUT_ONE / NNUE_SCALE)));
}

Score nnue_evaluate_ply(const Network *net, AccumulatorStack *stack, int ply) {
    accumulator_update_lazily(net, stack, ply, WHITE);
    accumulator_update_lazily(net, stack, ply, BLACK);
    const Board *board = stack->plies[ply].board;
    AttackMaps maps;
    if (net->shape.input_sets != INPUTS_PIECES) {
        attack_maps_fill(&maps, board);
        const Bitboard by_color[COLOR_COUNT] = {maps.attacks.all[WHITE], maps.defence.all[WHITE]};
        stack->plies[ply].attacked = by_color[opponent(board->side)];
    }
    FirstLayer layer = {stack->accumulators[ply], &NO_HANDCRAFTED, &NO_THREATS};
    if (net->shape.input_sets & INPUTS_THREATS)
        layer.threats = update_threats(net, &stack->threats[ply], nearest_threats(stack, ply), &maps, board);
    layer.handcrafted = update_handcrafted(net, stack, ply, &maps);
    stack->has_sums[ply] = true;
    return output_score(net, board, layer, counts_share(net, &maps, board));
}

Score nnue_evaluate(const Network *net, const Board *board) {
    Accumulator accumulators[COLOR_COUNT];
    for (Color side = WHITE; side <= BLACK; side++) {
        RefreshEntry entry;
        empty_entry(net, &entry);
        bring_entry_to(net, &entry, perspective_of(net, board, side), board);
        copy_row(net, &accumulators[side], entry.accumulator.sums);
    }
    AttackMaps maps;
    attack_maps_fill(&maps, board);
    HandcraftedSums handcrafted = NO_HANDCRAFTED;
    if (net->shape.input_sets & INPUTS_HANDCRAFTED)
        handcrafted_update(net, &handcrafted, &NO_HANDCRAFTED, handcrafted_features(&maps));
    ThreatSums threats;
    FirstLayer layer = {accumulators, &handcrafted, &NO_THREATS};
    if (net->shape.input_sets & INPUTS_THREATS)
        layer.threats = update_threats(net, &threats, &NO_THREATS, &maps, board);
    return output_score(net, board, layer, counts_share(net, &maps, board));
}
