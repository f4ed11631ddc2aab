#include "base/interrupt.h"

#include <signal.h>
#include <stdbool.h>

// A signal handler can reach nothing but a global.
static atomic_bool interrupted;

static void note_interrupt(int number) {
    atomic_store(&interrupted, true);
    signal(number, SIG_DFL);
}

const atomic_bool *interrupt_watch(void) {
    interrupted = false;
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, note_interrupt);
    return &interrupted;
}
