#include "coach/sparring/move_log.h"

#include "base/memory.h"
#include "boards/chess/notation/fen.h"
#include "coach/chances.h"

const FileFormat SPARRING_FORMAT = {"enroque-sparring", 1, .description = "sparring journal"};

static const double FINDING_SLACK = 0.07;

bool move_log_put(MoveLog *move_log, const LoggedMove *move, Error *error) {
    if (move->index > move_log->count || move->index >= MAX_LOGGED_MOVES)
        return FAIL(error, "move %d is out of place", move->index + 1);
    LoggedMove *items = memory_grow(move_log->items, &move_log->capacity, (size_t)move->index + 1, sizeof *items);
    if (!items) return FAIL(error, "out of memory");
    move_log->items = items;
    move_log->count = move->index + 1;
    items[move->index] = *move;
    return true;
}

void logged_move_write(Buffer *record, const LoggedMove *move) {
    const int numbers[] = {move->index,    move->score_before, move->score_after,
                           move->is_retry, move->seconds,      move->strength};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) binary_put(record, (uint16_t)numbers[i], 2);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        binary_put(record, (uint16_t)lround(move->settings[setting]), 2);
    for (int i = 0; i < CONDITION_COUNT; i++) binary_put(record, (uint64_t)lround(move->conditions[i]), 1);
    binary_put(record, move->offer, 4);
    buffer_print(record, "%s", fen_format(&move->position, FEN_X).text);
}

bool move_log_read_record(void *move_log, Text record, Error *error) {
    BinaryReader reader = {.rest = record};
    LoggedMove move = {.index = (int)binary_take(&reader, 2)};
    move.score_before = binary_take_int16(&reader);
    move.score_after = binary_take_int16(&reader);
    move.is_retry = binary_take(&reader, 2);
    move.seconds = (int)binary_take(&reader, 2);
    move.strength = (int)binary_take(&reader, 2);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        move.settings[setting] = binary_take_int16(&reader);
    for (int i = 0; i < CONDITION_COUNT; i++) move.conditions[i] = (double)binary_take(&reader, 1);
    move.offer = (Themes)binary_take(&reader, 4) & TACTICS;
    if (reader.overran) return FAIL(error, "a move's record is too short");
    return fen_parse(reader.rest, CASTLING_UNKNOWN, &move.position, error) && move_log_put(move_log, &move, error);
}

bool offer_was_found(const LoggedMove *move, const LoggedMove *next) {
    return chances_of(next->score_before) - chances_of(move->score_after) < FINDING_SLACK;
}
