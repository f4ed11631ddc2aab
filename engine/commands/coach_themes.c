#include <inttypes.h>

#include "boards/chess/init.h"
#include "coach/lessons/puzzle_file.h"
#include "engine/commands/commands.h"

typedef struct {
    int64_t tagged[THEME_COUNT], detected[THEME_COUNT], agreed[THEME_COUNT];
} Agreement;

static bool compare_row(void *context, PuzzleRow *row, Error *error) {
    Agreement *agreement = context;
    if (!puzzle_row_complete(row, error)) return false;
    const Themes tagged = row->puzzle.themes, detected = tactics_detect(&row->puzzle.solution, row->owed);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        agreement->tagged[theme] += themes_have(tagged, theme);
        agreement->detected[theme] += themes_have(detected, theme);
        agreement->agreed[theme] += themes_have(tagged & detected, theme);
    }
    return true;
}

static void show_share(FILE *out, int64_t part, int64_t whole) {
    if (whole)
        fprintf(out, " %8.1f%%", 100.0 * (double)part / (double)whole);
    else
        fprintf(out, " %9s", "-");
}

static ExitStatus run(Call *call) {
    chess_init();
    Agreement agreement = {0};
    if (!puzzle_file_read(arguments_operand(&call->arguments, 0), compare_row, &agreement, call->warnings,
                          &call->error))
        return STATUS_FAILED;
    FILE *out = call->streams.out;
    fprintf(out, "%-17s %8s %9s %9s\n", "Theme", "Tagged", "Precision", "Recall");
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        fprintf(out, "%-17s %8" PRId64, THEME_NAMES[theme], agreement.tagged[theme]);
        show_share(out, agreement.agreed[theme], agreement.detected[theme]);
        show_share(out, agreement.agreed[theme], agreement.tagged[theme]);
        fprintf(out, "\n");
    }
    return STATUS_OK;
}

static const Flag FLAGS[] = {END_OF_FLAGS};

const Command COACH_THEMES_COMMAND = {"coach themes", "PUZZLES.csv", "compare the coach's themes with the file's", 1, 1,
                                      FLAGS,          .run = run};
