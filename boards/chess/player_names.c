#include "boards/chess/player_names.h"

enum { MAX_LIST_LENGTH = 600 };

static void note_name(PlayerNames *player_names, Text name) {
    char kept[sizeof player_names->entries[0].name];
    snprintf(kept, sizeof kept, "%.*s", TEXT_QUOTED(name));
    int place = 0, rarest = 0;
    for (; place < player_names->count && strcmp(player_names->entries[place].name, kept) != 0; place++)
        if (player_names->entries[place].games < player_names->entries[rarest].games) rarest = place;
    if (place == MAX_PLAYER_NAMES) place = rarest;
    player_names->count = max_int(player_names->count, place + 1);
    memcpy(player_names->entries[place].name, kept, sizeof kept);
    player_names->entries[place].games++;
}

void player_names_note(PlayerNames *player_names, const PgnGame *game) {
    note_name(player_names, pgn_tag(game, "White"));
    note_name(player_names, pgn_tag(game, "Black"));
}

void player_names_explain_missing(PlayerNames player_names, const char *player, Error *error) {
    if (!player_names.count) {
        error_set(error, "no game has the player \"%s\": there is no game at all", player);
        return;
    }
    Buffer names = {0};
    int listed = 0;
    for (; listed < player_names.count && names.size < MAX_LIST_LENGTH; listed++) {
        int top = 0;
        for (int i = 1; i < player_names.count; i++)
            if (player_names.entries[i].games > player_names.entries[top].games) top = i;
        player_names.entries[top].games = 0;
        buffer_print(&names, "%s\"%s\"", listed ? ", " : "", player_names.entries[top].name);
    }
    error_set(error, "no game has the player \"%s\"; among its players are %s", player, buffer_text(&names).start);
    buffer_free(&names);
}
