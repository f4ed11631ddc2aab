#include "engine/commands/coach.h"

#include <errno.h>

#include "base/cli/output.h"
#include "base/files/file.h"
#include "boards/chess/pgn/writer.h"
#include "coach/profile/status.h"
#include "coach/review/replaceable.h"

enum { BAR_LENGTH = 10 };

static const char *profile_path(const Call *call) { return arguments_text(&call->arguments, "profile", ""); }

static const char *out_path(const Call *call) {
    const char *path = arguments_text(&call->arguments, "out", "-");
    return strcmp(path, "-") == 0 ? NULL : path;
}

ProfileFile coach_profile_file(const Call *call, Engine *engine) {
    return (ProfileFile){profile_path(call), &engine->random, call->warnings, NULL};
}

bool coach_claim_out(Call *call) {
    return !out_path(call) || output_claim(call, (Output){out_path(call), &PGN_FORMAT, OUTPUT_REPLACED, "out"});
}

static void note_problem(void *has_problem, const Error *problem) {
    (void)problem;
    *(bool *)has_problem = true;
}

// Enroque's own PGN reads back without a warning.
bool coach_check_earlier_out(Call *call, const PlayedGames *games) {
    const char *path = out_path(call);
    if (!path || file_is_stream(path) || file_is_empty(path)) return true;
    PlayedGames earlier;
    bool has_problem = false;
    const bool is_replaceable =
        played_games_load(&earlier, path, NULL, (Warnings){note_problem, &has_problem}, &call->error) && !has_problem &&
        (games ? replaceable_by_review(&earlier, games) : replaceable_by_lesson(&earlier));
    played_games_free(&earlier);
    return is_replaceable || output_refuse(call, path,
                                           games ? "it holds more than an earlier review of these games"
                                                 : "it holds more than an earlier lesson");
}

Profile *coach_begin(Call *call) {
    return coach_claim_out(call) && file_check_replaceable(profile_path(call), &call->error)
               ? profile_file_read(profile_path(call), &call->error)
               : NULL;
}

Profile *coach_open_existing(Call *call, Engine *engine, bool read_only) {
    const ProfileFile file = coach_profile_file(call, engine);
    if (file_exists(file.path))
        return read_only && !file_check_replaceable(file.path, &call->error)
                   ? profile_file_read(file.path, &call->error)
                   : profile_file_update(&file, NULL, NULL, &call->error);
    return FAIL_WITH(NULL, &call->error,
                     "%s: there is no such profile: \"coach review\" or \"coach lesson\" starts one", file.path);
}

static bool print_pgn(Call *call, const Buffer *pgn) {
    if (pgn->failed) return FAIL(&call->error, "out of memory");
    FILE *out = call->streams.out;
    return (fputs(buffer_text(pgn).start, out) >= 0 && fflush(out) == 0) ||
           FAIL(&call->error, "cannot write the output: %s", strerror(errno));
}

bool coach_deliver_pgn(Call *call, Buffer *pgn) {
    const bool delivered = out_path(call) ? file_replace(out_path(call), pgn, &call->error) : print_pgn(call, pgn);
    buffer_free(pgn);
    return delivered;
}

FILE *coach_summary_stream(const Call *call) {
    return out_path(call) && !file_is_standard_output(out_path(call)) ? call->streams.out : call->streams.err;
}

void coach_show_needs(FILE *out, const Profile *profile, int most) {
    Theme themes[THEME_COUNT];
    double shares[THEME_COUNT];
    const int count = min_int(status_needs(profile, themes, shares), most);
    const TrendChange change = trend_change(&profile->trend);
    if (!count) {
        fprintf(out, "No needs are known yet.\n");
        return;
    }
    fprintf(out, "%-22s %-*s %8s %11s%s\n", "Need", BAR_LENGTH, "", "Mistakes", "Solved",
            change.games ? "  In a game" : "");
    for (const Theme *theme = themes; theme < themes + count; theme++) {
        const ThemeRecord *record = &profile->themes[*theme];
        fprintf(out, "%-22s %-*.*s %8.0f %4.0f of %3.0f", THEME_WORDS[*theme], BAR_LENGTH,
                (int)ceil(shares[*theme] * BAR_LENGTH), "##########", record->mistakes, record->solved, record->tried);
        if (change.games)
            fprintf(out, "  %.2f, now %.2f", change.earlier.mistakes[*theme], change.latest.mistakes[*theme]);
        fprintf(out, "\n");
    }
}
