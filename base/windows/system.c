#include "base/system.h"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include "base/formats/encoding.h"
#include "base/windows/wide.h"

const char SYSTEM_PATH_LIST_SEPARATOR = ';';

void system_prepare_streams(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    FILE *const outputs[] = {stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        HANDLE handle = GetStdHandle(outputs[i] == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
        DWORD mode = 0;
        _setmode(_fileno(outputs[i]), _O_BINARY);
        if (!GetConsoleMode(handle, &mode)) continue;
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        SetConsoleOutputCP(CP_UTF8);
    }
}

// Before Windows 10 1903 the manifest has no effect, and `main` gets "?" for each letter outside the code page.
char **system_arguments(int *count, char *arguments[]) {
    int wide_count = 0;
    wchar_t **wide = GetACP() == CP_UTF8 ? NULL : CommandLineToArgvW(GetCommandLineW(), &wide_count);
    char **words = wide ? calloc((size_t)wide_count + 1, sizeof *words) : NULL;
    if (words) *count = 0;
    while (words && *count < wide_count && (words[*count] = wide_to_utf8(wide[*count]))) ++*count;
    LocalFree(wide);
    return words ? words : arguments;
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

static void move_to_group(WORD group) {
    DWORD size = 0;
    GetLogicalProcessorInformationEx(RelationGroup, NULL, &size);
    SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX *information = malloc(size);
    if (information && GetLogicalProcessorInformationEx(RelationGroup, information, &size)) {
        const PROCESSOR_GROUP_INFO *groups = information->Group.GroupInfo;
        const GROUP_AFFINITY affinity = {.Mask = groups[group].ActiveProcessorMask, .Group = group};
        SetThreadGroupAffinity(GetCurrentThread(), &affinity, NULL);
    }
    free(information);
}

// A thread starts in its creator's processor group, of at most 64, and before Windows 11 it stays there. The pool fills
// that group first, since Windows spreads processes over the groups, and then the following ones.
void system_place_thread(int index) {
    const WORD group_count = GetActiveProcessorGroupCount();
    const int cores = system_core_count();
    GROUP_AFFINITY home;
    if (group_count < 2 || cores < 1 || !GetThreadGroupAffinity(GetCurrentThread(), &home)) return;
    WORD group = home.Group;
    for (DWORD place = (DWORD)(index % cores); place >= GetActiveProcessorCount(group);) {
        place -= GetActiveProcessorCount(group);
        group = (WORD)((group + 1) % group_count);
    }
    if (group != home.Group) move_to_group(group);
}

// Large pages need a privilege that accounts seldom have.
void *system_allocate(size_t size, size_t alignment, bool wants_huge_pages) {
    return _aligned_malloc(size, wants_huge_pages ? CACHE_LINE : alignment);
}

void system_free(void *memory) { _aligned_free(memory); }

size_t system_memory_available(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? status.ullAvailPhys : SIZE_MAX;
}

// The programs never change their locale, and Windows has no library.
void *system_use_c_locale(void) { return NULL; }
void system_restore_locale(void *outer) { (void)outer; }
