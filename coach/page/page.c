#include "coach/page/page.h"

#include "base/formats/html.h"
#include "base/formats/json.h"
#include "boards/chess/notation/notation.h"
#include "coach/review/verdict.h"
#include "eval/score_name.h"

static const char HEAD[] = "<!doctype html>\n<html lang='en'><meta charset='utf-8'>"
                           "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                           "<title>Enroque game review</title><link rel='icon' href='data:,'>\n";

static const char VIEWER[] =
    "<h1>Game review</h1>\n<noscript><p>The board and the graph need JavaScript.</p></noscript>\n"
    "<select id='games' aria-label='Game'></select><p id='summary'></p>\n<main><section>\n"
    "<svg id='board' viewBox='0 0 8 8' role='img'></svg>\n<nav>"
    "<button id='first' aria-label='Start'>&laquo;</button><button id='back' aria-label='Back'>&lsaquo;</button>"
    "<button id='forward' aria-label='Forward'>&rsaquo;</button><button id='last' aria-label='End'>&raquo;</button>"
    "<button id='mistake'>Next mistake</button><button id='flip'>Flip</button></nav>\n"
    "<p id='note' aria-live='polite'></p></section>\n<section>"
    "<svg id='graph' viewBox='0 0 400 100' role='img' aria-label='The winning chances of White, move by move'></svg>\n"
    "<div id='moves'></div><h2>Mistakes</h2><div id='mistakes'></div>\n"
    "<p class='keys'>Keys: the left and right arrows, Home and End step through the game. N and P go to the next and the "
    "previous mistake, and F flips the board.</p></section></main>\n";

// Castling is drawn as the king's move.
static void write_arrow(Json *json, const char *key, Move move) {
    json_open_array(json, key);
    json_integer(json, NULL, move_from(move));
    json_integer(json, NULL, move_kind(move) == MOVE_CASTLING ? castled_king(move) : move_to(move));
    json_close_array(json);
}

static void write_move_error(Json *json, const MoveError *move_error) {
    json_string(json, "verdict", text_of(MOVE_ERROR_NAMES[move_error->kind]));
    json_string(json, "reason", buffer_text(&move_error->reason));
    moves_write_json(json, "line", &move_error->better.start, move_error->better.moves, move_error->better.length);
    write_arrow(json, "better", move_error->better.moves[0]);
}

static void write_position(Json *json, const PlayedGame *game, int moves, const Position *position) {
    const Fen fen = fen_format(position, FEN_X);
    const Score score = game->scores[moves];
    json_string(json, "pieces", text_next_word(&(Text){fen.text, strlen(fen.text)}));
    json_fixed(json, "chances", verdict_chances(score), 3);
    json_string(json, "score", text_of(abs(score) == SCORE_MATE ? "mate" : score_name(score).text));
    json_open_array(json, "comments");
    for (Text annotations = played_game_annotations(game, moves), comment; pgn_next_comment(&annotations, &comment);)
        json_string(json, NULL, comment);
    json_close_array(json);
}

static void write_positions(Json *json, const PlayedGame *game) {
    json_open_array(json, "positions");
    Position position = game->start;
    for (int moves = 0; moves <= game->move_count; moves++) {
        json_open_object(json, NULL);
        if (moves > 0) {
            const MoveError *move_error = played_game_move_error(game, moves - 1);
            moves_write_json(json, "move", &position, &game->moves[moves - 1], 1);
            write_arrow(json, "played", game->moves[moves - 1]);
            if (move_error) write_move_error(json, move_error);
            position = position_after(&position, game->moves[moves - 1]);
        }
        write_position(json, game, moves, &position);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_game(Json *json, const PlayedGame *game) {
    Buffer title = {0};
    played_game_write_title(&title, game);
    buffer_print(&title, ", %s", result_name(game->result));
    json_open_object(json, NULL);
    json_string(json, "title", buffer_text(&title));
    json_boolean(json, "flipped", !game->is_reviewed[WHITE]);
    json_open_array(json, "accuracy");
    for (Color side = WHITE; side <= BLACK; side++) json_fixed(json, NULL, verdict_accuracy(game, side), 0);
    json_close_array(json);
    write_positions(json, game);
    json_close_object(json);
    buffer_free(&title);
}

// Within a script, only a "<" could end the data early.
static void write_data(Buffer *out, const PlayedGames *games) {
    Json json = json_begin();
    json_open_array(&json, "games");
    for (size_t i = 0; i < games->count; i++)
        if (games->games[i].age < MAX_SHOWN_GAMES) write_game(&json, &games->games[i]);
    json_close_array(&json);
    json_close_object(&json);
    buffer_print(out, "<script id='data' type='application/json'>");
    for (const char *next = buffer_text(&json.text).start; *next; next++)
        buffer_append(out, *next == '<' ? "\\u003c" : next, *next == '<' ? strlen("\\u003c") : 1);
    buffer_print(out, "</script>\n");
    out->failed |= json.text.failed;
    json_discard(&json);
}

void page_write(Buffer *out, const PlayedGames *games) {
    buffer_print(out, "%s<style>\n%.*s</style>\n%s", HEAD, TEXT_WHOLE(page_style()), VIEWER);
    if (games->count > MAX_SHOWN_GAMES)
        buffer_print(out, "<p>The list has the latest %d games. The patterns are those of all %zu.</p>\n",
                     MAX_SHOWN_GAMES, games->count);
    if (games->count > 1) page_write_patterns(out, games);
    write_data(out, games);
    buffer_print(out, "<script>\n%.*s</script>\n</html>\n", TEXT_WHOLE(page_script()));
}

static bool is_page(const FileStart *start) { return html_has_title(start->lines, "Enroque game review"); }

const FileFormat REVIEW_PAGE_FORMAT = {.description = "game review's page", .matches = is_page};
