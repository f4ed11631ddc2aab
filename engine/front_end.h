// What the protocol and the command line put around the engine: the output with its log, and the coach.
#pragma once

#include "coach/sparring/sparring.h"
#include "engine/option_handlers.h"
#include "engine/uci/output.h"

typedef struct {
    Engine engine;
    UciOutput output;
    Sparring *sparring; // NULL unless CoachProfile is set. It is then the engine's move chooser.
} FrontEnd;

// Free the front end whether or not this succeeds.
bool front_end_init(FrontEnd *front_end, OutputSink sink, Error *error);
void front_end_free(FrontEnd *front_end);

void front_end_start_game(FrontEnd *front_end);

// Tells the coach whether the move of the last search was really played.
void front_end_conclude_search(FrontEnd *front_end, bool was_played);

// Handles an option that belongs to the front end. A failure changes nothing.
typedef bool FrontEndHandler(FrontEnd *front_end, OptionValue value);

FrontEndHandler on_coach_profile, on_opponent, on_log_file;
