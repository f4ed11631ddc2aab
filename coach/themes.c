#include "coach/themes.h"

enum { MAX_ENDGAME_NON_PAWNS = 6, MIN_OPENING_NON_PAWNS = 11, LAST_OPENING_MOVE = 13 };

const char *const THEME_NAMES[] = {
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "backRankMate",
    "promotion",
    "mateIn1",
    "mateIn2",
    "mateIn3",
    "mateIn4",
    "mateIn5",
    "opening",
    "middlegame",
    "endgame",
    "pawnEndgame",
    "knightEndgame",
    "bishopEndgame",
    "rookEndgame",
    "queenEndgame",
    "queenRookEndgame",
    NULL,
};
const char *const THEME_WORDS[] = {"hanging piece",
                                   "fork",
                                   "pin",
                                   "skewer",
                                   "discovered attack",
                                   "back-rank mate",
                                   "promotion",
                                   "mate in 1",
                                   "mate in 2",
                                   "mate in 3",
                                   "mate in 4",
                                   "longer mate",
                                   "opening",
                                   "middlegame",
                                   "endgame",
                                   "pawn endgame",
                                   "knight endgame",
                                   "bishop endgame",
                                   "rook endgame",
                                   "queen endgame",
                                   "queen and rook endgame",
                                   NULL};
_Static_assert(COUNT_OF(THEME_NAMES) == THEME_COUNT + 1 && COUNT_OF(THEME_WORDS) == THEME_COUNT + 1,
               "each needs a name");

// Scripts write the themes as lists too, with any punctuation.
static Text next_name(Text *rest) {
    while (rest->length && !char_is_alphanumeric(rest->start[0])) *rest = text_after(*rest, 1);
    Text name = text_first(*rest, 0);
    while (name.length < rest->length && char_is_alphanumeric(rest->start[name.length])) name.length++;
    *rest = text_after(*rest, name.length);
    return name;
}

Themes themes_parse(Text words) {
    Themes themes = 0;
    for (Text word; (word = next_name(&words)).length;)
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            if (THEME_NAMES[theme][0] == char_lower(word.start[0]) && text_is(word, THEME_NAMES[theme]))
                themes |= theme_set(theme);
    return themes;
}

static void write_list(Buffer *out, Themes themes, const char *const names[], const char *separator) {
    for (; themes; themes &= themes - 1)
        buffer_print(out, "%s%s", names[bits_lowest(themes)], bits_several(themes) ? separator : "");
}

void themes_write_names(Buffer *out, Themes themes) { write_list(out, themes, THEME_NAMES, " "); }
void themes_write_words(Buffer *out, Themes themes) { write_list(out, themes, THEME_WORDS, ", "); }

static Themes kind_of_endgame(const Board *board, Bitboard non_pawns) {
    if (!non_pawns) return theme_set(THEME_PAWN_ENDGAME);
    for (PieceType type = KNIGHT; type < KING; type++)
        if (non_pawns == board->by_type[type]) return theme_set((Theme)(THEME_PAWN_ENDGAME + (int)type));
    return non_pawns == board_straight_sliders(board) && !bits_several(board->by_type[QUEEN])
               ? theme_set(THEME_QUEEN_ROOK_ENDGAME)
               : 0;
}

Themes themes_of_stage(const Position *position) {
    const Bitboard non_pawns = board_non_pawns(&position->board, WHITE) | board_non_pawns(&position->board, BLACK);
    const int count = bits_count(non_pawns);
    if (count <= MAX_ENDGAME_NON_PAWNS) return theme_set(THEME_ENDGAME) | kind_of_endgame(&position->board, non_pawns);
    return theme_set(count >= MIN_OPENING_NON_PAWNS && position->move_number <= LAST_OPENING_MOVE ? THEME_OPENING
                                                                                                  : THEME_MIDDLEGAME);
}

void themes_write_json(Json *json, const char *key, Themes themes) {
    json_open_array(json, key);
    for (; themes; themes &= themes - 1) json_string(json, NULL, text_of(THEME_WORDS[bits_lowest(themes)]));
    json_close_array(json);
}
