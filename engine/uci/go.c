#include "engine/uci/go.h"

#include "search/search_result.h"

static const struct {
    const char *name;
    GoField field;
} FIELDS[] = {
    {"wtime", GO_CLOCKS},          {"btime", GO_CLOCKS + 1},
    {"winc", GO_INCREMENTS},       {"binc", GO_INCREMENTS + 1},
    {"p1time", GO_CLOCKS},         {"p2time", GO_CLOCKS + 1},
    {"p3time", GO_CLOCKS + 2},     {"p4time", GO_CLOCKS + 3},
    {"p1inc", GO_INCREMENTS},      {"p2inc", GO_INCREMENTS + 1},
    {"p3inc", GO_INCREMENTS + 2},  {"p4inc", GO_INCREMENTS + 3},
    {"movestogo", GO_MOVES_TO_GO}, {"depth", GO_DEPTH},
    {"nodes", GO_NODES},           {"mate", GO_MATE},
    {"movetime", GO_MOVE_TIME},    {"perft", GO_PERFT},
};

// Some thirty years, which leaves room for arithmetic.
static const Milliseconds MAX_TIME = 1000000000000;

// GO_NUMBER_COUNT if the word names none.
static GoField field_named(Text word) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        if (text_is(word, FIELDS[i].name)) return FIELDS[i].field;
    return GO_NUMBER_COUNT;
}

static bool is_keyword(Text word) {
    return field_named(word) < GO_NUMBER_COUNT || text_is(word, "infinite") || text_is(word, "ponder") ||
           text_is(word, "searchmoves");
}

// Takes the words up to the next keyword.
static Text take_values(Text *rest) {
    const Text all = *rest;
    for (Text ahead = *rest, word; (word = text_next_word(&ahead)).length && !is_keyword(word);) *rest = ahead;
    return text_first(all, all.length - rest->length);
}

static bool read_number(Text word, int64_t *value) {
    double real = 0;
    if (text_to_integer(word, value)) return true;
    if (!text_to_real(word, &real)) return false;
    *value = real < 0 ? 0 : real > (double)MAX_TIME ? MAX_TIME : (int64_t)real;
    return true;
}

// Takes the words up to the first number. One that starts like a number is not passed over.
static bool take_number(Text *values, int64_t *value, Skipped *skipped) {
    Text rest = *values, word;
    while ((word = text_next_word(&rest)).length && !read_number(word, value))
        if (char_is_digit(word.start[0])) return false;
    if (!word.length) return false;
    skipped_add(skipped, text_first(*values, (size_t)(word.start - values->start)));
    *values = rest;
    return true;
}

static bool read_keyword(Go *go, Text keyword, Text values, Error *error) {
    if (text_is(keyword, "searchmoves")) {
        go->search_moves = values;
        return true;
    }
    go->infinite |= text_is(keyword, "infinite");
    go->ponder |= text_is(keyword, "ponder");
    const GoField field = field_named(keyword);
    if (field != GO_NUMBER_COUNT) {
        go->numbers[field] = (GoNumber){.given = true};
        if (!take_number(&values, &go->numbers[field].value, &go->skipped))
            return FAIL(error, "%.*s needs a number, not \"%.*s\"", TEXT_WHOLE(keyword),
                        TEXT_QUOTED(text_trim(values)));
    }
    skipped_add(&go->skipped, values);
    return true;
}

bool go_parse(Text arguments, Go *go, Error *error) {
    *go = (Go){.search_moves = text_of("")};
    skipped_add(&go->skipped, take_values(&arguments));
    bool parsed = true;
    for (Text keyword; (keyword = text_next_word(&arguments)).length;)
        parsed &= read_keyword(go, keyword, take_values(&arguments), error);
    return parsed;
}

static int64_t bounded(GoNumber number, int64_t min, int64_t max) {
    return number.given ? clamp_int64(number.value, min, max) : 0;
}

// Given only opponents' clocks, the shortest is the safest guess at ours. A runner for two players charges a third's
// time to one of them.
static GoNumber shortest_clock(const GoNumber clocks[MAX_PLAYERS]) {
    GoNumber shortest = {0};
    for (const GoNumber *clock = clocks; clock < clocks + MAX_PLAYERS; clock++)
        if (clock->given && (!shortest.given || clock->value < shortest.value)) shortest = *clock;
    return shortest;
}

Limits go_limits(const Go *go, int side_to_move) {
    const GoNumber *numbers = go->numbers, *clocks = &numbers[GO_CLOCKS];
    Limits limits = {
        .depth = (int)bounded(numbers[GO_DEPTH], 1, MAX_DEPTH),
        .mate = (int)bounded(numbers[GO_MATE], 1, MAX_MATE_MOVES),
        .nodes = (uint64_t)bounded(numbers[GO_NODES], 1, INT64_MAX),
    };
    if (go->infinite) return limits;

    const GoNumber clock = clocks[side_to_move].given ? clocks[side_to_move] : shortest_clock(clocks);
    limits.has_clock = clock.given;
    limits.clock = bounded(clock, 0, MAX_TIME);
    limits.rival_clock = bounded(clocks[!side_to_move], 1, MAX_TIME);
    limits.increment = bounded(numbers[GO_INCREMENTS + side_to_move], 0, MAX_TIME);
    limits.moves_to_go = (int)bounded(numbers[GO_MOVES_TO_GO], 0, INT16_MAX);
    limits.has_move_time = numbers[GO_MOVE_TIME].given;
    limits.move_time = bounded(numbers[GO_MOVE_TIME], 0, MAX_TIME);
    return limits;
}
