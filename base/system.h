// What differs between POSIX and Windows. The Makefile compiles base/posix/ or base/windows/.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

// Between the folders of a list.
extern const char SYSTEM_PATH_LIST_SEPARATOR;

// Makes the standard streams pass bytes unchanged, and a terminal take UTF-8 and escape sequences.
void system_prepare_streams(void);

// Appends text in the system's legacy code page as UTF-8. False where there is no such page.
bool system_decode_code_page(Text raw, Buffer *out);

int system_core_count(void);

// NULL if it cannot be had.
void *system_allocate(size_t size, size_t alignment, bool wants_huge_pages);
void system_free(void *memory);
size_t system_memory_available(void);

// The full path of a file that exists, through any symbolic links. It is malloc'ed, or NULL.
char *system_real_path(const char *path);

bool system_same_file(const char *a, const char *b);

// Gives an open file the permissions of the one that it is to replace, if there is one.
void system_copy_permissions(const char *from, int descriptor);

// These set errno when they fail.
bool system_make_folder(const char *path);
bool system_replace_file(const char *from, const char *to);
bool system_sync(int descriptor);

// Creates the file if it must. Returns a descriptor that child processes do not get, or -1.
int system_open_to_append(const char *path);

// Locks the file against other callers until it is closed. False only if another holds the lock, and never when it
// `waits`: some network file systems have no locks, and that is no reason to stop.
bool system_lock(int descriptor, bool waits);
