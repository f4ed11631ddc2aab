#include "engine/terminal/terminal_game.h"

// The fifty-move rule ends a game of chess before this, and the other games are far shorter.
enum { MAX_GAME_PLIES = 18000 };
enum { ELO_PER_LEVEL = 250 };

typedef struct {
    FrontEnd *front_end;
    Engine *engine; // The front end's.
    Console *console;
    const Rules *rules;
    TerminalOptions options;
    State now, before; // `before` is the position before the last move.
    int ply_count;
    Move plies[MAX_GAME_PLIES];
    bool needs_showing;
} TerminalGame;

static const char *side_to_move_name(const TerminalGame *terminal) {
    return terminal->rules->players[terminal->rules->turn(&terminal->now)];
}

static bool awaits_person(const TerminalGame *terminal) {
    return terminal->rules->turn(&terminal->now) == terminal->options.side &&
           !rules_await_roll(terminal->rules, &terminal->now);
}

static void play(TerminalGame *terminal, Move move) {
    if (!rules_await_roll(terminal->rules, &terminal->now)) terminal->before = terminal->now;
    terminal->rules->play(&terminal->now, &terminal->now, move);
    if (terminal->ply_count < MAX_GAME_PLIES) terminal->plies[terminal->ply_count++] = move;
    terminal->needs_showing = true;
}

// Replays the game's first plies, and returns after how many the person was last asked; -1 if never.
static int replay(TerminalGame *terminal, int count) {
    terminal->now = terminal->before = terminal->options.start;
    terminal->needs_showing = true;
    int last_asked = -1;
    for (terminal->ply_count = 0; terminal->ply_count < count;) {
        if (awaits_person(terminal)) last_asked = terminal->ply_count;
        play(terminal, terminal->plies[terminal->ply_count]);
    }
    return last_asked;
}

static void start_game(TerminalGame *terminal) {
    if (terminal->options.shuffles) terminal->rules->shuffle(&terminal->options.start, &terminal->engine->random);
    front_end_start_game(terminal->front_end);
    replay(terminal, 0);
}

static SearchRequest request_now(const TerminalGame *terminal) {
    Limits limits = terminal->options.limits;
    limits.start = clock_now();
    return engine_request_for_state(terminal->engine, &terminal->now, limits);
}

static Move search_move(const TerminalGame *terminal) {
    Engine *engine = terminal->engine;
    const int level = terminal->options.level;
    engine->settings.limits_strength = level < STRONGEST_LEVEL;
    engine->settings.elo = WEAKEST_ELO + (level - WEAKEST_LEVEL) * ELO_PER_LEVEL;
    const SearchResult result = engine_play(engine, request_now(terminal));
    front_end_conclude_search(terminal->front_end, true);
    return search_result_best_move(&result);
}

static void show_hint(const TerminalGame *terminal) {
    const SearchResult result = engine_analyse(terminal->engine, request_now(terminal));
    fprintf(terminal->console->out, "Try %s.\n",
            rules_format_human_move(terminal->rules, &terminal->now, search_result_best_move(&result)).text);
}

static void move_for_engine(TerminalGame *terminal) {
    const bool rolls = rules_await_roll(terminal->rules, &terminal->now);
    const Move move =
        rolls ? rules_random_move(terminal->rules, &terminal->now, &terminal->engine->random) : search_move(terminal);
    fprintf(terminal->console->out, "%s %s %s.\n", side_to_move_name(terminal), rolls ? "rolls" : "plays",
            rules_format_human_move(terminal->rules, &terminal->now, move).text);
    play(terminal, move);
}

static void show_result(const TerminalGame *terminal) {
    const unsigned winners = rules_winners(terminal->rules, &terminal->now);
    const char *outcome = winners == 1U << terminal->options.side ? "You win!"
                          : winners >> terminal->options.side & 1 ? "It is a draw."
                                                                  : "You lose.";
    fprintf(terminal->console->out, "%s Type undo, new or quit.\n", outcome);
}

static void show_help(const TerminalGame *terminal) {
    fprintf(
        terminal->console->out,
        "%s\nOr type hint, moves, undo, board, position, level N (%d to %d), side (to take the next seat), new, help or quit.\n",
        terminal->rules->guide, WEAKEST_LEVEL, STRONGEST_LEVEL);
}

static void undo(TerminalGame *terminal) {
    const int last_asked = replay(terminal, terminal->ply_count);
    if (last_asked >= 0)
        replay(terminal, last_asked);
    else
        fprintf(terminal->console->out, "You have no move to take back.\n");
}

static void set_level(TerminalGame *terminal, Text value) {
    int64_t level = 0;
    if (text_to_integer(text_trim(value), &level) && level >= WEAKEST_LEVEL && level <= STRONGEST_LEVEL)
        terminal->options.level = (int)level;
    else
        fprintf(terminal->console->out, "Levels run from %d to %d. ", WEAKEST_LEVEL, STRONGEST_LEVEL);
    fprintf(terminal->console->out, "The level is %d.\n", terminal->options.level);
}

static void show_position(const TerminalGame *terminal) {
    Buffer out = {0};
    terminal->rules->write(&terminal->now, &out);
    buffer_print(&out, "\n");
    buffer_send(&out, terminal->console->out);
}

static void switch_side(TerminalGame *terminal) {
    terminal->options.side = (terminal->options.side + 1) % terminal->rules->player_count;
    terminal->needs_showing = true;
    fprintf(terminal->console->out, "You are now %s.\n", terminal->rules->players[terminal->options.side]);
}

static void handle_input(TerminalGame *terminal, Text answer) {
    Text rest = answer;
    const Text word = text_next_word(&rest);
    const Console *console = terminal->console;
    Move move = NO_MOVE;
    if (text_is(word, "help") || text_is(word, "?"))
        show_help(terminal);
    else if (text_is(word, "undo"))
        undo(terminal);
    else if (text_is(word, "new"))
        start_game(terminal);
    else if (text_is(word, "level"))
        set_level(terminal, rest);
    else if (text_is(word, "side"))
        switch_side(terminal);
    else if (text_is(word, "board"))
        terminal->needs_showing = true;
    else if (text_is(word, "position"))
        show_position(terminal);
    else if (rules_is_over(terminal->rules, &terminal->now))
        show_result(terminal);
    else if (text_is(word, "moves"))
        console_show_moves(console, terminal->rules, &terminal->now);
    else if (text_is(word, "hint"))
        show_hint(terminal);
    else if (console_parse_move(console, terminal->rules, &terminal->now, answer, &move))
        play(terminal, move);
}

void terminal_game_play(FrontEnd *front_end, Console *console, const TerminalOptions *options) {
    Engine *engine = &front_end->engine;
    const Rules *rules = engine->settings.game->rules;
    TerminalGame terminal = {
        .front_end = front_end, .engine = engine, .console = console, .rules = rules, .options = *options};
    fprintf(console->out, "%s, at level %d. You are %s.\n", rules->title, options->level,
            rules->players[options->side]);
    show_help(&terminal);
    start_game(&terminal);
    for (;;) {
        while (!rules_is_over(rules, &terminal.now) && !awaits_person(&terminal)) move_for_engine(&terminal);
        const bool is_over = rules_is_over(rules, &terminal.now);
        if (terminal.needs_showing)
            console_show_board(console, rules, &terminal.now, &terminal.before, terminal.options.side);
        if (terminal.needs_showing && is_over) show_result(&terminal);
        terminal.needs_showing = false;
        Text answer;
        if (!console_ask(console, is_over ? "" : side_to_move_name(&terminal), &answer)) return;
        handle_input(&terminal, answer);
    }
}
