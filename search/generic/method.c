#include "search/generic/method.h"

#include "base/arguments.h"

const char *const SEARCH_METHOD_NAMES[] = {"auto",     "minimax", "expectiminimax", "alphabeta",
                                           "paranoid", "star1",   "maxn",           NULL};

bool search_method_named(Text name, SearchMethod *method, Error *error) {
    const int index = text_index(name, SEARCH_METHOD_NAMES);
    if (index >= 0) {
        *method = (SearchMethod)index;
        return true;
    }
    Buffer known = {0};
    flag_list_choices(&(Flag){.choices = SEARCH_METHOD_NAMES}, &known);
    error_set(error, "takes %s, not \"%.*s\"", buffer_text(&known).start, TEXT_QUOTED(name));
    buffer_free(&known);
    return false;
}
