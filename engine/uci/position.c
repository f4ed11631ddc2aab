#include "engine/uci/position.h"

#include "engine/display.h"
#include "engine/uci/setup.h"

void uci_session_read_position(UciSession *session, Text text) {
    Skipped skipped = {0};
    session->has_position =
        setup_parse(&session->engine->settings, text, &session->state, &skipped, &session->position_error);
    if (session->has_position) skipped_report(&skipped, session->engine->notices);
    uci_session_require_position(session);
}

bool uci_session_require_position(const UciSession *session) {
    if (!session->has_position) uci_session_report_error(session, &session->position_error);
    return session->has_position;
}

void uci_session_set_position(UciSession *session, const Task *task) {
    uci_session_read_position(session, task->arguments);
}

void uci_session_lose_position(UciSession *session, const Task *task) {
    error_set(&session->position_error, "%.*s", TEXT_WHOLE(task->arguments));
    session->has_position = false;
    uci_session_require_position(session);
}

void uci_session_show_position(UciSession *session, const Task *task) {
    (void)task;
    if (!uci_session_require_position(session)) return;
    Buffer out = {0};
    display_state(&out, &session->engine->settings, &session->state);
    uci_session_send(session, &out);
}

void uci_session_show_evaluation(UciSession *session, const Task *task) {
    (void)task;
    if (!uci_session_require_position(session)) return;
    const Engine *engine = session->engine;
    Buffer out = {0};
    Tunables in_use = engine->tunables;
    in_use.uses_net &= engine_uses_chess_search(engine);
    if (board_game_is_chess(engine->settings.game))
        display_evaluation(&out, &in_use, &chess_of(&session->state)->position);
    else
        display_values(&out, engine, &session->state);
    uci_session_send(session, &out);
}

static void write_result(Buffer *out, const Rules *rules, const State *state) {
    const unsigned winners = rules_is_over(rules, state) ? rules_winners(rules, state) : 0;
    if (winners && !bits_several(winners))
        buffer_print(out, "p%dwin", bits_lowest(winners) + 1);
    else
        buffer_print(out, "%s", winners ? "draw" : "none");
}

static bool write_answer(Buffer *out, const Rules *rules, const State *state, Text question) {
    static const char *const TURNS[] = {"p1turn", "p2turn", "p3turn", "p4turn", NULL};
    static const char *const TRUTHS[] = {"false", "true"};
    if (text_index(question, TURNS) >= 0)
        buffer_print(out, "%s", TRUTHS[text_index(question, TURNS) == rules->turn(state)]);
    else if (text_is(question, "turn"))
        buffer_print(out, "%d", rules->turn(state) + 1);
    else if (text_is(question, "gameover"))
        buffer_print(out, "%s", TRUTHS[rules_is_over(rules, state)]);
    else if (text_is(question, "roll"))
        buffer_print(out, "%s", TRUTHS[rules_await_roll(rules, state)]);
    else if (text_is(question, "result"))
        write_result(out, rules, state);
    else
        return false;
    return true;
}

static bool answer_first_question(Buffer *out, const Rules *rules, const State *state, Text words) {
    for (Text word; (word = text_next_word(&words)).length;)
        if (write_answer(out, rules, state, word)) return true;
    return false;
}

// A runner waits for the response, so there is one whatever is wrong.
void uci_session_answer_query(UciSession *session, const Task *task) {
    const Text question = text_trim(task->arguments);
    Buffer out = {0};
    buffer_print(&out, "response ");
    if (!uci_session_require_position(session)) {
        buffer_print(&out, "none");
    } else if (!answer_first_question(&out, session->engine->settings.game->rules, &session->state, question)) {
        warn_that(session->engine->warnings, "query takes p1turn, turn, roll, gameover or result, not \"%.*s\"",
                  TEXT_QUOTED(question));
        buffer_print(&out, "none");
    }
    buffer_print(&out, "\n");
    uci_session_send(session, &out);
}
