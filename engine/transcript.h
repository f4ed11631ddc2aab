// The engine's output, and the log that may record it with the input. Any thread may call these.
#pragma once

#include <pthread.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    FILE *out;
    pthread_mutex_t lock;
    int log; // A descriptor, or -1.
} Transcript;

void transcript_init(Transcript *transcript, FILE *out);
void transcript_destroy(Transcript *transcript);

// Appends to that file from now on, or to none for NULL. A failure keeps the current log.
bool transcript_set_log(Transcript *transcript, const char *path, Error *error);

// Records a line of input.
void transcript_hear(Transcript *transcript, Text line);

// Both take whole lines, and send them in one write. The buffer is freed.
void transcript_send(Transcript *transcript, Buffer *lines);
void transcript_print(Transcript *transcript, const char *format, ...) PRINTF_LIKE(2);
