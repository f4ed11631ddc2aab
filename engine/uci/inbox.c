#include "engine/uci/inbox.h"

#include <stdlib.h>

void inbox_init(Inbox *inbox) {
    *inbox = (Inbox){0};
    pthread_mutex_init(&inbox->lock, NULL);
    pthread_cond_init(&inbox->changed, NULL);
}

void inbox_destroy(Inbox *inbox) {
    pthread_mutex_destroy(&inbox->lock);
    pthread_cond_destroy(&inbox->changed);
}

static void announce_and_unlock(Inbox *inbox) {
    pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->lock);
}

Task *task_create(TaskAction *action, TaskKind kind, Text arguments) {
    Task *task = calloc(1, sizeof *task + arguments.length + 1);
    if (!task) return NULL;
    task->action = action;
    task->kind = kind;
    task->received = clock_now();
    task->signals.pondering = kind == TASK_PONDER;
    task->arguments = (Text){memcpy(task->storage, arguments.start, arguments.length), arguments.length};
    return task;
}

void inbox_post(Inbox *inbox, Task *task) {
    pthread_mutex_lock(&inbox->lock);
    if (inbox->first)
        inbox->last->next = task;
    else
        inbox->first = task;
    inbox->last = task;
    announce_and_unlock(inbox);
}

static bool runs_on(const Task *task) { return task->kind != TASK_BRIEF && !task->signals.stop; }

static void stop_open_tasks(const Inbox *inbox) {
    for (Task *task = inbox->first; task; task = task->next)
        if (task->kind == TASK_OPEN_SEARCH || task->kind == TASK_PONDER) task->signals.stop = true;
}

static Task *latest_running_on(const Inbox *inbox) {
    Task *latest = NULL;
    for (Task *task = inbox->first; task; task = task->next)
        if (runs_on(task)) latest = task;
    return latest;
}

void inbox_stop(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    Task *latest = latest_running_on(inbox);
    if (latest) latest->signals.stop = true;
    stop_open_tasks(inbox);
    announce_and_unlock(inbox);
}

void inbox_ponder_hit(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    Task *latest = latest_running_on(inbox);
    if (latest && latest->kind == TASK_PONDER) {
        latest->kind = latest->open_after_hit ? TASK_OPEN_SEARCH : TASK_SEARCH;
        latest->signals.pondering = false;
    }
    announce_and_unlock(inbox);
}

void inbox_stop_kind(Inbox *inbox, TaskKind kind) {
    pthread_mutex_lock(&inbox->lock);
    for (Task *task = inbox->first; task; task = task->next)
        if (task->kind == kind) task->signals.stop = true;
    announce_and_unlock(inbox);
}

bool inbox_is_busy(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    const Task *task = inbox->first;
    while (task && !runs_on(task)) task = task->next;
    pthread_mutex_unlock(&inbox->lock);
    return task != NULL;
}

void inbox_close(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->closed = true;
    stop_open_tasks(inbox);
    announce_and_unlock(inbox);
}

const Task *inbox_next(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    while (!inbox->first && !inbox->closed) pthread_cond_wait(&inbox->changed, &inbox->lock);
    const Task *task = inbox->first;
    pthread_mutex_unlock(&inbox->lock);
    return task;
}

void inbox_finish_task(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    Task *finished = inbox->first;
    inbox->first = finished->next;
    pthread_mutex_unlock(&inbox->lock);
    free(finished);
}

bool inbox_await_release(Inbox *inbox, bool needs_stop) {
    pthread_mutex_lock(&inbox->lock);
    Signals *signals = &inbox->first->signals;
    bool waited = false;
    for (; !signals->stop && (needs_stop || signals->pondering); waited = true)
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    // From here it counts as over, so that an `isready` after its move waits for the commands between.
    signals->stop = true;
    pthread_mutex_unlock(&inbox->lock);
    return waited;
}
