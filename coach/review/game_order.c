#include "coach/review/game_order.h"

enum { LEAST_YEAR = 1000, GREATEST_YEAR = 9999, FIELD_RADIX = 100 };

typedef struct {
    int64_t time; // 0 if it is unknown.
    size_t index, place;
} DatedGame;

// Three numbers, such as 2024.05.01 or 9:30:00, as one. What is unknown counts as 0.
static int64_t read_fields(Text text, int64_t greatest_first) {
    int64_t joined = 0;
    for (int i = 0; i < 3; i++) {
        int64_t field = 0;
        text_to_integer(text_next_token(&text, ".-/:"), &field);
        joined = joined * FIELD_RADIX + clamp_int64(field, 0, i ? FIELD_RADIX - 1 : greatest_first);
    }
    return joined;
}

static int64_t time_of(const PlayedGame *game) {
    static const char *const DATES[] = {"UTCDate", "Date"};
    static const char *const TIMES[] = {"UTCTime", "StartTime", "Time", "EndTime"};
    const Text tags = buffer_text(&game->tags);
    const int64_t earliest = (int64_t)LEAST_YEAR * FIELD_RADIX * FIELD_RADIX;
    int64_t date = 0;
    for (size_t i = 0; i < COUNT_OF(DATES) && date < earliest; i++)
        date = read_fields(pgn_tags_find(tags, DATES[i]), GREATEST_YEAR);
    Text time = text_of("");
    for (size_t i = 0; i < COUNT_OF(TIMES) && !time.length; i++) time = pgn_tags_find(tags, TIMES[i]);
    return date < earliest ? 0 : date * FIELD_RADIX * FIELD_RADIX * FIELD_RADIX + read_fields(time, FIELD_RADIX - 1);
}

static int compare_latest_first(const void *first, const void *second) {
    const DatedGame *a = first, *b = second;
    if (a->time != b->time) return a->time > b->time ? -1 : 1;
    return (a->place < b->place) - (a->place > b->place);
}

// Games of one time keep the direction of the file, and one without a date stays next to the game before it.
static void sort(DatedGame dated[], size_t count) {
    int64_t first = 0, last = 0;
    for (size_t i = 0; i < count; i++) {
        if (dated[i].time) last = dated[i].time;
        if (!first) first = last;
    }
    int64_t time = 0;
    for (size_t place = 0; place < count; place++) {
        DatedGame *game = &dated[first > last ? count - 1 - place : place];
        if (game->time) time = game->time;
        *game = (DatedGame){time, game->index, place};
    }
    qsort(dated, count, sizeof *dated, compare_latest_first);
}

bool game_order_find(PlayedGames *games, Error *error) {
    games->latest_first = calloc(games->count, sizeof *games->latest_first);
    DatedGame *dated = games->latest_first ? calloc(games->count, sizeof *dated) : NULL;
    if (!dated) return FAIL(error, "out of memory");
    for (size_t i = 0; i < games->count; i++) dated[i] = (DatedGame){.time = time_of(&games->games[i]), .index = i};
    sort(dated, games->count);
    for (size_t age = 0; age < games->count; age++) {
        games->latest_first[age] = dated[age].index;
        games->games[dated[age].index].age = age;
    }
    free(dated);
    return true;
}
