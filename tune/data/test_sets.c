#include "tune/data/test_sets.h"

#include "base/random.h"
#include "boards/chess/movegen.h"
#include "boards/chess/pgn/player_names.h"
#include "tune/data/record.h"

// The first moves of a game come from memory, and say little about how its players judge.
enum { HELD_OUT_ONE_IN = 10, BOOK_PLIES = 8 };

typedef struct {
    TestSets *tests;
    const TestSetRequest *request;
    Random random;
    size_t groups;     // Games or suite positions, so far.
    size_t offered[2]; // To the training and the held-out set.
    PlayerNames player_names;
} CollectContext;

// Reservoir sampling: keeps a uniform sample of all that it is offered.
static bool offer(CollectContext *collector, const TestPosition *test, Error *error) {
    const bool held_out = collector->groups % HELD_OUT_ONE_IN == HELD_OUT_ONE_IN - 1;
    Suite *suite = held_out ? &collector->tests->held_out : &collector->tests->training;
    const size_t most = collector->request->most,
                 room = held_out ? most / HELD_OUT_ONE_IN : most - most / HELD_OUT_ONE_IN;
    const size_t seen = ++collector->offered[held_out];
    if (suite->count < room) return suite_add(suite, test, error);
    const size_t place = random_index(&collector->random, seen);
    if (place < room) suite->tests[place] = *test;
    return true;
}

static bool is_wanted(const CollectContext *collector, Text name) {
    return !collector->request->player || text_is(name, collector->request->player);
}

static bool take_game(void *context, const PgnGame *game, Error *error) {
    CollectContext *collector = context;
    player_names_note(&collector->player_names, game);
    const bool wanted[] = {is_wanted(collector, pgn_tag(game, "White")), is_wanted(collector, pgn_tag(game, "Black"))};
    Position position = game->start;
    for (int ply = 0; ply < game->move_count; ply++) {
        const TestPosition test = {
            .position = position, .line_number = game->line_number, .best_count = 1, .best = {game->moves[ply]}};
        const bool is_choice = 2 * position.move_number > BOOK_PLIES && movegen_count(&position.board) > 1;
        if (wanted[position.board.side] && is_choice && !offer(collector, &test, error)) return false;
        position_play(&position, &test.position, game->moves[ply]);
    }
    collector->groups += wanted[WHITE] || wanted[BLACK];
    return true;
}

static bool take_suite(CollectContext *collector, LineReader *lines, Warnings warnings, int64_t *skipped,
                       Error *error) {
    if (collector->request->player) return FAIL(error, "%s: only a PGN has players", lines->name);
    Suite suite;
    bool taken = suite_read(&suite, lines, warnings, error);
    *skipped = suite.skipped_lines;
    for (size_t i = 0; taken && i < suite.count; i++, collector->groups++)
        taken = offer(collector, &suite.tests[i], error);
    suite_free(&suite);
    return taken;
}

static bool take_file(CollectContext *collector, const char *path, Warnings warnings, Error *error) {
    if (file_has_format(path, &GAMES_FORMAT))
        return FAIL(error, "%s: moves to find come from a PGN or an EPD suite, and this is a games file", path);
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    int64_t skipped = 0;
    const bool taken = pgn_recognise(lines_preview(&lines))
                           ? pgn_read(&lines, take_game, collector, warnings, &skipped, error)
                           : take_suite(collector, &lines, warnings, &skipped, error);
    if (taken) warn_of_skipped(warnings, path, skipped);
    lines_close(&lines);
    return taken;
}

bool test_sets_load(TestSets *tests, const TestSetRequest *request, Warnings warnings, Error *error) {
    *tests = (TestSets){0};
    CollectContext collector = {.tests = tests, .request = request, .random = {request->seed}};
    for (int i = 0; i < request->path_count; i++)
        if (!take_file(&collector, request->paths[i], warnings, error)) return false;
    if (request->player && !collector.groups) {
        player_names_explain_missing(collector.player_names, request->player, error);
        return false;
    }
    return tests->training.count > 0 || FAIL(error, "the files have no move to find");
}

void test_sets_free(TestSets *tests) {
    suite_free(&tests->training);
    suite_free(&tests->held_out);
}
