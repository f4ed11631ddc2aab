#include "engine/uci_loop.h"

#include <stdlib.h>

#include "base/files/lines.h"
#include "base/memory.h"
#include "base/pool.h"

// Room for a game of ten million plies.
static const size_t LINE_LIMIT = 64 * MEBIBYTE;

static bool print_lines(void *out, const char *lines) { return fputs(lines, out) >= 0 && fflush(out) == 0; }

static void *work(void *enroque) {
    enroque_uci_work(enroque);
    return NULL;
}

// This thread never waits for a search, so `stop` and `isready` are answered at once.
static void read_commands(Enroque *enroque, FILE *in) {
    LineReader lines;
    lines_open_dialogue(&lines, in, LINE_LIMIT);
    for (bool goes_on = true; goes_on;) {
        Text line;
        const LineStatus status = lines_next(&lines, &line, &(Error){0});
        char *command = status == LINE_READ ? text_duplicate(line) : NULL;
        goes_on = status != LINE_END && status != LINE_FAILED && enroque_uci_send(enroque, command);
        free(command);
    }
    lines_close(&lines);
}

bool uci_run(Enroque *enroque, FILE *in, FILE *out, Error *error) {
    enroque_uci_open(enroque, true, print_lines, out);
    pthread_t worker;
    if (!thread_start(&worker, work, enroque, error)) return false;
    read_commands(enroque, in);
    enroque_uci_close(enroque);
    pthread_join(worker, NULL);
    return true;
}
