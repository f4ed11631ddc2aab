#include "boards/rules.h"

#include "base/numbers.h"

bool rules_parse(const Rules *rules, Text text, State *state, Error *error) {
    text = text_next_field(&text, ';');
    if (text_is(text, "startpos")) text = text_of(rules->start);
    if (!rules->read(&text, state, error)) return false;
    text = text_trim(text);
    return !text.length || FAIL(error, "unexpected \"%.*s\" after the position", TEXT_QUOTED(text));
}

State rules_start(const Rules *rules) {
    State state;
    Error impossible;
    rules_parse(rules, text_of(rules->start), &state, &impossible);
    return state;
}

bool rules_is_over(const Rules *rules, const State *state) {
    MoveList moves;
    rules->list_moves(state, &moves);
    return moves.count == 0;
}

unsigned rules_winners(const Rules *rules, const State *state) {
    int most = 0;
    for (int player = 0; player < rules->player_count; player++) most = max_int(most, rules->points(state, player));
    unsigned winners = 0;
    for (int player = 0; player < rules->player_count; player++)
        if (rules->points(state, player) == most) winners |= 1U << player;
    return winners;
}

Move rules_random_move(const Rules *rules, const State *state, Random *random) {
    MoveList moves;
    rules->list_moves(state, &moves);
    return moves.count ? moves.moves[random_below(random, moves.count)] : NO_MOVE;
}

MoveName rules_format_human_move(const Rules *rules, const State *state, Move move) {
    return rules->format_human_move ? rules->format_human_move(state, move) : rules->format_move(move);
}

bool rules_parse_human_move(const Rules *rules, const State *state, Text text, Move *move, Error *error) {
    return (rules->parse_human_move ? rules->parse_human_move : rules->read_move)(state, text, move, error);
}
