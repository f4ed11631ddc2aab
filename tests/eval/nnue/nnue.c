#include "base/memory.h"
#include "eval/evaluator.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/network_file.h"
#include "tests/support/support.h"

enum { WIDTH = 384 };

static Network *net;
static Random random_numbers;

static void fill(int16_t values[], int count, int size) {
    for (int i = 0; i < count; i++) values[i] = (int16_t)(random_below(&random_numbers, 2 * size + 1) - size);
}

static void draw_net(void) {
    static const int SIZES[TENSOR_ID_COUNT] = {[TENSOR_FEATURES] = 200,
                                               [TENSOR_BIASES] = 500,
                                               [TENSOR_OUTPUT_WEIGHTS] = OUTPUT_WEIGHT_LIMIT,
                                               [TENSOR_OUTPUT_BIASES] = 400000,
                                               [TENSOR_HANDCRAFTED] = 100,
                                               [TENSOR_COUNTS] = 300,
                                               [TENSOR_THREATS] = 25};
    const NetworkShape shape = {WIDTH, NNUE_MAX_KING_BUCKETS,
                                INPUTS_PIECES | INPUTS_HANDCRAFTED | INPUTS_COUNTS | INPUTS_THREATS};
    net = nnue_create(shape, &(Error){0});
    cr_assert(net);
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(shape, id);
        for (int i = 0; i < tensor_size(tensor); i++)
            nnue_set_value(net, tensor, i, random_below(&random_numbers, 2 * SIZES[id] + 1) - SIZES[id]);
    }
    net->wdl_model = (WdlModel){{200, 100}, {80, 60}};
}

static void free_net(void) { memory_free(net); }

TestSuite(nnue, .init = draw_net, .fini = free_net);

static int64_t scalar_output(const int16_t sums[], const int16_t weights[], int width) {
    int64_t sum = 0;
    for (int i = 0; i < width; i++) {
        const int64_t clipped = clamp_int(sums[i], 0, NNUE_QA);
        sum += clipped * clipped * ACTIVATION_ONE / NNUE_QA / NNUE_QA * weights[i];
    }
    return sum;
}

Test(nnue, every_kernel_equals_the_scalar_one_at_every_width) {
    alignas(CACHE_LINE) int16_t in[4][NNUE_MAX_HIDDEN_SIZE], out[NNUE_MAX_HIDDEN_SIZE], weights[NNUE_MAX_HIDDEN_SIZE];
    for (int round = 0; round < 200; round++) {
        const int width = NNUE_BLOCK * (1 + round / 2 % (NNUE_MAX_HIDDEN_SIZE / NNUE_BLOCK));
        for (int i = 0; i < 4; i++) fill(in[i], width, round % 2 ? INT16_MAX : 2 * NNUE_QA);
        int wrong = 0;
        accumulator_update(out, in[0], in[1], in[2], in[3], width);
        for (int i = 0; i < width; i++) wrong += out[i] != (int16_t)(in[0][i] + in[1][i] - in[2][i] - in[3][i]);
        accumulator_apply(out, &(RowList){2, {in[2], in[3]}}, &(RowList){1, {in[1]}}, width);
        for (int i = 0; i < width; i++) wrong += out[i] != in[0][i];
        cr_assert_eq(wrong, 0);

        fill(weights, width, OUTPUT_WEIGHT_LIMIT);
        Accumulator pieces[COLOR_COUNT];
        HandcraftedSums handcrafted;
        ThreatSums threats;
        for (int i = 0; i < width; i++) {
            pieces[BLACK].sums[i] = in[0][i];
            if (i < NNUE_HANDCRAFTED_WIDTH) handcrafted.sums[BLACK][i] = in[1][i];
            threats.sums[i / NNUE_BLOCK][BLACK][i % NNUE_BLOCK] = (int16_t)(in[2][i] / 4);
            out[i] = (int16_t)(in[0][i] + (i < NNUE_HANDCRAFTED_WIDTH ? in[1][i] : 0) + in[2][i] / 4 * 4);
        }
        cr_assert_eq(
            vector_i32_sum(nnue_output_layer((FirstLayer){pieces, &handcrafted, &threats}, BLACK, weights, width)),
            scalar_output(out, weights, width));
    }
}

Test(nnue, the_largest_output_does_not_overflow) {
    enum { WIDEST = NNUE_MAX_HIDDEN_SIZE };
    alignas(CACHE_LINE) int16_t weights[WIDEST];
    Accumulator full;
    for (int i = 0; i < WIDEST; i++) {
        full.sums[i] = INT16_MAX;
        weights[i] = OUTPUT_WEIGHT_LIMIT;
    }
    const VectorI32 one_side = nnue_output_layer(
        (FirstLayer){&full, &(HandcraftedSums){0}, &(ThreatSums){.sums = {{{0}}}}}, WHITE, weights, WIDEST);
    cr_expect_eq(vector_i32_sum(one_side + one_side), 2 * scalar_output(full.sums, weights, WIDEST));
}

static struct {
    AccumulatorStack stack;
    Position positions[MAX_PLY + 1];
    int ply, kinds_seen[MOVE_PROMOTE_QUEEN + 1];
    unsigned buckets_seen;
} line;

static void expect_fresh(int ply) {
    if (nnue_evaluate_ply(net, &line.stack, ply) != nnue_evaluate(net, &line.positions[ply].board))
        cr_assert_fail("a stale accumulator in %s", fen_format(&line.positions[ply], FEN_X).text);
    const Board *board = &line.positions[ply].board;
    if (!line.positions[ply].checkers && line.stack.plies[ply].attacked != attacks_against(board, board->side))
        cr_assert_fail("wrong attacks in %s", fen_format(&line.positions[ply], FEN_X).text);
}

// Scores only now and then, so that updates pile up, and tries a null move that it then takes back. The refresh cache
// lasts from game to game.
static void follow_move(const Position *before, Move move, const Position *after) {
    if (before->key != line.positions[line.ply].key) {
        line.positions[line.ply = 0] = *before;
        accumulator_stack_set(&line.stack, 0, NO_MOVE, &line.positions[0].board);
    }
    const int ply = ++line.ply;
    if (!before->checkers && random_below(&random_numbers, 8) == 0) {
        position_play_null(&line.positions[ply], before);
        accumulator_stack_set(&line.stack, ply, NO_MOVE, &line.positions[ply].board);
        expect_fresh(ply);
    }
    line.positions[ply] = *after;
    line.kinds_seen[move_kind(move)]++;
    line.buckets_seen |= 1U << nnue_perspective(net->shape, BLACK, board_king(&after->board, BLACK)).king_bucket;
    accumulator_stack_set(&line.stack, ply, move, &line.positions[ply].board);
    if (random_below(&random_numbers, 3) == 0) expect_fresh(ply);
}

Test(nnue, incremental_updates_across_king_buckets_equal_a_refresh) {
    for_random_moves(13, 200, follow_move);
    cr_expect(line.kinds_seen[MOVE_CASTLING] && line.kinds_seen[MOVE_EN_PASSANT] &&
              line.kinds_seen[MOVE_PROMOTE_KNIGHT]);
    cr_expect_eq(bits_count(line.buckets_seen), NNUE_MAX_KING_BUCKETS);
}

// Castling alone differs between the wings.
static void is_symmetric(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    if (after->board.castling_rooks) return;
    Board turned;
    board_clear(&turned);
    turned.side = opponent(after->board.side);
    FOR_EACH_SQUARE (square, board_occupied(&after->board))
        board_put(&turned, after->board.squares[square] ^ 1, SQUARE_COUNT - 1 - square);
    if (nnue_evaluate(net, &turned) != nnue_evaluate(net, &after->board))
        cr_assert_fail("%s", fen_format(after, FEN_X).text);
}

Test(nnue, is_symmetric_in_colours_and_wings) { for_random_moves(14, 40, is_symmetric); }

static void expect_refused(Text bytes, const char *cause) {
    Error error;
    cr_assert_null(nnue_load(scratch_bytes("bad.net", bytes.start, bytes.length), &error));
    expect_contains(error.message, cause);
}

Test(nnue, a_file_reads_back_and_each_fault_in_it_is_named) {
    Error error;
    cr_assert(nnue_save(net, scratch_path("good.net"), &error));
    Network *read = nnue_load(scratch_path("good.net"), &error);
    cr_assert(read && read->shape.input_sets == net->shape.input_sets);
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(net->shape, id);
        cr_expect_arr_eq(read->tensors[id], net->tensors[id], (size_t)tensor_size(tensor) * tensor.value_size);
    }
    cr_expect_eq(nnue_fingerprint(read), nnue_fingerprint(net));
    memory_free(read);

    Buffer bytes = contents_of(scratch_path("good.net"));
    expect_refused(text_of(""), "bad.net: not an Enroque net");
    expect_refused(text_of("some other engine's network"), "bad.net: not an Enroque net");
    for (size_t size = 1; size < bytes.size; size *= 3)
        expect_refused((Text){bytes.bytes, size}, "bad.net: the net is cut short");
    bytes.bytes[5000] ^= 1;
    expect_refused(buffer_text(&bytes), "bad.net: the net is damaged");
    bytes.bytes[FORMAT_NAME_SIZE] = 5;
    expect_refused(buffer_text(&bytes), "bad.net: net format 5 needs a newer Enroque");
    buffer_free(&bytes);
}

static void expect_start_refused(uint32_t version, uint64_t numbers, const char *names, const char *cause) {
    Buffer body = {0}, file = {0};
    FileFormat format = NNUE_FORMAT;
    format.version = version;
    binary_put(&body, numbers, 6);
    buffer_print(&body, "%s", names);
    binary_add_checksum(&file, &format, buffer_text(&body));
    expect_refused(buffer_text(&file), cause);
    buffer_free(&body);
    buffer_free(&file);
}

static void expect_shape_refused(int inputs, int width, int outputs, const char *cause) {
    expect_start_refused(3, (uint64_t)inputs | (uint64_t)width << 16 | (uint64_t)outputs << 32, "", cause);
}

Test(nnue, an_input_set_that_is_unknown_or_missing_is_named) {
    const uint64_t shape = 256 | 1 << 16 | (uint64_t)8 << 32;
    expect_start_refused(4, shape, "\6pieces\7unknown", "the input set \"unknown\", which needs a newer Enroque");
    expect_start_refused(4, shape, "\6counts", "no inputs for the pieces");
    expect_start_refused(4, shape, "\6pieces\6counts", "size does not fit its shape");
    expect_start_refused(4, shape + 1, "\6pieces", "the width must be");
}

Test(nnue, the_counts_are_tapered_and_are_for_white) {
    Network *bare = nnue_create((NetworkShape){NNUE_BLOCK, 1, INPUTS_PIECES | INPUTS_COUNTS}, &(Error){0});
    enum { KNIGHTS_ROW = 16, ONE_KNIGHT = (KNIGHTS_ROW * COUNT_SIZES + 1) * COUNT_PHASES };
    int16_t *weights = bare->tensors[TENSOR_COUNTS];
    weights[ONE_KNIGHT] = -COUNT_ONE;
    weights[ONE_KNIGHT + 1] = COUNT_ONE / 2;
    const Position white = position_of("r2qk3/8/8/8/8/8/8/RN1QK3 w - -"),
                   black = position_of("r2qk3/8/8/8/8/8/8/RN1QK3 b - -");
    cr_expect_eq(nnue_evaluate(bare, &white.board), (-256 * 13 + 128 * 11) / 24);
    cr_expect_eq(nnue_evaluate(bare, &black.board), (256 * 13 - 128 * 11) / 24);
    memory_free(bare);
}

Test(nnue, a_shape_that_cannot_run_is_named) {
    expect_shape_refused(768, 200, 8, "cannot run a net of the shape 768 -> 200 x 2 -> 8: the width must be");
    expect_shape_refused(768, 2048, 8, "up to 1024, not 2048");
    expect_shape_refused(3 * 768, 256, 8, "1, 2, 4 or 8 king buckets, not 3");
    expect_shape_refused(0, 256, 8, "king buckets, not 0");
    expect_shape_refused(41000, 256, 8, "768 inputs for each king bucket");
    expect_shape_refused(768 + 128, 256, 8, "256 hand-crafted ones or none");
    expect_shape_refused(768, 256, 1, "8 output buckets");
    expect_shape_refused(768, 256, 8, "size does not fit its shape");
}

Test(nnue, an_even_chance_shows_as_the_nets_own_centipawns) {
    net->even_centipawns = 130;
    for (int phase = 0; phase <= FULL_PHASE; phase += FULL_PHASE / 4) {
        const Score even = 100 + 100 * phase / FULL_PHASE;
        cr_expect_eq(score_to_centipawns(nnue_score_scale(net), even, phase), 130);
        cr_expect_eq(score_from_centipawns(nnue_score_scale(net), 130, phase), even);
        cr_expect_float_eq(win_chance(&net->wdl_model, even, phase), 0.5, 1e-9);
    }
}
