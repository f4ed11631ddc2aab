// Targets for the coach's files: puzzles, profiles with their rules, and sparring journals.
#include "coach/lessons/drill.h"
#include "coach/lessons/puzzle_file.h"
#include "coach/profile/profile_text.h"
#include "coach/sparring/move_choice.h"
#include "coach/sparring/sparring_result.h"
#include "tests/fuzz/targets.h"

enum { SPARRING_NODES = 100 };

static bool take_puzzle(void *context, PuzzleRow *row, Error *error) {
    (void)context;
    if (!puzzle_row_complete(row, error)) return false;
    tactics_detect(&row->puzzle.solution, row->owed);
    Buffer line = {0};
    puzzle_write(&line, &row->puzzle);
    require(puzzle_read(&(Puzzle){0}, buffer_text(&line), error), "a puzzle can be kept in a profile");
    buffer_free(&line);
    return true;
}

bool fuzz_puzzles(Text input) {
    return puzzle_file_read(file_with(input), take_puzzle, NULL, (Warnings){0}, &(Error){0});
}

static Profile *new_profile(void) {
    Profile *profile = profile_create(&(Error){0});
    if (!profile) abort();
    return profile;
}

static void require_readable(const Profile *profile) {
    Buffer text = {0};
    profile_write(&text, profile);
    Profile *again = new_profile();
    Error error = {""};
    require(profile_read(again, "a profile that was written", buffer_text(&text), &error), error.message);
    profile_destroy(again);
    buffer_free(&text);
}

static void spar_a_game(Profile *profile, Random *random) {
    Game game;
    const Position position = busy_position();
    game_start(&game, &position);
    const SearchRequest request = {.game = &game, .tunables = default_tunables(), .limits = {.nodes = SPARRING_NODES}};
    Decision decision;
    decide_sparring_move(&(SparringContext){fresh_searcher(), &request, profile, NULL, 0, random}, &decision);
    MoveLog turns = {0};
    for (LoggedMove turn = decision.move; turn.index < 12; turn.index++) move_log_put(&turns, &turn, &(Error){0});
    sparring_result_record(profile, &turns, random);
    free(turns.items);
}

bool fuzz_profile(Text input) {
    Profile *profile = new_profile();
    Random random = {1};
    Error error;
    const bool read = profile_read(profile, "input", input, &error);
    if (read) {
        require_readable(profile);
        spar_a_game(profile, &random);
        bool replanned = false;
        if (profile->lesson.count)
            drill_record(profile, &(Attempt){profile->lesson.puzzles[0], input.length % 2, 1, 0}, &random, &replanned,
                         &error);
        require_readable(profile);
    }
    profile_destroy(profile);
    return read;
}

bool fuzz_sparring(Text input) {
    MoveLog turns = {0};
    Error error;
    journal_read(file_with(input), &SPARRING_FORMAT, move_log_read_record, &turns, (Warnings){0}, &error);
    turns.count = 0;
    const bool read = journal_read(journal_with(input, &SPARRING_FORMAT), &SPARRING_FORMAT, move_log_read_record,
                                   &turns, (Warnings){0}, &error);
    if (read) {
        Profile *profile = new_profile();
        sparring_result_record(profile, &turns, &(Random){1});
        require_readable(profile);
        profile_destroy(profile);
    }
    free(turns.items);
    return read;
}
