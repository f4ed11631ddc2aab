#include "coach/profile/practice_settings.h"

#include <string.h>

const char *const ACTIVITY_NAMES[] = {"sparring", "drill", NULL};

static const Dimension DIMENSIONS[PRACTICE_SETTING_COUNT] = {
    [PRACTICE_STRETCH] = {DIMENSION_INTEGER, -60, 60, 0, .step = 25},
    [PRACTICE_OFFERS] = {DIMENSION_INTEGER, 10, 100, 60, .step = 15},
    [PRACTICE_LENGTH] = {DIMENSION_INTEGER, 5, 20, 10, .step = 2},
    [PRACTICE_DIFFICULTY] = {DIMENSION_INTEGER, -300, 300, 0, .step = 60},
};
static const Problem PROBLEM = {.size = PRACTICE_SETTING_COUNT, .dimensions = DIMENSIONS};
static const Activity SETS_PRACTICE_SETTING[PRACTICE_SETTING_COUNT] = {ACTIVITY_SPARRING, ACTIVITY_SPARRING,
                                                                       ACTIVITY_DRILL, ACTIVITY_DRILL};

// With these, an undecided move earns eight times what its longest thought costs, so no quick loss beats a close game.
static const double DEFAULT_PER_POINT = 0.1, DEFAULT_PER_SECOND = 0.02;

void practice_settings_init(PracticeSettings *settings) {
    *settings = (PracticeSettings){
        .per_point = DEFAULT_PER_POINT,
        .per_second = DEFAULT_PER_SECOND,
        .culture = {.problem = &PROBLEM, .context_count = ACTIVITY_COUNT, .event_count = EVENT_COUNT}};
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        settings->values[setting] = DIMENSIONS[setting].start;
}

// The rarest event; NAN means that one does not apply.
static Event wanted_event(const Practice *practice) {
    Event wanted = EVENT_CLOSE_GAME;
    for (Event event = 0; event < EVENT_COUNT; event++)
        if (isnan(practice->events[wanted]) || practice->events[event] < practice->events[wanted]) wanted = event;
    return wanted;
}

void practice_settings_adapt(PracticeSettings *settings, const Practice *practice, Random *random) {
    culture_tell(&settings->culture, (int)practice->activity, practice->values,
                 practice_settings_fitness(settings, practice->points, practice->seconds), practice->events);
    double next[PRACTICE_SETTING_COUNT];
    memcpy(next, settings->values, sizeof next);
    culture_ask(&settings->culture, (int)practice->activity, (int)wanted_event(practice), random, next);
    for (PracticeSetting setting = 0; setting < PRACTICE_SETTING_COUNT; setting++)
        if (SETS_PRACTICE_SETTING[setting] == practice->activity) settings->values[setting] = next[setting];
}
