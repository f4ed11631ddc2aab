#include "coach/review/review_json.h"

#include "boards/chess/notation/fen.h"
#include "coach/review/accuracy.h"
#include "coach/review/notes_json.h"
#include "coach/review/patterns.h"

static const char *const REASON_NAMES[] = {
    [REASON_NONE] = "none",         [REASON_MATE] = "mate",     [REASON_DRAW] = "draw",
    [REASON_MATERIAL] = "material", [REASON_ENDING] = "ending", [REASON_POSITIONAL] = "positional"};

static void write_move_error(Json *json, const MoveError *move_error) {
    json_string(json, "verdict", text_of(MOVE_ERROR_NAMES[move_error->kind]));
    json_string(json, "reason", buffer_text(&move_error->reason.text));
    json_string(json, "reason_kind", text_of(REASON_NAMES[move_error->reason.kind]));
    themes_write_json(json, "missed", move_error->missed);
    themes_write_json(json, "allowed", move_error->allowed);
    themes_write_json(json, "stage", move_error->stage);
}

static void write_move(Json *json, const PlayedGame *game, int ply, const Position *before, ReviewDetail detail) {
    const Move move = game->moves[ply];
    const MoveError *move_error = played_game_move_error(game, ply);
    const Line *best = &game->best_lines[ply], *reply = move_error ? &move_error->refutation : best + 1;
    const Position after = position_after(before, move);
    json_open_object(json, NULL);
    move_write_json(json, before, move);
    score_write_json(json, game->scores[ply + 1]);
    if (move_error)
        write_move_error(json, move_error);
    else if (game->is_reviewed[before->board.side])
        json_string(json, "verdict", text_of(best->moves[0] == move ? "Best" : "Good"));
    if (move_error || detail.has_every_line) {
        line_write_json(json, "best_line", before, best->moves, best->length);
        line_write_json(json, "reply_line", &after, reply->moves, reply->length);
    }
    notes_write_json(json, played_game_annotations(game, ply + 1), before, game->language);
    json_close_object(json);
}

static void write_player(Json *json, const PlayedGame *game, Color side) {
    const Text name = pgn_tags_find(buffer_text(&game->tags), side == WHITE ? "White" : "Black");
    json_open_object(json, side == WHITE ? "white" : "black");
    json_string(json, "name", name.length ? name : text_of("?"));
    json_boolean(json, "is_reviewed", game->is_reviewed[side]);
    json_fixed(json, "accuracy", game_accuracy(game, side), 0);
    json_close_object(json);
}

static void write_game(Json *json, const PlayedGame *game, size_t index, ReviewDetail detail) {
    json_open_object(json, NULL);
    json_unsigned(json, "number", index + 1);
    for (Color side = WHITE; side <= BLACK; side++) write_player(json, game, side);
    json_string(json, "date", text_of(char_is_digit(game->date[0]) ? game->date : ""));
    json_string(json, "result", text_of(result_name(game->result)));
    json_open_object(json, "start");
    json_string(json, "fen", text_of(fen_format(&game->start, FEN_X).text));
    score_write_json(json, game->scores[0]);
    notes_write_json(json, played_game_annotations(game, 0), &game->start, game->language);
    json_close_object(json);

    json_open_array(json, "moves");
    Position position = game->start;
    for (int ply = 0; ply < game->move_count; ply++) {
        write_move(json, game, ply, &position, detail);
        position = position_after(&position, game->moves[ply]);
    }
    json_close_array(json);
    json_close_object(json);
}

void review_write_json(Json *json, const PlayedGames *games, ReviewDetail detail) {
    json_open_array(json, "reviews");
    for (size_t i = 0; i < games->count; i++)
        if (games->games[i].age < detail.most_games) write_game(json, &games->games[i], i, detail);
    json_close_array(json);
    patterns_write_json(json, games);
}
