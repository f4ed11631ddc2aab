#include "eval/score_name.h"

#include <stdio.h>

ScoreName score_name(Score score) {
    ScoreName name;
    if (score_is_mate(score))
        snprintf(name.text, sizeof name.text, "#%d", moves_to_mate(score));
    else
        snprintf(name.text, sizeof name.text, "%c%d.%02d", score < 0 ? '-' : '+', abs(score) / 100, abs(score) % 100);
    return name;
}
