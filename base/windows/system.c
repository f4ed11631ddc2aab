#include "base/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <sys/stat.h>
#include <windows.h>

#include "base/encoding.h"

// Virus scanners and indexers hold a new file for a moment, which bars replacing it.
enum { REPLACE_ATTEMPTS = 20, REPLACE_PAUSE = 25 };

const char SYSTEM_PATH_LIST_SEPARATOR = ';';

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr): the runtime offers no other way.
}

void system_prepare_streams(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    FILE *const outputs[] = {stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        HANDLE handle = handle_of(_fileno(outputs[i]));
        DWORD mode = 0;
        _setmode(_fileno(outputs[i]), _O_BINARY);
        if (!GetConsoleMode(handle, &mode)) continue;
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        SetConsoleOutputCP(CP_UTF8);
    }
}

// The manifest hides the system's code page from GetACP, so it is taken from the locale.
bool system_decode_code_page(Text raw, Buffer *out) {
    DWORD page = 0;
    if (!GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER, (WCHAR *)&page,
                        sizeof page / sizeof(WCHAR)))
        return false;
    WCHAR *wide = page == CP_ACP || page == CP_UTF8 ? NULL : malloc(raw.length * sizeof *wide);
    const int count = wide ? MultiByteToWideChar(page, 0, raw.start, (int)raw.length, wide, (int)raw.length) : 0;
    encoding_decode_utf16((Text){(const char *)wide, (size_t)count * sizeof *wide}, ENCODING_UTF16_LITTLE, out);
    free(wide);
    return count > 0;
}

int system_core_count(void) { return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS); }

// Large pages need a privilege that accounts seldom have.
void *system_allocate(size_t size, size_t alignment, bool wants_huge_pages) {
    return _aligned_malloc(size, wants_huge_pages ? CACHE_LINE : alignment);
}

void system_free(void *memory) { _aligned_free(memory); }

size_t system_memory_available(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? status.ullAvailPhys : SIZE_MAX;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const bool found = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return found;
}

char *system_real_path(const char *path) { return _access(path, 0) == 0 ? _fullpath(NULL, path, 0) : NULL; }

bool system_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

// Files here take theirs from their folder.
void system_copy_permissions(const char *from, int descriptor) { (void)from, (void)descriptor; }

bool system_make_folder(const char *path) { return _mkdir(path) == 0; }

bool system_replace_file(const char *from, const char *to) {
    for (int attempt = 0; attempt < REPLACE_ATTEMPTS; attempt++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
        Sleep(REPLACE_PAUSE);
    }
    errno = EACCES;
    return false;
}

bool system_sync(int descriptor) { return _commit(descriptor) == 0; }

int system_open_to_append(const char *path) {
    return _open(path, _O_WRONLY | _O_APPEND | _O_CREAT | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

// A locked range cannot even be read, so the lock is on a byte that no file reaches.
bool system_lock(int descriptor, bool waits) {
    OVERLAPPED place = {.OffsetHigh = MAXLONG};
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(handle_of(descriptor), flags, 0, 1, 0, &place) || GetLastError() != ERROR_LOCK_VIOLATION;
}
