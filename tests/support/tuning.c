#include "tests/support/tuning.h"

#include "boards/chess/init.h"

const char *scratch_games(const char *name, const char *positions) {
    const char *path = scratch_path(name);
    const Outcome outcome = RUN(&ENROQUE_TUNE, "selfplay", "--out", path, "--positions", positions, "--nodes", "30");
    cr_assert_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    return path;
}

Dataset dataset_holding_out(const char *path, double share) {
    chess_init();
    Dataset data;
    Error error;
    const DataRequest request = {.paths = &path, .path_count = 1, .held_out_share = share};
    cr_assert(dataset_load(&data, &request, &(WorkContext){0}, &error), "%s", error.message);
    return data;
}

Dataset dataset_of(const char *path) { return dataset_holding_out(path, 0.2); }

double figure_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    cr_assert(found, "no \"%s\" in:\n%s", label, text);
    return strtod(found + strlen(label), NULL);
}

void expect_file_has(const char *name, const char *wanted, bool has) {
    Buffer contents = contents_of(scratch_path(name));
    cr_expect_eq(strstr(contents.bytes, wanted) != NULL, has, "%s in:\n%.1000s", wanted, contents.bytes);
    buffer_free(&contents);
}
