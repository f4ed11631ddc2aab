#include "tune/commands/start_flags.h"

// It takes 50 MB, and is more than the games of thirty million positions can use.
enum { BOOK_SAMPLE_SIZE = 262144 };

// Books alone teach the opening at the cost of the middlegame.
static const double DEFAULT_BOOK_SHARE = 0.6;

bool start_flags_read(Job *job, StartMix usual, Starts *starts) {
    const char *paths[MAX_FILES];
    OpeningFiles files = {.paths = paths, .most = BOOK_SAMPLE_SIZE, .seed = job->seed};
    for (const char *path; (path = arguments_nth(job->arguments, "openings", files.path_count));) {
        if (files.path_count == MAX_FILES) return FAIL(job->error, "--openings takes at most %d files", MAX_FILES);
        paths[files.path_count++] = path;
    }
    if (!files.path_count && arguments_has(job->arguments, "book-share"))
        return FAIL(job->error, "--book-share needs --openings");
    starts->mix = (StartMix)arguments_choice(job->arguments, "starts", (int)(files.path_count ? STARTS_MIXED : usual));
    starts->book_share = arguments_real(job->arguments, "book-share", DEFAULT_BOOK_SHARE);
    return openings_load(&starts->book, files, job->work_context.warnings, job->error);
}
