#include <direct.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

#include "base/system_files.h"
#include "base/windows/wide.h"

// Virus scanners and indexers hold a new file for a moment, which bars replacing it.
enum { REPLACE_ATTEMPTS = 20, REPLACE_PAUSE = 25 };
enum { MAX_WIDE_PATH = 32768, WRITE_ACCESS = 2 };

// It lasts as long as the expression that asked for it. A path that is too long becomes empty, which names nothing.
#define WIDE(path) widen(path, (wchar_t[MAX_WIDE_PATH]){0})

static const wchar_t *widen(const char *path, wchar_t wide[MAX_WIDE_PATH]) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, MAX_WIDE_PATH) ? wide : L"";
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr): the runtime offers no other way.
}

// It does not keep others from the file.
static HANDLE open_handle(const char *path, DWORD access) {
    return CreateFileW(WIDE(path), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// Windows expands a reserved name, such as nul or COM1, to a device path. A path that is typed as one may be a disk.
static bool is_reserved_name(const char *path) {
    static const wchar_t DEVICE_PREFIX[] = L"\\\\.\\";
    wchar_t full[MAX_PATH] = {0};
    GetFullPathNameW(WIDE(path), MAX_PATH, full, NULL);
    return strspn(path, "/\\") < 2 && wcsncmp(full, DEVICE_PREFIX, wcslen(DEVICE_PREFIX)) == 0;
}

PathType system_path_type(const char *path) {
    // Whoever types nul.txt expects a file, and would lose what is written.
    if (is_reserved_name(path)) return strchr(path, '.') ? PATH_OTHER : PATH_DEVICE;
    const DWORD attributes = GetFileAttributesW(WIDE(path));
    if (attributes != INVALID_FILE_ATTRIBUTES)
        return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_REGULAR;
    errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    return PATH_MISSING;
}

bool system_may_write(const char *path) { return _waccess(WIDE(path), WRITE_ACCESS) == 0; }

int system_descriptor_named(const char *path) {
    (void)path;
    return -1;
}

char *system_real_path(const char *path) {
    wchar_t *full = system_path_type(path) == PATH_MISSING ? NULL : _wfullpath(NULL, WIDE(path), 0);
    char *real = full ? wide_to_utf8(full) : NULL;
    free(full);
    return real;
}

static bool has_identity(const char *path, HANDLE other) {
    HANDLE file = open_handle(path, 0);
    if (file == INVALID_HANDLE_VALUE) return false;
    BY_HANDLE_FILE_INFORMATION first, second;
    const bool is_same = GetFileInformationByHandle(file, &first) && GetFileInformationByHandle(other, &second) &&
                         first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
                         first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
    CloseHandle(file);
    return is_same;
}

bool system_same_file(const char *a, const char *b) {
    HANDLE other = open_handle(b, 0);
    if (other == INVALID_HANDLE_VALUE) return false;
    const bool is_same = has_identity(a, other);
    CloseHandle(other);
    return is_same;
}

bool system_is_open_as(const char *path, int descriptor) {
    return GetFileType(handle_of(descriptor)) == FILE_TYPE_DISK && has_identity(path, handle_of(descriptor));
}

bool system_list_folder(const char *path, Buffer *names) {
    _WDIR *listing = _wopendir(WIDE(path));
    if (!listing) return false;
    for (const struct _wdirent *entry; (entry = _wreaddir(listing));) {
        char *name = wide_to_utf8(entry->d_name);
        if (name) buffer_append(names, name, strlen(name) + 1);
        names->failed |= !name;
        free(name);
    }
    _wclosedir(listing);
    return true;
}

bool system_make_folder(const char *path) { return _wmkdir(WIDE(path)) == 0; }

FILE *system_open(const char *path, const char *mode) { return _wfopen(WIDE(path), WIDE(mode)); }

int system_open_to_append(const char *path) {
    return _wopen(WIDE(path), _O_WRONLY | _O_APPEND | _O_CREAT | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

int system_open_stream(const char *path) { return _wopen(WIDE(path), _O_WRONLY | _O_BINARY | _O_NOINHERIT); }

// On Windows, files inherit their permissions from their folder.
void system_copy_permissions(const char *from, int descriptor) { (void)from, (void)descriptor; }

bool system_sync(int descriptor) { return _commit(descriptor) == 0; }

bool system_replace_file(const char *from, const char *to) {
    for (int attempt = 0; attempt < REPLACE_ATTEMPTS; attempt++) {
        if (MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
        Sleep(REPLACE_PAUSE);
    }
    errno = EACCES;
    return false;
}

void system_remove(const char *path) { _wremove(WIDE(path)); }

// A locked range cannot even be read, so the lock is on a byte that no file reaches.
static bool lock_handle(HANDLE file, DWORD flags) {
    OVERLAPPED place = {.OffsetHigh = MAXLONG};
    return LockFileEx(file, flags, 0, 1, 0, &place) || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool system_lock(int descriptor, bool waits) {
    return lock_handle(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY));
}

// It tries a shared lock, so that two who only ask do not see each other. Closing alone may free a lock late.
bool system_is_locked(const char *path) {
    HANDLE file = open_handle(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) return false;
    const bool is_locked = !lock_handle(file, LOCKFILE_FAIL_IMMEDIATELY);
    if (!is_locked) UnlockFile(file, 0, MAXLONG, 1, 0);
    CloseHandle(file);
    return is_locked;
}

// An open file cannot be removed here, so one that the next holder has opened stays.
void system_remove_and_close(const char *path, int descriptor) {
    _close(descriptor);
    system_remove(path);
}
