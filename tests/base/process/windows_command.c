#include "base/process/windows_command.h"

#include <unistd.h>

#include "tests/support/support.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void expect_line(const char *const words[], const char *wanted) {
    Buffer line = {0};
    Error error;
    cr_expect(windows_command_write(&line, words, &error), "%s", error.message);
    expect_text(buffer_text(&line), wanted);
    buffer_free(&line);
}

Test(windows_command, a_program_gets_the_c_runtimes_quoting) {
    expect_line(WORDS("a b.exe", "/c", "", "x\\\"y", "dir\\", "a\\b"),
                "\"a b.exe\" \"/c\" \"\" \"x\\\\\\\"y\" \"dir\\\\\" \"a\\b\"");
}

Test(windows_command, cmd_gets_bare_switches_and_one_quoted_string) {
    expect_line(WORDS("cmd", "/c", "echo", "5"), "\"cmd\" /s /c \"echo 5\"");
    expect_line(WORDS("C:\\Windows\\CMD.EXE", "/q", "/C", "cd %TEMP% && test \"a b\"", "x=1"),
                "\"C:\\Windows\\CMD.EXE\" /q /s /c \"cd %TEMP% && test \"a b\" \"x=1\"\"");
    scratch_text("my test.bat", "");
    cr_assert_eq(chdir(scratch_path("")), 0);
    expect_line(WORDS("cmd", "/c", "./my test.bat", "a b"), "\"cmd\" /s /c \"\".\\my test.bat\" \"a b\"\"");
}

Test(windows_command, a_batch_files_arguments_stay_text) {
    expect_line(WORDS("tests/run.BAT", "-5", "a&b", "\"&x", "", "50%"),
                "cmd.exe /d /v:off /s /c \"tests\\run.BAT -5 \"a&b\" \"\"\"&x\" \"\" 50%\"");
    static const char *const REFUSED[] = {"%PATH%", "a\nb"};
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        Buffer line = {0};
        Error error;
        cr_expect_not(windows_command_write(&line, WORDS("run.cmd", REFUSED[i]), &error));
        expect_contains(error.message, "cmd cannot pass on");
        buffer_free(&line);
    }
}
