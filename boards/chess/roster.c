#include "boards/chess/roster.h"

enum { MAX_LIST_LENGTH = 600 };

static void note_name(Roster *roster, Text name) {
    char kept[sizeof roster->entries[0].name];
    snprintf(kept, sizeof kept, "%.*s", TEXT_QUOTED(name));
    int place = 0, rarest = 0;
    for (; place < roster->count && strcmp(roster->entries[place].name, kept) != 0; place++)
        if (roster->entries[place].games < roster->entries[rarest].games) rarest = place;
    if (place == ROSTER_NAMES) place = rarest;
    roster->count = max_int(roster->count, place + 1);
    memcpy(roster->entries[place].name, kept, sizeof kept);
    roster->entries[place].games++;
}

void roster_note(Roster *roster, const PgnGame *game) {
    note_name(roster, pgn_tag(game, "White"));
    note_name(roster, pgn_tag(game, "Black"));
}

void roster_explain_missing(Roster roster, const char *player, Error *error) {
    if (!roster.count) {
        error_set(error, "no game has the player \"%s\": there is no game at all", player);
        return;
    }
    Buffer names = {0};
    int listed = 0;
    for (; listed < roster.count && names.size < MAX_LIST_LENGTH; listed++) {
        int top = 0;
        for (int i = 1; i < roster.count; i++)
            if (roster.entries[i].games > roster.entries[top].games) top = i;
        roster.entries[top].games = 0;
        buffer_print(&names, "%s\"%s\"", listed ? ", " : "", roster.entries[top].name);
    }
    error_set(error, "no game has the player \"%s\"; among its players are %s", player, buffer_text(&names).start);
    buffer_free(&names);
}
