#include "engine/terminal/terminal_game.h"

#include "base/cli/output.h"
#include "base/files/file.h"
#include "boards/chess/pgn/writer.h"

// The fifty-move rule ends a game of chess before this, and the other games are far shorter.
enum { MAX_GAME_PLIES = 18000 };
enum { ELO_PER_LEVEL = 250 };
// The engine takes a draw if it stands worse than the first, or from that ply on no better than the second.
enum { WORSE_CENTIPAWNS = -100, LEVEL_CENTIPAWNS = 30, FIRST_DRAWISH_PLY = 40, DRAW_OFFER_NODES = 50000 };

typedef struct {
    FrontEnd *front_end;
    Engine *engine; // The front end's.
    Console *console;
    const Rules *rules;
    TerminalOptions options;
    State now, before; // `before` is the position before the last move.
    int ply_count;
    Move plies[MAX_GAME_PLIES];
    unsigned agreed_winners; // A bit for each seat, after a resignation or an agreed draw; or 0.
    Buffer path;             // The file that holds this game and nothing else, if there is one.
    bool needs_showing;
} TerminalGame;

static const char *side_to_move_name(const TerminalGame *terminal) {
    return terminal->rules->players[terminal->rules->turn(&terminal->now)];
}

static bool is_over(const TerminalGame *terminal) {
    return terminal->agreed_winners || rules_is_over(terminal->rules, &terminal->now);
}

static unsigned winners_of(const TerminalGame *terminal) {
    return terminal->agreed_winners ? terminal->agreed_winners : rules_winners(terminal->rules, &terminal->now);
}

static unsigned all_seats(const TerminalGame *terminal) { return (1U << terminal->rules->player_count) - 1; }
static bool plays_chess(const TerminalGame *terminal) { return terminal->rules == &CHESS_RULES; }

static int elo_of(const TerminalGame *terminal) {
    const int level = terminal->options.level;
    return level < STRONGEST_LEVEL ? WEAKEST_ELO + (level - WEAKEST_LEVEL) * ELO_PER_LEVEL : 0;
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
    terminal->agreed_winners = 0;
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
    buffer_clear(&terminal->path);
    replay(terminal, 0);
}

static void resume(TerminalGame *terminal, const SavedGame *game) {
    static const unsigned WINNERS[] = {[RESULT_LOSS] = 1U << BLACK,
                                       [RESULT_DRAW] = 1U << WHITE | 1U << BLACK,
                                       [RESULT_WIN] = 1U << WHITE,
                                       [RESULT_UNKNOWN] = 0};
    memcpy(terminal->plies, game->moves, (size_t)game->move_count * sizeof(Move));
    replay(terminal, game->move_count);
    terminal->agreed_winners = WINNERS[game->result];
    if (game->is_rewritable) buffer_print(&terminal->path, "%s", terminal->options.resumed_path);
}

static SearchRequest request_now(const TerminalGame *terminal) {
    Limits limits = terminal->options.limits;
    limits.start = clock_now();
    return engine_request_for_state(terminal->engine, &terminal->now, limits);
}

static Move search_move(const TerminalGame *terminal) {
    Engine *engine = terminal->engine;
    engine->settings.elo = elo_of(terminal);
    engine->settings.limits_strength = engine->settings.elo > 0;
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
    const unsigned winners = winners_of(terminal);
    const char *outcome = winners == 1U << terminal->options.side ? "You win!"
                          : winners >> terminal->options.side & 1 ? "It is a draw."
                                                                  : "You lose.";
    fprintf(terminal->console->out, "%s Type undo, new or quit.%s\n", outcome,
            plays_chess(terminal) ? " Or type save, or review to see your mistakes." : "");
}

static void show_help(const TerminalGame *terminal) {
    fprintf(
        terminal->console->out,
        "%s\nOr type hint, moves, undo, board, position, level N (%d to %d), side (to take the next seat), new, help or quit.\n",
        terminal->rules->guide, WEAKEST_LEVEL, STRONGEST_LEVEL);
    fprintf(terminal->console->out, "You can also type resign%s.\n",
            plays_chess(terminal) ? ", draw (to offer one), save [FILE] or review" : "");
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

static void end_by_agreement(TerminalGame *terminal, unsigned winners) {
    terminal->agreed_winners = winners;
    show_result(terminal);
}

static void offer_draw(TerminalGame *terminal) {
    const Game *game = chess_of(&terminal->now);
    const SearchRequest request =
        engine_request(terminal->engine, game, (Limits){.nodes = DRAW_OFFER_NODES, .start = clock_now()});
    const Score lead = -engine_shown_score(terminal->engine, engine_analyse(terminal->engine, request).lines[0].score,
                                           &game->position);
    const bool accepts =
        lead < (2 * game->position.move_number > FIRST_DRAWISH_PLY ? LEVEL_CENTIPAWNS : WORSE_CENTIPAWNS);
    fprintf(terminal->console->out, accepts ? "The draw is accepted.\n" : "The draw is declined. Play on.\n");
    if (accepts) end_by_agreement(terminal, all_seats(terminal));
}

static bool write_game(const TerminalGame *terminal, const char *path, Error *error) {
    const unsigned winners = is_over(terminal) ? winners_of(terminal) : 0;
    SavedGame game = {.start = chess_of(&terminal->options.start)->position,
                      .side = (Color)terminal->options.side,
                      .level = terminal->options.level,
                      .result = !winners                 ? RESULT_UNKNOWN
                                : winners == 1U << WHITE ? RESULT_WIN
                                : winners == 1U << BLACK ? RESULT_LOSS
                                                         : RESULT_DRAW,
                      .move_count = min_int(terminal->ply_count, MAX_PGN_PLIES)};
    memcpy(game.moves, terminal->plies, (size_t)game.move_count * sizeof(Move));
    if (file_size(path) > 0 && !(terminal->path.size && file_is_same(path, terminal->path.bytes)))
        return FAIL(error, "%s holds something else, so choose another name", path);
    return output_check(path, &PGN_FORMAT, error) && saved_game_save(&game, elo_of(terminal), path, error);
}

// Without a name, it takes the game's own file, or else the first free one.
static bool save(TerminalGame *terminal, Text name) {
    Buffer path = {0};
    name = name.length ? file_tidy_path(name) : buffer_text(&terminal->path);
    buffer_print(&path, "%.*s", TEXT_WHOLE(name));
    for (int number = 1; !name.length && !path.failed && (number == 1 || file_exists(path.bytes)); number++) {
        buffer_clear(&path);
        buffer_print(&path, "game-%d.pgn", number);
    }
    Error error = {"out of memory"};
    if (path.failed || !write_game(terminal, path.bytes, &error)) {
        fprintf(terminal->console->out, "Not saved: %s.\n", error.message);
        buffer_free(&path);
        return false;
    }
    fprintf(terminal->console->out, "Saved as %s.%s\n", path.bytes,
            is_over(terminal) ? "" : " \"enroque play --resume\" with that file goes on.");
    buffer_free(&terminal->path);
    terminal->path = path;
    return true;
}

static void save_and_review(TerminalGame *terminal, Text name) {
    if (save(terminal, name)) terminal->options.review(terminal->options.context, terminal->path.bytes);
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
    else if (text_is(word, "save") && plays_chess(terminal))
        save(terminal, text_trim(rest));
    else if (text_is(word, "review") && plays_chess(terminal))
        save_and_review(terminal, text_trim(rest));
    else if (is_over(terminal))
        show_result(terminal);
    else if (text_is(word, "resign"))
        end_by_agreement(terminal, all_seats(terminal) & ~(1U << terminal->options.side));
    else if (text_is(word, "draw") && plays_chess(terminal))
        offer_draw(terminal);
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
    if (options->resumed) resume(&terminal, options->resumed);
    for (;;) {
        while (!is_over(&terminal) && !awaits_person(&terminal)) move_for_engine(&terminal);
        if (terminal.needs_showing)
            console_show_board(console, rules, &terminal.now, &terminal.before, terminal.options.side);
        if (terminal.needs_showing && is_over(&terminal)) show_result(&terminal);
        terminal.needs_showing = false;
        Text answer;
        if (!console_ask(console, is_over(&terminal) ? "" : side_to_move_name(&terminal), &answer)) break;
        handle_input(&terminal, answer);
    }
    buffer_free(&terminal.path);
}
