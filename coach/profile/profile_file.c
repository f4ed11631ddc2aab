#include "coach/profile/profile_file.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/system.h"
#include "coach/profile/profile_text.h"
#include "coach/sparring/sparring_pgn.h"
#include "coach/sparring/sparring_result.h"

static const char JOURNAL_SUFFIX[] = ".game", LOCK_NAME[] = "/lock";
static const size_t PROFILE_SIZE_LIMIT = 64 * MEBIBYTE;

typedef struct {
    const ProfileFile *file;
    Profile *profile;
    KeySet counted; // The journals that this update has counted.
    Buffer spent;   // Their paths, each ended by a NUL.
} JournalContext;

static Buffer journal_path(const char *profile_path, const char *name) {
    Buffer path = {0};
    file_resolve(profile_path, &path);
    buffer_print(&path, ".journal%s", name);
    return path;
}

// An empty file may be a new profile, but not once the lock has been marked by a save.
static bool was_emptied(const char *path) {
    Buffer lock = journal_path(path, LOCK_NAME);
    const bool was = file_size(buffer_text(&lock).start) > 0 && file_size(path) == 0;
    buffer_free(&lock);
    return was;
}

static bool mark_as_saved(int lock) { return lseek(lock, 0, SEEK_END) != 0 || write(lock, "\n", 1) == 1; }

Profile *profile_file_read(const char *path, Error *error) {
    if (was_emptied(path))
        return FAIL_WITH(NULL, error, "%s: the profile has been emptied: restore it, or delete it to start afresh",
                         path);
    Profile *profile = profile_create(error);
    Buffer contents = {0};
    const bool read = profile && (!file_exists(path) || (file_read_all(path, PROFILE_SIZE_LIMIT, &contents, error) &&
                                                         profile_read(profile, path, buffer_text(&contents), error)));
    buffer_free(&contents);
    if (read) return profile;
    profile_destroy(profile);
    return NULL;
}

// Returns a descriptor whose closing unlocks, or -1.
static int take_lock(const char *profile_path, Buffer *folder, Error *error) {
    Buffer path = journal_path(profile_path, LOCK_NAME);
    *folder = journal_path(profile_path, "");
    int lock = -1;
    if (file_make_folder(buffer_text(folder).start, error) &&
        (lock = system_open_to_append(buffer_text(&path).start)) < 0)
        file_fail_to_write(buffer_text(&path).start, error);
    if (lock >= 0) system_lock(lock, true);
    buffer_free(&path);
    return lock;
}

static bool save_game(const char *profile_path, const MoveLog *move_log, uint64_t key, Error *error) {
    Buffer path = {0};
    file_resolve(profile_path, &path);
    buffer_print(&path, ".sparring.pgn");
    const bool saved = sparring_pgn_add(buffer_text(&path).start, move_log, key, error);
    buffer_free(&path);
    return saved;
}

// A damaged journal is reported and left where it is. A kill just after its creation leaves one empty.
static bool record_journal(void *context, const char *path, Error *error) {
    JournalContext *replay = context;
    const char *name = strrchr(path, '/') + 1, *suffix = strrchr(name, '.');
    if (!suffix || strcmp(suffix, JOURNAL_SUFFIX) != 0 || !file_require_regular(path, error) || system_is_locked(path))
        return true;
    if (replay->file->open_journal && strcmp(path, replay->file->open_journal) == 0) return true;
    const uint64_t key = hash_bytes(name, strlen(name));
    MoveLog move_log = {0};
    if (key_set_contains(&replay->profile->settled, key) || file_size(path) == 0 ||
        (journal_read(path, &SPARRING_FORMAT, move_log_read_record, &move_log, replay->file->warnings, error) &&
         save_game(replay->file->path, &move_log, key, error))) {
        sparring_result_record(replay->profile, &move_log, replay->file->random);
        key_set_add(&replay->counted, key);
        buffer_append(&replay->spent, path, strlen(path) + 1);
    } else {
        warn(replay->file->warnings, error);
    }
    free(move_log.items);
    return true;
}

static bool save(const Profile *profile, const char *path, Error *error) {
    Buffer contents = {0};
    profile_write(&contents, profile);
    const bool saved = file_replace(path, &contents, error);
    buffer_free(&contents);
    return saved;
}

// The profile names the journals that it has counted, so a kill before they are deleted does not count them twice.
static bool update_locked(JournalContext *replay, const char *folder, ProfileChange *change, void *context,
                          Error *error) {
    Profile *profile = replay->profile;
    const bool visited = file_visit_folder(folder, record_journal, replay, error);
    key_set_free(&profile->settled);
    profile->settled = replay->counted;
    if (!visited || (change && !change(context, profile, error)) || !save(profile, replay->file->path, error))
        return false;
    for (size_t at = 0; at < replay->spent.size; at += strlen(replay->spent.bytes + at) + 1)
        file_remove(replay->spent.bytes + at);
    return true;
}

Profile *profile_file_update(const ProfileFile *file, ProfileChange *change, void *context, Error *error) {
    // What is no profile should not get a folder beside it.
    Profile *early = file_check_replaceable(file->path, error) ? profile_file_read(file->path, error) : NULL;
    if (!early) return NULL;
    profile_destroy(early);

    Buffer folder = {0};
    const int lock = take_lock(file->path, &folder, error);
    JournalContext replay = {.file = file, .profile = lock >= 0 ? profile_file_read(file->path, error) : NULL};
    const bool updated = replay.profile && update_locked(&replay, buffer_text(&folder).start, change, context, error);
    if (updated && !mark_as_saved(lock))
        warn_that(file->warnings, "%s: cannot write: %s", buffer_text(&folder).start, strerror(errno));
    if (lock >= 0) close(lock);
    buffer_free(&folder);
    buffer_free(&replay.spent);
    if (updated) return replay.profile;
    profile_destroy(replay.profile);
    return NULL;
}

// Under the lock, or another process could take the new file for an empty game that is over.
bool profile_file_open_journal(const ProfileFile *file, Buffer *path, Journal *journal, Error *error) {
    Buffer folder = {0};
    const int lock = take_lock(file->path, &folder, error);
    buffer_clear(path);
    buffer_print(path, "%s/%016" PRIx64 "%s", buffer_text(&folder).start, clock_entropy(), JOURNAL_SUFFIX);
    MoveLog earlier = {0};
    const bool opened = lock >= 0 && journal_open(journal, buffer_text(path).start, &SPARRING_FORMAT,
                                                  move_log_read_record, &earlier, file->warnings, error);
    if (lock >= 0) close(lock);
    free(earlier.items);
    buffer_free(&folder);
    return opened;
}
