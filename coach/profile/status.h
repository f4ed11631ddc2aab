// A summary of a player's level, needs and progress.
#pragma once

#include "coach/profile/profile.h"

// Lists the themes that have a need, the greatest first, and returns their number. `shares` are as `profile_needs`.
int status_needs(const Profile *profile, Theme themes[THEME_COUNT], double shares[THEME_COUNT]);

// Adds it to the open object. docs/library.md describes the members.
void status_write_json(Json *json, const Profile *profile);
