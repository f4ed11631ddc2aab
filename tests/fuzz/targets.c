#include "tests/fuzz/targets.h"

#include "base/files/journal.h"
#include "boards/chess/init.h"
#include "boards/chess/notation/fen.h"

enum { BRIEF_NODES = 200, TABLE_BYTES = 1 << 16, U64_SIZE = 8, RECORD_CHECKSUM_SIZE = 4 };
static const char INPUT_PATH[] = "input";

const FuzzTarget FUZZ_TARGETS[] = {
    {"protocol", fuzz_protocol},
    {"dialogue", fuzz_dialogue},
    {"arguments", fuzz_arguments},
    {"position", fuzz_position},
    {"epd", fuzz_epd},
    {"pgn", fuzz_pgn},
    {"rows", fuzz_rows},
    {"weights", fuzz_weights},
    {"puzzles", fuzz_puzzles},
    {"profile", fuzz_profile},
    {"sparring", fuzz_sparring},
    {"net", fuzz_net},
    {"games", fuzz_games},
    {"table", fuzz_table},
    {"book", fuzz_book},
    {"training", fuzz_training},
    {"tuning", fuzz_tuning},
    {"match", fuzz_match},
    {"engine", fuzz_engine},
    {"syzygy", fuzz_syzygy},
    {"othello", fuzz_othello},
    {NULL, NULL},
};

const FuzzTarget *fuzz_target_named(Text name) {
    chess_init();
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++)
        if (text_is(name, target->name)) return target;
    return NULL;
}

// Not by `file_replace`, which would wait for the disk.
const char *file_with(Text contents) {
    remove(INPUT_PATH);
    FILE *file = fopen(INPUT_PATH, "wb");
    require(file && fwrite(contents.start, 1, contents.length, file) == contents.length && fclose(file) == 0,
            "the current folder can be written");
    return INPUT_PATH;
}

static const char *file_of_buffer(Buffer *contents) {
    const char *path = file_with(buffer_text(contents));
    buffer_free(contents);
    return path;
}

static Text skip(Text text, size_t count) { return text_after(text, min_size(count, text.length)); }

const char *journal_with(Text input, const FileFormat *format) {
    Buffer contents = {0};
    binary_put_heading(&contents, format);
    for (BinaryReader in = {.rest = skip(input, HEADING_SIZE)}; in.rest.length && !in.overran;) {
        const size_t size = binary_take(&in, 4) & MAX_RECORD_SIZE;
        journal_frame(&contents, text_first(in.rest, min_size(size, in.rest.length)));
        in.rest = skip(in.rest, size + RECORD_CHECKSUM_SIZE);
    }
    return file_of_buffer(&contents);
}

const char *checksummed_with(Text body, const FileFormat *format) {
    Buffer contents = {0};
    binary_add_checksum(&contents, format, body);
    return file_of_buffer(&contents);
}

Text checksummed_body(Text input) {
    const Text rest = skip(input, HEADING_SIZE + U64_SIZE);
    return text_first(rest, skip(rest, U64_SIZE).length);
}

const Tunables *default_tunables(void) {
    static Tunables tunables;
    require(tunables.net || tunables_init(&tunables, &(Error){0}), "the built-in values load");
    return &tunables;
}

Searcher *fresh_searcher(void) {
    static Searcher *searcher;
    require(searcher || (searcher = searcher_create(TABLE_BYTES, &(Error){0})), "a searcher can be made");
    searcher_clear(searcher);
    return searcher;
}

void search_briefly(Searcher *searcher, const Tunables *tunables, const BoardGame *game, const State *state) {
    if (rules_await_roll(game->rules, state)) return;
    SearchRequest request = {.tunables = tunables, .limits = {.nodes = BRIEF_NODES}};
    request_set_position(&request, game, state, NULL);
    const SearchResult result = searcher_run(searcher, &request);
    MoveList legal;
    rules_list_root_moves(game->rules, state, &legal);
    require(!legal.count || move_list_contains(&legal, search_result_best_move(&result)),
            "a search gives a legal move");
}

void search_chess_briefly(Searcher *searcher, const Tunables *tunables, const Position *position) {
    State state;
    chess_set(&state, position);
    search_briefly(searcher, tunables, CHESS_GAME, &state);
}

Position busy_position(void) {
    Position position;
    const Text fen = text_of("r3k2r/pPp2pb1/1n2pnp1/3pP3/8/2N2Q1p/PP1B1PPP/R3K2R w KQkq d6 0 20");
    require(fen_parse(fen, CASTLING_STANDARD, &position, &(Error){0}), "a good FEN is read");
    return position;
}
