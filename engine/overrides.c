#include "engine/overrides.h"

#include "engine/engine.h"
#include "search/chess/syzygy/material.h"

enum { MIN_TABLEBASE_PIECES = 3 };

// Why an option may have no effect. If several hold, the first is reported.
typedef enum {
    OTHER_GAME = 1 << 0,
    WEIGHTS_OF_OTHER_GAME = 1 << 1,
    GENERIC_SEARCH = 1 << 2,
    GENERIC_EVALUATION = 1 << 3,
    GENERIC_TT = 1 << 4,
    MINIMAX = 1 << 5,
    NET_IN_USE = 1 << 6,
    CLASSICAL_IN_USE = 1 << 7,
    ANALYSE_MODE = 1 << 8,
    ANALYSIS = 1 << 9,
    MATE_LIMIT = 1 << 10,
    SPARRING = 1 << 11,
    NO_SPARRING = 1 << 12,
    LIMITED_STRENGTH = 1 << 13,
    LOW_PROBE_LIMIT = 1 << 14,
    FULL_STRENGTH = 1 << 15,
    BOOK_OFF = 1 << 16,
    NO_BOOK = 1 << 17,
    NO_TABLEBASES = 1 << 18,
    ELO_IN_USE = 1 << 19,
    NOT_OTHELLO = 1 << 20,
    PATTERNS_IN_USE = 1 << 21,
    PATTERNS_UNUSED = 1 << 22,
} Obstacle;

typedef uint32_t Obstacles;

enum {
    NO_CHESS_SEARCH = OTHER_GAME | GENERIC_SEARCH,
    NO_PLAY = ANALYSE_MODE | ANALYSIS,
    NO_BOOK_MOVE = NO_CHESS_SEARCH | NO_PLAY | MATE_LIMIT | SPARRING,
    NO_PROBES = NO_CHESS_SEARCH | SPARRING | LIMITED_STRENGTH,
    NEEDS_ANOTHER_OPTION = FULL_STRENGTH | BOOK_OFF | NO_BOOK | NO_TABLEBASES,
};

static const char *reason_for(Obstacle obstacle) {
    switch (obstacle) {
    case OTHER_GAME: return "Game is not chess";
    case WEIGHTS_OF_OTHER_GAME: return "Game is not set to theirs";
    case GENERIC_SEARCH: return "Search is not auto, so the chess search is not in use";
    case GENERIC_EVALUATION: return "Search is not auto, and a generic search uses the classical evaluation";
    case GENERIC_TT: return "only the chess search can use it, and another search will clear it";
    case MINIMAX: return "minimax does not use the table";
    case NET_IN_USE: return "the net is in use, and the weights are not";
    case CLASSICAL_IN_USE: return "the classical evaluation is in use, and the net is not";
    case ANALYSE_MODE: return "UCI_AnalyseMode is on, and analysis does not use it";
    case ANALYSIS: return "this search is analysis, which does not use it";
    case MATE_LIMIT: return "a search for a mate does not use it";
    case SPARRING: return "CoachProfile is set, and the coach's moves do not use it";
    case NO_SPARRING: return "this search is not for a move of the coach's";
    case LIMITED_STRENGTH: return "play at limited strength does not use it";
    case LOW_PROBE_LIMIT: return "SyzygyProbeLimit is below 3";
    case FULL_STRENGTH: return "UCI_LimitStrength is not on";
    case ELO_IN_USE: return "UCI_LimitStrength is on, so UCI_Elo sets the strength";
    case NOT_OTHELLO: return "Game is not othello";
    case PATTERNS_IN_USE: return "the patterns are in use, and the weights are not";
    case PATTERNS_UNUSED: return "the classical evaluation is in use, and the patterns are not";
    case BOOK_OFF: return "OwnBook is not on";
    case NO_BOOK: return "BookFile is not set";
    case NO_TABLEBASES: return "SyzygyPath gives no tables";
    }
    return "";
}

static Obstacles when(bool holds, Obstacles obstacles) { return holds ? obstacles : 0; }

static Obstacles obstacles_of_settings(const Engine *engine) {
    const Settings *settings = &engine->settings;
    const bool is_chess = board_game_is_chess(settings->game), is_generic = !engine_uses_chess_search(engine);
    return WEIGHTS_OF_OTHER_GAME | when(!is_chess, OTHER_GAME) |
           when(is_generic, GENERIC_SEARCH | GENERIC_EVALUATION | GENERIC_TT) |
           when(settings->algorithm == &MINIMAX_SEARCH, MINIMAX) |
           when(!is_generic, engine->tunables.uses_net ? NET_IN_USE : CLASSICAL_IN_USE) |
           (!settings->game->evaluation->has_patterns ? NOT_OTHELLO
            : engine->tunables.uses_patterns          ? PATTERNS_IN_USE
                                                      : PATTERNS_UNUSED) |
           when(settings->probe_limit < MIN_TABLEBASE_PIECES, LOW_PROBE_LIMIT) |
           (settings->limits_strength ? ELO_IN_USE : FULL_STRENGTH) | when(!settings->uses_book, BOOK_OFF) |
           when(!settings->book_path, NO_BOOK) | when(!engine->tablebase_pieces, NO_TABLEBASES);
}

static Obstacles obstacles_of_purpose(const Settings *settings, Purpose purpose) {
    if (purpose == PURPOSE_ANALYSIS) return settings->analyses ? ANALYSE_MODE : ANALYSIS;
    if (purpose == PURPOSE_SPARRING) return SPARRING;
    return NO_SPARRING | when(purpose == PURPOSE_MATE, MATE_LIMIT) |
           when(settings_limit_strength(settings), LIMITED_STRENGTH);
}

// Something that the user may have asked for, and what can stand in its way.
typedef struct {
    const char *option; // NULL ends a list.
    bool is_requested;
    Obstacles obstacles;
    const char *subject; // Where it is not the whole option.
} OptionUse;

typedef struct {
    OptionUse items[MAX_OPTION_USES];
} OptionUses;

static bool has_weights_of_other_game(const Engine *engine) {
    for (const BoardGame *game = CHESS_GAME + 1; game < BOARD_GAMES + BOARD_GAME_COUNT; game++)
        if (engine->tunables.from_file.weights[game - BOARD_GAMES] &&
            game != board_game_weight_owner(engine->settings.game))
            return true;
    return false;
}

static OptionUses option_uses_of(const Engine *engine) {
    const Settings *settings = &engine->settings;
    const FromFile *from_file = &engine->tunables.from_file;
    const bool wants_built_in_net = board_game_is_chess(settings->game) && engine->tunables.uses_net && !from_file->net;
    return (OptionUses){{
        {"Evaluation", wants_built_in_net, GENERIC_EVALUATION, "the net"},
        {"Evaluation", settings->has_chosen_evaluation && !settings->game->evaluation->has_patterns, OTHER_GAME, NULL},
        {"EvalFile", from_file->net, OTHER_GAME | GENERIC_EVALUATION | CLASSICAL_IN_USE, "the net of EvalFile"},
        {"EvalFile", from_file->patterns, NOT_OTHELLO | PATTERNS_UNUSED, "the patterns of EvalFile"},
        {"WeightsFile", from_file->weights[settings->game - BOARD_GAMES], PATTERNS_IN_USE,
         "the Othello weights of WeightsFile"},
        {"WeightsFile", from_file->weights[0], OTHER_GAME | NET_IN_USE, "the chess weights of WeightsFile"},
        {"WeightsFile", from_file->parameters, NO_CHESS_SEARCH, "the search parameters of WeightsFile"},
        {"WeightsFile", has_weights_of_other_game(engine), WEIGHTS_OF_OTHER_GAME,
         "the weights of WeightsFile for other games"},
        {"Hash", settings->hash != DEFAULT_HASH, MINIMAX, NULL},
        {"Load Hash", engine->loaded_hash != HASH_NOT_LOADED, GENERIC_TT, "the table of Load Hash"},
        {"Threads", searcher_thread_count(engine->searcher) > 1, SPARRING | LIMITED_STRENGTH, NULL},
        {"MultiPV", settings->multi_pv > 1, SPARRING, NULL},
        {"UCI_Chess960", settings->chess960, OTHER_GAME, NULL},
        {"UCI_ShowWDL", settings->shows_wdl, NO_CHESS_SEARCH, NULL},
        {"UCI_LimitStrength", settings->limits_strength, NO_PLAY | SPARRING, NULL},
        {"UCI_Elo", settings->has_chosen_elo, NO_PLAY | SPARRING | FULL_STRENGTH, NULL},
        {"Skill Level", settings->skill_level < FULL_SKILL_LEVEL, NO_PLAY | SPARRING | ELO_IN_USE, NULL},
        {"Contempt", settings->contempt != 0, NO_CHESS_SEARCH | NO_PLAY | SPARRING, NULL},
        {"SyzygyPath", engine->tablebase_pieces > 0, NO_PROBES | LOW_PROBE_LIMIT, NULL},
        {"SyzygyProbeLimit", settings->probe_limit != MAX_TABLEBASE_PIECES, NO_PROBES | NO_TABLEBASES, NULL},
        {"OwnBook", settings->uses_book, NO_BOOK_MOVE | NO_BOOK, NULL},
        {"BookFile", settings->book_path != NULL, NO_BOOK_MOVE | BOOK_OFF, NULL},
        {"CoachProfile", engine_has_chooser(engine), NO_CHESS_SEARCH | NO_PLAY | MATE_LIMIT | NO_SPARRING, NULL},
    }};
}

static void report_use(Engine *engine, const OptionUse *use, int index, Obstacles present, bool is_final) {
    Overrides *told = &engine->overrides;
    const char *subject = use->subject ? use->subject : use->option;
    const Obstacles obstacles = when(use->is_requested, use->obstacles & present);
    const Obstacles first = obstacles ? 1U << bits_lowest(obstacles) : 0;
    if (first && first != told->obstacles[index])
        warn_that(engine->notices, "ignoring %s: %s", subject, reason_for((Obstacle)first));
    if (!first && is_final && use->is_requested && told->was_ignored[index])
        warn_that(engine->notices, "now using %s", subject);
    told->obstacles[index] = first;
    if (first || is_final || !use->is_requested) told->was_ignored[index] = first != 0;
}

static void report(Engine *engine, Obstacles present, bool is_final, const char *const used_options[]) {
    const OptionUses uses = option_uses_of(engine);
    for (int i = 0; uses.items[i].option; i++)
        if (!used_options || text_index(text_of(uses.items[i].option), used_options) >= 0)
            report_use(engine, &uses.items[i], i, present, is_final);
}

void overrides_report_settings(Engine *engine) {
    const Settings *settings = &engine->settings;
    const bool spars = engine_has_chooser(engine) && engine_uses_chess_search(engine);
    const Purpose likely = settings->analyses ? PURPOSE_ANALYSIS : spars ? PURPOSE_SPARRING : PURPOSE_PLAY;
    const Obstacles present = obstacles_of_settings(engine) | obstacles_of_purpose(settings, likely);
    report(engine, present & ~(Obstacles)NEEDS_ANOTHER_OPTION, false, NULL);
}

void overrides_report_search(Engine *engine, Purpose purpose, const char *const used_options[]) {
    report(engine, obstacles_of_settings(engine) | obstacles_of_purpose(&engine->settings, purpose), true,
           used_options);
}
