// What a review adds to a game, and how to take it out again, so that only the user's own annotations are left.
#pragma once

#include "coach/review/games.h"

// The parts of a verdict that tell it from a user's comment.
#define VERDICT_OPENING "the chances fall from "
#define VERDICT_LAST_LABEL "Stage"
#define VERDICT_ALREADY_MARKED " Already marked." // The move's glyph is the user's.

#define ANNOTATOR "Enroque"
// Goes before the name of another program's accuracy tag.
#define OTHERS_ACCURACY "Original"

// A comment that starts so, and holds nothing else, is the review's if it is the move's first.
#define EVALUATION_OPENING "{[%eval "

extern const char *const MOVE_ERROR_GLYPHS[MOVE_ERROR_KIND_COUNT];
extern const char *const ACCURACY_TAGS[]; // By colour, and ended by NULL.

// Removes the comments that come before the first variation.
Text annotations_take_comments(Text *annotations);

// Gives `played` the game's tags and annotations, without those of an earlier review.
void earlier_review_remove(PlayedGame *played, const PgnGame *game);
