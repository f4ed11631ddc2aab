#include "tune/datagen/game_index.h"

#include "base/memory.h"
#include "tune/match/game_loop.h"

void game_index_free(GameIndex *index) { free(index->lengths); }

bool game_index_enter(GameIndex *index, uint32_t number, int length, Error *error) {
    uint16_t *lengths = memory_grow(index->lengths, &index->capacity, (size_t)number + 1, sizeof *lengths);
    if (!lengths) return FAIL(error, "out of memory");
    index->lengths = lengths;
    while (index->known <= number) lengths[index->known++] = 0;
    if (lengths[number])
        index->foreign_positions += (uint64_t)length;
    else
        lengths[number] = (uint16_t)length;
    index->positions += (uint64_t)length;
    index->games++;
    return true;
}

void game_index_enter_foreign(GameIndex *index, int length) {
    index->foreign_positions += (uint64_t)length;
    index->positions += (uint64_t)length;
    index->games++;
}

bool game_index_claim(GameIndex *index, uint32_t *number) {
    while (index->next < index->known && index->lengths[index->next]) index->next++;
    if (index->next == UINT32_MAX || game_index_need(index, index->next, 0) == GAME_NOT_NEEDED) return false;
    *number = index->next++;
    return true;
}

Need game_index_need(const GameIndex *index, uint32_t number, int in_play) {
    if (index->positions + (uint64_t)in_play * MAX_GAME_PLIES < index->wanted) return GAME_NEEDED;

    uint64_t before = index->foreign_positions, missing = 0;
    for (size_t earlier = 0; earlier < number; earlier++) {
        const uint16_t length = earlier < index->known ? index->lengths[earlier] : 0;
        before += length;
        missing += length == 0;
    }
    if (before >= index->wanted) return GAME_NOT_NEEDED;
    return before + missing * MAX_GAME_PLIES < index->wanted ? GAME_NEEDED : GAME_UNDECIDED;
}
