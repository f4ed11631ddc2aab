#include "tune/commands/improve_folder.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "base/memory.h"
#include "tune/train/checkpoint.h"
#include "tune/train/trainer.h"

enum { MAX_MARK_SIZE = 100 };

static bool is_mark(const FileStart *start) { return text_to_integer(text_trim(start->lines), &(int64_t){0}); }

static const FileFormat MARK_FORMAT = {.description = "lone number", .matches = is_mark};

static const struct {
    const char *name;
    const FileFormat *format;
    OutputUse use;
} FILES[LOOP_FILE_COUNT] = {
    // The games are held throughout, since their own lock lasts only while they are played.
    [LOOP_GAMES] = {"selfplay.games", &GAMES_FORMAT, OUTPUT_REPLACED},
    [LOOP_BEST_NET] = {"best.net", &NNUE_FORMAT, OUTPUT_REPLACED},
    [LOOP_CANDIDATE_NET] = {"candidate.net", &NNUE_FORMAT, OUTPUT_REPLACED},
    [LOOP_CONFIRMED_NET] = {"confirmed.net", &NNUE_FORMAT, OUTPUT_REPLACED},
    [LOOP_TRAINED_AT] = {"trained-at", &MARK_FORMAT, OUTPUT_CHECKPOINT},
    [LOOP_CONFIRMED_AT] = {"confirmed-at", &MARK_FORMAT, OUTPUT_CHECKPOINT},
    [LOOP_JUDGED_AT] = {"judged-at", &MARK_FORMAT, OUTPUT_CHECKPOINT},
};

bool loop_folder_open(LoopFolder *folder, Job *job, const char *path) {
    *folder = (LoopFolder){0};
    if (!file_make_folder(path, job->error)) return false;
    for (LoopFile file = 0; file < LOOP_FILE_COUNT; file++) {
        buffer_print(&folder->paths[file], "%s/%s", path, FILES[file].name);
        if (folder->paths[file].failed) return FAIL(job->error, "out of memory");
        if (!job_claim_output(job, (Output){loop_path(folder, file), FILES[file].format, FILES[file].use, NULL}))
            return false;
    }
    return job_claim_checkpoint(job, trainer_checkpoint_path(loop_path(folder, LOOP_CANDIDATE_NET)), &TRAINING_FORMAT);
}

void loop_folder_free(LoopFolder *folder) {
    for (LoopFile file = 0; file < LOOP_FILE_COUNT; file++) buffer_free(&folder->paths[file]);
}

uint64_t loop_read_mark(const LoopFolder *folder, LoopFile mark) {
    Buffer contents = {0};
    int64_t positions = 0;
    if (file_read_all(loop_path(folder, mark), MAX_MARK_SIZE, &contents, &(Error){0}))
        text_to_integer(text_trim(buffer_text(&contents)), &positions);
    buffer_free(&contents);
    return (uint64_t)max_int64(positions, 0);
}

bool loop_write_mark(const LoopFolder *folder, LoopFile mark, uint64_t positions, Error *error) {
    Buffer contents = {0};
    buffer_print(&contents, "%" PRIu64 "\n", positions);
    const bool written = file_replace(loop_path(folder, mark), &contents, error);
    buffer_free(&contents);
    return written;
}

bool loop_copy_net(const LoopFolder *folder, LoopFile from, LoopFile to, Error *error) {
    Network *net = nnue_load(loop_path(folder, from), error);
    const bool copied = net && nnue_save(net, loop_path(folder, to), error);
    memory_free(net);
    return copied;
}
