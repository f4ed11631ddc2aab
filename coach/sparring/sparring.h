// A run of sparring games, told apart by their positions alone: UCI announces no result, and perhaps no new game.
#pragma once

#include "coach/profile/profile_file.h"
#include "search/searcher.h"

typedef struct Sparring Sparring;

// Starts the profile if there is none. The path is copied, but the generator must outlive the sparring.
Sparring *sparring_open(ProfileFile file, Error *error);
// It ends the current game.
void sparring_close(Sparring *sparring);

const char *sparring_path(const Sparring *sparring);
const char *sparring_journal_path(const Sparring *sparring); // NULL between games.

// The player's rating as the GUI gives it, or 0. A profile that knows nothing yet starts from it.
void sparring_set_rating(Sparring *sparring, int rating);

// Counts and saves the current game, if there is one, and reads the profile afresh. Without a result, the last score
// decides it.
void sparring_finish(Sparring *sparring, Result result);

// After this call, a position that does not continue the current game starts another.
void sparring_expect_new_game(Sparring *sparring);

// Whether the position is one of the game's in which the player was to move. To search it is to give a hint.
bool sparring_is_players_turn(const Sparring *sparring, const Position *position);

// Chooses a move, in a position that has one. The result is valid until the next call.
SearchResult sparring_choose_move(Sparring *sparring, Searcher *searcher, const SearchRequest *request);

// Journals the move last chosen, once it is really played, and says what decided it. False if there was none.
bool sparring_commit(Sparring *sparring, Buffer *remark);
// Drops it.
void sparring_withdraw(Sparring *sparring);
