#include "base/interrupt.h"

#include <windows.h>

// A console handler can reach nothing but a global.
static atomic_bool interrupted;

// It runs on a thread of its own. When the console closes, the process ends as soon as this returns, so it waits for
// the work to be saved. Windows allows about five seconds for that.
static BOOL WINAPI note_interrupt(DWORD event) {
    const bool is_first = !atomic_exchange(&interrupted, true);
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return is_first && event == CTRL_C_EVENT;
}

const atomic_bool *interrupt_watch(void) {
    interrupted = false;
    SetConsoleCtrlHandler(note_interrupt, TRUE);
    return &interrupted;
}

bool interrupt_is_pending(void) { return interrupted; }
