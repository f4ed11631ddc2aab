// The queue between the thread that reads commands and the thread that carries them out, in order.
// The reader never waits for a search: it only queues, and signals the searches that are in the queue.
#pragma once

#include <pthread.h>

#include "base/text.h"
#include "search/limits.h"

typedef enum {
    TASK_BRIEF,       // Needs no stopping.
    TASK_SEARCH,      // Ends by itself.
    TASK_OPEN_SEARCH, // Has no limit, so it ends only on `stop`.
    TASK_PONDER,      // Has no limit until `ponderhit`.
    TASK_MEASUREMENT, // A perft or a bench.
} TaskKind;

typedef struct UciSession UciSession;
typedef struct Task Task;
typedef void TaskAction(UciSession *session, const Task *task);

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
    bool closed;        // Only the reading thread sets it, so that thread may read it without the lock.

    // Set where one thread both reads and works. It stands in for every wait, and is each task's poll.
    void (*poll)(void *context);
    void *context;
} CommandQueue;

void command_queue_init(CommandQueue *queue);
void command_queue_destroy(CommandQueue *queue);

// For the reading thread. A task is NULL if memory ran out; the queue frees those posted to it.
Task *task_create(TaskAction *action, TaskKind kind, Text arguments);
void command_queue_post(CommandQueue *queue, Task *task);
// Stops the latest long task that is not yet stopped, and every open search, which nothing else could end.
void command_queue_stop(CommandQueue *queue);
void command_queue_ponder_hit(CommandQueue *queue);
void command_queue_stop_kind(CommandQueue *queue, TaskKind kind);
// Whether a new task might have to wait long.
bool command_queue_is_busy(CommandQueue *queue);
// No more tasks will come, so the open ones are stopped.
void command_queue_close(CommandQueue *queue);

// For the working thread. Waits for a task; NULL once the queue is closed and empty, or with a poll, once it is empty.
const Task *command_queue_next(CommandQueue *queue);
void command_queue_finish_task(CommandQueue *queue);
// Waits for the `stop` or `ponderhit` that must come before `bestmove`. Returns whether it had to wait.
bool command_queue_await_release(CommandQueue *queue, bool needs_stop);
