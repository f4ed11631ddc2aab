#include "engine/uci/setup.h"

enum { FEN_FIELDS = 6 };

static bool is_start_keyword(Text word) { return text_is(word, "startpos") || text_is(word, "fen"); }

static int count_words(Text text) {
    int count = 0;
    while (text_next_word(&text).length) count++;
    return count;
}

// Castling rights, a square, a number or a dash, well or badly written.
static bool resembles_field(Text word) {
    return char_is_one_of(word.start[0], "KQ-0123456789") || text_starts_with(word, "kq") ||
           (word.length > 1 && char_is_digit(word.start[1]));
}

// A legal move in either notation, or a word that starts with a square.
static bool resembles_move(const Rules *rules, const State *state, Text word) {
    Move move = NO_MOVE;
    Error ignored;
    return (word.length > 1 && char_is_one_of(word.start[0], "abcdefgh") && char_is_digit(word.start[1])) ||
           rules->read_move(state, word, &move, &ignored) ||
           rules_parse_human_move(rules, state, word, &move, &ignored);
}

// Skipping a mistyped field, or a move that lacks its keyword, would set up another position than the one meant.
static bool skip_tail(const Rules *rules, const State *state, Text tail, bool may_go_on, Skipped *skipped,
                      Error *error) {
    for (Text word; (word = text_next_word(&tail)).length; skipped_add(skipped, word)) {
        if (may_go_on && resembles_field(word))
            return FAIL(error, "bad %s: unexpected \"%.*s\"", rules == &CHESS_RULES ? "FEN" : "position",
                        TEXT_QUOTED(word));
        if (resembles_move(rules, state, word) || is_start_keyword(word))
            return FAIL(error, "expected \"moves\" after the position, not \"%.*s\"", TEXT_QUOTED(word));
    }
    return true;
}

static bool read_fen(const Settings *settings, Text text, State *state, Skipped *skipped, Error *error) {
    const CastlingNotation notation = settings->chess960 ? CASTLING_CHESS960 : CASTLING_STANDARD;
    Text tail = text;
    if (!engine_read_state(settings->game, &tail, notation, state, error)) return false;
    // A line of an EPD or .obf file goes on with operations.
    if (text_contains(tail, ';')) return true;
    const bool is_whole = count_words(text_first(text, text.length - tail.length)) == FEN_FIELDS;
    return skip_tail(settings->game->rules, state, tail, !is_whole, skipped, error);
}

static bool read_start(const Settings *settings, Text text, State *state, Skipped *skipped, Error *error) {
    Text rest = text, kind;
    while ((kind = text_next_word(&rest)).length && !is_start_keyword(kind)) skipped_add(skipped, kind);
    if (!kind.length)
        return FAIL(error, "expected startpos or fen after position, not \"%.*s\"", TEXT_QUOTED(text_trim(text)));
    if (text_is(kind, "fen")) {
        Text ahead = rest;
        if (!text_is(text_next_word(&ahead), "startpos")) return read_fen(settings, rest, state, skipped, error);
        rest = ahead;
    }
    *state = rules_start(settings->game->rules);
    return skip_tail(settings->game->rules, state, rest, false, skipped, error);
}

bool setup_parse(const Settings *settings, Text arguments, State *state, Skipped *skipped, Error *error) {
    const Rules *rules = settings->game->rules;
    Text start, moves;
    text_split_at_word(arguments, "moves", &start, &moves);
    if (!read_start(settings, start, state, skipped, error)) return false;

    int ply = 1;
    for (Text word; (word = text_next_word(&moves)).length; ply++) {
        Move move = NO_MOVE;
        if (!rules->read_move(state, word, &move, error)) return FAIL_IN(error, "ply %d", ply);
        rules->play(state, state, move);
    }
    return true;
}
