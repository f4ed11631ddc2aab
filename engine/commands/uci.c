#include "engine/commands/commands.h"
#include "engine/library/state.h"
#include "engine/uci_loop.h"

static ExitStatus run(Call *call) {
    Enroque *enroque = enroque_create();
    if (!enroque) return FAIL_WITH(STATUS_FAILED, &call->error, "out of memory");
    ExitStatus status = call_configure(call, &enroque->front_end);
    if (status == STATUS_OK) status = status_of(uci_run(enroque, call->streams.in, call->streams.out, &call->error));
    enroque_free(enroque);
    return status;
}

static const Flag FLAGS[] = {FLAG_GAME, FLAG_THREADS, FLAG_OPTION, FLAG_SEED, END_OF_FLAGS};

const Command UCI_COMMAND = {"", "", "speak UCI or UGI on standard input and output", 0, 0, FLAGS, .run = run};
