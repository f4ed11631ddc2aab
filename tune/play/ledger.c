#include "tune/play/ledger.h"

#include "base/memory.h"
#include "tune/play/playout.h"

void ledger_free(Ledger *ledger) { free(ledger->lengths); }

bool ledger_enter(Ledger *ledger, uint32_t number, int length, Error *error) {
    uint16_t *lengths = memory_grow(ledger->lengths, &ledger->capacity, (size_t)number + 1, sizeof *lengths);
    if (!lengths) return FAIL(error, "out of memory");
    ledger->lengths = lengths;
    while (ledger->known <= number) lengths[ledger->known++] = 0;
    if (lengths[number]) {
        ledger_enter_foreign(ledger, length);
        return true;
    }
    lengths[number] = (uint16_t)length;
    ledger->positions += (uint64_t)length;
    ledger->games++;
    return true;
}

void ledger_enter_foreign(Ledger *ledger, int length) {
    ledger->foreign_positions += (uint64_t)length;
    ledger->positions += (uint64_t)length;
    ledger->games++;
}

bool ledger_claim(Ledger *ledger, uint32_t *number) {
    while (ledger->next < ledger->known && ledger->lengths[ledger->next]) ledger->next++;
    if (ledger->next == UINT32_MAX || ledger_need(ledger, ledger->next, 0) == GAME_NOT_NEEDED) return false;
    *number = ledger->next++;
    return true;
}

Need ledger_need(const Ledger *ledger, uint32_t number, int in_play) {
    if (ledger->positions + (uint64_t)in_play * MAX_GAME_PLIES < ledger->wanted) return GAME_NEEDED;

    uint64_t before = ledger->foreign_positions, missing = 0;
    for (size_t earlier = 0; earlier < number; earlier++) {
        const uint16_t length = earlier < ledger->known ? ledger->lengths[earlier] : 0;
        before += length;
        missing += length == 0;
    }
    if (before >= ledger->wanted) return GAME_NOT_NEEDED;
    return before + missing * MAX_GAME_PLIES < ledger->wanted ? GAME_NEEDED : GAME_UNDECIDED;
}
