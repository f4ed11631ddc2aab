#include "tests/support/coaching.h"

#define PLAY(answers, ...)                                                                                             \
    run_words(&ENROQUE, text_of(answers), (const char *const[]){"play", "--seed", "1", __VA_ARGS__, NULL})

static Outcome play_and_save(const char *fen, const char *answers, const char *command, const char *name) {
    char all[512];
    snprintf(all, sizeof all, "%s%s %s\n", answers, command, scratch_path(name));
    return PLAY(all, "--fen", fen, "--level", "4", "--profile", profile_path());
}

static void expect_saved(const char *name, const char *wanted) {
    Buffer contents = contents_of(scratch_path(name));
    expect_contains(contents.bytes, wanted);
    buffer_free(&contents);
}

Test(saved_games, a_game_goes_on_from_its_file_at_its_level) {
    expect_outcome(play_and_save(START_FEN, "a3\n", "save", "g.pgn"), STATUS_OK, "--resume");
    expect_saved("g.pgn", "[White \"You\"]\n[Black \"Enroque level 4\"]\n[Result \"*\"]\n");
    const Outcome resumed = PLAY("h3\nresign\nsave\n", "--resume", scratch_path("g.pgn"));
    expect_outcome(resumed, STATUS_OK, "at level 4. You are White.");
    expect_contains(resumed.out, "You lose.");
    expect_saved("g.pgn", " 2. h3 ");
    expect_saved("g.pgn", " 0-1\n");
}

static void expect_never_written_over(const char *mine) {
    char answers[300];
    snprintf(answers, sizeof answers, "c4\nsave %s\n", scratch_text("mine.pgn", mine));
    expect_outcome(PLAY(answers, "--resume", scratch_path("mine.pgn")), STATUS_OK, "holds something else");
    expect_saved("mine.pgn", mine);
}

Test(saved_games, another_game_is_never_written_over) {
    expect_never_written_over("[Event \"Club\"]\n1. d4 {A note.} d5 *\n");
    expect_outcome(PLAY("", "--resume", scratch_text("bad.pgn", "1. e4 e5 2. Ke3 *")), STATUS_FAILED, "line 1");
}

Test(saved_games, a_tag_that_the_user_added_is_never_lost) {
    expect_never_written_over("[Event \"Enroque terminal game\"]\n[Site \"At home\"]\n1. d4 d5 *\n");
}

Test(saved_games, a_draw_is_taken_only_when_it_suits_the_engine) {
    expect_outcome(play_and_save(START_FEN, "draw\n", "save", "a.pgn"), STATUS_OK, "declined");
    expect_outcome(play_and_save("4k3/8/8/8/8/8/8/4KR2 w - - 0 1", "draw\n", "save", "b.pgn"), STATUS_OK, "accepted");
    expect_saved("b.pgn", "[Result \"1/2-1/2\"]");
}

Test(saved_games, a_game_goes_to_the_review_and_its_mistake_to_the_drill) {
    const Outcome outcome =
        play_and_save("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3", "Nc3\n", "review", "g.pgn");
    expect_outcome(outcome, STATUS_OK, "3. Nc3: Blunder. It misses ");
    expect_contains(outcome.out, ", which wins the queen");
    expect_contains(outcome.out, "Better: Nxh4.");
    expect_saved("g.html", "<title>Enroque game review");
    expect_outcome(run_words(&ENROQUE, text_of("Nxh4\n"),
                             (const char *const[]){"coach", "drill", "--profile", profile_path(), NULL}),
                   STATUS_OK, "Solved!");
}
