#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system_files.h"

PathType system_path_type(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return PATH_MISSING;
    switch (status.st_mode & S_IFMT) {
    case S_IFREG: return PATH_REGULAR;
    case S_IFDIR: return PATH_FOLDER;
    case S_IFIFO: return PATH_PIPE;
    case S_IFCHR:
    case S_IFSOCK: return PATH_DEVICE;
    default: return PATH_OTHER;
    }
}

// The system lets root write anything, but a file that nobody may write was made so on purpose.
bool system_may_write(const char *path) {
    struct stat status;
    if (access(path, W_OK) != 0 || stat(path, &status) != 0) return false;
    errno = EACCES;
    return status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH);
}

int system_descriptor_named(const char *path) {
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};
    if (strcmp(path, "/dev/stdout") == 0) return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0) return STDERR_FILENO;
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        const size_t length = strlen(FOLDERS[i]);
        int64_t number = 0;
        if (strncmp(path, FOLDERS[i], length) == 0 && text_to_integer(text_of(path + length), &number))
            return number >= 0 && number <= INT_MAX ? (int)number : -1;
    }
    return -1;
}

char *system_real_path(const char *path) { return realpath(path, NULL); }

static bool has_identity(const char *path, const struct stat *other) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_dev == other->st_dev && status.st_ino == other->st_ino;
}

bool system_same_file(const char *a, const char *b) {
    struct stat status;
    return stat(b, &status) == 0 && has_identity(a, &status);
}

bool system_is_open_as(const char *path, int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && has_identity(path, &status);
}

bool system_list_folder(const char *path, Buffer *names) {
    DIR *listing = opendir(path);
    if (!listing) return false;
    for (const struct dirent *entry; (entry = readdir(listing));)
        buffer_append(names, entry->d_name, strlen(entry->d_name) + 1);
    closedir(listing);
    return true;
}

bool system_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

FILE *system_open(const char *path, const char *mode) { return fopen(path, mode); }

int system_open_to_append(const char *path) { return open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666); }

// Opening its path again would lose the position and the mode that the shell gave it.
static int duplicate_for_writing(int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    errno = EBADF;
    return -1;
}

int system_open_stream(const char *path) {
    const int named = system_descriptor_named(path);
    if (named >= 0) return duplicate_for_writing(named);
    const int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor >= 0) fcntl(descriptor, F_SETFL, 0); // Only the opening must not wait.
    return descriptor;
}

void system_copy_permissions(const char *from, int descriptor) {
    struct stat status;
    if (stat(from, &status) == 0) fchmod(descriptor, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

bool system_sync(int descriptor) { return fsync(descriptor) == 0; }
bool system_replace_file(const char *from, const char *to) { return rename(from, to) == 0; }
void system_remove(const char *path) { unlink(path); }

bool system_lock(int descriptor, bool waits) {
    while (flock(descriptor, LOCK_EX | (waits ? 0 : LOCK_NB)) != 0)
        if (errno != EINTR) return errno != EWOULDBLOCK;
    return true;
}

// It tries a shared lock, so that two who only ask do not see each other.
bool system_is_locked(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool is_locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return is_locked;
}

void system_remove_and_close(const char *path, int descriptor) {
    unlink(path);
    close(descriptor);
}
