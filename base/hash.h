// The project's one hash function: XXH3, inlined so that no library is linked.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);
