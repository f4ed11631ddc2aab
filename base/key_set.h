// A set of well-mixed 64-bit keys, such as hashes. A zeroed set is empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots;
    size_t count, capacity;
    bool failed; // Memory ran out, and a key was lost.
} KeySet;

// Returns whether the key is new.
bool key_set_add(KeySet *set, uint64_t key);
bool key_set_contains(const KeySet *set, uint64_t key);
void key_set_free(KeySet *set);
