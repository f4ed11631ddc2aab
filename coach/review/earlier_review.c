#include "coach/review/earlier_review.h"

#include "coach/verdict.h"

const char *const MOVE_ERROR_GLYPHS[] = {"$6", "$2", "$4"};
const char *const ACCURACY_TAGS[] = {"WhiteAccuracy", "BlackAccuracy", NULL};

Text annotations_take_comments(Text *annotations) {
    const Text whole = *annotations;
    while (text_starts_with(text_trim(*annotations), "{")) text_next_field(annotations, '}');
    return text_first(whole, whole.length - annotations->length);
}

// Removes the words, however the lines were broken between them.
static bool take_words(Text *text, const char *words) {
    Text rest = *text, wanted = text_of(words);
    for (Text word; (word = text_next_word(&wanted)).length;)
        if (!text_equals(text_next_word(&rest), word)) return false;
    *text = rest;
    return true;
}

typedef struct {
    MoveErrorKind kind;
    Text comment;  // With its braces. It is empty if there is no verdict.
    Text addition; // A GUI puts what the user types into the same comment.
    bool has_missed, has_own_glyph;
} Verdict;

static bool read_verdict(Text comment, Verdict *verdict) {
    const Text name = text_next_field(&comment, ':');
    for (verdict->kind = 0; !text_is(name, MOVE_ERROR_NAMES[verdict->kind]); verdict->kind++)
        if (verdict->kind == MOVE_ERROR_BLUNDER) return false;
    Text before;
    if (!take_words(&comment, VERDICT_OPENING) ||
        !text_split_at_word(comment, VERDICT_LAST_LABEL ":", &before, &comment))
        return false;
    verdict->has_missed = text_split_at_word(before, "Missed:", &before, &(Text){0});
    text_next_field(&comment, '.');
    verdict->has_own_glyph = !take_words(&comment, VERDICT_ALREADY_MARKED);
    verdict->addition = text_trim(comment);
    return true;
}

static Verdict find_verdict(Text comments) {
    for (Verdict verdict; (comments = text_trim(comments)).length;) {
        const Text rest = comments;
        if (!read_verdict(text_trim(text_after(text_next_field(&comments, '}'), 1)), &verdict)) continue;
        verdict.comment = text_first(rest, rest.length - comments.length);
        return verdict;
    }
    return (Verdict){.comment = comments};
}

// A line that the user has annotated or made longer is theirs.
static Text without_better_line(Text annotations, int most_plies) {
    Text rest = text_trim(annotations);
    if (!text_starts_with(rest, "(")) return annotations;
    Text line = text_after(text_next_field(&rest, ')'), 1);
    if (text_count_of(line, "({$!?")) return annotations;
    for (Text word; (word = text_next_word(&line)).length;) most_plies -= word.start[word.length - 1] != '.';
    return most_plies >= 0 ? rest : annotations;
}

static Text without_evaluation(Text comments) {
    Text rest = text_trim(comments);
    if (!text_starts_with(rest, EVALUATION_OPENING)) return comments;
    const Text value = text_next_field(&rest, ']');
    return text_starts_with(rest, "}") && !text_contains(value, ',') ? text_after(rest, 1) : comments;
}

static void add_annotations(Buffer *out, Text annotations, bool was_reviewed) {
    Text glyphs = annotations;
    while (text_starts_with(text_trim(annotations), "$")) text_next_word(&annotations);
    glyphs.length -= annotations.length;
    Text comments = annotations_take_comments(&annotations);
    const Verdict verdict = find_verdict(comments);
    for (Text glyph; (glyph = text_next_word(&glyphs)).length;)
        if (!verdict.has_own_glyph || !text_is(glyph, MOVE_ERROR_GLYPHS[verdict.kind]))
            buffer_print(out, " %.*s", TEXT_WHOLE(glyph));
    if (verdict.comment.length) {
        const size_t offset = (size_t)(verdict.comment.start - comments.start);
        buffer_append(out, comments.start, offset);
        if (verdict.addition.length) buffer_print(out, "{%.*s}", TEXT_WHOLE(verdict.addition));
        comments = text_after(comments, offset + verdict.comment.length);
        annotations = without_better_line(annotations, verdict.has_missed ? MAX_SOLUTION_PLIES : BETTER_LINE_PLIES);
    } else if (was_reviewed) {
        comments = without_evaluation(comments);
    }
    buffer_print(out, "%.*s%.*s", TEXT_WHOLE(comments), TEXT_WHOLE(annotations));
}

// A review puts its name last among the annotators.
static bool take_own_name(Text *annotators) {
    static const char LAST[] = ", " ANNOTATOR;
    const size_t length = min_size(annotators->length, strlen(LAST));
    if (!text_is(*annotators, ANNOTATOR) && !text_is(text_after(*annotators, annotators->length - length), LAST))
        return false;
    annotators->length -= length;
    return true;
}

void earlier_review_remove(PlayedGame *played, const PgnGame *game) {
    Text annotators = pgn_tag(game, "Annotator"), tags = buffer_text(&game->tags);
    played->was_reviewed = take_own_name(&annotators);
    for (Tag tag; pgn_tags_next(&tags, &tag);) {
        const bool is_accuracy = text_index(tag.name, ACCURACY_TAGS) >= 0;
        if (text_is(tag.name, "Annotator")) take_own_name(&tag.value);
        if (!is_accuracy || !played->was_reviewed)
            buffer_print(&played->tags, "%s%.*s%c%.*s%c", is_accuracy ? OTHERS_ACCURACY : "", TEXT_WHOLE(tag.name),
                         '\0', TEXT_WHOLE(tag.value), '\0');
    }
    Buffer *out = &played->annotations;
    for (int moves = 0; moves <= game->move_count; moves++) {
        add_annotations(out, pgn_annotations(&game->annotations, game->annotation_ends, moves),
                        played->was_reviewed && moves > 0);
        if (moves == game->move_count)
            buffer_print(out, "%.*s",
                         TEXT_WHOLE(pgn_closing_comment(&game->annotations, game->annotation_ends, moves)));
        played->annotation_ends[moves] = (uint32_t)out->size;
    }
}
