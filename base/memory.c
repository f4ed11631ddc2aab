#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/system.h"

static const size_t HUGE_PAGE = 2 * MEBIBYTE;

void *memory_allocate(size_t size) {
    const size_t alignment = size >= HUGE_PAGE / 8 ? HUGE_PAGE : CACHE_LINE;
    const size_t padded = (size + alignment - 1) / alignment * alignment;
    return padded < size ? NULL : system_allocate(padded, alignment, alignment == HUGE_PAGE);
}

void *memory_allocate_zeroed(size_t size) {
    void *memory = memory_allocate(size);
    return memory ? memset(memory, 0, size) : NULL;
}

void memory_free(void *memory) { system_free(memory); }
size_t memory_available(void) { return system_memory_available(); }

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) return items;
    const size_t count = needed + needed / 2 + 16;
    if (count < needed || count > SIZE_MAX / item_size) return NULL;
    void *grown = realloc(items, count * item_size);
    if (grown) *capacity = count;
    return grown;
}
