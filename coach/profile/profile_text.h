// The profile as text (docs/formats.md).
#pragma once

#include "coach/profile/profile.h"

// Reads into a new profile. An empty text leaves it new. Errors give the name and the line.
bool profile_read(Profile *profile, const char *name, Text contents, Error *error);
void profile_write(Buffer *out, const Profile *profile);
