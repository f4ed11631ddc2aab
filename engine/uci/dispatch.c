#include "engine/uci/dispatch.h"

#include "engine/uci/go_search.h"
#include "engine/uci/position.h"

// Scripts written for other engines send `quit` right behind a perft or a bench, and expect its result.
enum { MEASUREMENT_GRACE = 4000, GRACE_POLL = 2 };

// A command is either queued for the working thread, or handled at once by the reading thread.
typedef struct {
    const char *name;
    TaskAction *queued;
    void (*immediate)(UciSession *session, Text arguments);
} UciCommand;

static void post(UciSession *session, Task *task) {
    if (task)
        command_queue_post(&session->queue, task);
    else
        uci_session_report_error(session, &(Error){"out of memory: a command was dropped"});
}

static void on_isready(UciSession *session, Text arguments) {
    if (command_queue_is_busy(&session->queue))
        uci_session_say(session, "readyok");
    else
        post(session, task_create(uci_session_confirm_ready, TASK_BRIEF, arguments));
}

// The log starts at once, so that it has the very next line.
static void on_setoption(UciSession *session, Text arguments) {
    if (!uci_session_set_log(session, arguments))
        post(session, task_create(uci_session_set_option, TASK_BRIEF, arguments));
}

static void on_go(UciSession *session, Text arguments) { post(session, go_search(arguments)); }
static void on_bench(UciSession *session, Text arguments) {
    post(session, task_create(uci_session_bench, TASK_MEASUREMENT, arguments));
}

static void on_stop(UciSession *session, Text arguments) {
    (void)arguments;
    command_queue_stop(&session->queue);
}

static void on_ponderhit(UciSession *session, Text arguments) {
    (void)arguments;
    command_queue_ponder_hit(&session->queue);
}

static void on_quit(UciSession *session, Text arguments) {
    (void)arguments;
    CommandQueue *queue = &session->queue;
    command_queue_close(queue);
    command_queue_stop_kind(queue, TASK_SEARCH);
    if (session->queue.poll) return; // Nothing would go on while this thread waited.
    for (const Milliseconds end = clock_now() + MEASUREMENT_GRACE; command_queue_is_busy(queue) && clock_now() < end;)
        clock_sleep(GRACE_POLL);
    command_queue_stop_kind(queue, TASK_MEASUREMENT);
}

static void on_help(UciSession *session, Text arguments) {
    (void)arguments;
    uci_session_say(session,
                    "Enroque is a chess engine. It speaks UCI, so it is best used from a GUI. To try it by hand:\n"
                    "  position startpos moves e2e4   set up a position (or: position fen FEN)\n"
                    "  go movetime 1000               search it for a second\n"
                    "  d, eval, go perft 5, bench     show it, evaluate it, count its moves, measure the engine\n"
                    "  uci, quit                      list the options, leave\n"
                    "\"enroque --help\" lists the commands that run from a shell, such as \"enroque play\".");
}

static const UciCommand COMMANDS[] = {
    {"uci", .queued = uci_session_introduce},
    {"ugi", .queued = uci_session_introduce_in_ugi},
    {"isready", .immediate = on_isready},
    {"setoption", .immediate = on_setoption},
    {"ucinewgame", .queued = uci_session_start_game},
    {"uginewgame", .queued = uci_session_start_game},
    {"query", .queued = uci_session_answer_query},
    {"position", .queued = uci_session_set_position},
    {"go", .immediate = on_go},
    {"stop", .immediate = on_stop},
    {"ponderhit", .immediate = on_ponderhit},
    {"quit", .immediate = on_quit},
    {"d", .queued = uci_session_show_position},
    {"eval", .queued = uci_session_show_evaluation},
    {"bench", .immediate = on_bench},
    {"help", .immediate = on_help},
    {.name = "debug"},
    {.name = "register"},
};

// As the protocol asks, unknown words before the command are skipped.
void uci_dispatch(UciSession *session, Text line) {
    uci_output_log_input(&session->front_end->output, line);
    Text rest = line;
    for (Text word; (word = text_next_word(&rest)).length;)
        for (const UciCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
            if (!text_is(word, command->name)) continue;
            if (command->queued) post(session, task_create(command->queued, TASK_BRIEF, rest));
            if (command->immediate) command->immediate(session, rest);
            return;
        }
    line = text_trim(line);
    if (!line.length) return;
    Error error;
    error_set(&error, "unknown command \"%.*s\"; try help", TEXT_QUOTED(line));
    uci_session_report_error(session, &error);
}

void uci_dispatch_lost_line(UciSession *session, const Error *cause) {
    post(session, task_create(uci_session_lose_position, TASK_BRIEF, text_of(cause->message)));
}
