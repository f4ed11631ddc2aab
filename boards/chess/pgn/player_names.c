#include "boards/chess/pgn/player_names.h"

enum { MAX_LIST_LENGTH = 600 };

static void note_name(PlayerNames *names, Text name) {
    char kept[sizeof names->entries[0].name];
    snprintf(kept, sizeof kept, "%.*s", TEXT_QUOTED(name));
    int place = 0, rarest = 0;
    for (; place < names->count && strcmp(names->entries[place].name, kept) != 0; place++)
        if (names->entries[place].games < names->entries[rarest].games) rarest = place;
    if (place == MAX_PLAYER_NAMES) place = rarest;
    names->count = max_int(names->count, place + 1);
    memcpy(names->entries[place].name, kept, sizeof kept);
    names->entries[place].games++;
}

void player_names_note(PlayerNames *names, const PgnGame *game) {
    note_name(names, pgn_tag(game, "White"));
    note_name(names, pgn_tag(game, "Black"));
}

void player_names_explain_missing(PlayerNames names, const char *player, Error *error) {
    if (!names.count) {
        error_set(error, "no game has the player \"%s\": there is no game at all", player);
        return;
    }
    Buffer list = {0};
    int listed = 0;
    for (; listed < names.count && list.size < MAX_LIST_LENGTH; listed++) {
        int top = 0;
        for (int i = 1; i < names.count; i++)
            if (names.entries[i].games > names.entries[top].games) top = i;
        names.entries[top].games = 0;
        buffer_print(&list, "%s\"%s\"", listed ? ", " : "", names.entries[top].name);
    }
    error_set(error, "no game has the player \"%s\"; among its players are %s", player, buffer_text(&list).start);
    buffer_free(&list);
}
