// What differs between POSIX and Windows. The Makefile compiles base/posix/ or base/windows/.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/system_files.h"

// Between the folders of a list.
extern const char SYSTEM_PATH_LIST_SEPARATOR;

// Makes the standard streams pass bytes unchanged, and a terminal take UTF-8 and escape sequences. No file can then
// take the place of a stream that is closed, and a write past the limit on a file's size fails as on a full disk.
void system_prepare_streams(void);

// The arguments of `main` in UTF-8. They last as long as the process.
char **system_arguments(int *count, char *arguments[]);

// Appends text in the system's legacy code page as UTF-8. False where there is no such page.
bool system_decode_code_page(Text raw, Buffer *out);

// Between these, the thread writes and reads numbers with a decimal point, whatever the locale of the library's host.
void *system_use_c_locale(void);
void system_restore_locale(void *outer);

int system_core_count(void);

// Called by each thread of a pool with its index, so that a large pool can use all the cores that are counted.
void system_place_thread(int index);

// NULL if it cannot be had.
void *system_allocate(size_t size, size_t alignment, bool wants_huge_pages);
void system_free(void *memory);
size_t system_memory_available(void);
