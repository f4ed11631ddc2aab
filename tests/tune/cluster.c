#include "tests/support/tuning.h"

Test(cluster, a_command_without_ranks_runs_within_a_job_that_has_them) {
    const char *games = SAMPLES "/games.v1";
    setenv("OMPI_COMM_WORLD_SIZE", "2", 1);
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", games), STATUS_OK, "positions  400");
}
