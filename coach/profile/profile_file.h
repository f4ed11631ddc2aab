// The profile on disk, shared safely between processes.
//
// Beside it is the folder PROFILE.journal, with a lock and a journal for each sparring game that is not yet counted. A
// game's process holds its journal locked, so any journal that can be locked belongs to a finished game. Counted games
// are added to PROFILE.sparring.pgn.
#pragma once

#include "base/files/journal.h"
#include "coach/profile/profile.h"

typedef struct {
    const char *path;
    Random *random;
    Warnings warnings;
    const char *open_journal; // Optional. It is of this process's own game, which not every system's locks would show.
} ProfileFile;

// If it fails, the profile on disk stays as it was.
typedef bool ProfileChange(void *context, Profile *profile, Error *error);

// Under the lock: reads the profile or starts one, counts the finished games, makes the change if there is one, and
// replaces the file. Returns the new profile for the caller to destroy, or NULL. A damaged file is never replaced.
Profile *profile_file_update(const ProfileFile *file, ProfileChange *change, void *context, Error *error);

// Only reads. A missing file gives a new profile.
Profile *profile_file_read(const char *path, Error *error);

// Starts a game's journal. `path` receives its name, and must outlive it.
bool profile_file_open_journal(const ProfileFile *file, Buffer *path, Journal *journal, Error *error);
