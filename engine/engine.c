#include "engine/engine.h"

#include "boards/chess/init.h"

bool engine_init(Engine *engine, Error *error) {
    chess_init();
    *engine = (Engine){.settings = {.line_count = 1, .move_overhead = DEFAULT_MOVE_OVERHEAD}};
    return knowledge_init(&engine->knowledge, error) &&
           (engine->searcher = searcher_create(DEFAULT_HASH * MEBIBYTE, error));
}

void engine_free(Engine *engine) {
    searcher_destroy(engine->searcher);
    knowledge_free(&engine->knowledge);
}

SearchRequest engine_request(const Engine *engine, const Game *game, Limits limits) {
    limits.overhead = engine->settings.move_overhead;
    limits.expects_ponder = engine->settings.ponder;
    return (SearchRequest){
        .game = game, .knowledge = &engine->knowledge, .limits = limits, .line_count = engine->settings.line_count};
}

Score engine_shown_score(const Engine *engine, Score score, const Position *position) {
    if (score_is_mate(score)) return score;
    return evaluation_centipawns(knowledge_evaluation(&engine->knowledge), score, &position->board);
}
