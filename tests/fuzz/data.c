// Targets for what the tuner and the engine learn from: labelled rows, games, weights, nets, saved transposition
// tables, books and tablebases.
#include "base/hash.h"
#include "boards/chess/movegen.h"
#include "search/chess/syzygy/file.h"
#include "search/openings/polyglot.h"
#include "tests/fuzz/targets.h"
#include "tune/data/dataset.h"
#include "tune/data/trace_file.h"
#include "tune/fit/term_weights.h"
#include "tune/parameters/parameter_file.h"
#include "tune/parameters/values_file.h"

enum { WORD_SIZE = 8, BUCKET_SIZE = 64, TABLE_HEADER_SIZE = HEADING_SIZE + 4 * WORD_SIZE };

static bool load_samples(const char *path) {
    Dataset data;
    const DataRequest request = {.paths = &path, .path_count = 1, .held_out_share = 0.5};
    const bool loaded = dataset_load(&data, &request, &(WorkContext){0}, &(Error){0});
    for (size_t i = 0; loaded && i < data.training.count; i++) {
        const Board board = sample_board(&data.training.items[i]);
        const double target = sample_target(&data.training.items[i], 0.5, NNUE_SCALE);
        require(target >= 0 && target <= 1, "a label is a share of a point");
        classical_evaluate(&default_tunables()->weights, &board);
    }
    dataset_free(&data);
    return loaded;
}

// Text in any layout, bulletformat or viriformat.
bool fuzz_rows(Text input) { return load_samples(file_with(input)); }

bool fuzz_games(Text input) {
    load_samples(file_with(input));
    return load_samples(journal_with(input, &GAMES_FORMAT));
}

static bool take_value(void *context, Text name, Text value, Error *error) {
    (void)context, (void)error;
    require(name.length && value.length, "a line of values has a name and a value");
    return true;
}

// A weights file, or a user's own parameters, values or traces for `fit`.
bool fuzz_weights(Text input) {
    const char *path = file_with(input);
    Error error;
    Tunables tunables = *default_tunables();
    bool has_weights = false;
    const bool loaded = tunables_load_weights(&tunables, path, &has_weights, &error);
    if (loaded) {
        Searcher *searcher = fresh_searcher();
        const Position position = busy_position();
        search_chess_briefly(searcher, &tunables, &position);
        const BoardGame *game = &BOARD_GAMES[input.length % (size_t)BOARD_GAME_COUNT];
        const State start = rules_start(game->rules);
        search_briefly(searcher, &tunables, game, &start);
    }

    ParameterSpace space;
    const bool is_space = parameter_file_read(&space, path, NULL, (Warnings){0}, &error);
    for (int i = 0; is_space && i < space.size; i++) {
        const Dimension *dimension = &space.dimensions[i];
        require(dimension->min <= dimension->start && dimension->start <= dimension->max && dimension->step > 0 &&
                    isfinite(dimension->max - dimension->min),
                "a parameter starts within its range, and can move");
    }
    parameter_space_free(&space);

    values_file_visit(path, take_value, NULL, &error);
    TraceFile traces;
    require(trace_file_init(&traces, &error), "memory suffices");
    const bool has_terms = term_weights_read(&traces, path, &error) || trace_file_read(&traces, path, &error);
    for (size_t i = 0; has_terms && i < traces.row_count; i++)
        require(isfinite(trace_file_score(&traces, &traces.rows[i])), "a row of traces has a score");
    trace_file_free(&traces);
    return loaded || is_space || has_terms;
}

// A net is far larger than a fuzzer's input, so the input is repeated to fill one of the built-in net's shape.
static Network *net_filled_with(Text pattern) {
    enum { NUMBER_BYTES = 6 };
    const Text built_in = checksummed_body(nnue_default_bytes());
    const size_t shape_bytes = NUMBER_BYTES + strlen(built_in.start + NUMBER_BYTES) + 1; // A zero ends the names.
    Buffer body = {0};
    while (pattern.length && body.size < built_in.length)
        buffer_append(&body, pattern.start, min_size(pattern.length, built_in.length - body.size));
    if (body.size) memcpy(body.bytes, built_in.start, shape_bytes);
    Network *net = nnue_load(checksummed_with(buffer_text(&body), &NNUE_FORMAT), &(Error){0});
    buffer_free(&body);
    return net;
}

bool fuzz_net(Text input) {
    Error error;
    memory_free(nnue_load(file_with(input), &error));

    Tunables tunables = *default_tunables();
    tunables.net = nnue_load(checksummed_with(checksummed_body(input), &NNUE_FORMAT), &error);
    if (!tunables.net) tunables.net = net_filled_with(checksummed_body(input));
    if (!tunables.net) return false;

    const Position position = busy_position();
    search_chess_briefly(fresh_searcher(), &tunables, &position);
    evaluation_centipawns(tunables_evaluation(&tunables), nnue_evaluate(tunables.net, &position.board),
                          &position.board);
    memory_free(tunables.net);
    return true;
}

// One block of the input's buckets, under that evaluation and with right checksums.
static const char *table_with(Text input, uint64_t fingerprint) {
    const size_t buckets = min_size((input.length - TABLE_HEADER_SIZE) / BUCKET_SIZE, 1024);
    const Text block = {input.start + TABLE_HEADER_SIZE, buckets * BUCKET_SIZE};
    Buffer contents = {0};
    buffer_append(&contents, input.start, HEADING_SIZE);
    binary_put(&contents, fingerprint, WORD_SIZE);
    binary_put(&contents, buckets, WORD_SIZE);
    buffer_append(&contents, input.start + contents.size, WORD_SIZE);
    binary_put(&contents, hash_bytes(contents.bytes, contents.size), WORD_SIZE);
    buffer_append(&contents, block.start, block.length);
    binary_put(&contents, hash_bytes(block.start, block.length) + 1, WORD_SIZE);
    const char *path = file_with(buffer_text(&contents));
    buffer_free(&contents);
    return path;
}

// Under the classical evaluation, whose fingerprint is quick to take.
bool fuzz_table(Text input) {
    Tunables tunables = *default_tunables();
    tunables_use_net(&tunables, false);
    Searcher *searcher = fresh_searcher();
    Error error;
    searcher_load_tt(searcher, &tunables, file_with(input), &error);
    if (input.length < TABLE_HEADER_SIZE ||
        !searcher_load_tt(searcher, &tunables, table_with(input, tunables_fingerprint(&tunables)), &error))
        return false;
    const Position position = busy_position();
    search_chess_briefly(searcher, &tunables, &position);
    return true;
}

// Entries whose key is zero get the position's, so that they are found.
bool fuzz_book(Text input) {
    enum { ENTRY_SIZE = 16 };
    const Position position = busy_position();
    const uint64_t key = __builtin_bswap64(book_key(&position.board));
    Buffer contents = {0};
    BinaryReader in = {.rest = input};
    while (in.rest.length >= ENTRY_SIZE) {
        const uint64_t given = binary_take(&in, WORD_SIZE);
        binary_put(&contents, given ? given : key, WORD_SIZE);
        binary_put(&contents, binary_take(&in, WORD_SIZE), WORD_SIZE);
    }
    buffer_append(&contents, in.rest.start, in.rest.length);
    const char *path = file_with(buffer_text(&contents));
    buffer_free(&contents);

    BookMoves moves;
    Error error;
    const bool is_book = book_check(path, &error);
    if (!book_look_up(path, &position.board, &moves, &error)) return false;
    const Move move = book_draw(&moves, NULL, &(Random){input.length});
    MoveList legal;
    movegen_legal(&position.board, &legal);
    require(move == NO_MOVE || move_list_contains(&legal, move), "a book move is legal");
    return is_book && move != NO_MOVE;
}

// A table's name on the first line, then its bytes.
bool fuzz_syzygy(Text input) {
    char *name = text_duplicate(text_next_field(&input, '\n'));
    SyzygyFile file;
    Error error;
    const bool is_table = syzygy_read_name(name, &file, &error) && syzygy_read_header(file_with(input), &file, &error);
    require(!is_table || file.is_opened, "a whole table is one that Fathom opens");
    free(name);
    return is_table;
}
