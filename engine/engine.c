#include "engine/engine.h"

#include "boards/chess/init.h"

bool engine_init(Engine *engine, Error *error) {
    chess_init();
    *engine = (Engine){.settings = {.line_count = 1, .move_overhead = DEFAULT_MOVE_OVERHEAD}};
    return knowledge_init(&engine->knowledge, error) && (engine->searcher = searcher_create(DEFAULT_HASH, error));
}

void engine_free(Engine *engine) { searcher_destroy(engine->searcher); }

SearchRequest engine_request(const Engine *engine, const Game *game, Limits limits) {
    limits.overhead = engine->settings.move_overhead;
    limits.expects_ponder = engine->settings.ponder;
    return (SearchRequest){
        .game = game, .knowledge = &engine->knowledge, .limits = limits, .line_count = engine->settings.line_count};
}
