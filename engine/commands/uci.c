#include "engine/commands/commands.h"
#include "engine/uci/loop.h"

static ExitStatus speak(Call *call, FrontEnd *front_end) {
    return status_of(uci_run(front_end, call->streams.in, &call->error));
}

static ExitStatus run(Call *call) { return run_with_front_end(call, speak, ANY_SEARCH); }

static const Flag FLAGS[] = {FLAG_GAME, FLAG_THREADS, FLAG_OPTION, FLAG_SEED, END_OF_FLAGS};

const Command UCI_COMMAND = {"", "", "speak UCI or UGI on standard input and output", 0, 0, FLAGS, .run = run};
