#include "coach/review/patterns.h"

#include <stdlib.h>

#include "base/memory.h"
#include "coach/review/opening_name.h"

enum { STAGE_COUNT = THEME_ENDGAME - THEME_OPENING + 1 };
static const double SHARE_IN_TIME_TROUBLE = 0.15;

// A mistake or a blunder.
typedef struct {
    size_t game;
    int ply;
} Place;

typedef struct {
    Buffer name;
    int games, moves, missed, allowed;
    double cost; // In winning chances.
    Place *places;
    size_t count, capacity;
} Row;

typedef struct {
    Row tactics[THEME_OPENING], stages[STAGE_COUNT], clocks[2]; // The second clock is time trouble.
    Row *openings;
    size_t opening_count, opening_capacity;
    bool failed;
} Patterns;

// NULL if memory runs out.
static Row *opening_of(Patterns *patterns, const PlayedGame *game) {
    Row *rows = memory_grow(patterns->openings, &patterns->opening_capacity, patterns->opening_count + 1, sizeof *rows);
    patterns->failed |= !rows;
    if (!rows) return NULL;
    patterns->openings = rows;
    Row *fresh = &rows[patterns->opening_count];
    *fresh = (Row){0};
    opening_write_name(&fresh->name, game);
    while (!text_equals(buffer_text(&rows->name), buffer_text(&fresh->name))) rows++;
    if (rows == fresh)
        patterns->opening_count++;
    else
        buffer_free(&fresh->name);
    return rows;
}

// The mover's seconds after that move, or NAN.
static double clock_after(const PlayedGame *game, int ply) {
    Text clock = pgn_command(played_game_annotations(game, ply + 1), "%clk");
    double seconds = clock.length ? 0 : NAN;
    for (double part = 0; clock.length;)
        seconds = text_to_real(text_next_field(&clock, ':'), &part) ? 60 * seconds + part : NAN;
    return seconds;
}

// `mistake` is NULL for any other move.
static void count_in(Patterns *patterns, Row *row, Place place, const MoveError *mistake) {
    row->moves++;
    if (!mistake) return;
    Place *places = memory_grow(row->places, &row->capacity, row->count + 1, sizeof place);
    patterns->failed |= !places;
    if (!places) return;
    row->places = places;
    places[row->count++] = place;
    row->cost += mistake->before - mistake->after;
}

static void count_move(Patterns *patterns, const PlayedGame *game, Place place, const Position *before, Row *opening) {
    const MoveError *mistake = played_game_move_error(game, place.ply);
    if (mistake && mistake->kind == MOVE_ERROR_INACCURACY) mistake = NULL;
    const int stage = bits_lowest(themes_of_stage(before)) - THEME_OPENING;
    count_in(patterns, &patterns->stages[stage], place, mistake);
    if (stage == 0) count_in(patterns, opening, place, mistake);
    const double share_left = clock_after(game, place.ply) / clock_after(game, place.ply % 2);
    if (!isnan(share_left)) count_in(patterns, &patterns->clocks[share_left < SHARE_IN_TIME_TROUBLE], place, mistake);
    for (Theme theme = 0; mistake && theme < THEME_OPENING; theme++) {
        Row *row = &patterns->tactics[theme];
        row->missed += themes_have(mistake->missed, theme);
        row->allowed += themes_have(mistake->allowed, theme);
        if (themes_have(mistake->missed | mistake->allowed, theme)) count_in(patterns, row, place, mistake);
    }
}

static void count_game(Patterns *patterns, const PlayedGame *game, size_t index) {
    Row *opening = game->move_count ? opening_of(patterns, game) : NULL;
    if (!opening) return;
    opening->games++;
    Position position = game->start;
    for (int ply = 0; ply < game->move_count; ply++) {
        if (game->is_reviewed[position.board.side]) count_move(patterns, game, (Place){index, ply}, &position, opening);
        position = position_after(&position, game->moves[ply]);
    }
}

typedef struct {
    const char *subject;
    const char *const *columns; // Ended by NULL.
    void (*write_cells)(Json *json, const Row *row);
} Table;

static void write_tactic(Json *json, const Row *row) {
    json_integer(json, NULL, row->missed);
    json_integer(json, NULL, row->allowed);
}

static void write_rate(Json *json, const Row *row) {
    json_integer(json, NULL, row->moves);
    json_unsigned(json, NULL, row->count);
    json_fixed(json, NULL, 100.0 * (double)row->count / row->moves, 1);
}

static void write_cost(Json *json, const Row *row) {
    json_integer(json, NULL, row->games);
    json_unsigned(json, NULL, row->count);
    json_fixed(json, NULL, 100 * row->cost, 0);
}

static void write_row(Json *json, Table table, const Row *row) {
    json_open_object(json, NULL);
    json_string(json, "name", buffer_text(&row->name));
    json_open_array(json, "cells");
    table.write_cells(json, row);
    json_close_array(json);
    json_open_array(json, "moves");
    for (size_t i = 0; i < row->count; i++) {
        json_open_object(json, NULL);
        json_unsigned(json, "game", row->places[i].game + 1);
        json_integer(json, "ply", row->places[i].ply + 1);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

// It frees the rows.
static void write_table(Json *json, Table table, Row rows[], size_t count) {
    json_open_object(json, NULL);
    json_string(json, "subject", text_of(table.subject));
    json_open_array(json, "columns");
    for (const char *const *column = table.columns; *column; column++) json_string(json, NULL, text_of(*column));
    json_close_array(json);
    json_open_array(json, "rows");
    for (size_t i = 0; i < count; i++) {
        if (rows[i].moves) write_row(json, table, &rows[i]);
        buffer_free(&rows[i].name);
        free(rows[i].places);
    }
    json_close_array(json);
    json_close_object(json);
}

static int costliest_first(const void *first, const void *second) {
    const Row *a = first, *b = second;
    if (a->cost != b->cost) return a->cost < b->cost ? 1 : -1;
    return a->games != b->games ? b->games - a->games
                                : strcmp(buffer_text(&a->name).start, buffer_text(&b->name).start);
}

static void name_rows(Patterns *patterns) {
    for (Theme theme = 0; theme <= THEME_ENDGAME; theme++) {
        Row *row = theme < THEME_OPENING ? &patterns->tactics[theme] : &patterns->stages[theme - THEME_OPENING];
        buffer_print(&row->name, "%c%s", char_upper(THEME_WORDS[theme][0]), THEME_WORDS[theme] + 1);
    }
    buffer_print(&patterns->clocks[0].name, "With time in hand");
    buffer_print(&patterns->clocks[1].name, "With under %.0f%% of the time left", 100 * SHARE_IN_TIME_TROUBLE);
}

void patterns_write_json(Json *json, const PlayedGames *games) {
    static const char *const TACTIC_COLUMNS[] = {"Missed", "Allowed", NULL};
    static const char *const RATE_COLUMNS[] = {"Moves", "Mistakes", "In 100 moves", NULL};
    static const char *const COST_COLUMNS[] = {"Games", "Mistakes", "Cost", NULL};
    Patterns patterns = {0};
    name_rows(&patterns);
    for (size_t i = 0; i < games->count; i++) count_game(&patterns, &games->games[i], i);
    if (patterns.openings) qsort(patterns.openings, patterns.opening_count, sizeof(Row), costliest_first);

    json_open_array(json, "patterns");
    write_table(json, (Table){"Tactic", TACTIC_COLUMNS, write_tactic}, patterns.tactics, THEME_OPENING);
    write_table(json, (Table){"Stage", RATE_COLUMNS, write_rate}, patterns.stages, STAGE_COUNT);
    write_table(json, (Table){"Clock", RATE_COLUMNS, write_rate}, patterns.clocks, COUNT_OF(patterns.clocks));
    write_table(json, (Table){"Opening", COST_COLUMNS, write_cost}, patterns.openings, patterns.opening_count);
    json_close_array(json);
    json->text.failed |= patterns.failed;
    free(patterns.openings);
}
