// The profile on disk, shared safely between processes.
//
// Beside it is the folder PROFILE.journal, with a lock and a journal for each sparring game that is not yet counted. A
// game's process holds its journal locked, so any journal that can be locked belongs to a finished game.
#pragma once

#include "base/journal.h"
#include "coach/profile.h"

typedef struct {
    const char *path;
    Random *random;
    Warnings warnings;
} Store;

// A failure leaves the file as it was.
typedef bool ProfileChange(void *context, Profile *profile, Error *error);

// Under the lock: reads the profile or starts one, counts the finished games, makes the change if there is one, and
// replaces the file. Returns the new profile for the caller to destroy, or NULL. A damaged file is never replaced.
Profile *store_update(const Store *store, ProfileChange *change, void *context, Error *error);

// Only reads. A missing file gives a new profile.
Profile *store_read(const char *path, Error *error);

// Starts a game's journal. `path` receives its name, and must outlive it.
bool store_open_journal(const Store *store, Buffer *path, Journal *journal, Error *error);
