// What happens when an option is set, for those that do more than store a value.
#pragma once

#include "engine/engine.h"

// A checked value on its way into the engine.
typedef struct {
    int number;
    const char *text; // NULL for the empty string.
    Error *error;
} OptionValue;

// A failure changes nothing.
typedef bool OptionHandler(Engine *engine, OptionValue value);

OptionHandler on_hash, clear_hash, on_threads, on_ponder, on_elo, on_syzygy_path, on_book_file, on_evaluation,
    on_net_file, on_weights_file, on_hash_file, save_hash, load_hash, on_game, on_search;

// Either path may be NULL, for none.
bool option_paths_equal(const char *stored, const char *path);

// Clears the transposition table after a change of size or evaluation. GUIs send options in their own order, so a
// table that came from a file is loaded again.
void restart_tt(Engine *engine);
