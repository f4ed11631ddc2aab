#include "tests/support/coaching.h"

#include "boards/chess/init.h"

const char PUZZLE_HEADER[] = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n";
const char PUZZLE_ROWS[] =
    "rank,6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 1,a7a6 e1e8,1400,80,90,9,backRankMate endgame mate mateIn1,u\n"
    "ladder,1k6/8/8/8/8/8/6R1/K6R b - - 0 1,b8a8 g2g7 a8b8 h1h8,1500,80,90,9,endgame mate mateIn2,u\n"
    "fork,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1600,80,90,9,endgame fork,u\n";

const char *profile_path(void) { return scratch_path("player.profile"); }

Profile *stored_profile(void) {
    chess_init();
    Error error;
    Profile *profile = profile_file_read(profile_path(), &error);
    cr_assert(profile, "%s", error.message);
    return profile;
}

int64_t status_figure(const char *label) {
    const Outcome outcome = RUN(&ENROQUE, "coach", "status", "--profile", profile_path(), "--json");
    cr_assert_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    return last_number_after(outcome.out, label);
}
