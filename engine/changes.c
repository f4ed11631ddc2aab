#include "engine/changes.h"

#include "search/chess/book.h"
#include "search/chess/tablebases.h"
#include "tt/tt_file.h"

_Static_assert((int)TABLE_NO_EVALUATION == (int)SCORE_NONE,
               "the search must see that a loaded entry has no evaluation");

static bool is_same_path(const char *held, const char *path) {
    return held && path ? strcmp(held, path) == 0 : held == path;
}

static bool hold_path(char **held, Change change) {
    char *copy = change.text ? text_duplicate(text_of(change.text)) : NULL;
    if (change.text && !copy) return FAIL(change.error, "out of memory");
    free(*held);
    *held = copy;
    return true;
}

static bool load_table(Engine *engine, const char *path, Error *error) {
    if (!searcher_load_tt(engine->searcher, &engine->tunables, path, error)) return false;
    engine->table_standing = TABLE_LOADED;
    const bool is_foreign = table_file_is_foreign(path, tunables_fingerprint(&engine->tunables));
    warn_that(engine->notices, "loaded the table from %s%s", path,
              is_foreign ? "; it holds scores that came from another evaluation" : "");
    return true;
}

void restart_table(Engine *engine) {
    const bool was_loaded = engine->table_standing != TABLE_ORDINARY;
    engine_clear(engine);
    Error error;
    if (was_loaded && !load_table(engine, engine->loaded_table_path, &error))
        warn_that(engine->warnings, "the loaded table is cleared: %s", error.message);
}

bool change_hash(Engine *engine, Change change) {
    if (!searcher_set_tt_size(engine->searcher, (size_t)change.number * MEBIBYTE, change.error))
        return FAIL_IN(change.error, "keeping the current table");
    const bool lost_table = change.number != engine->settings.hash && engine->table_standing != TABLE_ORDINARY;
    engine->settings.hash = change.number;
    if (lost_table) restart_table(engine);
    return true;
}

bool clear_hash(Engine *engine, Change change) {
    (void)change;
    engine_clear(engine);
    return true;
}

bool change_threads(Engine *engine, Change change) {
    return searcher_set_threads(engine->searcher, change.number, change.error);
}

bool change_ponder(Engine *engine, Change change) {
    engine->settings.ponder = change.number;
    engine->settings.refuses_ponder = !change.number;
    return true;
}

bool change_elo(Engine *engine, Change change) {
    engine->settings.elo = change.number;
    engine->settings.has_chosen_elo = true;
    return true;
}

// Folders that gave nothing are looked at again, since the user may have mended them.
bool change_syzygy_path(Engine *engine, Change change) {
    if (is_same_path(engine->settings.syzygy_path, change.text) && engine->tablebase_pieces) return true;
    if (!hold_path(&engine->settings.syzygy_path, change)) return false;
    const TablebaseSet set = tablebases_open(change.text, engine->warnings);
    engine->tablebase_pieces = set.pieces;
    if (set.pieces)
        warn_that(engine->notices, "found %d tablebase files, of up to %d pieces", set.file_count, set.pieces);
    return true;
}

bool change_book_file(Engine *engine, Change change) {
    if (is_same_path(engine->settings.book_path, change.text)) return true;
    return (!change.text || book_check(change.text, change.error)) && hold_path(&engine->settings.book_path, change);
}

bool change_evaluation(Engine *engine, Change change) {
    if (!tunables_choose_evaluation(&engine->tunables, text_of(change.text ? change.text : ""), change.error))
        return false;
    engine->settings.has_chosen_evaluation = true;
    return true;
}

bool change_net_file(Engine *engine, Change change) {
    if (!tunables_load_net(&engine->tunables, change.text, change.error)) return false;
    if (change.text && engine_uses_chess_search(engine))
        warn_that(engine->notices, "using the net evaluation, with the file's net");
    else if (change.text)
        warn_that(engine->notices, "loaded %s", change.text);
    return true;
}

bool change_weights_file(Engine *engine, Change change) {
    const bool used_net = engine->tunables.uses_net;
    bool has_weights = false;
    if (!tunables_load_weights(&engine->tunables, change.text, &has_weights, change.error)) return false;
    if (has_weights && board_game_is_chess(engine->settings.game))
        warn_that(engine->notices, "using the classical evaluation, with the file's weights");
    else if (change.text)
        warn_that(engine->notices, "loaded %s", change.text);
    if (!used_net && engine->tunables.uses_net && engine_uses_chess_search(engine))
        warn_that(engine->notices, "using the net evaluation again");
    return true;
}

bool change_hash_file(Engine *engine, Change change) { return hold_path(&engine->settings.table_path, change); }

bool save_hash(Engine *engine, Change change) {
    const char *path = engine->settings.table_path;
    if (!path) return FAIL(change.error, "set HashFile first");
    if (!searcher_save_tt(engine->searcher, &engine->tunables, path, change.error)) return false;
    warn_that(engine->notices, "saved the table to %s", path);
    return true;
}

bool load_hash(Engine *engine, Change change) {
    const char *path = engine->settings.table_path;
    if (!path) return FAIL(change.error, "set HashFile first");
    char *copy = text_duplicate(text_of(path));
    if (!copy) return FAIL(change.error, "out of memory");
    const bool loaded = load_table(engine, copy, change.error);
    free(loaded ? engine->loaded_table_path : copy);
    if (loaded) engine->loaded_table_path = copy;
    return loaded;
}

// The engine's warnings may be sent elsewhere later.
static void pass_on_warning(void *engine, const Error *problem) { warn(((Engine *)engine)->warnings, problem); }

bool change_coach_profile(Engine *engine, Change change) {
    if (is_same_path(engine->sparring ? sparring_path(engine->sparring) : NULL, change.text)) return true;
    const Store store = {change.text, &engine->random, {pass_on_warning, engine}};
    Sparring *sparring = change.text ? sparring_open(store, change.error) : NULL;
    if (change.text && !sparring) return false;
    sparring_close(engine->sparring);
    engine->sparring = sparring;
    return true;
}

bool change_game(Engine *engine, Change change) {
    const BoardGame *game = board_game_named(text_of(change.text ? change.text : ""), change.error);
    if (game) engine->settings.game = game;
    return game != NULL;
}

bool change_search(Engine *engine, Change change) {
    return search_method_named(text_of(change.text ? change.text : ""), &engine->settings.method, change.error);
}

bool change_log_file(Engine *engine, Change change) {
    return transcript_set_log(&engine->transcript, change.text, change.error);
}
