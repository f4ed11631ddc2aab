#include "boards/chess/init.h"
#include "boards/chess/movegen.h"
#include "boards/chess/notation/notation.h"
#include "tests/support/support.h"

enum { MAX_RANDOM_GAME_PLIES = 200 };

Position position_of(const char *fen) {
    chess_init();
    Position position;
    Error error;
    cr_assert(fen_parse(text_of(fen), CASTLING_UNKNOWN, &position, &error), "%s: %s", fen, error.message);
    return position;
}

static Move parse_move(const Position *position, Text uci) {
    Move move = NO_MOVE;
    Error error;
    cr_assert(move_from_uci(&position->board, uci, &move, &error), "%s", error.message);
    return move;
}

Move move_named(const Position *position, const char *uci) { return parse_move(position, text_of(uci)); }

Game game_of(const char *fen, const char *uci_moves) {
    const Position start = position_of(fen);
    Game game;
    game_start(&game, &start);
    for (Text rest = text_of(uci_moves), word; (word = text_next_word(&rest)).length;)
        game_play(&game, parse_move(&game.position, word));
    return game;
}

PrincipalVariation variation_of(const Position *start, const char *uci_moves) {
    PrincipalVariation line = {0};
    Position position = *start;
    for (Text rest = text_of(uci_moves), word; (word = text_next_word(&rest)).length; line.length++) {
        const Position before = position;
        line.moves[line.length] = parse_move(&before, word);
        position_play(&position, &before, line.moves[line.length]);
    }
    return line;
}

static void shuffle_back_rank(char rank[8], Random *random) {
    for (int i = 7; i > 0; i--) {
        const int other = random_below(random, i + 1);
        const char held = rank[i];
        rank[i] = rank[other];
        rank[other] = held;
    }
}

static Position shuffled_start(Random *random) {
    char fen[] = START_FEN;
    shuffle_back_rank(strstr(fen, "RNBQ"), random);
    shuffle_back_rank(fen, random);
    Position position;
    Error error;
    cr_assert(fen_parse(text_of(fen), CASTLING_CHESS960, &position, &error));
    return position;
}

// Castling and en passant are rare in random play, so they are often taken when offered.
static Move choose(const MoveList *legal, Random *random) {
    for (int i = 0; i < legal->count; i++) {
        const MoveKind kind = move_kind(legal->moves[i]);
        if ((kind == MOVE_CASTLING || kind == MOVE_EN_PASSANT) && random_below(random, 2)) return legal->moves[i];
    }
    return legal->moves[random_below(random, legal->count)];
}

void for_random_moves(uint64_t seed, int games, MoveVisitor *visit) {
    chess_init();
    Random random = {seed};
    for (int game = 0; game < games; game++) {
        Position position = game % 2 ? shuffled_start(&random) : position_of(game % 4 ? KIWIPETE : START_FEN);
        for (int ply = 0; ply < MAX_RANDOM_GAME_PLIES; ply++) {
            MoveList legal;
            movegen_legal(&position.board, &legal);
            if (!legal.count) break;
            const Position before = position;
            const Move move = choose(&legal, &random);
            position_play(&position, &before, move);
            visit(&before, move, &position);
        }
    }
}
