// The project's one hash function: XXH3, inlined so that no library is linked.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);

// The hash of all that went into `hash`, followed by these bytes.
uint64_t hash_chain(uint64_t hash, const void *bytes, size_t size);
