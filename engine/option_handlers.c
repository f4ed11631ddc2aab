#include "engine/option_handlers.h"

#include "search/algorithms.h"
#include "search/chess/syzygy/tablebases.h"
#include "search/openings/polyglot.h"

_Static_assert((int)TABLE_NO_EVALUATION == (int)SCORE_NONE,
               "the search must see that a loaded entry has no evaluation");

bool option_paths_equal(const char *stored, const char *path) {
    return stored && path ? strcmp(stored, path) == 0 : stored == path;
}

static bool store_path(char **stored, OptionValue value) {
    char *copy = value.text ? text_duplicate(text_of(value.text)) : NULL;
    if (value.text && !copy) return FAIL(value.error, "out of memory");
    free(*stored);
    *stored = copy;
    return true;
}

static bool load_tt(Engine *engine, const char *path, Error *error) {
    if (!searcher_load_tt(engine->searcher, &engine->tunables, path, error)) return false;
    engine->loaded_hash = HASH_LOADED;
    const bool is_foreign = searcher_has_foreign_scores(engine->searcher);
    warn_that(engine->notices, "loaded the table from %s%s", path,
              is_foreign ? "; it holds scores that came from another evaluation" : "");
    return true;
}

void restart_tt(Engine *engine) {
    const bool was_loaded = engine->loaded_hash != HASH_NOT_LOADED;
    engine_clear(engine);
    Error error;
    if (was_loaded && !load_tt(engine, engine->loaded_hash_path, &error))
        warn_that(engine->warnings, "the loaded table is cleared: %s", error.message);
}

bool on_hash(Engine *engine, OptionValue value) {
    if ((size_t)value.number > SIZE_MAX / MEBIBYTE)
        return FAIL(value.error, "%d MB is more than this build can address", value.number);
    if (!searcher_set_tt_size(engine->searcher, (size_t)value.number * MEBIBYTE, value.error))
        return FAIL_IN(value.error, "keeping the current table");
    const bool lost_loaded_hash = value.number != engine->settings.hash && engine->loaded_hash != HASH_NOT_LOADED;
    engine->settings.hash = value.number;
    if (lost_loaded_hash) restart_tt(engine);
    return true;
}

bool clear_hash(Engine *engine, OptionValue value) {
    (void)value;
    engine_clear(engine);
    return true;
}

bool on_threads(Engine *engine, OptionValue value) {
    return searcher_set_threads(engine->searcher, value.number, value.error);
}

bool on_ponder(Engine *engine, OptionValue value) {
    engine->settings.ponder = value.number;
    engine->settings.refuses_ponder = !value.number;
    return true;
}

bool on_elo(Engine *engine, OptionValue value) {
    engine->settings.elo = value.number;
    engine->settings.has_chosen_elo = true;
    return true;
}

// Folders that gave nothing are looked at again, since the user may have mended them.
bool on_syzygy_path(Engine *engine, OptionValue value) {
    if (option_paths_equal(engine->settings.syzygy_path, value.text) && engine->tablebase_pieces) return true;
    if (!store_path(&engine->settings.syzygy_path, value)) return false;
    const TablebaseSet set = tablebases_open(value.text, engine->warnings);
    engine->tablebase_pieces = set.pieces;
    if (set.pieces)
        warn_that(engine->notices, "found %d tablebase files, of up to %d pieces", set.file_count, set.pieces);
    return true;
}

bool on_book_file(Engine *engine, OptionValue value) {
    if (option_paths_equal(engine->settings.book_path, value.text)) return true;
    return (!value.text || book_check(value.text, value.error)) && store_path(&engine->settings.book_path, value);
}

bool on_evaluation(Engine *engine, OptionValue value) {
    if (!tunables_choose_evaluation(&engine->tunables, text_of(value.text ? value.text : ""), value.error))
        return false;
    engine->settings.has_chosen_evaluation = true;
    return true;
}

bool on_net_file(Engine *engine, OptionValue value) {
    if (!tunables_load_eval_file(&engine->tunables, value.text, value.error)) return false;
    if (value.text && engine_uses_chess_search(engine) && binary_file_has_name(value.text, &NNUE_FORMAT))
        warn_that(engine->notices, "using the net evaluation, with the file's net");
    else if (value.text)
        warn_that(engine->notices, "loaded %s", value.text);
    return true;
}

bool on_weights_file(Engine *engine, OptionValue value) {
    const bool used_net = engine->tunables.uses_net;
    bool has_weights = false;
    if (!tunables_load_weights(&engine->tunables, value.text, &has_weights, value.error)) return false;
    if (has_weights && board_game_is_chess(engine->settings.game))
        warn_that(engine->notices, "using the classical evaluation, with the file's weights");
    else if (value.text)
        warn_that(engine->notices, "loaded %s", value.text);
    if (!used_net && engine->tunables.uses_net && engine_uses_chess_search(engine))
        warn_that(engine->notices, "using the net evaluation again");
    return true;
}

bool on_hash_file(Engine *engine, OptionValue value) { return store_path(&engine->settings.hash_path, value); }

bool save_hash(Engine *engine, OptionValue value) {
    const char *path = engine->settings.hash_path;
    if (!path) return FAIL(value.error, "set HashFile first");
    if (!searcher_save_tt(engine->searcher, &engine->tunables, path, value.error)) return false;
    warn_that(engine->notices, "saved the table to %s", path);
    return true;
}

bool load_hash(Engine *engine, OptionValue value) {
    const char *path = engine->settings.hash_path;
    if (!path) return FAIL(value.error, "set HashFile first");
    char *copy = text_duplicate(text_of(path));
    if (!copy) return FAIL(value.error, "out of memory");
    const bool loaded = load_tt(engine, copy, value.error);
    free(loaded ? engine->loaded_hash_path : copy);
    if (loaded) engine->loaded_hash_path = copy;
    return loaded;
}

bool on_game(Engine *engine, OptionValue value) {
    const BoardGame *game = board_game_named(text_of(value.text ? value.text : ""), value.error);
    if (game) engine->settings.game = game;
    return game != NULL;
}

bool on_search(Engine *engine, OptionValue value) {
    return search_algorithm_named(text_of(value.text ? value.text : ""), &engine->settings.algorithm, value.error);
}
