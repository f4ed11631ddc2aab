// What happens when an option is set, for those that do more than hold a value.
#pragma once

#include "engine/engine.h"

// A checked value on its way into the engine.
typedef struct {
    int number;
    const char *text; // NULL for the empty string.
    Error *error;
} Change;

// A failure changes nothing.
typedef bool ChangeAction(Engine *engine, Change change);

ChangeAction change_hash, clear_hash, change_threads, change_ponder, change_elo, change_syzygy_path, change_book_file,
    change_evaluation, change_net_file, change_weights_file, change_hash_file, save_hash, load_hash,
    change_coach_profile, change_game, change_search, change_log_file;

// Clears the table for a new size or evaluation. GUIs send options in their own order, so one that was loaded from a
// file is loaded again.
void restart_table(Engine *engine);
