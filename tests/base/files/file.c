#include "base/files/file.h"

#include <unistd.h>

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

Test(file, a_replaced_file_keeps_its_permissions) {
    const char *path = scratch_text("private", "old");
    struct stat status;
    cr_assert(chmod(path, 0600) == 0 && file_replace(path, &(Buffer){0}, &(Error){0}) && stat(path, &status) == 0);
    cr_expect_eq(status.st_mode & 0777, 0600);
}

Test(file, a_pipe_is_refused_without_waiting_for_it) {
    cr_assert_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    Buffer contents = {0};
    Error error;
    cr_expect_not(file_read_all(scratch_path("pipe"), 100, &contents, &error));
    expect_contains(error.message, "not a regular file");
}

Test(file, a_link_is_written_through_and_two_names_of_a_new_file_are_the_same) {
    const char *real = scratch_text("real", "old"), *link = scratch_path("link");
    Buffer contents = {0};
    Error error;
    buffer_print(&contents, "new");
    cr_assert(symlink(real, link) == 0 && file_replace(link, &contents, &error));
    buffer_free(&contents);
    contents = contents_of(real);
    cr_expect_str_eq(contents.bytes, "new");
    buffer_free(&contents);
    cr_expect(file_is_same(scratch_path("new"), scratch_path("./new")) && !file_is_same(scratch_path("new"), real));
}
