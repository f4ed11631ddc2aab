// The kinds of position and tactic, in the words of Lichess's puzzles.
#pragma once

#include "base/buffer.h"
#include "base/formats/json.h"
#include "boards/chess/position.h"

typedef enum {
    THEME_HANGING_PIECE,
    THEME_FORK,
    THEME_PIN,
    THEME_SKEWER,
    THEME_DISCOVERED_ATTACK,
    THEME_BACK_RANK_MATE,
    THEME_PROMOTION,
    THEME_MATE_IN_1,
    THEME_MATE_IN_5 = THEME_MATE_IN_1 + 4, // Or more.
    THEME_OPENING,
    THEME_MIDDLEGAME,
    THEME_ENDGAME,
    THEME_PAWN_ENDGAME, // This and the next four are in the order of the pieces.
    THEME_QUEEN_ROOK_ENDGAME = THEME_PAWN_ENDGAME + KING,
    THEME_COUNT,
} Theme;

// A bit for each.
typedef uint32_t Themes;
enum { TACTICS = (1 << THEME_OPENING) - 1 };

// For files and programs, and for people. Each list is ended by NULL.
extern const char *const THEME_NAMES[], *const THEME_WORDS[];

static inline Themes theme_set(Theme theme) { return (Themes)1 << theme; }
static inline bool themes_have(Themes themes, Theme theme) { return themes >> theme & 1; }

// Words that name no theme of ours are passed over.
Themes themes_parse(Text words);
void themes_write_names(Buffer *out, Themes themes);

// For people, as in "hanging piece, rook endgame".
void themes_write_words(Buffer *out, Themes themes);
void themes_write_json(Json *json, const char *key, Themes themes);

// The phase, and the kind of endgame.
Themes themes_of_stage(const Position *position);
