#include "search/chess/syzygy/folders.h"

#include <stdlib.h>

#include "base/files/file.h"
#include "base/system.h"

// Until October 2022, Fathom took a wide map's offset in bytes for one in entries, and so gave wrong distances. Nothing
// in its header tells the versions apart, so the builder must vouch for a later one.
#ifndef FATHOM_READS_WIDE_DTZ
#define FATHOM_READS_WIDE_DTZ 0
#endif

typedef struct {
    SyzygyCatalogue *catalogue; // NULL only counts the files.
    Warnings warnings;
    int usable_count, left_out_count;
} ScanContext;

static void record(SyzygyCatalogue *catalogue, const SyzygyFile *file, SyzygyStatus status) {
    const Material flipped = material_flipped(&file->material);
    uint8_t *recorded = &catalogue->statuses[material_key(&file->material)][file->kind];
    if (*recorded != SYZYGY_MISSING) return; // Fathom takes the first that it finds.
    *recorded = catalogue->statuses[material_key(&flipped)][file->kind] = (uint8_t)status;
    catalogue->has_unusable_wdl |= status == SYZYGY_UNUSABLE && file->kind == SYZYGY_WDL;
}

static bool check_file(const char *path, SyzygyFile *file, Error *error) {
    if (!syzygy_read_name(path, file, error) || !syzygy_read_header(path, file, error)) return false;
    return FATHOM_READS_WIDE_DTZ || !file->has_wide_dtz ||
           FAIL(error, "%s: Fathom before October 2022 misreads its 16-bit distances", path);
}

static bool survey_file(void *context, const char *path, Error *error) {
    ScanContext *scan = context;
    if (!syzygy_has_suffix(path)) return true;
    // Fathom would wait for ever on a pipe, and cannot be told to pass over one file.
    if (file_exists(path) && !file_require_regular(path, error)) return false;

    SyzygyFile file;
    Error problem;
    const bool is_usable = check_file(path, &file, &problem);
    if (scan->catalogue && file.is_opened) record(scan->catalogue, &file, is_usable ? SYZYGY_USABLE : SYZYGY_UNUSABLE);
    if (is_usable)
        scan->usable_count++;
    else if (scan->left_out_count++ < MAX_WARNINGS)
        warn_that(scan->warnings, "a file is left out: %s", problem.message);
    return true;
}

static bool survey_folder(const char *folder, ScanContext *scan, Error *error) {
    if (!file_visit_folder(folder, survey_file, scan, error)) return false;
    if (scan->left_out_count > MAX_WARNINGS)
        warn_that(scan->warnings, "%s: %d files in all are left out", folder, scan->left_out_count);
    return scan->usable_count + scan->left_out_count > 0 || FAIL(error, "%s: it holds no .rtbw or .rtbz file", folder);
}

static void append_folder(Buffer *list, const char *folder) {
    if (list->size) buffer_append(list, &SYSTEM_PATH_LIST_SEPARATOR, 1);
    buffer_print(list, "%s", folder);
}

// It is malloc'ed, or NULL.
static char *next_folder(Text *rest) {
    return text_duplicate(file_tidy_path(text_next_field(rest, SYSTEM_PATH_LIST_SEPARATOR)));
}

// Folders with bad files go last, so that a good copy elsewhere is the one that Fathom finds.
static void choose_folders(const char *folders, Buffer *accepted, Warnings warnings) {
    Buffer flawed = {0};
    for (Text rest = text_of(folders); rest.length;) {
        char *folder = next_folder(&rest);
        ScanContext scan = {.warnings = warnings};
        Error error;
        if (folder && folder[0] && !survey_folder(folder, &scan, &error))
            warn_that(warnings, "a folder is left out: %s", error.message);
        else if (scan.usable_count)
            append_folder(scan.left_out_count ? &flawed : accepted, folder);
        free(folder);
    }
    if (flawed.size) append_folder(accepted, buffer_text(&flawed).start);
    buffer_free(&flawed);
}

void syzygy_scan(const char *folders, SyzygyCatalogue *catalogue, Buffer *accepted, Warnings warnings) {
    memset(catalogue, 0, sizeof *catalogue);
    choose_folders(folders, accepted, warnings);
    for (Text rest = buffer_text(accepted); rest.length;) {
        char *folder = next_folder(&rest);
        ScanContext scan = {.catalogue = catalogue};
        if (folder && survey_folder(folder, &scan, &(Error){0})) catalogue->usable_count += scan.usable_count;
        free(folder);
    }
}
