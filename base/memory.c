#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/compiler.h"
#include "base/numbers.h"

static const size_t HUGE_PAGE = 2 * MEBIBYTE;

void *memory_allocate(size_t size) {
    const size_t alignment = size >= HUGE_PAGE / 2 ? HUGE_PAGE : CACHE_LINE;
    const size_t padded = (size + alignment - 1) / alignment * alignment;
    void *memory = NULL;
    if (padded < size || posix_memalign(&memory, alignment, padded) != 0) return NULL;
#ifdef MADV_HUGEPAGE
    if (alignment == HUGE_PAGE) madvise(memory, padded, MADV_HUGEPAGE);
#endif
    return memory;
}

void *memory_allocate_zeroed(size_t size) {
    void *memory = memory_allocate(size);
    return memory ? memset(memory, 0, size) : NULL;
}

void memory_free(void *memory) { free(memory); }

// The number after `label` at the start of a line of a system file, times `unit`; SIZE_MAX where there is none.
static size_t read_system_figure(const char *path, const char *label, size_t unit) {
    FILE *file = fopen(path, "r");
    if (!file) return SIZE_MAX;
    size_t figure = SIZE_MAX;
    char line[256];
    while (figure == SIZE_MAX && fgets(line, sizeof line, file)) {
        if (strncmp(line, label, strlen(label)) != 0) continue;
        const char *digits = line + strlen(label);
        char *end = NULL;
        const size_t value = strtoull(digits, &end, 10);
        if (end != digits) figure = value * unit;
    }
    fclose(file);
    return figure;
}

// What a container's limit leaves. Its cached files do not count as used, since the system gives them up.
static size_t container_allowance(void) {
    const size_t limit = read_system_figure("/sys/fs/cgroup/memory.max", "", 1);
    const size_t used = read_system_figure("/sys/fs/cgroup/memory.stat", "anon ", 1);
    return limit == SIZE_MAX || used == SIZE_MAX ? limit : limit - min_size(used, limit);
}

size_t memory_available(void) {
    const size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    const size_t unused = read_system_figure("/proc/meminfo", "MemAvailable:", 1024);
    return min_size(min_size(physical, unused), container_allowance());
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) return items;
    const size_t count = needed + needed / 2 + 16;
    if (count < needed || count > SIZE_MAX / item_size) return NULL;
    void *grown = realloc(items, count * item_size);
    if (grown) *capacity = count;
    return grown;
}
