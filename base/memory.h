// Memory for large tables.
#pragma once

#include <stddef.h>

#define MEBIBYTE ((size_t)1 << 20)

// Uninitialised memory, aligned to a cache line at least, in huge pages where it is large and the system offers them.
// NULL if it cannot be had.
void *memory_allocate(size_t size);
void *memory_allocate_zeroed(size_t size);
void memory_free(void *memory);

// How much more this process can use. The system may promise more than that, and kill the process that touches it.
size_t memory_available(void);

// Returns a malloc'ed array with room for `needed` items, growing it geometrically. On failure returns NULL and leaves
// the array as it was.
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size);
