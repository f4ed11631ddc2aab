// The protocol of the NBoard GUI, version 2. One thread reads, so that `ping` can stop the other's search.
#include <inttypes.h>

#include "base/files/lines.h"
#include "boards/othello/ggf.h"
#include "engine/othello/protocols.h"

// NBoard plays on after a flag has fallen, so some time is always taken.
static const double LEAST_CLOCK = 1;

typedef struct {
    Enroque *enroque;
    Limits limits;
    FILE *out;
    CommandQueue queue;
    const Task *task; // The one in hand.
    GgfGame game;
    bool has_game; // False after a bad game or move, since the GUI's position is then unknown.
    Error error;
} NBoard;

PRINTF_LIKE(2) static void send(const NBoard *nboard, const char *format, ...) {
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&line, format, arguments);
    va_end(arguments);
    buffer_print(&line, "\n");
    buffer_send(&line, nboard->out);
}

static MoveName name_of(Move move) { return othello_protocol_move(move, (MoveName){"PA"}); }

typedef struct {
    char text[12];
} DepthName;

// "100%" marks exact scores, and "100%W" proved wins and losses. NBoard drops its hints when the depth changes, so all
// lines get the same.
static DepthName depth_of(const SearchResult *result) {
    bool are_proved = true;
    for (int i = 0; i < result->multi_pv; i++) are_proved &= abs(result->lines[i].score) >= SCORE_CERTAIN;
    DepthName depth = {"100%W"};
    if (!are_proved) snprintf(depth.text, sizeof depth.text, "%d", result->depth);
    return result->lines[0].is_certain ? (DepthName){"100%"} : depth;
}

static void send_result(void *nboard, const SearchResult *result) {
    for (const PvLine *line = result->lines; line < result->lines + result->multi_pv && line->pv.length; line++) {
        Buffer pv = {0};
        for (int i = 0; i < line->pv.length; i++)
            buffer_print(&pv, "%s%s", i ? "-" : "", name_of(line->pv.moves[i]).text);
        send(nboard, "search %s %.2f 0 %s", buffer_text(&pv).start, margin_of_score(line->score),
             depth_of(result).text);
        buffer_free(&pv);
    }
    send(nboard, "nodestats %" PRIu64 " %.3f", result->nodes, (double)result->elapsed / 1000);
}

static SearchRequest request_for(NBoard *nboard, int plies, Limits limits) {
    library_restart(nboard->enroque, &nboard->game.start);
    for (int ply = 0; ply < plies; ply++) library_play(nboard->enroque, nboard->game.moves[ply]);
    limits.depth = nboard->limits.depth;
    limits.nodes = nboard->limits.nodes;
    limits.start = clock_now();
    SearchRequest request = library_request(nboard->enroque, limits);
    request.signals = &nboard->task->signals;
    request.context = nboard;
    return request;
}

static bool read_count(NBoard *nboard, Text text, int most, int *count) {
    int64_t number = 0;
    if (!text_to_integer(text, &number) || number < 1)
        return FAIL(&nboard->error, "\"%.*s\" is not a whole number above 0", TEXT_QUOTED(text));
    *count = (int)min_int64(number, most);
    return true;
}

static bool require_game(NBoard *nboard) {
    return nboard->has_game || FAIL(&nboard->error, "there is no position, since the last one had an error");
}

static bool greet(NBoard *nboard, Text arguments) {
    (void)arguments;
    send(nboard, "set myname Enroque");
    return true;
}

// Contempt is for an opening book, which there is not.
static bool set(NBoard *nboard, Text arguments) {
    const Text name = text_next_word(&arguments);
    if (text_is(name, "game")) return nboard->has_game = ggf_read(arguments, &nboard->game, &nboard->error);
    return !text_is(name, "depth") || read_count(nboard, text_trim(arguments), MAX_DEPTH, &nboard->limits.depth);
}

static bool move(NBoard *nboard, Text item) {
    return nboard->has_game = require_game(nboard) && ggf_play(&nboard->game, item, &nboard->error);
}

static bool hint(NBoard *nboard, Text count) {
    SearchRequest request =
        request_for(nboard, nboard->game.move_count, nboard->limits.depth ? (Limits){0} : nboard->limits);
    if (!require_game(nboard) || !read_count(nboard, count, MAX_MULTI_PV, &request.multi_pv)) return false;
    request.on_iteration = send_result;
    send(nboard, "status Analysing");
    const SearchResult result = engine_analyse(&nboard->enroque->front_end.engine, request);
    if (result.depth) send_result(nboard, &result);
    send(nboard, "status");
    return true;
}

static bool go(NBoard *nboard, Text arguments) {
    (void)arguments;
    if (!require_game(nboard)) return false;
    const GgfGame *game = &nboard->game;
    const GgfClock clock = game->clocks[discs_turn(&game->state)];
    SearchRequest request =
        request_for(nboard, game->move_count,
                    clock.is_used ? othello_clock_limits(&game->state, fmax(clock.left, LEAST_CLOCK), clock.increment)
                                  : nboard->limits);
    request.on_iteration = send_result;
    const SearchResult result = library_search(nboard->enroque, request);
    send_result(nboard, &result);
    send(nboard, "=== %s/%.2f/%.3f", name_of(search_result_best_move(&result)).text,
         margin_of_score(result.lines[result.played].score), (double)result.elapsed / 1000);
    return true;
}

// From the end backward, so that each search finds the later ones in the transposition table. NBoard's graph
// takes the scores as Black's.
static bool analyze(NBoard *nboard, Text arguments) {
    (void)arguments;
    if (!require_game(nboard)) return false;
    for (int plies = nboard->game.move_count; plies >= 0; plies--) {
        const SearchResult result =
            engine_analyse(&nboard->enroque->front_end.engine, request_for(nboard, plies, nboard->limits));
        if (nboard->task->signals.stop) break;
        const Score for_black = result.lines[0].score * (discs_turn(&nboard->enroque->state) == OTHELLO_BLACK ? 1 : -1);
        send(nboard, "analysis %d %.2f", plies, margin_of_score(for_black));
    }
    return true;
}

static bool ping(NBoard *nboard, Text number) {
    send(nboard, "pong %.*s", TEXT_QUOTED(number));
    return true;
}

static bool learn(NBoard *nboard, Text arguments) {
    (void)arguments;
    send(nboard, "learned");
    return true;
}

static const struct {
    const char *name;
    bool (*run)(NBoard *nboard, Text arguments);
} COMMANDS[] = {{"nboard", greet}, {"set", set},   {"move", move},   {"hint", hint},
                {"go", go},        {"ping", ping}, {"learn", learn}, {"analyze", analyze}};

// The protocol says to ignore an unknown command. It has no errors, so they go to the GUI's status line.
static void *work(void *context) {
    NBoard *nboard = context;
    for (; (nboard->task = command_queue_next(&nboard->queue)); command_queue_finish_task(&nboard->queue)) {
        Text arguments = nboard->task->arguments;
        const Text name = text_next_word(&arguments);
        for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
            if (text_is(name, COMMANDS[i].name) && !COMMANDS[i].run(nboard, text_trim(arguments)))
                send(nboard, "status ERROR %s: %s", COMMANDS[i].name, nboard->error.message);
    }
    return NULL;
}

static bool read_commands(CommandQueue *queue, LineReader *lines, Error *error) {
    Text line;
    for (LineStatus status; (status = lines_next(lines, &line, error)) != LINE_END;) {
        if (status == LINE_FAILED) return false;
        // Only a game could be too long, and the last one must not stand in for it.
        if (status == LINE_TOO_LONG) line = text_of("set game");
        const Text name = text_next_word(&(Text){line.start, line.length});
        if (text_is(name, "ping") || text_is(name, "quit")) command_queue_stop_kind(queue, TASK_SEARCH);
        if (text_is(name, "quit")) break;
        Task *task = task_create(NULL, TASK_SEARCH, line);
        if (!task) return FAIL(error, "out of memory");
        command_queue_post(queue, task);
    }
    return true;
}

bool nboard_run(Enroque *enroque, Limits limits, Streams streams, Error *error) {
    NBoard nboard = {.enroque = enroque, .limits = limits, .out = streams.out, .has_game = true};
    ggf_start(&nboard.game, &enroque->state);
    command_queue_init(&nboard.queue);
    pthread_t worker;
    bool succeeded = thread_start(&worker, work, &nboard, error);
    if (succeeded) {
        LineReader lines;
        lines_open_dialogue(&lines, streams.in, FILE_LINE_LIMIT);
        succeeded = read_commands(&nboard.queue, &lines, error);
        lines_close(&lines);
        command_queue_close(&nboard.queue);
        pthread_join(worker, NULL);
    }
    command_queue_destroy(&nboard.queue);
    return succeeded;
}
