#include "coach/sparring/move_log.h"

#include "base/memory.h"
#include "boards/chess/notation/fen.h"
#include "coach/chances.h"

const FileFormat SPARRING_FORMAT = {"enroque-sparring", 1, .description = "sparring journal"};

static const double FINDING_SLACK = 0.07;

bool move_log_put(MoveLog *moves, const LoggedMove *logged, Error *error) {
    if (logged->index > moves->count || logged->index >= MAX_LOGGED_MOVES)
        return FAIL(error, "move %d is out of place", logged->index + 1);
    LoggedMove *items = memory_grow(moves->items, &moves->capacity, (size_t)logged->index + 1, sizeof *items);
    if (!items) return FAIL(error, "out of memory");
    moves->items = items;
    moves->count = logged->index + 1;
    items[logged->index] = *logged;
    return true;
}

void logged_move_write(Buffer *record, const LoggedMove *logged) {
    const int numbers[] = {logged->index,    logged->score_before, logged->score_after,
                           logged->is_retry, logged->seconds,      logged->strength};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) binary_put(record, (uint16_t)numbers[i], 2);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        binary_put(record, (uint16_t)lround(logged->settings[setting]), 2);
    for (int i = 0; i < CONDITION_COUNT; i++) binary_put(record, (uint64_t)lround(logged->conditions[i]), 1);
    binary_put(record, logged->offer, 4);
    buffer_print(record, "%s", fen_format(&logged->position, FEN_X).text);
}

bool move_log_read_record(void *moves, Text record, Error *error) {
    BinaryReader reader = {.rest = record};
    LoggedMove logged = {.index = (int)binary_take(&reader, 2)};
    logged.score_before = binary_take_int16(&reader);
    logged.score_after = binary_take_int16(&reader);
    logged.is_retry = binary_take(&reader, 2);
    logged.seconds = (int)binary_take(&reader, 2);
    logged.strength = (int)binary_take(&reader, 2);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        logged.settings[setting] = binary_take_int16(&reader);
    for (int i = 0; i < CONDITION_COUNT; i++) logged.conditions[i] = (double)binary_take(&reader, 1);
    logged.offer = (Themes)binary_take(&reader, 4) & TACTICS;
    if (reader.overran) return FAIL(error, "a move's record is too short");
    return fen_parse(reader.rest, CASTLING_UNKNOWN, &logged.position, error) && move_log_put(moves, &logged, error);
}

bool offer_was_found(const LoggedMove *logged, const LoggedMove *next) {
    return chances_of(next->score_before) - chances_of(logged->score_after) < FINDING_SLACK;
}
