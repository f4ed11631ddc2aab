#include "base/file.h"

#include <sys/stat.h>

#include "tests/support/support.h"

Test(file, a_failed_write_leaves_the_old_contents) {
    const char *path = scratch_text("kept", "old");
    Buffer contents = {0};
    buffer_print(&contents, "%10000s", "new");
    Error error;
    limit_file_size(100);
    const bool replaced = file_replace(path, &contents, &error);
    limit_file_size(SIZE_MAX);
    cr_expect_not(replaced);
    expect_contains(error.message, "kept: cannot write");

    Buffer kept = contents_of(path);
    expect_text(buffer_text(&kept), "old");
    buffer_free(&kept);
    buffer_free(&contents);
}

Test(file, a_pipe_is_refused_without_waiting_for_it) {
    cr_assert_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    Buffer contents = {0};
    Error error;
    cr_expect_not(file_read_all(scratch_path("pipe"), 100, &contents, &error));
    expect_contains(error.message, "not a regular file");
}
