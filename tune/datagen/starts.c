#include "tune/datagen/starts.h"

#include "boards/chess/movegen.h"
#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/validate.h"
#include "tune/datagen/random_boards.h"

const char *const START_MIX_NAMES[] = {"random", "wide", "level", "mixed", NULL};

enum { MARGIN = 400 }; // Wide, so that a net learns lopsided positions too.
enum { SOUND_MARGIN = 80, JUDGING_NODES = 40, LEVEL_PLIES = 7, CHESS960_PLIES = 4 };

// A book's opening gets plies until fewer than one game in REPEAT_ODDS can be expected to start as an earlier one did.
enum { LEAST_BOOK_PLIES = 2, USUAL_SOUND_MOVES = 8, REPEAT_ODDS = 1000 };

static Position position_of_board(const Board *board) {
    Position position;
    position_set(&position, board, 0, 1);
    return position;
}

static Score score_for_white(StartJudge judge, const Position *position) {
    const Game game = game_from(position);
    const SearchRequest request = {
        .game = &game, .tunables = judge.tunables, .limits.soft_nodes = JUDGING_NODES, .omits_mate_solver = true};
    const Score score = searcher_run(judge.searcher, &request).lines[0].score;
    return position->board.side == WHITE ? score : -score;
}

// Plays a random one of the moves that keep the score near `balance`, or else the one that keeps it nearest.
static Position play_sound_move(const Position *position, Score balance, StartJudge judge, Random *random) {
    MoveList untried;
    movegen_legal(&position->board, &untried);
    Position nearest = *position;
    for (int least_change = INT32_MAX; untried.count > 0 && least_change > SOUND_MARGIN;) {
        Move *move = &untried.moves[random_below(random, untried.count)];
        const Position next = position_after(position, *move);
        *move = untried.moves[--untried.count];
        const int change = position_is_playable(&next) ? abs(score_for_white(judge, &next) - balance) : INT32_MAX;
        if (change < least_change) nearest = next;
        least_change = min_int(least_change, change);
    }
    return nearest;
}

static Position play_sound_moves(Position position, int plies, Score balance, StartJudge judge, Random *random) {
    for (; plies > 0; plies--) position = play_sound_move(&position, balance, judge, random);
    return position;
}

static Position book_start(const Starts *starts, uint32_t number, StartJudge judge, Random *random) {
    const Position *opening = &starts->book.positions[random_index(random, starts->book.count)];
    const double earlier_uses = number * starts->book_share / (double)starts->book.count;
    const double plies = fmax(ceil(log(1 + earlier_uses * REPEAT_ODDS) / log(USUAL_SOUND_MOVES)), LEAST_BOOK_PLIES);
    return play_sound_moves(*opening, (int)plies, score_for_white(judge, opening), judge, random);
}

static Position random_start(StartJudge judge, Random *random) {
    return opening_draw(judge.searcher, judge.tunables, random, MARGIN);
}

static Position level_start(StartJudge judge, Random *random) {
    Position position;
    fen_parse(text_of(START_FEN), CASTLING_STANDARD, &position, &(Error){0});
    return play_sound_moves(position, LEVEL_PLIES + random_below(random, 2), SCORE_DRAW, judge, random);
}

static Position chess960_start(StartJudge judge, Random *random) {
    const Board board = random_chess960_board(random);
    const Position start = position_of_board(&board);
    return opening_draw_from(&start, CHESS960_PLIES, judge.searcher, judge.tunables, random, MARGIN);
}

static bool set_if_playable(Position *position, Board board) {
    if (!board_repair(&board, &(Error){0}) || board_checkers(&board, WHITE)) return false;
    *position = position_of_board(&board);
    return position_is_playable(position);
}

// Endings are not judged, since the clear ones end at once by adjudication.
static Position ending_start(StartJudge judge, Random *random) {
    (void)judge;
    Position position;
    while (!set_if_playable(&position, random_ending_board(random))) continue;
    return position;
}

static Position odd_material_start(StartJudge judge, Random *random) {
    const Position opening = level_start(judge, random);
    Position position;
    while (!set_if_playable(&position, random_odd_material_board(&opening.board, random))) continue;
    return position;
}

typedef struct {
    Position (*draw)(StartJudge judge, Random *random);
    int percent[STARTS_MIXED + 1]; // Of each mix.
} StartKind;

static const StartKind KINDS[] = {
    {random_start, {[STARTS_RANDOM] = 100, [STARTS_WIDE] = 40, [STARTS_MIXED] = 20}},
    {level_start, {[STARTS_LEVEL] = 100, [STARTS_WIDE] = 20, [STARTS_MIXED] = 55}},
    {chess960_start, {[STARTS_WIDE] = 20, [STARTS_MIXED] = 10}},
    {ending_start, {[STARTS_WIDE] = 20, [STARTS_MIXED] = 5}},
    {odd_material_start, {[STARTS_MIXED] = 10}},
};

Start start_draw(const Starts *starts, uint32_t number, StartJudge judge, Random *random) {
    searcher_clear(judge.searcher);
    if (starts->book.count && random_unit(random) < starts->book_share)
        return (Start){.position = book_start(starts, number, judge, random)};
    const StartKind *kind = KINDS;
    for (int lot = random_below(random, 100); lot >= kind->percent[starts->mix]; kind++)
        lot -= kind->percent[starts->mix];
    return (Start){kind->draw(judge, random), kind->draw == odd_material_start};
}
