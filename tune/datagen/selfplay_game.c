#include "tune/datagen/selfplay_game.h"

#include "tune/match/game_loop.h"

enum {
    PLAYED_OUT_ODDS = 8, // One game in so many goes on to the mate, so that a net learns won endings too.
    HARD_LIMIT_FACTOR = 3,
};

typedef struct {
    GameRecord *record;
    int stride;
} RecordContext;

// No net learns from a check, a capture or a mate. So the first two get half the nodes, and the mate solver gets none.
InternalPlayer *selfplay_player_create(const DatagenRequest *request, Error *error) {
    const Limits limits = {.soft_nodes = request->nodes,
                           .noisy_soft_nodes = request->nodes / 2,
                           .nodes = (uint64_t)request->nodes * HARD_LIMIT_FACTOR};
    InternalPlayer *player = internal_player_create(CHESS_GAME, NULL, limits, request->nodes, error);
    if (player) player->omits_mate_solver = true;
    return player;
}

// With a stride, the game follows the PV for that many plies, and on through its captures and checks. The PV's last
// move is left out, since no reply to it was searched.
static int plies_to_follow(const Position *start, const PrincipalVariation *pv, int stride) {
    Position position = *start;
    int plies = 1;
    for (; stride > 1 && plies + 1 < pv->length; plies++) {
        position = position_after(&position, pv->moves[plies - 1]);
        if (plies >= stride && !position.checkers && !board_is_noisy(&position.board, pv->moves[plies])) break;
    }
    return plies;
}

// Only the position that was searched gets a score.
static int record_line(void *context, const State *state, const PvLine *line) {
    const RecordContext *recording = context;
    GameRecord *record = recording->record;
    const int plies = plies_to_follow(&chess_of(state)->position, &line->pv, recording->stride);
    for (int ply = 0; ply < plies; ply++)
        record->moves[record->move_count++] =
            (ScoredMove){line->pv.moves[ply], (int16_t)(ply == 0 ? line->score : SCORE_DROPPED)};
    return plies;
}

bool selfplay_game(const DatagenRequest *request, InternalPlayer *player, uint32_t number, const atomic_bool *abandon,
                   GameRecord *record) {
    Random random = random_stream(request->seed, number);
    player->player.new_game(&player->player, (PlayerValues){.tunables = request->tunables});
    const Start drawn =
        start_draw(&request->starts, number, (StartJudge){player->searcher, request->tunables}, &random);
    const bool is_played_out = random_below(&random, PLAYED_OUT_ODDS) == 0 || drawn.has_odd_material;
    record->start = drawn.position;
    record->move_count = 0;
    State start;
    chess_set(&start, &record->start);

    const GameSetup setup = {.rules = &CHESS_RULES,
                             .seats = {&player->player, &player->player},
                             .adjudication = is_played_out ? ADJUDICATE_DRAWS : ADJUDICATE_ALL,
                             .abandon = abandon,
                             .on_line = record_line,
                             .context = &(RecordContext){record, request->stride}};
    GameOutcome outcome;
    if (!game_loop_run(setup, &start, &outcome)) return false;
    record->move_count = outcome.plies; // The game may have ended within a line.
    // Play with a stride is too careless for its result to mean much.
    record->result = request->stride > 1 ? RESULT_UNKNOWN : (Result)outcome_half_points(outcome, 1U << WHITE);
    return true;
}
