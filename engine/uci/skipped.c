#include "engine/uci/skipped.h"

void skipped_add(Skipped *skipped, Text words) {
    for (Text word; (word = text_next_word(&words)).length;)
        if (skipped->count++ == 0) skipped->first = word;
}

void skipped_report(const Skipped *skipped, Warnings notices) {
    if (skipped->count == 1) warn_that(notices, "skipped the word \"%.*s\"", TEXT_QUOTED(skipped->first));
    if (skipped->count > 1)
        warn_that(notices, "skipped the word \"%.*s\" and %zu more", TEXT_QUOTED(skipped->first), skipped->count - 1);
}
