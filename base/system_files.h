// Files, as they differ between POSIX and Windows. Paths are UTF-8 on both. What fails sets errno.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/buffer.h"

// A device is one that takes a stream of bytes, such as a terminal. A disk is PATH_OTHER.
typedef enum { PATH_MISSING, PATH_REGULAR, PATH_FOLDER, PATH_PIPE, PATH_DEVICE, PATH_OTHER } PathType;

PathType system_path_type(const char *path);
bool system_may_write(const char *path);

// The descriptor that a path such as /dev/stdout stands for, or -1.
int system_descriptor_named(const char *path);

// The full path of a file that exists, through any symbolic links. It is malloc'ed, or NULL.
char *system_real_path(const char *path);

bool system_same_file(const char *a, const char *b);
bool system_is_open_as(const char *path, int descriptor);

// Appends the names in a folder, each ended by a NUL.
bool system_list_folder(const char *path, Buffer *names);
bool system_make_folder(const char *path);

// As `fopen`.
FILE *system_open(const char *path, const char *mode);

// Both return a descriptor that child processes do not get, or -1. The first creates the file if it must. The second
// opens a pipe, a device or a named descriptor for writing, and fails with ENXIO on a pipe that has no reader.
int system_open_to_append(const char *path);
int system_open_stream(const char *path);

// Gives an open file the permissions of the one that it is to replace, if there is one.
void system_copy_permissions(const char *from, int descriptor);

bool system_sync(int descriptor);
bool system_replace_file(const char *from, const char *to);
void system_remove(const char *path);

// Locks the file against other callers until it is closed. False only if another holds the lock, and never when it
// `waits`: some network file systems have no locks, and that is no reason to stop.
bool system_lock(int descriptor, bool waits);
bool system_is_locked(const char *path);

// Ends a lock file, without removing it from under its next holder.
void system_remove_and_close(const char *path, int descriptor);
