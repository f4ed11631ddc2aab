// What the library keeps between calls, and what its functions share.
#pragma once

#include "coach/lessons/exercise.h"
#include "coach/review/games.h"
#include "engine/front_end.h"
#include "engine/library/enroque.h"
#include "engine/uci/session.h"

// A caller's callback, and whether it has asked to stop.
typedef struct {
    EnroqueCallback *callback;
    void *context;
    Milliseconds last_poll;
    Signals signals;
} Listener;

struct Enroque {
    FrontEnd front_end;
    const BoardGame *game;
    State start, state; // Of that game.
    Buffer moves;       // The array of those between them.

    Buffer result, message;
    Error error;

    PlayedGames reviewed; // Empty unless the last review was one player's.
    Exercise exercise;
    bool has_exercise;

    UciSession session;
    Listener client;
    bool has_session;
};

// Each public function starts with this, which empties the message, and follows a change of the game.
Engine *library_begin(Enroque *enroque);

// Puts `error` in the message, and returns NULL.
const char *library_fail(Enroque *enroque);

// Closes the JSON, and makes it the result.
const char *library_return(Enroque *enroque, Json *json);

// Fails, with `error`, unless the engine is set to chess and its own search.
bool library_require_chess(Enroque *enroque);

// Goes back to the start of the engine's game.
void library_restart(Enroque *enroque, const State *start);

// The move must be legal.
void library_play(Enroque *enroque, Move move);

// A request for the position, and the search of `enroque_search`, for clients that would only have to parse its JSON.
SearchRequest library_request(const Enroque *enroque, Limits limits);
SearchResult library_search(Enroque *enroque, SearchRequest request);

void listener_start(Listener *listener, EnroqueCallback *callback, void *context);
void listener_poll(void *context);

// It frees the report.
void listener_report(Listener *listener, Json *report);

// Adds "fen", "turn" and "legal_moves" to the open object.
void library_write_board(Json *json, const Rules *rules, const State *state);

// Adds a move's names, and the position after it, to the open object.
void library_write_move(Json *json, const Rules *rules, const State *before, Move move);
void library_write_line(Json *json, const char *key, const Rules *rules, State state, const Move moves[], size_t count);
