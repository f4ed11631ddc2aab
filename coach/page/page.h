// One self-contained HTML page about reviewed games: a board and a graph for each, and the patterns in all.
#pragma once

#include "base/files/file_format.h"
#include "coach/review/games.h"

// Only the latest games get a board, which keeps the page small enough for a phone.
enum { MAX_SHOWN_GAMES = 200 };

void page_write(Buffer *out, const PlayedGames *games);

extern const FileFormat REVIEW_PAGE_FORMAT;
