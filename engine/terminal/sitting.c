#include "engine/terminal/sitting.h"

// The fifty-move rule ends a game of chess before this, and the other games are far shorter.
enum { MAX_GAME_PLIES = 18000 };
enum { ELO_PER_LEVEL = 250 };

typedef struct {
    Engine *engine;
    Console *console;
    const Rules *rules;
    Terms terms;
    State now, before; // `before` is the position before the last move.
    int ply_count;
    Move plies[MAX_GAME_PLIES];
    bool needs_showing;
} Sitting;

static const char *mover_name(const Sitting *sitting) {
    return sitting->rules->players[sitting->rules->turn(&sitting->now)];
}

static bool awaits_person(const Sitting *sitting) {
    return sitting->rules->turn(&sitting->now) == sitting->terms.side &&
           !rules_await_roll(sitting->rules, &sitting->now);
}

static void play(Sitting *sitting, Move move) {
    if (!rules_await_roll(sitting->rules, &sitting->now)) sitting->before = sitting->now;
    sitting->rules->play(&sitting->now, &sitting->now, move);
    if (sitting->ply_count < MAX_GAME_PLIES) sitting->plies[sitting->ply_count++] = move;
    sitting->needs_showing = true;
}

// Replays the game's first plies, and returns after how many the person was last asked; -1 if never.
static int replay(Sitting *sitting, int count) {
    sitting->now = sitting->before = sitting->terms.start;
    sitting->needs_showing = true;
    int last_asked = -1;
    for (sitting->ply_count = 0; sitting->ply_count < count;) {
        if (awaits_person(sitting)) last_asked = sitting->ply_count;
        play(sitting, sitting->plies[sitting->ply_count]);
    }
    return last_asked;
}

static void start_game(Sitting *sitting) {
    if (sitting->terms.shuffles) sitting->rules->shuffle(&sitting->terms.start, &sitting->engine->random);
    engine_start_game(sitting->engine);
    replay(sitting, 0);
}

static SearchRequest request_now(const Sitting *sitting) {
    Limits limits = sitting->terms.limits;
    limits.start = clock_now();
    return engine_request_for_state(sitting->engine, &sitting->now, limits);
}

static Move think(const Sitting *sitting) {
    Engine *engine = sitting->engine;
    const int level = sitting->terms.level;
    engine->settings.limits_strength = level < STRONGEST_LEVEL;
    engine->settings.elo = WEAKEST_ELO + (level - WEAKEST_LEVEL) * ELO_PER_LEVEL;
    const SearchResult search_result = engine_play(engine, request_now(sitting));
    engine_conclude(engine, true);
    return search_result_best_move(&search_result);
}

static void show_hint(const Sitting *sitting) {
    const SearchResult search_result = engine_analyse(sitting->engine, request_now(sitting));
    fprintf(sitting->console->out, "Try %s.\n",
            rules_format_human_move(sitting->rules, &sitting->now, search_result_best_move(&search_result)).text);
}

static void move_for_engine(Sitting *sitting) {
    const bool rolls = rules_await_roll(sitting->rules, &sitting->now);
    const Move move =
        rolls ? rules_random_move(sitting->rules, &sitting->now, &sitting->engine->random) : think(sitting);
    fprintf(sitting->console->out, "%s %s %s.\n", mover_name(sitting), rolls ? "rolls" : "plays",
            rules_format_human_move(sitting->rules, &sitting->now, move).text);
    play(sitting, move);
}

static void show_result(const Sitting *sitting) {
    const unsigned winners = rules_winners(sitting->rules, &sitting->now);
    const char *outcome = winners == 1U << sitting->terms.side ? "You win!"
                          : winners >> sitting->terms.side & 1 ? "It is a draw."
                                                               : "You lose.";
    fprintf(sitting->console->out, "%s Type undo, new or quit.\n", outcome);
}

static void show_help(const Sitting *sitting) {
    fprintf(
        sitting->console->out,
        "%s\nOr type hint, moves, undo, board, position, level N (%d to %d), side (to take the next seat), new, help or quit.\n",
        sitting->rules->guide, WEAKEST_LEVEL, STRONGEST_LEVEL);
}

static void undo(Sitting *sitting) {
    const int last_asked = replay(sitting, sitting->ply_count);
    if (last_asked >= 0)
        replay(sitting, last_asked);
    else
        fprintf(sitting->console->out, "You have no move to take back.\n");
}

static void set_level(Sitting *sitting, Text value) {
    int64_t level = 0;
    if (text_to_integer(text_trim(value), &level) && level >= WEAKEST_LEVEL && level <= STRONGEST_LEVEL)
        sitting->terms.level = (int)level;
    else
        fprintf(sitting->console->out, "Levels run from %d to %d. ", WEAKEST_LEVEL, STRONGEST_LEVEL);
    fprintf(sitting->console->out, "The level is %d.\n", sitting->terms.level);
}

static void show_position(const Sitting *sitting) {
    Buffer out = {0};
    sitting->rules->write(&sitting->now, &out);
    buffer_print(&out, "\n");
    buffer_send(&out, sitting->console->out);
}

static void change_side(Sitting *sitting) {
    sitting->terms.side = (sitting->terms.side + 1) % sitting->rules->player_count;
    sitting->needs_showing = true;
    fprintf(sitting->console->out, "You are now %s.\n", sitting->rules->players[sitting->terms.side]);
}

static void obey(Sitting *sitting, Text answer) {
    Text rest = answer;
    const Text word = text_next_word(&rest);
    const Console *console = sitting->console;
    Move move = NO_MOVE;
    if (text_is(word, "help") || text_is(word, "?"))
        show_help(sitting);
    else if (text_is(word, "undo"))
        undo(sitting);
    else if (text_is(word, "new"))
        start_game(sitting);
    else if (text_is(word, "level"))
        set_level(sitting, rest);
    else if (text_is(word, "side"))
        change_side(sitting);
    else if (text_is(word, "board"))
        sitting->needs_showing = true;
    else if (text_is(word, "position"))
        show_position(sitting);
    else if (rules_is_over(sitting->rules, &sitting->now))
        show_result(sitting);
    else if (text_is(word, "moves"))
        console_show_moves(console, sitting->rules, &sitting->now);
    else if (text_is(word, "hint"))
        show_hint(sitting);
    else if (console_hear_move(console, sitting->rules, &sitting->now, answer, &move))
        play(sitting, move);
}

void sitting_play(Engine *engine, Console *console, const Terms *terms) {
    const Rules *rules = engine->settings.game->rules;
    Sitting sitting = {.engine = engine, .console = console, .rules = rules, .terms = *terms};
    fprintf(console->out, "%s, at level %d. You are %s.\n", rules->title, terms->level, rules->players[terms->side]);
    show_help(&sitting);
    start_game(&sitting);
    for (;;) {
        while (!rules_is_over(rules, &sitting.now) && !awaits_person(&sitting)) move_for_engine(&sitting);
        const bool is_over = rules_is_over(rules, &sitting.now);
        if (sitting.needs_showing)
            console_show_board(console, rules, &sitting.now, &sitting.before, sitting.terms.side);
        if (sitting.needs_showing && is_over) show_result(&sitting);
        sitting.needs_showing = false;
        Text answer;
        if (!console_ask(console, is_over ? "" : mover_name(&sitting), &answer)) return;
        obey(&sitting, answer);
    }
}
