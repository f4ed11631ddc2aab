#include "coach/profile/trend.h"

void trend_add(Trend *trend, GameSummary game) {
    GameSummary *games = trend->games;
    int place = trend->count;
    if (!game.date && place > 0) game.date = games[place - 1].date;
    while (place > 0 && games[place - 1].date > game.date) place--;
    if (trend->count < MAX_TREND_GAMES) {
        memmove(games + place + 1, games + place, (size_t)(trend->count++ - place) * sizeof game);
        games[place] = game;
    } else if (place > 0) {
        memmove(games, games + 1, (size_t)(place - 1) * sizeof game);
        games[place - 1] = game;
    }
}

static TrendMeans means_of(const GameSummary games[], int count) {
    TrendMeans means = {0};
    for (int i = 0; i < count; i++) {
        means.accuracy += games[i].accuracy / count;
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            means.mistakes[theme] += (double)games[i].mistakes[theme] / count;
    }
    return means;
}

TrendChange trend_change(const Trend *trend) {
    const int games = min_int(trend->count / 2, TREND_WINDOW);
    const GameSummary *latest = trend->games + trend->count - games;
    return (TrendChange){games, means_of(latest - games, games), means_of(latest, games)};
}
