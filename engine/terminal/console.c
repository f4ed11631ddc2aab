#include "engine/terminal/console.h"

#include <stdlib.h>
#include <unistd.h>

#include "engine/board_view.h"

enum { MAX_ANSWER_LENGTH = 4096, SHORT_LIST = 12 };

void console_open(Console *console, Streams streams) {
    const char *refusal = getenv("NO_COLOR");
    *console = (Console){.out = streams.out, .in_colour = isatty(fileno(streams.out)) && !(refusal && refusal[0])};
    lines_open_dialogue(&console->lines, streams.in, MAX_ANSWER_LENGTH);
}

void console_close(Console *console) { lines_close(&console->lines); }

bool console_ask(Console *console, const char *prompt, Text *answer) {
    for (;;) {
        fprintf(console->out, "%s> ", prompt);
        fflush(console->out);
        Error error;
        const LineStatus status = lines_next(&console->lines, answer, &error);
        if (status == LINE_READ && (*answer = text_trim(*answer)).length)
            return !text_is(*answer, "quit") && !text_is(*answer, "exit");
        if (status == LINE_TOO_LONG) fprintf(console->out, "That line is too long.\n");
        if (status == LINE_END || status == LINE_FAILED) break;
    }
    fprintf(console->out, "\n");
    return false;
}

void console_show_board(const Console *console, const Rules *rules, const State *state, const State *before,
                        int viewer) {
    Buffer out = {0};
    buffer_print(&out, "\n");
    board_view_show(&out, rules, state, (ViewOptions){viewer, console->in_colour, before});
    buffer_send(&out, console->out);
}

static void show_list(const Console *console, const Rules *rules, const State *state, const MoveList *moves) {
    for (int i = 0; i < moves->count; i++)
        fprintf(console->out, "%s%s", i ? ", " : "", rules_format_human_move(rules, state, moves->moves[i]).text);
}

void console_show_moves(const Console *console, const Rules *rules, const State *state) {
    MoveList moves;
    rules->list_moves(state, &moves);
    fprintf(console->out, "You can play ");
    show_list(console, rules, state, &moves);
    fprintf(console->out, ".\n");
}

// Whether one character changed, added or dropped makes the one the other.
static bool is_typo_of(Text typed, Text name) {
    while (name.length && char_is_one_of(name.start[name.length - 1], "+#")) name.length--;
    while (typed.length && name.length && char_lower(typed.start[0]) == char_lower(name.start[0])) {
        typed = text_after(typed, 1);
        name = text_after(name, 1);
    }
    while (typed.length && name.length &&
           char_lower(typed.start[typed.length - 1]) == char_lower(name.start[name.length - 1])) {
        typed.length--;
        name.length--;
    }
    return typed.length <= 1 && name.length <= 1;
}

bool console_parse_move(const Console *console, const Rules *rules, const State *state, Text text, Move *move) {
    Error error;
    if (rules_parse_human_move(rules, state, text, move, &error)) return true;
    fprintf(console->out, "Not played: %s.\n", error.message);
    MoveList legal, similar = {0};
    rules->list_moves(state, &legal);
    for (int i = 0; i < legal.count; i++) {
        const MoveName name = rules_format_human_move(rules, state, legal.moves[i]);
        if (is_typo_of(text, text_of(name.text))) similar.moves[similar.count++] = legal.moves[i];
    }
    if (legal.count <= SHORT_LIST) {
        console_show_moves(console, rules, state);
    } else if (similar.count) {
        fprintf(console->out, "Did you mean ");
        show_list(console, rules, state, &similar);
        fprintf(console->out, "?\n");
    } else {
        fprintf(console->out, "Type \"moves\" to see your moves, or \"help\".\n");
    }
    return false;
}
