#define WEIGHTS_PREFIX "einstein_"
#define WEIGHTS_FILE "eval/einstein/weights.def"
#include "boards/einstein/board.h"
#include "eval/declare_weights.h"

enum { MAX_DISTANCE = EINSTEIN_SIDE - 1, THREE_TO_ONE = 600 };

// The game is a race, and losing stones helps in it: more faces of the die then move each survivor.
typedef struct {
    int ways[EINSTEIN_STONES];         // By face: the fewest steps left to a stone that it moves.
    uint64_t reaches[EINSTEIN_STONES]; // By face: where it can step.
    int shortest_way;
    uint64_t leaders;
} Race;

static Race race_of(const Einstein *board, int player) {
    Race race = {.shortest_way = MAX_DISTANCE};
    for (int face = 0; face < EINSTEIN_STONES; face++) {
        race.ways[face] = MAX_DISTANCE;
        for (unsigned stones = einstein_movable(board->survivors[player], face); stones; stones &= stones - 1) {
            const int square = board->squares[player][bits_lowest(stones)], gap = abs(einstein_goal(player) - square);
            const int way = max_int(gap / GRID_STRIDE, gap % GRID_STRIDE);
            race.ways[face] = min_int(race.ways[face], way);
            race.reaches[face] |= einstein_steps(player, (uint64_t)1 << square);
            if (way < race.shortest_way) race.leaders = 0;
            if (way <= race.shortest_way) race.leaders |= (uint64_t)1 << square;
            race.shortest_way = min_int(race.shortest_way, way);
        }
    }
    return race;
}

static int strength_of(const OwnWeights *weights, const ParameterValue by_face[], const Race *race,
                       unsigned survivors) {
    int strength = weights->leader[race->shortest_way - 1] + weights->stones[bits_count(survivors) - 1];
    for (int face = 0; face < EINSTEIN_STONES; face++) strength += by_face[race->ways[face] - 1];
    return strength;
}

static void evaluate(const State *state, const void *values, Score standings[MAX_PLAYERS]) {
    const OwnWeights *weights = values;
    const Einstein *board = einstein_of(state);
    const int to_move = board->to_move, opponent = 1 - to_move;
    const Race own = race_of(board, to_move), enemy = race_of(board, opponent);
    int lead = weights->tempo + strength_of(weights, weights->mover_face, &own, board->survivors[to_move]) -
               strength_of(weights, weights->waiter_face, &enemy, board->survivors[opponent]);
    int winning_faces = 0;
    for (int face = 0; face < EINSTEIN_STONES; face++) {
        const uint64_t prey = own.reaches[face] & board->taken[opponent];
        winning_faces += own.ways[face] == 1 || (prey && !bits_several(board->taken[opponent]));
        lead += (prey ? weights->capture : 0) + (prey & enemy.leaders ? weights->leader_capture : 0);
    }
    const Score otherwise = SCORE_CERTAIN * lead / (abs(lead) + THREE_TO_ONE);
    standings[to_move] =
        (winning_faces * SCORE_CERTAIN + (EINSTEIN_STONES - winning_faces) * otherwise) / EINSTEIN_STONES;
}

Text einstein_default_weights(void);
const GameEvaluation EINSTEIN_EVALUATION = {&OWN_TABLE, einstein_default_weights, .evaluate = evaluate};
