// libenroque: the Enroque chess engine and its coach. docs/library.md in Enroque's manual describes the JSON.
//
// Text is UTF-8. A function that fails returns false or NULL, and `enroque_message` then says why. Returned text
// belongs to the engine, and lasts until its next call. Engines are independent, but only one thread may use each at a
// time.
#ifndef ENROQUE_H
#define ENROQUE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct Enroque Enroque;

// Gets a report of progress, or NULL between reports: every 10 milliseconds in a search, and after each move in a
// review. Returning false stops the work.
typedef bool EnroqueCallback(void *context, const char *report);

const char *enroque_version(void);

// NULL if memory is short.
Enroque *enroque_create(void);
void enroque_free(Enroque *enroque);

// The last call's error and warnings, one on each line. It is empty if there were none.
const char *enroque_message(const Enroque *enroque);

// Takes the names and values of the UCI options.
bool enroque_set_option(Enroque *enroque, const char *name, const char *value);

// Forgets what earlier searches found, and ends a sparring game. `result` is that game's, as in "1-0", or NULL.
bool enroque_new_game(Enroque *enroque, const char *result);

// Takes what follows "position" in UCI, or "chess960" for a random start. Returns the position with its legal moves.
const char *enroque_set_position(Enroque *enroque, const char *position);

// Plays a move in SAN or UCI's notation, and returns the new position.
const char *enroque_play(Enroque *enroque, const char *text);

// Reads PGN in any common encoding, and goes to the end of one of its games, counted from 1.
const char *enroque_load_game(Enroque *enroque, const char *pgn, size_t size, int number);

// The game so far, as PGN. `lines` holds tags such as [White "Ann"], and may be NULL.
const char *enroque_save_game(Enroque *enroque, const char *lines);

// Takes what follows "go" in UCI. Reports each iteration, and returns the result. The callback may be NULL.
const char *enroque_search(Enroque *enroque, const char *text, EnroqueCallback *callback, void *context);

// Reviews that player's games, or all if `player` is NULL.
const char *enroque_review(Enroque *enroque, const char *pgn, size_t size, const char *player,
                           EnroqueCallback *callback, void *context);

// These take the path of a player's profile, which is created if it is missing, and return the player's status.
const char *enroque_profile(Enroque *enroque, const char *path);
const char *enroque_record_review(Enroque *enroque,
                                  const char *path); // Of the last review, which must be one player's.
const char *enroque_plan_lesson(Enroque *enroque, const char *path, const char *puzzle_file);

// Starts the next exercise if `answer` is NULL. Otherwise that is a move, "hint" or "skip".
const char *enroque_drill(Enroque *enroque, const char *path, const char *answer);

// UCI. The callback gets whole lines of output, from the thread that sends and the one that works, perhaps at once, and
// its result is ignored. With `has_own_thread`, one thread sends while another is in `enroque_uci_work`. Without it,
// that function returns when all commands are done, and the callback may send more whenever it gets NULL.
void enroque_uci_open(Enroque *enroque, bool has_own_thread, EnroqueCallback *callback, void *context);
bool enroque_uci_send(Enroque *enroque,
                      const char *line);  // False after "quit". NULL is a line that was too long to read.
void enroque_uci_close(Enroque *enroque); // No more lines will come.
void enroque_uci_work(Enroque *enroque);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
