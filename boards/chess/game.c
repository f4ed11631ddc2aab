#include "boards/chess/game.h"

#include <string.h>

#include "boards/chess/movegen.h"

Game game_from(const Position *position) { return (Game){.position = *position, .last_capture = NO_SQUARE}; }

void game_start(Game *game, const Position *position) { *game = game_from(position); }

void game_play(Game *game, Move move) {
    const Position before = game->position;
    position_play(&game->position, &before, move);
    game->last_capture = board_capture_square(&before.board, move);
    if (game->position.halfmove_clock == 0) {
        game->past_count = 0;
        return;
    }
    if (game->past_count == FIFTY_MOVE_PLIES)
        memmove(game->past, game->past + 1, (size_t)--game->past_count * sizeof(Key));
    game->past[game->past_count++] = before.key;
}

Game game_after(const Game *game, Move move) {
    Game after = *game;
    game_play(&after, move);
    return after;
}

int game_earlier_occurrences(const Game *game) {
    int count = 0;
    for (int i = game->past_count - 2; i >= 0; i -= 2) count += game->past[i] == game->position.key;
    return count;
}

Ending game_ending(const Game *game) {
    const Position *position = &game->position;
    if (!movegen_count(&position->board)) return position->checkers ? CHECKMATE : STALEMATE;
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES) return FIFTY_MOVES;
    if (game_earlier_occurrences(game) >= 2) return THREEFOLD;
    return board_has_insufficient_material(&position->board) ? INSUFFICIENT_MATERIAL : GAME_GOES_ON;
}

bool position_is_playable(const Position *position) {
    const Game game = game_from(position);
    return game_ending(&game) == GAME_GOES_ON;
}

Result game_result(const Game *game) {
    const Ending ending = game_ending(game);
    if (ending == CHECKMATE) return loss_for(game->position.board.side);
    return ending_is_draw(ending) ? RESULT_DRAW : RESULT_UNKNOWN;
}
