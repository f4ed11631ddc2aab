// The checks that every writer makes before its work starts, so that a mistyped file name destroys nothing.
//
// Every writer keeps two rules:
// - A command replaces only what it wrote itself, and only with something at least as finished.
// - What a user wrote in a file comes through a rewrite of that file.
#pragma once

#include "base/cli/program.h"
#include "base/files/file_format.h"

typedef enum {
    OUTPUT_REPLACED,   // The command holds it, by a lock file beside it, until it ends.
    OUTPUT_APPENDED,   // A journal, which holds a lock of its own.
    OUTPUT_CHECKPOINT, // Replaced too, but it lies beside an output that is held.
} OutputUse;

typedef struct {
    const char *path;
    const FileFormat *format;
    OutputUse use;
    const char *flag; // The flag that gave the path; NULL if the command chose the path.
} Output;

// Passes a file that is missing, empty or of that format, unless it is read-only or another run holds it.
bool output_check(const char *path, const FileFormat *format, Error *error);

// The same for a command, whose --force waives the format. It also refuses the command's inputs: its operands, standard
// input, and the files of its flags and options. A pipe or a device passes, and stays open until the command ends.
bool output_claim(Call *call, Output output);

// For a claimed file that is of the right format, but not the command's to replace. It fails, unless --force is given.
bool output_refuse(Call *call, const char *path, const char *cause);

// Ends the claims of a command.
void output_release_all(Call *call);
