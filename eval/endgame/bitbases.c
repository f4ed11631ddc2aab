#include "eval/endgame/bitbases.h"

#include <pthread.h>
#include <stdatomic.h>

#include "boards/chess/movegen.h"
#include "eval/endgame/retrograde.h"

typedef struct {
    atomic_bool is_ready; // Once set, the bitbase never changes, and may be read without the lock.
    Retrograde *analysis; // While it is under way.
} Job;

static BitbaseSet bitbases[BITBASE_KIND_COUNT];
static Job jobs[BITBASE_KIND_COUNT][PIECE_COUNT][PIECE_COUNT + 1];
static pthread_mutex_t step_lock = PTHREAD_MUTEX_INITIALIZER;

static Bitbase *bitbase_for(const Placement *sorted, BitbaseKind kind) {
    return &bitbases[kind].of[sorted->men[FIRST_MAN].piece][sorted->men[SECOND_MAN].piece];
}

static Job *job_for(const Placement *sorted, BitbaseKind kind) {
    return &jobs[kind][sorted->men[FIRST_MAN].piece][sorted->men[SECOND_MAN].piece];
}

static bool is_ready(const Placement *sorted, BitbaseKind kind) {
    return !has_bitbase(sorted) || job_for(sorted, kind)->is_ready;
}

// Looks for a material, one capture or promotion away, whose bitbase is not ready.
static bool find_missing_successor(const Placement *material, Placement *missing) {
    for (int i = 0; i < WHITE_KING; i++) {
        const Man man = material->men[i];
        Placement after = *material;
        after.men[i].piece = NO_PIECE;
        *missing = placement_sorted(after);
        if (man.piece != NO_PIECE && !is_ready(missing, BITBASE_WDL)) return true;
        for (PieceType type = KNIGHT; man_is_pawn(man) && type <= QUEEN; type++) {
            after.men[i].piece = piece_of(piece_color(man.piece), type);
            *missing = placement_sorted(after);
            if (!is_ready(missing, BITBASE_WDL)) return true;
        }
    }
    return false;
}

static void free_goals(Bitbase *bitbase) {
    free(bitbase->goals[WHITE]);
    bitbase->goals[WHITE] = bitbase->goals[BLACK] = NULL;
}

// Zeroed pages take no memory until they are written, and the higher bits of most distances never are.
static bool allocate_sets(Bitboard *sets[], size_t count, size_t size) {
    if (!sets[0]) sets[0] = calloc(count * size, sizeof(Bitboard));
    if (!sets[0]) return false;
    for (size_t i = 1; i < count; i++) sets[i] = sets[0] + i * size;
    return true;
}

static Retrograde *start_analysis(const Placement *material, BitbaseKind kind) {
    Bitbase *bitbase = bitbase_for(material, kind);
    const size_t size = (size_t)bitbase_size(material);
    const bool has_memory = allocate_sets(bitbase->goals, COLOR_COUNT, size) &&
                            (kind == BITBASE_WDL || allocate_sets(bitbase->distance_bits, DISTANCE_BITS, size));
    return has_memory ? retrograde_create(*material, bitbase, &bitbases[BITBASE_WDL]) : NULL;
}

// Works on the first bitbase that this one needs, or else on itself. It must not be ready.
static BitbaseProgress take_step(const Placement *material, BitbaseKind kind) {
    Job *job = job_for(material, kind);
    if (!job->analysis) {
        Placement missing;
        if (find_missing_successor(material, &missing)) return take_step(&missing, BITBASE_WDL);
        if (kind == BITBASE_DTZ && !is_ready(material, BITBASE_WDL)) return take_step(material, BITBASE_WDL);
        job->analysis = start_analysis(material, kind);
        if (!job->analysis) return BITBASES_NO_MEMORY;
    }
    if (retrograde_step(job->analysis)) {
        retrograde_destroy(job->analysis);
        job->analysis = NULL;
        if (kind == BITBASE_DTZ) free_goals(bitbase_for(material, kind));
        job->is_ready = true;
    }
    return BITBASES_UNFINISHED;
}

BitbaseProgress bitbases_advance(const Board *board, BitbaseKind kind) {
    for (Color winner = WHITE; winner <= BLACK; winner++) {
        const Placement material = placement_of(board, winner);
        if (is_ready(&material, kind)) continue;
        if (pthread_mutex_trylock(&step_lock) != 0) return BITBASES_BUSY;
        const BitbaseProgress progress = is_ready(&material, kind) ? BITBASES_UNFINISHED : take_step(&material, kind);
        pthread_mutex_unlock(&step_lock);
        return progress;
    }
    return BITBASES_READY;
}

static bool are_ready(const Board *board, BitbaseKind kind) {
    const Placement for_white = placement_of(board, WHITE), for_black = placement_of(board, BLACK);
    return is_ready(&for_white, kind) && is_ready(&for_black, kind);
}

static Square loser_king(const Board *board, Color winner) {
    return relative_square(winner, board_king(board, opponent(winner)));
}

static bool wins(const Board *board, Color winner) {
    const Color side = board->side == winner ? WHITE : BLACK;
    const Bitboard goals = bitbase_goals(&bitbases[BITBASE_WDL], placement_of(board, winner), side);
    return set_has(side == WHITE ? ~goals : goals, loser_king(board, winner));
}

static Wdl wdl_of(const Board *board) {
    if (board->en_passant == NO_SQUARE)
        return wins(board, board->side) ? WDL_WIN : wins(board, opponent(board->side)) ? WDL_LOSS : WDL_DRAW;
    MoveList moves;
    movegen_legal(board, &moves);
    Wdl best = WDL_LOSS;
    for (int i = 0; i < moves.count; i++) {
        const Board after = board_after(board, moves.moves[i]);
        const Wdl wdl = wdl_for_opponent(wdl_of(&after));
        if (wdl > best) best = wdl;
    }
    return best;
}

bool bitbases_probe(const Board *board, Wdl *wdl) {
    if (!are_ready(board, BITBASE_WDL)) return false;
    *wdl = wdl_of(board);
    return true;
}

static int plies_of_loss(const Board *board) {
    const Color winner = opponent(board->side);
    const Placement placement = placement_of(board, winner);
    const Bitbase *bitbase = bitbase_for(&placement, BITBASE_DTZ);
    const BitbaseEntry entry = bitbase_entry(&placement);
    int moves = 0;
    for (int bit = 0; bit < DISTANCE_BITS; bit++)
        moves |= set_has(bitbase_read(bitbase->distance_bits[bit], entry), loser_king(board, winner)) << bit;
    return 2 * moves;
}

static MoveProbe probe_move(const Board *board, Move move);

// Only the loser's distances are kept.
static int plies_of_win(const Board *board) {
    MoveList moves;
    movegen_legal(board, &moves);
    int plies = FIFTY_MOVE_PLIES;
    for (int i = 0; i < moves.count; i++) {
        const Board after = board_after(board, moves.moves[i]);
        if (wdl_of(&after) == WDL_LOSS) plies = min_int(plies, probe_move(board, moves.moves[i]).distance);
    }
    return plies;
}

static MoveProbe probe_move(const Board *board, Move move) {
    const Board after = board_after(board, move);
    const Wdl wdl = wdl_for_opponent(wdl_of(&after));
    if (wdl == WDL_DRAW) return (MoveProbe){wdl, 0};
    if (board_is_noisy(board, move) || piece_type(board_moved_piece(board, move)) == PAWN) return (MoveProbe){wdl, 1};
    return (MoveProbe){wdl, 1 + (wdl == WDL_WIN ? plies_of_loss(&after) : plies_of_win(&after))};
}

bool bitbases_probe_dtz(const Position *position, const MoveList *moves, MoveProbe probes[]) {
    if (!are_ready(&position->board, BITBASE_DTZ)) return false;
    for (int i = 0; i < moves->count; i++) {
        probes[i] = probe_move(&position->board, moves->moves[i]);
        if (probes[i].distance > max_int(FIFTY_MOVE_PLIES - position->halfmove_clock, 1))
            probes[i].wdl = probes[i].wdl == WDL_WIN ? WDL_CURSED_WIN : WDL_BLESSED_LOSS;
    }
    return true;
}
