#include "base/interrupt.h"
#include "base/clock.h"

#include <signal.h>

// One request may arrive twice: `timeout` signals both the process and its group.
enum { SAME_REQUEST_MILLISECONDS = 250 };

// A signal handler can reach nothing but globals.
static atomic_bool interrupted;
static atomic_llong first_request_time;

// A closing terminal may signal any number of times, and none of them is a user who will not wait.
static void note_interrupt(int number) {
    const long long now = clock_now();
    long long first = 0;
    const bool is_first = atomic_compare_exchange_strong(&first_request_time, &first, now);
    if (!is_first && number != SIGHUP && now - first > SAME_REQUEST_MILLISECONDS) {
        signal(number, SIG_DFL);
        raise(number);
    }
    // The same signal ends a reader of our messages, such as `tee`, and the work must still be saved.
    signal(SIGPIPE, SIG_IGN);
    interrupted = true;
}

const atomic_bool *interrupt_watch(void) {
    interrupted = false;
    first_request_time = 0;
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART}, hangup;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // Under `nohup`, the work is meant to outlive its terminal.
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, NULL);
    return &interrupted;
}

bool interrupt_is_pending(void) { return interrupted; }
