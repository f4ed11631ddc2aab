#include "coach/review/replaceable.h"

#include "coach/themes.h"

// Whether the words of `part` come in `whole`, in their order.
static bool has_words_of(Text whole, Text part) {
    static const char BRACKETS[] = "{}()";
    for (Text word; (word = text_next_token(&part, BRACKETS)).length;)
        for (Text other = text_of(""); !text_equals(other, word);)
            if (!(other = text_next_token(&whole, BRACKETS)).length) return false;
    return true;
}

static Text tag_of(const PlayedGame *game, const char *name) { return pgn_tags_find(buffer_text(&game->tags), name); }

// A review writes an underscore for any other sign in a tag's name.
static bool is_written_as(Text name, Text written) {
    for (size_t i = 0; i < min_size(name.length, written.length); i++)
        if (written.start[i] != '_' && char_lower(written.start[i]) != char_lower(name.start[i])) return false;
    return name.length == written.length;
}

static bool has_tag(const PlayedGame *game, Tag wanted) {
    Text tags = buffer_text(&game->tags);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (is_written_as(tag.name, wanted.name) && has_words_of(tag.value, wanted.value)) return true;
    return false;
}

// A review writes some tags itself, and fills in others as unknown.
static bool has_tags_of(const PlayedGame *game, const PlayedGame *earlier) {
    static const char *const DERIVED[] = {"Result", "FEN", "SetUp", "Variant", NULL};
    Text tags = buffer_text(&earlier->tags);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (text_index(tag.name, DERIVED) < 0 && tag.value.length && tag.value.start[0] != '?' && !has_tag(game, tag))
            return false;
    return true;
}

// The game may have gone on since.
static bool is_review_of(const PlayedGame *earlier, const PlayedGame *game) {
    if (earlier->start.key != game->start.key || earlier->move_count > game->move_count ||
        memcmp(earlier->moves, game->moves, (size_t)earlier->move_count * sizeof(Move)) != 0)
        return false;
    for (int moves = 0; moves <= earlier->move_count; moves++)
        if (!has_words_of(played_game_annotations(game, moves), played_game_annotations(earlier, moves))) return false;
    return has_tags_of(game, earlier);
}

// A game in Enroque's terminal is saved again after moves are taken back, and its review follows it.
static bool are_terminal_games(const PlayedGame *earlier, const PlayedGame *game) {
    return text_starts_with(tag_of(game, "Event"), "Enroque ") && !earlier->annotations.size &&
           text_equals(tag_of(earlier, "Event"), tag_of(game, "Event"));
}

bool replaceable_by_review(const PlayedGames *earlier, const PlayedGames *games) {
    // Each search starts where the last one ended, since the games are usually in the same order.
    for (size_t i = 0, next = 0; i < earlier->count; i++) {
        const PlayedGame *old = &earlier->games[i];
        bool is_found = false;
        for (size_t tried = 0; old->was_reviewed && !is_found && tried < games->count; tried++) {
            const PlayedGame *game = &games->games[next++ % games->count];
            is_found = is_review_of(old, game) || (earlier->count == 1 && are_terminal_games(old, game));
        }
        if (!is_found) return false;
    }
    return true;
}

// It is empty unless the annotations are one comment.
static Text only_comment(Text annotations) {
    annotations = text_trim(annotations);
    const Text comment = text_next_field(&annotations, '}');
    return text_starts_with(comment, "{") && !annotations.length ? text_trim(text_after(comment, 1)) : text_of("");
}

// Lessons of version 0.1 have the themes' names.
static bool is_theme(Text text) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (has_words_of(text_of(THEME_WORDS[theme]), text) || text_is(text, THEME_NAMES[theme])) return true;
    return false;
}

static bool are_themes(Text annotations) {
    Text themes = only_comment(annotations);
    if (!themes.length) return !annotations.length;
    while (themes.length)
        if (!is_theme(text_next_field(&themes, ','))) return false;
    return true;
}

static bool is_exercise(const PlayedGame *game) {
    const Text task = only_comment(played_game_annotations(game, 0));
    if (game->was_reviewed || !text_starts_with(tag_of(game, "Event"), "Exercise ") ||
        !tag_of(game, "PuzzleRating").length || !task.length || !has_words_of(task, text_of("to move,")) ||
        task.start[task.length - 1] != '.')
        return false;
    for (int moves = 1; moves < game->move_count; moves++)
        if (played_game_annotations(game, moves).length) return false;
    return are_themes(played_game_annotations(game, game->move_count));
}

bool replaceable_by_lesson(const PlayedGames *earlier) {
    for (size_t i = 0; i < earlier->count; i++)
        if (!is_exercise(&earlier->games[i])) return false;
    return true;
}
