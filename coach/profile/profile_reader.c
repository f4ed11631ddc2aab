#include <inttypes.h>

#include "base/files/lines.h"
#include "base/formats/csv.h"
#include "coach/profile/profile_lines.h"
#include "coach/profile/profile_text.h"
#include "optim/fuzzy/fuzzy_text.h"

enum { KEY_DIGITS = 16 };

// The text must hold just that many.
static bool read_numbers(Text text, double numbers[], size_t count, double least, double most, Error *error) {
    for (size_t i = 0; i < count; i++) {
        const Text word = text_next_word(&text);
        if (!csv_number(word, &numbers[i]) || !(numbers[i] >= least && numbers[i] <= most))
            return FAIL(error, "expected a number from %g to %g, not \"%.*s\"", least, most, TEXT_QUOTED(word));
    }
    text = text_trim(text);
    return !text.length || FAIL(error, "unexpected \"%.*s\"", TEXT_QUOTED(text));
}

static bool take_theme(Text *text, Theme *theme, Error *error) {
    const Text name = text_next_word(text);
    const int index = text_index(name, THEME_NAMES);
    *theme = (Theme)max_int(index, 0);
    return index >= 0 || FAIL(error, "there is no theme \"%.*s\"", TEXT_QUOTED(name));
}

static bool read_theme(Profile *profile, Text text, Error *error) {
    Theme theme = 0;
    double numbers[4];
    if (!take_theme(&text, &theme, error) || !read_numbers(text, numbers, COUNT_OF(numbers), 0, MAX_NUMBER, error))
        return false;
    profile->themes[theme] = (ThemeRecord){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

static bool read_game_summary(Trend *trend, Text text, Error *error) {
    enum { LATEST_DATE = 99999999 };
    GameSummary game = {0};
    double number = 0;
    if (!read_numbers(text_next_word(&text), &number, 1, 0, LATEST_DATE, error) ||
        !read_numbers(text_next_word(&text), &game.accuracy, 1, 0, 100, error))
        return false;
    game.date = (int32_t)number;
    for (Theme theme = 0; text_trim(text).length; game.mistakes[theme] = (int)number)
        if (!take_theme(&text, &theme, error) || !read_numbers(text_next_word(&text), &number, 1, 0, INT16_MAX, error))
            return false;
    trend_add(trend, game);
    return true;
}

static bool read_sparring_result(Profile *profile, Text text, Error *error) {
    double numbers[GAME_NUMBERS] = {0};
    if (profile->sparring_result_count == MAX_SPARRING_RESULTS)
        return FAIL(error, "there are more than %d games", MAX_SPARRING_RESULTS);
    Text rest = text;
    for (int i = 0; i < LEAST_GAME_NUMBERS; i++) text_next_word(&rest);
    if (!read_numbers(text, numbers, text_trim(rest).length ? GAME_NUMBERS : LEAST_GAME_NUMBERS, 0, MAX_NUMBER, error))
        return false;
    profile->sparring_results[profile->sparring_result_count++] = (SparringResult){
        numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5], numbers[6], numbers[7], numbers[8]};
    return true;
}

static bool read_individual(Profile *profile, Text text, Error *error) {
    Culture *culture = &profile->settings.culture;
    const int activity = text_index(text_next_word(&text), ACTIVITY_NAMES);
    double numbers[2 + PRACTICE_SETTING_COUNT];
    if (activity < 0) return FAIL(error, "expected \"sparring\" or \"drill\"");
    if (culture->counts[activity] == PEOPLE_IN_A_CONTEXT)
        return FAIL(error, "there are more than %d such individuals", PEOPLE_IN_A_CONTEXT);
    if (!read_numbers(text, numbers, COUNT_OF(numbers), -MAX_NUMBER, MAX_NUMBER, error)) return false;
    Individual *individual = &culture->people[activity][culture->counts[activity]++];
    *individual = (Individual){.fitness = numbers[0], .plays = (int)clamp_real(numbers[1], 1, INT16_MAX)};
    memcpy(individual->traits, numbers + 2, PRACTICE_SETTING_COUNT * sizeof *numbers);
    return true;
}

static bool read_exercise(PuzzleList *list, Text text, Error *error) {
    if (list->count == MAX_LISTED_PUZZLES) return FAIL(error, "there are more than %d of them", MAX_LISTED_PUZZLES);
    Puzzle puzzle;
    if (!puzzle_read(&puzzle, text, error)) return false;
    puzzle_list_add(list, &puzzle);
    return true;
}

static bool read_keys(KeySet *keys, Text text, Error *error) {
    for (Text word; (word = text_next_word(&text)).length;) {
        uint64_t key = 0;
        if (word.length != KEY_DIGITS || !text_to_hexadecimal(word, &key))
            return FAIL(error, "\"%.*s\" is not %d hexadecimal digits", TEXT_QUOTED(word), KEY_DIGITS);
        key_set_add(keys, key);
    }
    return !keys->failed || FAIL(error, "out of memory");
}

static bool read_entry(Profile *profile, Text keyword, Text rest, Error *error) {
    for (const NumberLine *line = NUMBER_LINES; line < NUMBER_LINES + COUNT_OF(NUMBER_LINES); line++)
        if (text_is(keyword, line->keyword))
            return read_numbers(rest, profile_member(profile, line->offset), line->count, line->least, line->most,
                                error);
    for (size_t i = 0; i < COUNT_OF(PUZZLE_LIST_LINES); i++)
        if (text_is(keyword, PUZZLE_LIST_LINES[i].keyword))
            return read_exercise(profile_member(profile, PUZZLE_LIST_LINES[i].offset), rest, error);
    for (size_t i = 0; i < COUNT_OF(KEY_LINES); i++)
        if (text_is(keyword, KEY_LINES[i].keyword))
            return read_keys(profile_member(profile, KEY_LINES[i].offset), rest, error);
    if (text_is(keyword, "rule")) return fuzzy_read_rule(&profile->strategy, rest, error);
    if (text_is(keyword, "set")) return fuzzy_read_set(&profile->strategy, rest, error);
    if (text_is(keyword, "theme")) return read_theme(profile, rest, error);
    if (text_is(keyword, "game")) return read_sparring_result(profile, rest, error);
    if (text_is(keyword, "review")) return read_game_summary(&profile->trend, rest, error);
    if (text_is(keyword, "individual")) return read_individual(profile, rest, error);
    Culture *culture = &profile->settings.culture;
    if (text_is(keyword, "beliefs"))
        return read_numbers(rest, culture->beliefs, culture_belief_count(culture), -MAX_NUMBER, MAX_NUMBER, error);
    return FAIL(error, "unknown keyword");
}

static bool read_heading(Text keyword, Text rest, Error *error) {
    int64_t version = 0;
    if (!text_is(keyword, PROFILE_FORMAT) || !text_to_integer(text_trim(rest), &version) || version < 1)
        return FAIL(error, "not a profile: it must start with \"%s %d\"", PROFILE_FORMAT, PROFILE_VERSION);
    return version <= PROFILE_VERSION || FAIL(error, "profile format %" PRId64 " needs a newer Enroque", version);
}

static bool read_lines(Profile *profile, LineReader *lines, Error *error) {
    bool started = false, ended = false;
    Text line;
    for (LineStatus status; (status = lines_next(lines, &line, error)) != LINE_END;) {
        if (status != LINE_READ) return false;
        Text rest = line = text_trim(line);
        const Text keyword = text_next_word(&rest);
        if (!keyword.length) continue;
        if (keyword.start[0] == '#') {
            buffer_print(&profile->remarks, "%.*s\n", TEXT_WHOLE(line));
        } else if (!started) {
            if (!(started = read_heading(keyword, rest, error))) return lines_locate(lines, error);
        } else if (text_is(line, "end")) {
            ended = true;
        } else if (!read_entry(profile, keyword, rest, error)) {
            error_add_context(error, "%.*s", TEXT_QUOTED(keyword));
            return lines_locate(lines, error);
        }
    }
    if (!started)
        return FAIL(error, "%s: not a profile: it must start with \"%s %d\"", lines->name, PROFILE_FORMAT,
                    PROFILE_VERSION);
    return ended || FAIL(error, "%s: the profile is cut short: it has no line \"end\"", lines->name);
}

bool profile_read(Profile *profile, const char *name, Text contents, Error *error) {
    if (!contents.length) return true;
    profile->strategy.rule_count = 0;
    LineReader lines;
    lines_open_text(&lines, name, contents);
    lines.keeps_punctuation = true;
    const bool read = read_lines(profile, &lines, error);
    lines_close(&lines);
    return read;
}
