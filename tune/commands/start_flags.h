// The flags that choose where self-play's games start.
#pragma once

#include "tune/commands/commands.h"
#include "tune/datagen/starts.h"

#define FLAGS_OF_STARTS(default_mix)                                                                                   \
    FLAGS_FOR("Where the games start"),                                                                                \
        FLAG_INPUT("openings", "FILE", "an opening book in EPD or PGN; give the flag again for each further book"),    \
        FLAG_NUMBER("book-share", 0, 1, "the share of games that start from --openings (default 0.6)"),                \
        FLAG_ONE_OF("starts", START_MIX_NAMES, "how the other games start (default: " default_mix ")")

// `usual` is the mix where no flag says otherwise. Free the starts' book whether or not this succeeds.
bool start_flags_read(Job *job, StartMix usual, Starts *starts);
