// The NNUE's file (docs/formats.md).
#pragma once

#include "base/files/binary.h"
#include "eval/nnue/network.h"

extern const FileFormat NNUE_FORMAT;

// Free it with `memory_free`. A NULL path loads the built-in net.
Network *nnue_load(const char *path, Error *error);

bool nnue_save(const Network *net, const char *path, Error *error);
void nnue_write(Buffer *contents, const Network *net); // Into an empty buffer.

// The same for equal nets, on every system and in every release.
uint64_t nnue_fingerprint(const Network *net);

// Checkpoints know the built-in net by this, whichever net that is, so that they outlive an upgrade.
static const uint64_t BUILT_IN_NET_FINGERPRINT = 0x76489eb51c4ef90d;

// The bytes of default.net.
Text nnue_default_bytes(void);
