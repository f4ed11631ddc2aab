#include "tune/match/pgn_file.h"

#include <errno.h>
#include <unistd.h>

#include "base/files/file.h"
#include "base/system_files.h"

// By its bytes, since UTF-8 cannot be added to a file that an editor has saved as UTF-16.
static bool starts_with_match(const FileStart *start) {
    return text_starts_with(text_trim(start->bytes), "[Event \"" MATCH_EVENT "\"]");
}

const FileFormat MATCH_PGN_FORMAT = {.description = "PGN file of matches", .matches = starts_with_match};

bool match_pgn_open(MatchPgn *pgn, const char *path, Error *error) {
    const bool is_stream = file_is_stream(path);
    pgn->descriptor = is_stream ? system_open_stream(path) : system_open_to_append(path);
    if (pgn->descriptor < 0) return file_fail_to_write(path, error);
    pgn->path = path;
    if (!is_stream && !system_lock(pgn->descriptor, false)) return file_fail_as_held(path, error);
    pgn->size = is_stream ? -1 : lseek(pgn->descriptor, 0, SEEK_END);
    pgn->needs_blank_line = pgn->size > 0;
    return true;
}

void match_pgn_close(MatchPgn *pgn) {
    if (pgn->path) close(pgn->descriptor);
    pgn->path = NULL;
}

static bool append_whole(MatchPgn *pgn, Text text, Error *error) {
    for (Text rest = text; rest.length;) {
        const int64_t count = write(pgn->descriptor, rest.start, (unsigned)rest.length);
        if (count > 0) rest = text_after(rest, (size_t)count);
        if (count > 0 || errno == EINTR) continue;
        file_fail_to_write(pgn->path, error);
        if (pgn->size >= 0 && ftruncate(pgn->descriptor, pgn->size) != 0)
            error_add_context(error, "a game is cut short");
        return false;
    }
    if (pgn->size >= 0) pgn->size += (int64_t)text.length;
    return true;
}

bool match_pgn_append(MatchPgn *pgn, const Buffer *games, Error *error) {
    if (games->failed) return FAIL(error, "%s: out of memory", pgn->path);
    if (pgn->needs_blank_line && !append_whole(pgn, text_of("\n\n"), error)) return false;
    pgn->needs_blank_line = false;
    return append_whole(pgn, buffer_text(games), error);
}
