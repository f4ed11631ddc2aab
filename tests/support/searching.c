#include "tests/support/searching.h"

#include "tests/support/support.h"

Tunables tunables;
Searcher *searcher;

void searching_set_up(void) {
    Error error;
    cr_assert(tunables_init(&tunables, &error) && (searcher = searcher_create(MEBIBYTE, &error)), "%s", error.message);
}

void searching_tear_down(void) {
    searcher_destroy(searcher);
    tunables_free(&tunables);
}
