#include "boards/chess/game.h"

#include <string.h>

#include "boards/chess/movegen.h"

void game_start(Game *game, const Position *position) {
    game->position = *position;
    game->past_count = 0;
    game->last_capture = NO_SQUARE;
}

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
