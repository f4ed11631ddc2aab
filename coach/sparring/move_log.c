#include "coach/sparring/move_log.h"

#include <inttypes.h>

#include "base/memory.h"
#include "boards/chess/movegen.h"
#include "boards/chess/notation/fen.h"
#include "coach/chances.h"

const FileFormat SPARRING_FORMAT = {"enroque-sparring", 2, .description = "sparring journal"};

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
    buffer_print(record, "%s; %s; %d %" PRId32, fen_format(&move->position, FEN_X).text,
                 fen_format(&move->before, FEN_X).text, move->elo, move->day);
}

static bool read_text(Text text, LoggedMove *move, Error *error) {
    if (!fen_parse(text_next_field(&text, ';'), CASTLING_UNKNOWN, &move->position, error)) return false;
    if (!text.length) return true;
    if (!fen_parse(text_next_field(&text, ';'), CASTLING_UNKNOWN, &move->before, error)) return false;
    int64_t elo = 0, day = 0;
    if (!text_to_integer(text_next_word(&text), &elo) || !text_to_integer(text_trim(text), &day))
        return FAIL(error, "a move's record lacks its strength or its day");
    move->elo = (int)clamp_int64(elo, 0, INT16_MAX);
    move->day = (Day)clamp_int64(day, 0, INT32_MAX);
    return true;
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
    return read_text(reader.rest, &move, error) && move_log_put(move_log, &move, error);
}

bool offer_was_found(const LoggedMove *move, const LoggedMove *next) {
    return chances_of(next->score_before) - chances_of(move->score_after) < FINDING_SLACK;
}

Move move_between(const Position *from, const Position *to) {
    MoveList moves;
    movegen_legal(&from->board, &moves);
    for (int i = 0; i < moves.count; i++)
        if (position_after(from, moves.moves[i]).key == to->key) return moves.moves[i];
    return NO_MOVE;
}

PlayedStrength move_log_strength(const MoveLog *move_log) {
    PlayedStrength strength = {0};
    int sum = 0;
    for (int i = 0; i < move_log->count; i++) {
        const int elo = move_log->items[i].elo;
        sum += elo;
        strength =
            (PlayedStrength){sum / (i + 1), i ? min_int(strength.least, elo) : elo, max_int(strength.greatest, elo)};
    }
    return strength;
}
