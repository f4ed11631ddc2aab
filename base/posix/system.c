#include "base/system.h"

#include <fcntl.h>
#include <locale.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/numbers.h"

const char SYSTEM_PATH_LIST_SEPARATOR = ':';

// Unlike SIG_IGN, a handler does not pass to the programs that this one starts.
static void ignore_signal(int number) { (void)number; }

// A new file gets the lowest free descriptor. The stand-ins for input and output are opened the wrong way round, so
// that using them still fails.
void system_prepare_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", descriptor == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
    signal(SIGXFSZ, ignore_signal);
}

// NOLINTNEXTLINE(readability-non-const-parameter): on Windows it sets the count.
char **system_arguments(int *count, char *arguments[]) {
    (void)count;
    return arguments;
}

bool system_decode_code_page(Text raw, Buffer *out) {
    (void)raw;
    (void)out;
    return false;
}

void *system_use_c_locale(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    return plain ? uselocale(plain) : NULL;
}

void system_restore_locale(void *outer) {
    if (outer) freelocale(uselocale(outer));
}

int system_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

// The scheduler uses every core by itself.
void system_place_thread(int index) { (void)index; }

void *system_allocate(size_t size, size_t alignment, bool wants_huge_pages) {
    void *memory = NULL;
    if (posix_memalign(&memory, alignment, size) != 0) return NULL;
#ifdef MADV_HUGEPAGE
    if (wants_huge_pages) madvise(memory, size, MADV_HUGEPAGE);
#else
    (void)wants_huge_pages;
#endif
    return memory;
}

void system_free(void *memory) { free(memory); }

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

size_t system_memory_available(void) {
    const size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    const size_t unused = read_system_figure("/proc/meminfo", "MemAvailable:", 1024);
    return min_size(min_size(physical, unused), container_allowance());
}
