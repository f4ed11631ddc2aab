// The bitbase of king and pawn against king (KPK). The first probe computes it, by retrograde analysis.
#pragma once

#include "boards/chess/board.h"

// Whether White, who has the pawn, wins the legal position. Any thread may call it, after `chess_init`.
bool kpk_wins(Color side, Square white_king, Square pawn, Square black_king);
