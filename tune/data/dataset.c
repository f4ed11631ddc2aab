#include "tune/data/dataset.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "boards/chess/movegen.h"
#include "boards/chess/see.h"
#include "eval/phase.h"
#include "tune/data/repeats.h"
#include "tune/data/row_games.h"
#include "tune/data/source.h"

// As the fifty-move draw nears, scores fade for a reason that the pieces do not show.
enum { LATEST_USEFUL_HALFMOVE = 60, SHUFFLE_LOOKAHEAD = 16 };
// A format that cannot skip positions starts a new record after a gap, which is at most this many moves.
enum { LONGEST_GAP = 8 };
// Rows that never show a new game are cut into games of this many.
enum { MOST_ROWS_IN_A_GAME = 600 };

typedef struct {
    Dataset *dataset;
    const DataRequest *request;
    const WorkContext *work_context;
    Result result;
    Repeats repeats;
    uint64_t positions_read;
    bool is_full;

    // The game in hand, which may span records. Its samples are the last of the training set until it ends.
    size_t first_sample;
    RowGame rows;
    int move_number;
    Random split; // Seeded by its content, so that copies of a game fall on the same side.
} LoadContext;

static bool can_win_material(const Board *board) {
    const Threats threats = threats_find(board);
    Move moves[MAX_MOVES];
    for (int count = movegen_noisy(board, &threats, moves); count > 0; count--)
        if (see_at_least(board, moves[count - 1], 1)) return true;
    return false;
}

bool scored_move_is_quiet(const Position *position, ScoredMove scored) {
    return !position->checkers && (scored.score == SCORE_NONE || !score_is_mate(scored.score)) &&
           !(scored.move == NO_MOVE ? can_win_material(&position->board)
                                    : board_is_noisy(&position->board, scored.move));
}

Sample sample_of(const Board *board, Score score, Result result) {
    return (Sample){
        .pieces = pack_pieces(board),
        .score = (int16_t)(score != SCORE_NONE && board->side == BLACK ? -score : score),
        .result = (uint8_t)result,
        .side = (uint8_t)board->side,
        .phase = (uint8_t)game_phase(board),
        .castling_files = {(uint8_t)board->castling_rooks,
                           (uint8_t)(board->castling_rooks >> square_at(FILE_A, RANK_8))},
    };
}

bool samples_reserve(Samples *samples, size_t more, Error *error) {
    Sample *items = memory_grow(samples->items, &samples->capacity, samples->count + more, sizeof *items);
    if (!items) return FAIL(error, "out of memory after %zu positions", samples->count);
    samples->items = items;
    return true;
}

static void add_sample(void *context, const Position *position, ScoredMove scored) {
    LoadContext *load = context;
    load->move_number = position->move_number;
    const bool has_score = scored.score != SCORE_NONE;
    if (!scored_move_is_quiet(position, scored) || position->halfmove_clock > LATEST_USEFUL_HALFMOVE) return;
    if (!has_score && load->result == RESULT_UNKNOWN) return;
    load->dataset->scored += has_score;
    Samples *samples = &load->dataset->training;
    Sample *sample = &samples->items[samples->count++];
    *sample = sample_of(&position->board, scored.score, load->result);
    sample->game = (uint8_t)load->dataset->games;
}

static bool end_game(LoadContext *load, Error *error) {
    Samples *training = &load->dataset->training, *held_out = &load->dataset->held_out;
    const size_t count = training->count - load->first_sample;
    load->dataset->games += count > 0;
    if (count && random_unit(&load->split) < load->request->held_out_share) {
        if (!samples_reserve(held_out, count, error)) return false;
        training->count -= count;
        memcpy(held_out->items + held_out->count, training->items + training->count, count * sizeof(Sample));
        held_out->count += count;
    }
    load->first_sample = training->count;
    load->split = (Random){0};
    return true;
}

static bool continues_game(LoadContext *load, const GameRecord *game) {
    const int gap = game->start.move_number - load->move_number;
    const size_t rows = load->dataset->training.count - load->first_sample;
    return !load->request->holds_out_records && rows > 0 && rows < MOST_ROWS_IN_A_GAME &&
           (game->move_count == 1 || (gap >= 0 && gap <= LONGEST_GAP)) &&
           row_game_extend(&load->rows, &game->start.board, game->result);
}

// Shuffled rows no longer show their games. Those with the same pawns are the most alike, so they stay together.
static void seed_split(LoadContext *load, const GameRecord *game) {
    const Bitboard pawns = game->start.board.by_type[PAWN];
    const bool goes_by_pawns = game->move_count == 1 && pawns && !load->request->holds_out_records;
    load->split.state += goes_by_pawns ? pawns : game->start.key;
    for (int ply = 0; ply < game->move_count; ply++)
        load->split.state = random_next(&load->split) ^ game->moves[ply].move;
}

static bool add_game(void *context, const GameRecord *game, Error *error) {
    LoadContext *load = context;
    Dataset *dataset = load->dataset;
    if (work_interrupted(load->work_context)) return FAIL(error, "interrupted");
    const size_t most = load->request->max_positions;
    load->is_full = most && dataset->training.count + dataset->held_out.count >= most;
    if (load->is_full) return false; // Only to end the reading.
    if (repeats_note(&load->repeats, game)) return true;
    load->positions_read += (uint64_t)record_position_count(game);
    if (load->positions_read <= load->request->skipped_positions && load->request->skipped_positions) return true;

    if (!continues_game(load, game)) {
        if (!end_game(load, error)) return false;
        load->rows = row_game_begin(&game->start.board, game->result);
    }
    Samples *samples = &dataset->training;
    if (!samples_reserve(samples, (size_t)game->move_count, error)) return false;
    seed_split(load, game);
    load->result = game->result;
    GameRecord relabelled;
    td_lambda_relabel(game, load->request->td, &relabelled);
    if (!record_replay(&relabelled, add_sample, load, error)) return false;
    if (game->move_count > 1 && samples->count > load->first_sample) {
        const Board last = sample_board(&samples->items[samples->count - 1]);
        load->rows = row_game_begin(&last, game->result);
        load->rows.may_run_backward = false;
    }
    return true;
}

// Fisher and Yates's shuffle. Each partner is drawn some steps early, so that it can be fetched from memory meanwhile.
static void shuffle(Samples *samples, Random *random) {
    size_t partners[SHUFFLE_LOOKAHEAD];
    for (size_t ahead = 0; ahead < samples->count + SHUFFLE_LOOKAHEAD; ahead++) {
        size_t *partner = &partners[ahead % SHUFFLE_LOOKAHEAD];
        if (ahead >= SHUFFLE_LOOKAHEAD) {
            const Sample held = samples->items[*partner];
            samples->items[*partner] = samples->items[ahead - SHUFFLE_LOOKAHEAD];
            samples->items[ahead - SHUFFLE_LOOKAHEAD] = held;
        }
        if (ahead < samples->count) {
            *partner = random_index(random, ahead + 1);
            __builtin_prefetch(&samples->items[*partner]);
        }
    }
}

bool dataset_load(Dataset *dataset, const DataRequest *request, const WorkContext *work_context, Error *error) {
    *dataset = (Dataset){0};
    LoadContext load = {.dataset = dataset, .request = request, .work_context = work_context};
    GameSink sink = {
        .visit = add_game, .context = &load, .warnings = work_context->warnings, .labels = request->labels};
    bool read = true;
    for (int i = 0; read && i < request->path_count; i++) read = source_read(request->paths[i], &sink, error);
    repeats_finish(&load.repeats, work_context->warnings);
    if ((!read && !load.is_full) || !end_game(&load, error)) return false;

    Samples *training = &dataset->training, *held_out = &dataset->held_out;
    if (!training->count && !held_out->count)
        return FAIL(error, "the data has no quiet position with a score or a result");
    if (!training->count) { // There are too few games to hold any out.
        const Samples none = *training;
        *training = *held_out;
        *held_out = none;
    }
    Random random = {request->seed};
    shuffle(training, &random);
    shuffle(held_out, &random);
    work_note(work_context, "%zu quiet positions to learn from, and %zu held out", training->count, held_out->count);
    return true;
}

void dataset_free(Dataset *dataset) {
    free(dataset->training.items);
    free(dataset->held_out.items);
}

uint64_t samples_fingerprint(const Samples *samples) {
    uint64_t sum = 0;
    for (size_t index = 0; index < samples->count; index++) {
        const Sample *sample = &samples->items[index];
        const uint64_t labels = (uint64_t)(uint16_t)sample->score << 16 | (uint64_t)sample->result << 8 | sample->side;
        sum += hash_chain(labels, &sample->pieces, sizeof sample->pieces);
    }
    return sum;
}

Board sample_board(const Sample *sample) {
    Board board;
    unpack_pieces(&sample->pieces, &board);
    board.side = (Color)sample->side;
    board.castling_rooks = sample->castling_files[WHITE] | (Bitboard)sample->castling_files[BLACK]
                                                               << square_at(FILE_A, RANK_8);
    return board;
}

double sample_target(const Sample *sample, double lambda, double scale) {
    const double by_result = sample->result / 2.0;
    if (sample->score == SCORE_NONE) return by_result;
    const double by_score = sigmoid(sample->score / scale);
    return sample->result == RESULT_UNKNOWN ? by_score : lambda * by_score + (1 - lambda) * by_result;
}
