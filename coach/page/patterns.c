// Where the mistakes and blunders of many games fall: by theme, stage, opening and clock.
#include <stdlib.h>

#include "base/formats/html.h"
#include "boards/chess/notation/notation.h"
#include "coach/page/page.h"

enum { MAX_OPENINGS = 1000, SHOWN_OPENINGS = 8, NAMING_PLIES = 4, STAGE_COUNT = THEME_ENDGAME - THEME_OPENING + 1 };
static const double SHARE_IN_TIME_TROUBLE = 0.15;

typedef struct {
    int moves, mistakes;
} Tally;

typedef struct {
    char name[72];
    int games;
    Tally tally;
} Opening;

typedef struct {
    int missed[THEME_OPENING], allowed[THEME_OPENING];
    Tally stages[STAGE_COUNT], clocks[2]; // The second is time trouble.
    int opening_count;
    Opening openings[MAX_OPENINGS];
} Patterns;

// It is named by its tag without the variation, or else by its first moves. NULL if there is no room for another.
static Opening *opening_of(Patterns *patterns, const PlayedGame *game) {
    Text tag = pgn_tags_find(buffer_text(&game->tags), "Opening");
    tag = text_next_field(&tag, ':');
    Buffer moves = {0};
    moves_write_san(&moves, &game->start, game->moves, min_int(game->move_count, NAMING_PLIES));
    const Text name = tag.length > 1 ? tag : buffer_text(&moves);
    Opening wanted = {0}, *opening = patterns->openings;
    snprintf(wanted.name, sizeof wanted.name, "%.*s", TEXT_QUOTED(name));
    buffer_free(&moves);
    while (opening < patterns->openings + patterns->opening_count && strcmp(opening->name, wanted.name) != 0) opening++;
    if (opening == patterns->openings + MAX_OPENINGS) return NULL;
    if (opening == patterns->openings + patterns->opening_count) patterns->openings[patterns->opening_count++] = wanted;
    return opening;
}

// The mover's seconds after that move, or NAN.
static double clock_after(const PlayedGame *game, int ply) {
    Text clock = pgn_command(played_game_annotations(game, ply + 1), "%clk");
    double seconds = clock.length ? 0 : NAN;
    for (double part = 0; clock.length;)
        seconds = text_to_real(text_next_field(&clock, ':'), &part) ? 60 * seconds + part : NAN;
    return seconds;
}

static void count_in(Tally *tally, bool is_mistake) {
    tally->moves++;
    tally->mistakes += is_mistake;
}

static void count_move(Patterns *patterns, const PlayedGame *game, int ply, const Position *before, Opening *opening) {
    const MoveError *move_error = played_game_move_error(game, ply);
    const bool is_mistake = move_error && move_error->kind != MOVE_ERROR_INACCURACY;
    const int stage = bits_lowest(themes_of_stage(before)) - THEME_OPENING;
    count_in(&patterns->stages[stage], is_mistake);
    if (opening && stage == 0) count_in(&opening->tally, is_mistake);
    const double share_left = clock_after(game, ply) / clock_after(game, ply % 2);
    if (!isnan(share_left)) count_in(&patterns->clocks[share_left < SHARE_IN_TIME_TROUBLE], is_mistake);
    for (Theme theme = 0; is_mistake && theme < THEME_OPENING; theme++) {
        patterns->missed[theme] += themes_have(move_error->missed, theme);
        patterns->allowed[theme] += themes_have(move_error->allowed, theme);
    }
}

static void count_game(Patterns *patterns, const PlayedGame *game) {
    Opening *opening = game->move_count ? opening_of(patterns, game) : NULL;
    if (opening) opening->games++;
    Position position = game->start;
    for (int ply = 0; ply < game->move_count; ply++) {
        if (game->is_reviewed[position.board.side]) count_move(patterns, game, ply, &position, opening);
        position = position_after(&position, game->moves[ply]);
    }
}

static void start_table(Buffer *out, const char *subject) {
    buffer_print(out, "<table><tr><th>%s<th>Moves<th>Mistakes<th>In 100 moves\n", subject);
}

static void write_row(Buffer *out, const char *name, Tally tally) {
    if (!tally.moves) return;
    buffer_print(out, "<tr><td>");
    html_write_text(out, text_of(name));
    buffer_print(out, "<td>%d<td>%d<td>%.1f\n", tally.moves, tally.mistakes, 100.0 * tally.mistakes / tally.moves);
}

static void write_themes(Buffer *out, const Patterns *patterns) {
    static const char *const NAMES[THEME_OPENING] = {"Hanging piece",     "Fork",           "Pin",       "Skewer",
                                                     "Discovered attack", "Back-rank mate", "Promotion", "Mate in 1",
                                                     "Mate in 2",         "Mate in 3",      "Mate in 4", "Longer mate"};
    buffer_print(out, "<table><tr><th>Tactic<th>Missed<th>Allowed\n");
    for (Theme theme = 0; theme < THEME_OPENING; theme++)
        if (patterns->missed[theme] || patterns->allowed[theme])
            buffer_print(out, "<tr><td>%s<td>%d<td>%d\n", NAMES[theme], patterns->missed[theme],
                         patterns->allowed[theme]);
    buffer_print(out, "</table>\n");
}

static int compare_openings(const void *first, const void *second) {
    const Opening *a = first, *b = second;
    return a->games != b->games ? b->games - a->games : strcmp(a->name, b->name);
}

static void write_openings(Buffer *out, Patterns *patterns) {
    qsort(patterns->openings, (size_t)patterns->opening_count, sizeof(Opening), compare_openings);
    start_table(out, "Opening stage of");
    for (int i = 0; i < min_int(patterns->opening_count, SHOWN_OPENINGS); i++)
        write_row(out, patterns->openings[i].name, patterns->openings[i].tally);
    buffer_print(out, "</table>\n");
}

void page_write_patterns(Buffer *out, const PlayedGames *games) {
    static const char *const STAGES[STAGE_COUNT] = {"Opening", "Middlegame", "Endgame"};
    Patterns patterns = {0};
    for (size_t i = 0; i < games->count; i++) count_game(&patterns, &games->games[i]);
    buffer_print(
        out,
        "<h2>Patterns in %zu games</h2>\n<p>These count mistakes and blunders together.</p>\n<div class='patterns'>",
        games->count);
    write_themes(out, &patterns);
    start_table(out, "Stage");
    for (int stage = 0; stage < STAGE_COUNT; stage++) write_row(out, STAGES[stage], patterns.stages[stage]);
    buffer_print(out, "</table>\n");
    write_openings(out, &patterns);
    if (patterns.clocks[0].moves) {
        start_table(out, "Clock");
        write_row(out, "With time in hand", patterns.clocks[0]);
        write_row(out, "In time trouble (under 15% left)", patterns.clocks[1]);
        buffer_print(out, "</table>\n");
    }
    buffer_print(out, "</div>\n");
}
