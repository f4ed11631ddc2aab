#include "eval/score_name.h"

#include <stdio.h>

ScoreName score_name(Score score) {
    ScoreName name;
    if (score_is_mate(score))
        snprintf(name.text, sizeof name.text, "#%d", moves_to_mate(score));
    else
        snprintf(name.text, sizeof name.text, "%+.2f", score / 100.0);
    return name;
}
