#include "engine/engine.h"

#include "boards/chess/init.h"
#include "boards/chess/movegen.h"
#include "engine/move_delay.h"
#include "eval/endgame/known_win.h"
#include "search/chess/syzygy/material.h"
#include "search/openings/polyglot.h"

// A book move is searched just enough to give clients the score that they expect.
enum { BOOK_DEPTH = 5 };
enum { ELO_PER_SKILL_LEVEL = (STRONGEST_ELO - WEAKEST_ELO) / FULL_SKILL_LEVEL };

bool engine_init(Engine *engine, Error *error) {
    chess_init();
    *engine = (Engine){
        .settings = {.game = CHESS_GAME,
                     .hash = DEFAULT_HASH,
                     .multi_pv = 1,
                     .move_overhead = DEFAULT_MOVE_OVERHEAD,
                     .elo = DEFAULT_ELO,
                     .skill_level = FULL_SKILL_LEVEL,
                     .has_natural_pace = true,
                     .uses_mate_solver = true,
                     .probe_limit = MAX_TABLEBASE_PIECES},
        .random = random_stream(clock_entropy(), 0),
    };
    return tunables_init(&engine->tunables, error) &&
           (engine->searcher = searcher_create(DEFAULT_HASH * MEBIBYTE, error));
}

void engine_free(Engine *engine) {
    searcher_destroy(engine->searcher);
    tunables_free(&engine->tunables);
    free(engine->settings.syzygy_path);
    free(engine->settings.book_path);
    free(engine->settings.hash_path);
    free(engine->loaded_hash_path);
}

void engine_clear(Engine *engine) {
    engine->loaded_hash = HASH_NOT_LOADED;
    searcher_clear(engine->searcher);
}

void engine_start_game(Engine *engine) {
    if (engine->loaded_hash == HASH_NOT_LOADED)
        engine_clear(engine);
    else
        engine->loaded_hash = HASH_KEPT_ONCE;
}

SearchRequest engine_request(const Engine *engine, const Game *game, Limits limits) {
    limits.overhead = engine->settings.move_overhead;
    limits.expects_ponder = engine->settings.ponder;
    return (SearchRequest){
        .limits = limits,
        .multi_pv = engine->settings.multi_pv,
        .game = game,
        .tunables = &engine->tunables,
        .tablebase_pieces = min_int(engine->tablebase_pieces, engine->settings.probe_limit),
        .omits_mate_solver = !engine->settings.uses_mate_solver,
    };
}

SearchRequest engine_request_for_state(const Engine *engine, const State *state, Limits limits) {
    SearchRequest request = engine_request(engine, NULL, limits);
    request_set_position(&request, engine->settings.game, state, engine->settings.algorithm);
    return request;
}

bool engine_read_state(const BoardGame *game, Text *rest, CastlingNotation notation, State *state, Error *error) {
    if (!board_game_is_chess(game)) return game->rules->read(rest, state, error) || FAIL_IN(error, "bad position");
    Position position;
    if (!fen_read(rest, notation, &position, error)) return FAIL_IN(error, "bad FEN");
    chess_set(state, &position);
    return true;
}

bool engine_parse_state(const BoardGame *game, Text text, CastlingNotation notation, State *state, Error *error) {
    if (!board_game_is_chess(game))
        return rules_parse(game->rules, text, state, error) || FAIL_IN(error, "bad position");
    if (text_is(text_trim(text), "startpos")) text = text_of(START_FEN);
    Position position;
    if (!fen_parse(text, notation, &position, error)) return FAIL_IN(error, "bad FEN");
    chess_set(state, &position);
    return true;
}

// A generic search clears the transposition table.
static void expire_loaded_hash(Engine *engine, const SearchRequest *request) {
    if (engine->loaded_hash == HASH_KEPT_ONCE || !request->game) engine->loaded_hash = HASH_NOT_LOADED;
}

static ScoreScale scale_of(const Engine *engine) { return evaluation_scale(tunables_evaluation(&engine->tunables)); }

SearchResult engine_analyse(Engine *engine, SearchRequest request) {
    expire_loaded_hash(engine, &request);
    return searcher_run(engine->searcher, &request);
}

static Move book_move(Engine *engine, const SearchRequest *request) {
    const char *path = engine->settings.book_path;
    if (!engine->settings.uses_book || !path || request->limits.mate) return NO_MOVE;
    BookMoves moves;
    Error error;
    if (book_look_up(path, &request->game->position.board, &moves, &error)) {
        book_avoid_draws(&moves, request->game);
        return book_draw(&moves, request->search_moves, &engine->random);
    }
    warn_that(engine->warnings, "BookFile: %s", error.message);
    return NO_MOVE;
}

// A search for a mate, or among chosen moves, is no move of a game.
static bool chooser_moves(const Engine *engine, const SearchRequest *request) {
    return engine_has_chooser(engine) && request->game && !request->limits.mate &&
           !(request->search_moves && request->search_moves->count) &&
           movegen_count(&request->game->position.board) > 0 &&
           engine->chooser.accepts(engine->chooser.context, &request->game->position);
}

Purpose engine_purpose_of_play(const Engine *engine, const SearchRequest *request) {
    return chooser_moves(engine, request) ? PURPOSE_SPARRING : request->limits.mate ? PURPOSE_MATE : PURPOSE_PLAY;
}

static int limited_elo(const Settings *settings) {
    if (!settings->limits_strength) return WEAKEST_ELO + settings->skill_level * ELO_PER_SKILL_LEVEL;
    return settings->opponent_elo && !settings->has_chosen_elo ? settings->opponent_elo : settings->elo;
}

static SearchResult at_natural_pace(Engine *engine, const SearchRequest *request, SearchResult result) {
    if (engine->settings.has_natural_pace) delay_move(request, search_result_best_move(&result), &engine->random);
    return result;
}

SearchResult engine_play(Engine *engine, SearchRequest request) {
    const Board *board = request.game ? &request.game->position.board : NULL;
    expire_loaded_hash(engine, &request);
    if (chooser_moves(engine, &request))
        return at_natural_pace(engine, &request,
                               engine->chooser.choose(engine->chooser.context, engine->searcher, &request));
    if (board) {
        request.contempt = score_from_centipawns(scale_of(engine), engine->settings.contempt, game_phase(board));
        request.forced_move = book_move(engine, &request);
    }
    if (request.forced_move != NO_MOVE) {
        warn_that(engine->notices, "book move");
        request.limits.depth = BOOK_DEPTH;
    } else if (settings_limit_strength(&engine->settings)) {
        const Skill skill = skill_for(&engine->tunables.parameters, limited_elo(&engine->settings), board);
        SearchResult result = skill_search(engine->searcher, &request, skill);
        skill_pick_move(&request, &result, skill, NULL, &engine->random);
        return at_natural_pace(engine, &request, result);
    }
    return searcher_run(engine->searcher, &request);
}

Score engine_shown_score(const Engine *engine, Score score, const Position *position) {
    return score_is_mate(score) ? score : score_to_centipawns(scale_of(engine), score, game_phase(&position->board));
}

static int permille_won(const Engine *engine, const PvLine *line, Score score, const Board *board) {
    if (line->is_certain || score_is_decided(score) || board_has_insufficient_material(board))
        return score >= SCORE_KNOWN_WIN ? 1000 : 0;
    return (int)lround(1000 * win_chance(scale_of(engine).model, score, game_phase(board)));
}

WdlPermille engine_wdl(const Engine *engine, const PvLine *line, const Position *position) {
    const int wins = permille_won(engine, line, line->score, &position->board);
    const int losses = min_int(permille_won(engine, line, -line->score, &position->board), 1000 - wins);
    return (WdlPermille){wins, 1000 - wins - losses, losses};
}
