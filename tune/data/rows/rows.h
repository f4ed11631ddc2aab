// Text files with a labelled position in each row: a FEN, and a result, a score or both (docs/formats.md).
#pragma once

#include "base/files/lines.h"
#include "tune/data/source.h"

bool rows_read(LineReader *lines, GameSink *sink, Error *error);
