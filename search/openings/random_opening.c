#include "search/openings/random_opening.h"

#include "boards/chess/movegen.h"
#include "boards/chess/notation/fen.h"

// Odd weights may call every position lopsided, so the margin is given up in the end.
enum { RANDOM_PLIES = 8, JUDGING_NODES = 600, MAX_ATTEMPTS = 100 };

// False if the game ends on the way.
static bool play_at_random(Game *game, int plies, Random *random) {
    for (plies += random_below(random, 2); plies > 0 && game_ending(game) == GAME_GOES_ON; plies--) {
        MoveList legal;
        movegen_legal(&game->position.board, &legal);
        game_play(game, legal.moves[random_below(random, legal.count)]);
    }
    return game_ending(game) == GAME_GOES_ON;
}

Position opening_draw_from(const Position *start, int plies, Searcher *searcher, const Tunables *tunables,
                           Random *random, Score margin) {
    Game game;
    const SearchRequest request = {.game = &game, .tunables = tunables, .limits = {.nodes = JUDGING_NODES}};
    searcher_clear(searcher);
    for (int attempt = 1; attempt < 2 * MAX_ATTEMPTS; attempt++) {
        game_start(&game, start);
        if (play_at_random(&game, plies, random) &&
            (attempt >= MAX_ATTEMPTS || abs(searcher_run(searcher, &request).lines[0].score) <= margin))
            return game.position;
    }
    return *start;
}

Position opening_draw(Searcher *searcher, const Tunables *tunables, Random *random, Score margin) {
    Position start;
    Error impossible;
    fen_parse(text_of(START_FEN), CASTLING_STANDARD, &start, &impossible);
    return opening_draw_from(&start, RANDOM_PLIES, searcher, tunables, random, margin);
}
