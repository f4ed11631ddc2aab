#include "engine/option_handlers.h"

#include "search/algorithms.h"
#include "search/chess/book.h"
#include "search/chess/tablebases.h"
#include "tt/tt_file.h"

_Static_assert((int)TABLE_NO_EVALUATION == (int)SCORE_NONE,
               "the search must see that a loaded entry has no evaluation");

static bool is_same_path(const char *held, const char *path) {
    return held && path ? strcmp(held, path) == 0 : held == path;
}

static bool hold_path(char **held, OptionValue setting) {
    char *copy = setting.text ? text_duplicate(text_of(setting.text)) : NULL;
    if (setting.text && !copy) return FAIL(setting.error, "out of memory");
    free(*held);
    *held = copy;
    return true;
}

static bool load_table(Engine *engine, const char *path, Error *error) {
    if (!searcher_load_tt(engine->searcher, &engine->tunables, path, error)) return false;
    engine->loaded_hash = HASH_LOADED;
    const bool is_foreign = table_file_is_foreign(path, tunables_fingerprint(&engine->tunables));
    warn_that(engine->notices, "loaded the table from %s%s", path,
              is_foreign ? "; it holds scores that came from another evaluation" : "");
    return true;
}

void restart_table(Engine *engine) {
    const bool was_loaded = engine->loaded_hash != HASH_NOT_LOADED;
    engine_clear(engine);
    Error error;
    if (was_loaded && !load_table(engine, engine->loaded_table_path, &error))
        warn_that(engine->warnings, "the loaded table is cleared: %s", error.message);
}

bool on_hash(Engine *engine, OptionValue setting) {
    if (!searcher_set_tt_size(engine->searcher, (size_t)setting.number * MEBIBYTE, setting.error))
        return FAIL_IN(setting.error, "keeping the current table");
    const bool lost_table = setting.number != engine->settings.hash && engine->loaded_hash != HASH_NOT_LOADED;
    engine->settings.hash = setting.number;
    if (lost_table) restart_table(engine);
    return true;
}

bool clear_hash(Engine *engine, OptionValue setting) {
    (void)setting;
    engine_clear(engine);
    return true;
}

bool on_threads(Engine *engine, OptionValue setting) {
    return searcher_set_threads(engine->searcher, setting.number, setting.error);
}

bool on_ponder(Engine *engine, OptionValue setting) {
    engine->settings.ponder = setting.number;
    engine->settings.refuses_ponder = !setting.number;
    return true;
}

bool on_elo(Engine *engine, OptionValue setting) {
    engine->settings.elo = setting.number;
    engine->settings.has_chosen_elo = true;
    return true;
}

// Folders that gave nothing are looked at again, since the user may have mended them.
bool on_syzygy_path(Engine *engine, OptionValue setting) {
    if (is_same_path(engine->settings.syzygy_path, setting.text) && engine->tablebase_pieces) return true;
    if (!hold_path(&engine->settings.syzygy_path, setting)) return false;
    const TablebaseSet set = tablebases_open(setting.text, engine->warnings);
    engine->tablebase_pieces = set.pieces;
    if (set.pieces)
        warn_that(engine->notices, "found %d tablebase files, of up to %d pieces", set.file_count, set.pieces);
    return true;
}

bool on_book_file(Engine *engine, OptionValue setting) {
    if (is_same_path(engine->settings.book_path, setting.text)) return true;
    return (!setting.text || book_check(setting.text, setting.error)) &&
           hold_path(&engine->settings.book_path, setting);
}

bool on_evaluation(Engine *engine, OptionValue setting) {
    if (!tunables_choose_evaluation(&engine->tunables, text_of(setting.text ? setting.text : ""), setting.error))
        return false;
    engine->settings.has_chosen_evaluation = true;
    return true;
}

bool on_net_file(Engine *engine, OptionValue setting) {
    if (!tunables_load_net(&engine->tunables, setting.text, setting.error)) return false;
    if (setting.text && engine_uses_chess_search(engine))
        warn_that(engine->notices, "using the net evaluation, with the file's net");
    else if (setting.text)
        warn_that(engine->notices, "loaded %s", setting.text);
    return true;
}

bool on_weights_file(Engine *engine, OptionValue setting) {
    const bool used_net = engine->tunables.uses_net;
    bool has_weights = false;
    if (!tunables_load_weights(&engine->tunables, setting.text, &has_weights, setting.error)) return false;
    if (has_weights && board_game_is_chess(engine->settings.game))
        warn_that(engine->notices, "using the classical evaluation, with the file's weights");
    else if (setting.text)
        warn_that(engine->notices, "loaded %s", setting.text);
    if (!used_net && engine->tunables.uses_net && engine_uses_chess_search(engine))
        warn_that(engine->notices, "using the net evaluation again");
    return true;
}

bool on_hash_file(Engine *engine, OptionValue setting) { return hold_path(&engine->settings.table_path, setting); }

bool save_hash(Engine *engine, OptionValue setting) {
    const char *path = engine->settings.table_path;
    if (!path) return FAIL(setting.error, "set HashFile first");
    if (!searcher_save_tt(engine->searcher, &engine->tunables, path, setting.error)) return false;
    warn_that(engine->notices, "saved the table to %s", path);
    return true;
}

bool load_hash(Engine *engine, OptionValue setting) {
    const char *path = engine->settings.table_path;
    if (!path) return FAIL(setting.error, "set HashFile first");
    char *copy = text_duplicate(text_of(path));
    if (!copy) return FAIL(setting.error, "out of memory");
    const bool loaded = load_table(engine, copy, setting.error);
    free(loaded ? engine->loaded_table_path : copy);
    if (loaded) engine->loaded_table_path = copy;
    return loaded;
}

// The engine's warnings may be sent elsewhere later.
static void pass_on_warning(void *engine, const Error *problem) { warn(((Engine *)engine)->warnings, problem); }

bool on_coach_profile(Engine *engine, OptionValue setting) {
    if (is_same_path(engine->sparring ? sparring_path(engine->sparring) : NULL, setting.text)) return true;
    const Store store = {setting.text, &engine->random, {pass_on_warning, engine}};
    Sparring *sparring = setting.text ? sparring_open(store, setting.error) : NULL;
    if (setting.text && !sparring) return false;
    sparring_close(engine->sparring);
    engine->sparring = sparring;
    return true;
}

bool on_game(Engine *engine, OptionValue setting) {
    const BoardGame *game = board_game_named(text_of(setting.text ? setting.text : ""), setting.error);
    if (game) engine->settings.game = game;
    return game != NULL;
}

bool on_search(Engine *engine, OptionValue setting) {
    return search_algorithm_named(text_of(setting.text ? setting.text : ""), &engine->settings.algorithm,
                                  setting.error);
}

bool on_log_file(Engine *engine, OptionValue setting) {
    return uci_output_set_log(&engine->output, setting.text, setting.error);
}
