// What the coach's commands share.
#pragma once

#include "coach/profile/profile_file.h"
#include "coach/review/games.h"
#include "engine/commands/commands.h"

#define FLAG_PROFILE                                                                                                   \
    {                                                                                                                  \
        .name = "profile", .kind = FLAG_TEXT, .placeholder = "FILE", .help = "the player's profile", .required = true, \
        .file = FLAG_NAMES_INPUT                                                                                       \
    }
#define FLAG_PGN_OUT                                                                                                   \
    FLAG_OUTPUT("out", "FILE", "write the PGN here (default: standard output, and the summary to standard error)")

ProfileFile coach_profile_file(const Call *call, Engine *engine);

// Checks that --out can be written.
bool coach_claim_out(Call *call);

// Then checks that any games in it may give way to the review of `games`, or to a lesson if that is NULL.
bool coach_check_earlier_out(Call *call, const PlayedGames *games);

// Reads the profile of --profile, and checks that it and --out can be written, before any long work.
Profile *coach_begin(Call *call);

// The profile as it is once finished games are settled; NULL if there is none. With `read_only` it may be opened where
// nothing can be written, as in a backup.
Profile *coach_open_existing(Call *call, Engine *engine, bool read_only);

// Sends the PGN to --out or to standard output, and frees it.
bool coach_deliver_pgn(Call *call, Buffer *pgn);
FILE *coach_summary_stream(const Call *call);

// The greatest needs, as a table.
void coach_show_needs(FILE *out, const Profile *profile, int most);
