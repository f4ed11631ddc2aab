#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"

const char SYSTEM_PATH_LIST_SEPARATOR = ':';

// They are right as they come.
void system_prepare_streams(void) {}

bool system_decode_code_page(Text raw, Buffer *out) {
    (void)raw;
    (void)out;
    return false;
}

int system_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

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

char *system_real_path(const char *path) { return realpath(path, NULL); }

bool system_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void system_copy_permissions(const char *from, int descriptor) {
    struct stat status;
    if (stat(from, &status) == 0) fchmod(descriptor, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

bool system_make_folder(const char *path) { return mkdir(path, 0777) == 0; }
bool system_replace_file(const char *from, const char *to) { return rename(from, to) == 0; }
bool system_sync(int descriptor) { return fsync(descriptor) == 0; }
int system_open_to_append(const char *path) { return open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666); }

bool system_lock(int descriptor, bool waits) {
    while (flock(descriptor, LOCK_EX | (waits ? 0 : LOCK_NB)) != 0)
        if (errno != EINTR) return errno != EWOULDBLOCK;
    return true;
}
