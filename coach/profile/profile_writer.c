#include <inttypes.h>

#include "coach/profile/profile_lines.h"
#include "coach/profile/profile_text.h"
#include "optim/fuzzy/fuzzy_text.h"

enum { KEYS_IN_A_LINE = 6 };

static void end_with_numbers(Buffer *out, const double numbers[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        const double number = clamp_real(numbers[i], -MAX_NUMBER, MAX_NUMBER);
        buffer_print(out, number == trunc(number) ? " %.0f" : " %.6g", without_minus_zero(number));
    }
    buffer_print(out, "\n");
}

static void write_rules(Buffer *out, const FuzzySystem *system) {
    for (const FuzzyRule *rule = system->rules; rule < system->rules + system->rule_count; rule++) {
        buffer_print(out, "rule %5.2f ", rule->credit);
        fuzzy_write_rule(out, system, rule);
        buffer_print(out, "\n");
    }
}

static void write_sets(Buffer *out, const FuzzySystem *system) {
    for (int variable = 0; variable < system->variable_count; variable++)
        for (int set = 0; set < fuzzy_set_count(system->variables[variable].kind); set++) {
            buffer_print(out, "set ");
            fuzzy_write_set(out, system, variable, set);
            buffer_print(out, "\n");
        }
}

static void write_records(Buffer *out, const Profile *profile) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const ThemeRecord *record = &profile->themes[theme];
        buffer_print(out, "theme %s", THEME_NAMES[theme]);
        end_with_numbers(out, (double[]){record->need, record->mistakes, record->tried, record->solved}, 4);
    }
    for (const SparringResult *game = profile->sparring_results;
         game < profile->sparring_results + profile->sparring_result_count; game++) {
        buffer_print(out, "game");
        const double numbers[] = {game->strength, game->result,   game->moves,     game->undecided_moves, game->offers,
                                  game->finds,    game->mean_elo, game->least_elo, game->greatest_elo};
        end_with_numbers(out, numbers, game->mean_elo > 0 ? COUNT_OF(numbers) : LEAST_GAME_NUMBERS);
    }
}

static void write_trend(Buffer *out, const Trend *trend) {
    for (const GameSummary *game = trend->games; game < trend->games + trend->count; game++) {
        buffer_print(out, "review %" PRId32 " %.1f", game->date, game->accuracy);
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            if (game->mistakes[theme]) buffer_print(out, " %s %d", THEME_NAMES[theme], game->mistakes[theme]);
        buffer_print(out, "\n");
    }
}

static void write_culture(Buffer *out, const Culture *culture) {
    for (Activity activity = 0; activity < ACTIVITY_COUNT; activity++)
        for (int i = 0; i < culture->counts[activity]; i++) {
            const Individual *individual = &culture->people[activity][i];
            double numbers[2 + PRACTICE_SETTING_COUNT] = {individual->fitness, individual->plays};
            memcpy(numbers + 2, individual->traits, PRACTICE_SETTING_COUNT * sizeof *numbers);
            buffer_print(out, "individual %s", ACTIVITY_NAMES[activity]);
            end_with_numbers(out, numbers, COUNT_OF(numbers));
        }
    buffer_print(out, "beliefs");
    end_with_numbers(out, culture->beliefs, culture_belief_count(culture));
}

static void write_puzzle_list(Buffer *out, const char *keyword, const PuzzleList *list) {
    for (int i = 0; i < list->count; i++) {
        buffer_print(out, "%s ", keyword);
        puzzle_write(out, &list->puzzles[i]);
        buffer_print(out, "\n");
    }
}

static void write_keys(Buffer *out, const char *keyword, const KeySet *keys) {
    out->failed |= keys->failed;
    for (size_t slot = 0, written = 0; slot < keys->capacity; slot++) {
        if (!keys->slots[slot]) continue;
        const char *opening = written++ % KEYS_IN_A_LINE ? "" : keyword;
        buffer_print(out, "%s %016" PRIx64 "%s", opening, keys->slots[slot],
                     written % KEYS_IN_A_LINE && written < keys->count ? "" : "\n");
    }
}

// What a user may want to edit comes first.
void profile_write(Buffer *out, const Profile *profile) {
    out->failed |= profile->remarks.failed;
    buffer_print(out, "%s %d\n%s\n", PROFILE_FORMAT, PROFILE_VERSION, buffer_text(&profile->remarks).start);
    write_rules(out, &profile->strategy);
    buffer_print(out, "\n");
    for (const NumberLine *line = NUMBER_LINES; line < NUMBER_LINES + COUNT_OF(NUMBER_LINES); line++) {
        buffer_print(out, "%s", line->keyword);
        end_with_numbers(out, profile_member(profile, line->offset), line->count);
    }
    buffer_print(out, "\n");
    write_records(out, profile);
    write_trend(out, &profile->trend);
    write_sets(out, &profile->strategy);
    write_culture(out, &profile->settings.culture);
    for (size_t i = 0; i < COUNT_OF(PUZZLE_LIST_LINES); i++)
        write_puzzle_list(out, PUZZLE_LIST_LINES[i].keyword, profile_member(profile, PUZZLE_LIST_LINES[i].offset));
    for (size_t i = 0; i < COUNT_OF(KEY_LINES); i++)
        write_keys(out, KEY_LINES[i].keyword, profile_member(profile, KEY_LINES[i].offset));
    buffer_print(out, "end\n");
}
