// Whether the games in an output file may give way to a new review or lesson.
#pragma once

#include "coach/review/games.h"

// They are a review of some of the new games, and hold no tag or annotation that those lack.
bool replaceable_by_review(const PlayedGames *earlier, const PlayedGames *games);

// They are a lesson, to which nothing has been added.
bool replaceable_by_lesson(const PlayedGames *earlier);
