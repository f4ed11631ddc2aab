#include "search/openings.h"

#include "boards/chess/fen.h"
#include "boards/chess/moves.h"

// Odd weights may call every position lopsided, so the margin is given up in the end.
enum { RANDOM_PLIES = 8, JUDGING_NODES = 600, MOST_ATTEMPTS = 100 };

// False if the game ends on the way.
static bool play_at_random(Game *game, Random *random) {
    Position start;
    Error impossible;
    fen_parse(text_of(START_FEN), VARIANT_STANDARD, &start, &impossible);
    game_start(game, &start);
    for (int plies = RANDOM_PLIES + random_below(random, 2); plies > 0; plies--) {
        MoveList legal;
        moves_list(&game->position.board, &legal);
        game_play(game, legal.moves[random_below(random, legal.count)]);
        if (game_ending(game) != GAME_GOES_ON) return false;
    }
    return true;
}

Position opening_draw(Searcher *searcher, const Knowledge *knowledge, Random *random, Score margin) {
    Game game;
    const SearchRequest request = {.game = &game, .knowledge = knowledge, .limits = {.nodes = JUDGING_NODES}};
    searcher_forget(searcher);
    for (int attempt = 1;; attempt++)
        if (play_at_random(&game, random) &&
            (attempt >= MOST_ATTEMPTS || abs(searcher_run(searcher, &request).lines[0].score) <= margin))
            return game.position;
}
