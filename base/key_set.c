#include "base/key_set.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

// The key's slot, or the empty one where it would go. The capacity is a power of two.
static uint64_t *find_slot(uint64_t slots[], size_t capacity, uint64_t key) {
    size_t index = key & (capacity - 1);
    while (slots[index] && slots[index] != key) index = (index + 1) & (capacity - 1);
    return &slots[index];
}

static bool grow(KeySet *set) {
    const size_t capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY;
    uint64_t *slots = calloc(capacity, sizeof *slots);
    if (!slots) return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i]) *find_slot(slots, capacity, set->slots[i]) = set->slots[i];
    free(set->slots);
    set->slots = slots;
    set->capacity = capacity;
    return true;
}

bool key_set_add(KeySet *set, uint64_t key) {
    if (4 * set->count >= 3 * set->capacity && !grow(set)) {
        set->failed = true;
        return true;
    }
    key += key == 0; // Zero marks an empty slot.
    uint64_t *slot = find_slot(set->slots, set->capacity, key);
    if (*slot) return false;
    *slot = key;
    set->count++;
    return true;
}

bool key_set_contains(const KeySet *set, uint64_t key) {
    return set->capacity && *find_slot(set->slots, set->capacity, key + (key == 0));
}

void key_set_free(KeySet *set) { free(set->slots); }
