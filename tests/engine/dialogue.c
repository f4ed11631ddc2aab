// Conversations in which the client waits for answers, as a GUI does.
#include <unistd.h>

#include "base/files/lines.h"
#include "engine/uci_loop.h"
#include "tests/support/support.h"

static struct {
    FILE *engine_in, *engine_out, *commands, *answers;
    LineReader lines;
    pthread_t thread;
} client;

static void *run_engine(void *unused) {
    Enroque *enroque = enroque_create();
    if (enroque) uci_run(enroque, client.engine_in, client.engine_out, &(Error){0});
    enroque_free(enroque);
    fclose(client.engine_out);
    return unused;
}

static void open_pipe(FILE **reading, FILE **writing) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    *reading = fdopen(ends[0], "r");
    *writing = fdopen(ends[1], "w");
}

static void start_engine(void) {
    open_pipe(&client.engine_in, &client.commands);
    open_pipe(&client.answers, &client.engine_out);
    lines_open_dialogue(&client.lines, client.answers, FILE_LINE_LIMIT);
    cr_assert(thread_start(&client.thread, run_engine, NULL, &(Error){0}));
}

static void end_engine(void) {
    fclose(client.commands);
    pthread_join(client.thread, NULL);
    lines_close(&client.lines);
    fclose(client.answers);
    fclose(client.engine_in);
}

TestSuite(dialogue, .init = start_engine, .fini = end_engine);

// Sends the commands and reads up to a line that holds `awaited`. No move may come before it.
static void ask(const char *commands, const char *awaited) {
    fprintf(client.commands, "%s\n", commands);
    fflush(client.commands);
    for (Text line;;) {
        cr_assert_eq(lines_next(&client.lines, &line, &(Error){0}), LINE_READ, "no %s", awaited);
        if (strstr(line.start, awaited)) return;
        cr_assert_null(strstr(line.start, "bestmove"), "a move came before %s", awaited);
    }
}

Test(dialogue, infinite_analysis_holds_even_a_mate_until_stop) {
    ask("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo infinite", "info depth 220 ");
    clock_sleep(50);
    ask("isready", "readyok");
    ask("stop", "bestmove a1a8");
}

Test(dialogue, pondering_outlasts_its_time_until_the_hit) {
    ask("position startpos moves e2e4 e7e5\ngo ponder movetime 1", "info depth 10 ");
    ask("isready", "readyok");
    ask("ponderhit", "bestmove ");
}

Test(dialogue, threads_search_answer_and_stop_round_after_round) {
    for (int round = 0; round < 10; round++) {
        ask("setoption name Threads value 4\nucinewgame\ngo ponder wtime 50 btime 50", "info depth 3 ");
        ask("setoption name MultiPV value 2\nisready", "readyok");
        ask(round % 2 ? "stop" : "ponderhit", "bestmove ");
    }
}
