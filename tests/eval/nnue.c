#include "base/memory.h"
#include "eval/evaluator.h"
#include "eval/nnue/kernels.h"
#include "tests/support/support.h"

static Network *net;
static Random random_numbers;

static void fill(WeightRow *row, int size) {
    for (int i = 0; i < NNUE_HIDDEN_SIZE; i++)
        row->values[i] = (int16_t)(random_below(&random_numbers, 2 * size + 1) - size);
}

static void draw_net(void) {
    net = memory_allocate_zeroed(sizeof *net);
    cr_assert(net);
    for (int feature = 0; feature < NNUE_INPUTS; feature++) fill(&net->features[feature], 200);
    fill(&net->biases, 500);
    for (int output = 0; output < NNUE_OUTPUT_BUCKETS; output++) {
        fill(&net->output_weights[output][0], OUTPUT_WEIGHT_LIMIT);
        fill(&net->output_weights[output][1], OUTPUT_WEIGHT_LIMIT);
        net->output_biases[output] = (output - 4) * 100000;
    }
    net->wdl_model = (WdlModel){{200, 100}, {80, 60}};
}

static void free_net(void) { memory_free(net); }

TestSuite(nnue, .init = draw_net, .fini = free_net);

static int64_t scalar_output(const WeightRow *row, const WeightRow *weights) {
    int64_t sum = 0;
    for (int i = 0; i < NNUE_HIDDEN_SIZE; i++) {
        const int64_t clipped = clamp_int(row->values[i], 0, NNUE_QA);
        sum += clipped * clipped * ACTIVATION_ONE / NNUE_QA / NNUE_QA * weights->values[i];
    }
    return sum;
}

Test(nnue, every_kernel_equals_the_scalar_one) {
    for (int round = 0; round < 200; round++) {
        WeightRow in[4], updated, summed;
        for (int i = 0; i < 4; i++) fill(&in[i], round % 2 ? INT16_MAX : 2 * NNUE_QA);
        accumulator_update(&updated, &in[0], &in[1], &in[2], &in[3]);
        accumulator_sum(&summed, (const WeightRow *const[]){&in[0], &in[1], &in[2]}, 3);
        int wrong = 0;
        for (int i = 0; i < NNUE_HIDDEN_SIZE; i++) {
            wrong +=
                updated.values[i] != (int16_t)(in[0].values[i] + in[1].values[i] - in[2].values[i] - in[3].values[i]);
            wrong += summed.values[i] != (int16_t)(in[0].values[i] + in[1].values[i] + in[2].values[i]);
        }
        cr_assert_eq(wrong, 0);
        const WeightRow *weights = net->output_weights[round % NNUE_OUTPUT_BUCKETS];
        cr_assert_eq(nnue_output_layer(&in[0], &in[1], weights),
                     scalar_output(&in[0], &weights[0]) + scalar_output(&in[1], &weights[1]));
    }
}

Test(nnue, the_largest_output_does_not_overflow) {
    WeightRow full, weights[2];
    for (int i = 0; i < NNUE_HIDDEN_SIZE; i++) {
        full.values[i] = INT16_MAX;
        weights[0].values[i] = weights[1].values[i] = OUTPUT_WEIGHT_LIMIT;
    }
    cr_expect_eq(nnue_output_layer(&full, &full, weights), 2 * scalar_output(&full, weights));
}

static struct {
    Evaluator evaluator;
    Position positions[MAX_PLY + 1];
    int ply, kinds_seen[MOVE_PROMOTE_QUEEN + 1];
} line;

static void expect_fresh(int ply) {
    if (evaluator_score(&line.evaluator, ply) != nnue_evaluate(net, &line.positions[ply].board))
        cr_assert_fail("a stale accumulator in %s", fen_format(&line.positions[ply], FEN_X).text);
}

// Scores only now and then, so that updates pile up, and tries a pass that it then takes back.
static void follow_move(const Position *before, Move move, const Position *after) {
    if (before->key != line.positions[line.ply].key) {
        line.positions[line.ply = 0] = *before;
        evaluator_start(&line.evaluator, (Evaluation){.net = net}, &line.positions[0].board);
    }
    const int ply = ++line.ply;
    if (!before->checkers && random_below(&random_numbers, 8) == 0) {
        position_play_null(&line.positions[ply], before);
        evaluator_follow(&line.evaluator, ply, NO_MOVE, &line.positions[ply].board);
        expect_fresh(ply);
    }
    line.positions[ply] = *after;
    line.kinds_seen[move_kind(move)]++;
    evaluator_follow(&line.evaluator, ply, move, &line.positions[ply].board);
    if (random_below(&random_numbers, 3) == 0) expect_fresh(ply);
}

Test(nnue, incremental_updates_equal_a_refresh) {
    for_random_moves(13, 200, follow_move);
    cr_expect(line.kinds_seen[MOVE_CASTLING] && line.kinds_seen[MOVE_EN_PASSANT] &&
              line.kinds_seen[MOVE_PROMOTE_KNIGHT]);
}

static void is_symmetric(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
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
    cr_assert(read && memcmp(read->features, net->features, sizeof net->features) == 0);
    cr_expect_eq(nnue_fingerprint(read), nnue_fingerprint(net));
    memory_free(read);

    Buffer bytes = contents_of(scratch_path("good.net"));
    expect_refused(text_of(""), "bad.net: not an Enroque net");
    expect_refused(text_of("some other engine's network"), "bad.net: not an Enroque net");
    for (size_t size = 1; size < bytes.size; size *= 3)
        expect_refused((Text){bytes.bytes, size}, "bad.net: the net is cut short");
    bytes.bytes[5000] ^= 1;
    expect_refused(buffer_text(&bytes), "bad.net: the net is damaged");
    bytes.bytes[FORMAT_NAME_SIZE] = 2;
    expect_refused(buffer_text(&bytes), "bad.net: net format 2 needs a newer Enroque");
    buffer_free(&bytes);
}

Test(nnue, a_hundred_centipawns_is_an_even_chance) {
    for (int phase = 0; phase <= FULL_PHASE; phase += FULL_PHASE / 4) {
        const Score even = 100 + 100 * phase / FULL_PHASE;
        cr_expect_eq(wdl_model_centipawns(&net->wdl_model, even, phase), 100);
        cr_expect_float_eq(win_chance(&net->wdl_model, even, phase), 0.5, 1e-9);
    }
}
