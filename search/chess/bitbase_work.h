// When a search computes bitbases. Without a deadline it computes all that it meets, so that its result does not depend
// on what the process did before. With one it gives them only the start of its time, and later searches go on from
// there.
#pragma once

#include "eval/endgame/bitbases.h"
#include "search/control.h"

// Works on the board's bitbases for as long as the search allows. Returns whether they are ready.
bool search_computes_bitbases(const SearchControl *control, const Board *board, BitbaseKind kind);
