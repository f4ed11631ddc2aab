// Rolit for three and for four, on a DiscBoard. With three, the fourth colour is only material.
#pragma once

#include "boards/discs/board.h"

extern const Rules ROLIT3_RULES, ROLIT4_RULES;
