// The queue between the thread that reads commands and the thread that carries them out, in order.
// The reader never waits for a search: it only queues, and signals the searches that are in the queue.
#pragma once

#include <pthread.h>

#include "base/text.h"
#include "search/limits.h"

typedef enum {
    TASK_BRIEF,       // Needs no stopping.
    TASK_SEARCH,      // Ends by itself.
    TASK_OPEN_SEARCH, // Ends only when told.
    TASK_PONDER,      // Open until the ponder hit.
    TASK_MEASUREMENT, // A perft or a bench.
} TaskKind;

typedef struct Session Session;
typedef struct Task Task;
typedef void TaskAction(Session *session, const Task *task);

struct Task {
    Task *next;
    TaskAction *action;
    TaskKind kind;
    bool open_after_hit;
    Milliseconds received;
    Signals signals;
    Text arguments; // Points at `storage`.
    char storage[];
};

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Task *first, *last; // The first is the one being carried out.
    bool closed;
} Inbox;

void inbox_init(Inbox *inbox);
void inbox_destroy(Inbox *inbox);

// For the reading thread. A task is NULL if memory ran out; the inbox frees those posted to it.
Task *task_create(TaskAction *action, TaskKind kind, Text arguments);
void inbox_post(Inbox *inbox, Task *task);
// Stops the latest task that runs on, and every open one, which nothing else could end.
void inbox_stop(Inbox *inbox);
void inbox_ponder_hit(Inbox *inbox);
void inbox_stop_kind(Inbox *inbox, TaskKind kind);
// Whether a new task might have to wait long.
bool inbox_is_busy(Inbox *inbox);
// No more tasks will come, so the open ones are stopped.
void inbox_close(Inbox *inbox);

// For the working thread. Waits for a task; NULL once the inbox is closed and empty.
const Task *inbox_next(Inbox *inbox);
void inbox_finish_task(Inbox *inbox);
// Waits until the current search may give its move, and says whether it had to.
bool inbox_await_release(Inbox *inbox, bool needs_stop);
