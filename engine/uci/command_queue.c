#include "engine/uci/command_queue.h"

#include <stdlib.h>

void command_queue_init(CommandQueue *queue) {
    *queue = (CommandQueue){0};
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->changed, NULL);
}

void command_queue_destroy(CommandQueue *queue) {
    while (queue->first) command_queue_finish_task(queue);
    pthread_mutex_destroy(&queue->lock);
    pthread_cond_destroy(&queue->changed);
}

static void broadcast_and_unlock(CommandQueue *queue) {
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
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

void command_queue_post(CommandQueue *queue, Task *task) {
    pthread_mutex_lock(&queue->lock);
    if (queue->first)
        queue->last->next = task;
    else
        queue->first = task;
    queue->last = task;
    broadcast_and_unlock(queue);
}

static bool is_long_running(const Task *task) { return task->kind != TASK_BRIEF && !task->signals.stop; }

static void stop_open_tasks(const CommandQueue *queue) {
    for (Task *task = queue->first; task; task = task->next)
        if (task->kind == TASK_OPEN_SEARCH || task->kind == TASK_PONDER) task->signals.stop = true;
}

static Task *latest_long_running(const CommandQueue *queue) {
    Task *latest = NULL;
    for (Task *task = queue->first; task; task = task->next)
        if (is_long_running(task)) latest = task;
    return latest;
}

void command_queue_stop(CommandQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    Task *latest = latest_long_running(queue);
    if (latest) latest->signals.stop = true;
    stop_open_tasks(queue);
    broadcast_and_unlock(queue);
}

void command_queue_ponder_hit(CommandQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    Task *latest = latest_long_running(queue);
    if (latest && latest->kind == TASK_PONDER) {
        latest->kind = latest->open_after_hit ? TASK_OPEN_SEARCH : TASK_SEARCH;
        latest->signals.pondering = false;
    }
    broadcast_and_unlock(queue);
}

void command_queue_stop_kind(CommandQueue *queue, TaskKind kind) {
    pthread_mutex_lock(&queue->lock);
    for (Task *task = queue->first; task; task = task->next)
        if (task->kind == kind) task->signals.stop = true;
    broadcast_and_unlock(queue);
}

bool command_queue_is_busy(CommandQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    const bool is_busy = latest_long_running(queue) != NULL;
    pthread_mutex_unlock(&queue->lock);
    return is_busy;
}

void command_queue_close(CommandQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->closed = true;
    stop_open_tasks(queue);
    broadcast_and_unlock(queue);
}

const Task *command_queue_next(CommandQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    while (!queue->first && !queue->closed && !queue->poll) pthread_cond_wait(&queue->changed, &queue->lock);
    Task *task = queue->first;
    if (task) {
        task->signals.poll = queue->poll;
        task->signals.context = queue->context;
    }
    pthread_mutex_unlock(&queue->lock);
    return task;
}

void command_queue_finish_task(CommandQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    Task *finished = queue->first;
    queue->first = finished->next;
    pthread_mutex_unlock(&queue->lock);
    free(finished);
}

static void await_change(CommandQueue *queue) {
    if (!queue->poll) {
        pthread_cond_wait(&queue->changed, &queue->lock);
        return;
    }
    pthread_mutex_unlock(&queue->lock);
    clock_sleep(1);
    queue->poll(queue->context);
    pthread_mutex_lock(&queue->lock);
}

bool command_queue_await_release(CommandQueue *queue, bool needs_stop) {
    pthread_mutex_lock(&queue->lock);
    Signals *signals = &queue->first->signals;
    bool waited = false;
    for (; !signals->stop && (needs_stop || signals->pondering); waited = true) await_change(queue);
    // From here it counts as over, so that an `isready` after its move waits for the commands between.
    signals->stop = true;
    pthread_mutex_unlock(&queue->lock);
    return waited;
}
