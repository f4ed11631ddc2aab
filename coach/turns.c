#include "coach/turns.h"

#include "base/memory.h"
#include "boards/chess/fen.h"
#include "coach/chances.h"

const BinaryFormat SPARRING_FORMAT = {"enroque-sparring", 1, "sparring journal"};

static const double FINDING_SLACK = 0.07;

bool turns_put(Turns *turns, const SparringTurn *turn, Error *error) {
    if (turn->index > turns->count || turn->index >= MAX_TURNS)
        return FAIL(error, "move %d is out of place", turn->index + 1);
    SparringTurn *items = memory_grow(turns->items, &turns->capacity, (size_t)turn->index + 1, sizeof *items);
    if (!items) return FAIL(error, "out of memory");
    turns->items = items;
    turns->count = turn->index + 1;
    items[turn->index] = *turn;
    return true;
}

void turn_write(Buffer *record, const SparringTurn *turn) {
    const int numbers[] = {turn->index,    turn->score_before, turn->score_after,
                           turn->is_retry, turn->seconds,      turn->strength};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) binary_put(record, (uint16_t)numbers[i], 2);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        binary_put(record, (uint16_t)lround(turn->settings[setting]), 2);
    for (int i = 0; i < CONDITION_COUNT; i++) binary_put(record, (uint64_t)lround(turn->conditions[i]), 1);
    binary_put(record, turn->offer, 4);
    buffer_print(record, "%s", fen_format(&turn->position, FEN_X).text);
}

bool turns_read_record(void *turns, Text record, Error *error) {
    BinaryReader reader = {.rest = record};
    SparringTurn turn = {.index = (int)binary_take(&reader, 2)};
    turn.score_before = binary_take_int16(&reader);
    turn.score_after = binary_take_int16(&reader);
    turn.is_retry = binary_take(&reader, 2);
    turn.seconds = (int)binary_take(&reader, 2);
    turn.strength = (int)binary_take(&reader, 2);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        turn.settings[setting] = binary_take_int16(&reader);
    for (int i = 0; i < CONDITION_COUNT; i++) turn.conditions[i] = (double)binary_take(&reader, 1);
    turn.offer = (Themes)binary_take(&reader, 4) & TACTICS;
    if (reader.overran) return FAIL(error, "a move's record is too short");
    return fen_parse(reader.rest, VARIANT_UNKNOWN, &turn.position, error) && turns_put(turns, &turn, error);
}

bool turn_offer_was_found(const SparringTurn *turn, const SparringTurn *next) {
    return chances_of(next->score_before) - chances_of(turn->score_after) < FINDING_SLACK;
}
