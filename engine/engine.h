// The engine's state, behind both the protocol and the command line. It prints nothing: messages go to callbacks.
#pragma once

#include "boards/chess/notation/fen.h"
#include "engine/move_chooser.h"
#include "engine/overrides.h"
#include "search/chess/skill/skill.h"

enum { DEFAULT_HASH = 16, MAX_HASH = 1 << 25, DEFAULT_MOVE_OVERHEAD = 10, DEFAULT_ELO = 1500, FULL_SKILL_LEVEL = 20 };

// The options' values. A path is malloc'ed, or NULL for none.
typedef struct {
    const BoardGame *game;
    const SearchAlgorithm *algorithm;
    int hash, multi_pv, move_overhead, elo, contempt, probe_limit, skill_level;
    int opponent_elo; // 0 if it is not known.
    bool ponder, chess960, shows_wdl, analyses, limits_strength, uses_book, has_natural_pace, uses_mate_solver;
    bool has_chosen_elo, has_chosen_evaluation, refuses_ponder; // These tell a choice from a default.
    char *syzygy_path, *book_path, *hash_path;
} Settings;

// GUIs start a new game before they analyse, which must not clear a transposition table loaded from a file.
typedef enum {
    HASH_NOT_LOADED,
    HASH_LOADED,    // The next new game does not clear it.
    HASH_KEPT_ONCE, // Nor do further new games, until there has been a search.
} LoadedHashState;

struct Engine {
    Tunables tunables;
    Searcher *searcher;
    MoveChooser chooser; // Optional. The front end owns its context.
    Settings settings;
    LoadedHashState loaded_hash;
    char *loaded_hash_path; // Malloc'ed. Meaningless with HASH_NOT_LOADED.
    int tablebase_pieces;   // In the largest Syzygy table that is open.
    Random random;
    Warnings warnings, notices; // For what goes wrong without ending the work, and what else the user should know.
    Overrides overrides;
};

// Free the engine whether or not this succeeds.
bool engine_init(Engine *engine, Error *error);
void engine_free(Engine *engine);

// Clears the transposition table and the histories.
void engine_clear(Engine *engine);
void engine_start_game(Engine *engine);

static inline bool engine_has_chooser(const Engine *engine) { return engine->chooser.choose != NULL; }

static inline bool engine_uses_chess_search(const Engine *engine) {
    return board_game_is_chess(engine->settings.game) && !engine->settings.algorithm;
}

// A position of that game: from the front of `rest`, or the whole text. The notation matters only in chess.
bool engine_read_state(const BoardGame *game, Text *rest, CastlingNotation notation, State *state, Error *error);
bool engine_parse_state(const BoardGame *game, Text text, CastlingNotation notation, State *state, Error *error);

static inline bool settings_limit_strength(const Settings *settings) {
    return settings->limits_strength || settings->skill_level < FULL_SKILL_LEVEL;
}

// Requests that follow the engine's settings: for the chess search, and for the game and the search that are set.
SearchRequest engine_request(const Engine *engine, const Game *game, Limits limits);
SearchRequest engine_request_for_state(const Engine *engine, const State *state, Limits limits);

// Analysis is objective and at full strength. Play also heeds the move chooser, or else the book, contempt and limited
// strength.
SearchResult engine_analyse(Engine *engine, SearchRequest request);
SearchResult engine_play(Engine *engine, SearchRequest request);

static inline bool engine_takes_as_analysis(const Engine *engine, const Limits *limits) {
    return engine->settings.analyses || limits_are_open(limits);
}

// What `engine_play` would search for.
Purpose engine_purpose_of_play(const Engine *engine, const SearchRequest *request);

// A score in that position as users see it: a mate stays as it is, and any other becomes centipawns.
Score engine_shown_score(const Engine *engine, Score score, const Position *position);

// Expected wins, draws and losses (WDL) in a thousand games.
typedef struct {
    int wins, draws, losses;
} WdlPermille;

WdlPermille engine_wdl(const Engine *engine, const PvLine *line, const Position *position);
