// How a player's accuracy and mistakes change over the reviewed games.
#pragma once

#include "coach/themes.h"

enum { MAX_TREND_GAMES = 200, TREND_WINDOW = 20 };

typedef struct {
    int32_t date; // As in 20240501, or 0.
    double accuracy;
    int mistakes[THEME_COUNT];
} GameSummary;

// The latest games, oldest first.
typedef struct {
    int count;
    GameSummary games[MAX_TREND_GAMES];
} Trend;

// A game without a date gets that of the latest.
void trend_add(Trend *trend, GameSummary game);

// For each game.
typedef struct {
    double accuracy, mistakes[THEME_COUNT];
} TrendMeans;

// The latest games, and as many before them. With fewer than two games in all, `games` is 0.
typedef struct {
    int games;
    TrendMeans earlier, latest;
} TrendChange;

TrendChange trend_change(const Trend *trend);
