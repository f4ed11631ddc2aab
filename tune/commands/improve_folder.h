// The files in the folder of `improve`. Each is replaced atomically or only appended to.
#pragma once

#include "tune/commands/commands.h"

typedef enum {
    LOOP_GAMES,
    LOOP_BEST_NET,      // The result so far, which plays the next batch.
    LOOP_CANDIDATE_NET, // The last that was trained.
    LOOP_CONFIRMED_NET, // The last that a match confirmed, or the start.
    // Marks. Each holds the number of positions in the games when its step last ended.
    LOOP_TRAINED_AT,
    LOOP_CONFIRMED_AT,
    LOOP_JUDGED_AT, // The end of a round.
    LOOP_FILE_COUNT,
} LoopFile;

typedef struct {
    Buffer paths[LOOP_FILE_COUNT];
} LoopFolder;

// Makes the folder if need be, and claims its files. Free it whether or not this succeeds.
bool loop_folder_open(LoopFolder *folder, Job *job, const char *path);
void loop_folder_free(LoopFolder *folder);

static inline const char *loop_path(const LoopFolder *folder, LoopFile file) { return folder->paths[file].bytes; }

// 0 without a file.
uint64_t loop_read_mark(const LoopFolder *folder, LoopFile mark);
bool loop_write_mark(const LoopFolder *folder, LoopFile mark, uint64_t positions, Error *error);

bool loop_copy_net(const LoopFolder *folder, LoopFile from, LoopFile to, Error *error);
