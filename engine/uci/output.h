// The engine's output, and the log that may record it with the input. Any thread may call these.
#pragma once

#include <pthread.h>

#include "base/buffer.h"
#include "base/error.h"

// Takes whole lines, which are followed by a NUL.
typedef struct {
    void (*write)(void *context, Text lines);
    void *context;
} OutputSink;

OutputSink output_to_stream(FILE *stream);

typedef struct {
    OutputSink sink;
    pthread_mutex_t lock;
    int log; // A descriptor, or -1.
} UciOutput;

void uci_output_init(UciOutput *output, OutputSink sink);
void uci_output_destroy(UciOutput *output);

// Appends to that file from now on, or to none for NULL. A failure keeps the current log.
bool uci_output_set_log(UciOutput *output, const char *path, Error *error);

// Records a line of input.
void uci_output_log_input(UciOutput *output, Text line);

// Both take whole lines, and send them in one write. The buffer is freed.
void uci_output_send(UciOutput *output, Buffer *lines);
void uci_output_print(UciOutput *output, const char *format, ...) PRINTF_LIKE(2);
