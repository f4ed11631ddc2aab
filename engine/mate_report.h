// The solution of a mate problem, as text for people and as JSON.
#pragma once

#include "base/formats/json.h"
#include "search/mate/problem.h"

void mate_report_write(Buffer *out, const Position *position, const MateSolution *solution);

// Adds members to the open object.
void mate_report_write_json(Json *json, const Position *position, const MateSolution *solution);
