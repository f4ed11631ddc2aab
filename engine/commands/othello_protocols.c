#include "engine/commands/commands.h"
#include "engine/othello/protocols.h"

// NBoard's users choose a depth, so its time is only a safeguard.
enum { GTP_MOVE_TIME = 1000, NBOARD_MOVE_TIME = 10000 };

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, "UCI_LimitStrength", "UCI_Elo",
                                           "Skill Level",     "Natural Pace",      NULL};

static ExitStatus configure(Call *call, Enroque *enroque) {
    Engine *engine = &enroque->front_end.engine;
    enroque_set_option(enroque, "Game", OTHELLO_RULES.name);
    const ExitStatus status = call_configure(call, &enroque->front_end);
    if (status != STATUS_OK) return status;
    if (library_begin(enroque)->settings.game->rules != &OTHELLO_RULES)
        return FAIL_WITH(STATUS_USAGE, &call->error, "this protocol is for Othello, so Game cannot be changed");
    searcher_prepare(engine->searcher);
    call_uses_options(call, engine, PURPOSE_PLAY, USED_OPTIONS);
    engine->settings.multi_pv = 1;
    return STATUS_OK;
}

static ExitStatus speak(Call *call, OthelloProtocol *protocol, Milliseconds move_time) {
    Enroque *enroque = enroque_create();
    if (!enroque) return FAIL_WITH(STATUS_FAILED, &call->error, "out of memory");
    Limits limits = call_limits(call, (Limits){0});
    if (!limits.has_move_time) limits.move_time = move_time;
    limits.has_move_time = true;
    ExitStatus status = configure(call, enroque);
    if (status == STATUS_OK) status = status_of(protocol(enroque, limits, call->streams, &call->error));
    enroque_free(enroque);
    return status;
}

static ExitStatus run_gtp(Call *call) { return speak(call, gtp_run, GTP_MOVE_TIME); }
static ExitStatus run_nboard(Call *call) { return speak(call, nboard_run, NBOARD_MOVE_TIME); }

static const Flag FLAGS[] = {FLAGS_OF_SEARCH, FLAG_SEED, END_OF_FLAGS};

const Command GTP_COMMAND = {"gtp", "", "play Othello by the Go Text Protocol", 0, 0, FLAGS, .run = run_gtp};
const Command NBOARD_COMMAND = {"nboard", "", "play Othello by the NBoard protocol", 0, 0, FLAGS, .run = run_nboard};
