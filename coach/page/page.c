#include "coach/page/page.h"

#include "base/formats/html.h"
#include "coach/review/review_json.h"

typedef Text EmbeddedFile(void);
EmbeddedFile page_style, dom_script, diagram_script, graph_script, game_tree_script, note_script, patterns_script,
    address_script, review_script, page_script;

// Each module comes after those that it imports.
static EmbeddedFile *const MODULES[] = {dom_script,      diagram_script, graph_script,  game_tree_script, note_script,
                                        patterns_script, address_script, review_script, page_script};

static const char HEAD[] = "<!doctype html>\n<html lang='en'><meta charset='utf-8'>"
                           "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                           "<title>Enroque game review</title><link rel='icon' href='data:,'>\n";
static const char BODY[] =
    "<h1>Game review</h1>\n<noscript><p>This page needs JavaScript.</p></noscript>\n<main></main>\n";

// Within a script, only a "<" could end the data early.
static void write_data(Buffer *out, const PlayedGames *games) {
    Json json = json_begin();
    json_unsigned(&json, "games", games->count);
    review_write_json(&json, games, (ReviewDetail){.most_games = MAX_SHOWN_GAMES});
    json_close_object(&json);
    buffer_print(out, "<script id='data' type='application/json'>");
    for (const char *next = buffer_text(&json.text).start; *next; next++)
        buffer_append(out, *next == '<' ? "\\u003c" : next, *next == '<' ? strlen("\\u003c") : 1);
    buffer_print(out, "</script>\n");
    out->failed |= json.text.failed;
    json_discard(&json);
}

// A page that is opened as a file cannot import, so the modules are joined into one.
static void write_script(Buffer *out) {
    buffer_print(out, "<script type='module'>\n");
    for (size_t i = 0; i < COUNT_OF(MODULES); i++)
        for (Text rest = MODULES[i](); rest.length;) {
            const Text line = text_next_field(&rest, '\n');
            if (!text_starts_with(line, "import ")) buffer_print(out, "%.*s\n", TEXT_WHOLE(line));
        }
    buffer_print(out, "</script>\n");
}

void page_write(Buffer *out, const PlayedGames *games) {
    buffer_print(out, "%s<style>\n%.*s</style>\n%s", HEAD, TEXT_WHOLE(page_style()), BODY);
    write_data(out, games);
    write_script(out);
    buffer_print(out, "</html>\n");
}

static bool is_page(const FileStart *start) { return html_has_title(start->lines, "Enroque game review"); }

const FileFormat REVIEW_PAGE_FORMAT = {.description = "game review's page", .matches = is_page};
