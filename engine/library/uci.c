// The library's way into the protocol.
#include "engine/library/state.h"
#include "engine/uci/dispatch.h"

void enroque_uci_open(Enroque *enroque, bool has_own_thread, EnroqueCallback *callback, void *context) {
    if (enroque->has_session) uci_session_destroy(&enroque->session);
    listener_start(&enroque->client, callback, context);
    uci_session_init(&enroque->session, &enroque->front_end);
    enroque->session.queue.poll = has_own_thread ? NULL : listener_poll;
    enroque->session.queue.context = &enroque->client;
    enroque->has_session = true;
}

bool enroque_uci_send(Enroque *enroque, const char *line) {
    UciSession *session = &enroque->session;
    if (!enroque->has_session || session->queue.closed) return false;
    if (line)
        uci_dispatch(session, text_of(line));
    else
        uci_dispatch_lost_line(session, &(Error){"the line is longer than the limit"});
    return !session->queue.closed;
}

void enroque_uci_close(Enroque *enroque) {
    if (enroque->has_session) command_queue_close(&enroque->session.queue);
}

void enroque_uci_work(Enroque *enroque) {
    CommandQueue *queue = &enroque->session.queue;
    for (const Task *task; enroque->has_session && (task = command_queue_next(queue)); command_queue_finish_task(queue))
        task->action(&enroque->session, task);
}
