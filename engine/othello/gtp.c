// The Go Text Protocol (GTP), version 2, as Quarry and GRhino use it for Othello.
#include "base/files/lines.h"
#include "base/version.h"
#include "engine/board_view.h"
#include "engine/othello/protocols.h"

enum { MAX_NUMBER = INT32_MAX, MAX_PLAYED = 256 };

// In seconds. With stones, it is a period of Canadian byo-yomi, which must last for that many moves.
typedef struct {
    bool is_used;
    double time;
    int64_t stones;
} GtpClock;

typedef struct {
    Enroque *enroque;
    Limits limits;
    bool is_unlimited, quits;
    GtpClock main_time, byo_yomi, clocks[OTHELLO_PLAYERS];
    DiscBoard earlier[MAX_PLAYED]; // The position before each move, for `undo`.
    int played;

    Text arguments; // Of the command in hand.
    Buffer response;
    Error error;
} Gtp;

typedef struct {
    const char *name;
    bool (*run)(Gtp *gtp); // NULL if the response is fixed.
    const char *response;
} GtpCommand;

static bool syntax_error(Gtp *gtp) { return FAIL(&gtp->error, "syntax error"); }

static bool read_number(Gtp *gtp, int64_t *number) {
    return (text_to_integer(text_next_word(&gtp->arguments), number) && *number >= 0 && *number <= MAX_NUMBER) ||
           syntax_error(gtp);
}

static bool read_colour(Gtp *gtp, int *player) {
    const int index =
        text_index(text_next_word(&gtp->arguments), (const char *const[]){"b", "w", "black", "white", NULL});
    *player = index % OTHELLO_PLAYERS;
    return index >= 0 || syntax_error(gtp);
}

static bool quit(Gtp *gtp) { return gtp->quits = true; }

static bool set_game(Gtp *gtp) {
    return text_is(gtp->arguments, "Othello") || text_is(gtp->arguments, "Reversi") ||
           FAIL(&gtp->error, "unsupported game");
}

static bool boardsize(Gtp *gtp) {
    int64_t size = 0;
    return read_number(gtp, &size) && (size == GRID_STRIDE || FAIL(&gtp->error, "unacceptable size"));
}

static bool komi(Gtp *gtp) { return text_to_real(gtp->arguments, &(double){0}) || syntax_error(gtp); }

static void reset_clocks(Gtp *gtp) {
    gtp->clocks[OTHELLO_BLACK] = gtp->clocks[OTHELLO_WHITE] = gtp->main_time.time > 0 ? gtp->main_time : gtp->byo_yomi;
}

static bool clear_board(Gtp *gtp) {
    gtp->played = 0;
    reset_clocks(gtp);
    return enroque_new_game(gtp->enroque, NULL) && enroque_set_position(gtp->enroque, "startpos");
}

// The position with that player to move. Some controllers leave out the passes.
static bool state_for(const Gtp *gtp, int player, State *state) {
    *state = gtp->enroque->state;
    if (discs_turn(state) != player && (othello_must_pass(state) || rules_is_over(&OTHELLO_RULES, state)))
        discs_play(state, state, DISCS_PASS);
    return discs_turn(state) == player;
}

static void commit_move(Gtp *gtp, const State *state, Move move) {
    if (gtp->played < MAX_PLAYED) gtp->earlier[gtp->played++] = *discs_of(&gtp->enroque->state);
    library_restart(gtp->enroque, state);
    library_play(gtp->enroque, move);
}

static bool play(Gtp *gtp) {
    int player = 0;
    if (!read_colour(gtp, &player)) return false;
    const Text vertex = text_next_word(&gtp->arguments);
    const bool is_pass = text_is(vertex, "pass");
    if (!is_pass && (vertex.length < 2 || !char_is_letter(vertex.start[0]) || !char_is_digit(vertex.start[1])))
        return syntax_error(gtp);
    State state;
    Move move = DISCS_PASS;
    // Controllers learn that the game is over from passes.
    if (!state_for(gtp, player, &state) || !((is_pass && rules_is_over(&OTHELLO_RULES, &state)) ||
                                             OTHELLO_RULES.read_move(&state, vertex, &move, &gtp->error)))
        return FAIL(&gtp->error, "illegal move");
    commit_move(gtp, &state, move);
    return true;
}

static bool undo(Gtp *gtp) {
    if (!gtp->played) return FAIL(&gtp->error, "cannot undo");
    State state;
    *(DiscBoard *)&state = gtp->earlier[--gtp->played];
    library_restart(gtp->enroque, &state);
    return true;
}

static Limits limits_for(const Gtp *gtp, const State *state) {
    const GtpClock clock = gtp->clocks[discs_turn(state)];
    Limits limits = clock.is_used ? othello_clock_limits(state, clock.time, 0) : gtp->limits;
    if (clock.is_used && clock.stones) limits.moves_to_go = (int)min_int64(clock.stones, GRID_SQUARES);
    limits.depth = gtp->limits.depth;
    limits.nodes = gtp->limits.nodes;
    limits.start = clock_now();
    return limits;
}

// A controller need not send `time_left`.
static void press_clock(const Gtp *gtp, GtpClock *clock, double seconds) {
    clock->time -= seconds;
    if (gtp->byo_yomi.stones &&
        (clock->stones ? --clock->stones == 0 : clock->time < gtp->byo_yomi.time / GRID_SQUARES))
        *clock = gtp->byo_yomi;
}

static bool choose_move(Gtp *gtp, bool plays) {
    int player = 0;
    State state;
    if (!read_colour(gtp, &player)) return false;
    if (!state_for(gtp, player, &state)) return FAIL(&gtp->error, "it is the other side's turn");
    SearchRequest request = library_request(gtp->enroque, limits_for(gtp, &state));
    request.state = &state;
    const SearchResult result = library_search(gtp->enroque, request);
    const Move best = search_result_best_move(&result);
    buffer_print(&gtp->response, "%s", othello_protocol_move(best, (MoveName){"pass"}).text);
    if (!plays) return true;
    commit_move(gtp, &state, best == NO_MOVE ? DISCS_PASS : best);
    press_clock(gtp, &gtp->clocks[player], (double)(clock_now() - request.limits.start) / 1000);
    return true;
}

static bool genmove(Gtp *gtp) { return choose_move(gtp, true); }
static bool reg_genmove(Gtp *gtp) { return choose_move(gtp, false); }

// Byo-yomi time without stones means no limit.
static bool time_settings(Gtp *gtp) {
    int64_t main_time = 0, period = 0, stones = 0;
    if (!read_number(gtp, &main_time) || !read_number(gtp, &period) || !read_number(gtp, &stones)) return false;
    gtp->is_unlimited = period ? stones == 0 : main_time == 0;
    gtp->main_time = (GtpClock){!gtp->is_unlimited, (double)main_time, 0};
    gtp->byo_yomi = (GtpClock){!gtp->is_unlimited, (double)period, period ? stones : 0};
    reset_clocks(gtp);
    return true;
}

static bool time_left(Gtp *gtp) {
    int player = 0;
    int64_t time = 0, stones = 0;
    if (!read_colour(gtp, &player) || !read_number(gtp, &time) || !read_number(gtp, &stones)) return false;
    gtp->clocks[player] =
        time || !gtp->byo_yomi.stones || stones ? (GtpClock){!gtp->is_unlimited, (double)time, stones} : gtp->byo_yomi;
    return true;
}

static bool final_score(Gtp *gtp) {
    const State *state = &gtp->enroque->state;
    if (!rules_is_over(&OTHELLO_RULES, state)) return FAIL(&gtp->error, "cannot score");
    const int lead = OTHELLO_RULES.points(state, OTHELLO_BLACK) - OTHELLO_RULES.points(state, OTHELLO_WHITE);
    buffer_print(&gtp->response, "%s%d", lead > 0 ? "B+" : lead < 0 ? "W+" : "", abs(lead));
    return true;
}

// An empty line would end the response.
static bool showboard(Gtp *gtp) {
    Buffer board = {0};
    board_view_show(&board, &OTHELLO_RULES, &gtp->enroque->state, (ViewOptions){0});
    for (size_t i = 0; i < board.size; i++) {
        const bool starts_line = i == 0 || board.bytes[i - 1] == '\n';
        if (board.bytes[i] != '\n') buffer_print(&gtp->response, "%s%c", starts_line ? "\n" : "", board.bytes[i]);
    }
    buffer_free(&board);
    return true;
}

static bool known_command(Gtp *gtp);
static bool list_commands(Gtp *gtp);

static const GtpCommand COMMANDS[] = {
    {"protocol_version", .response = "2"},
    {"name", .response = "Enroque"},
    {"version", .response = ENROQUE_VERSION},
    {"known_command", .run = known_command},
    {"list_commands", .run = list_commands},
    {"quit", .run = quit},
    {"list_games", .response = "Othello"},
    {"set_game", .run = set_game},
    {"boardsize", .run = boardsize},
    {"clear_board", .run = clear_board},
    {"komi", .run = komi},
    {"play", .run = play},
    {"undo", .run = undo},
    {"genmove", .run = genmove},
    {"reg_genmove", .run = reg_genmove},
    {"time_settings", .run = time_settings},
    {"time_left", .run = time_left},
    {"final_score", .run = final_score},
    {"showboard", .run = showboard},
};

static const GtpCommand *command_named(Text name) {
    for (const GtpCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++)
        if (text_is(name, command->name)) return command;
    return NULL;
}

static bool known_command(Gtp *gtp) {
    buffer_print(&gtp->response, "%s", command_named(gtp->arguments) ? "true" : "false");
    return true;
}

static bool list_commands(Gtp *gtp) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        buffer_print(&gtp->response, "%s%s", i ? "\n" : "", COMMANDS[i].name);
    return true;
}

static void respond(Gtp *gtp, Text id, bool succeeded, FILE *out) {
    fprintf(out, "%c%.*s %s\n\n", succeeded ? '=' : '?', TEXT_WHOLE(id),
            succeeded ? buffer_text(&gtp->response).start : gtp->error.message);
    fflush(out);
    buffer_clear(&gtp->response);
}

static void answer(Gtp *gtp, Text line, FILE *out) {
    line = text_next_field(&line, '#');
    if (!line.length) return;
    Text id = text_first(line, 0), name = text_next_word(&line);
    if (text_leading_digits(name) == name.length) {
        id = name;
        name = text_next_word(&line);
    }
    gtp->arguments = text_trim(line);
    const GtpCommand *command = command_named(name);
    if (command && command->response) buffer_print(&gtp->response, "%s", command->response);
    respond(gtp, id, command ? !command->run || command->run(gtp) : FAIL(&gtp->error, "unknown command"), out);
}

bool gtp_run(Enroque *enroque, Limits limits, Streams streams, Error *error) {
    Gtp gtp = {.enroque = enroque, .limits = limits};
    LineReader lines;
    lines_open_dialogue(&lines, streams.in, FILE_LINE_LIMIT);
    LineStatus status = LINE_READ;
    for (Text line;
         !gtp.quits && (status = lines_next(&lines, &line, &gtp.error)) != LINE_END && status != LINE_FAILED;)
        if (status == LINE_READ)
            answer(&gtp, line, streams.out);
        else
            respond(&gtp, text_of(""), false, streams.out);
    lines_close(&lines);
    buffer_free(&gtp.response);
    return status != LINE_FAILED || FAIL(error, "%s", gtp.error.message);
}
