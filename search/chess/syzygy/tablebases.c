#include "search/chess/syzygy/tablebases.h"

#ifdef WITH_FATHOM
#include <pthread.h>
#include <stdatomic.h>
#include <tbprobe.h>

#include "boards/chess/movegen.h"
#include "search/chess/syzygy/folders.h"

// Fathom maps a table when a probe first meets it, and Debian builds it without the lock that guards this. So the first
// probe of each material maps, under our own lock, every table that its captures can lead to. Later ones only read.
typedef enum { NOT_MAPPED, MAPPED, MAPPED_BUT_FOR_UNUSABLE } Mapping;

// Fathom's root probe tries this many moves in a row before it turns to captures alone.
enum { ROOT_PROBE_PLIES = 3 };

// Like Fathom's own state, these belong to the process.
static SyzygyCatalogue catalogue;
static _Atomic uint8_t mappings[MATERIAL_KEY_COUNT]; // Each is a Mapping.
static pthread_mutex_t fathom_lock = PTHREAD_MUTEX_INITIALIZER;

TablebaseSet tablebases_open(const char *folders, Warnings warnings) {
    Buffer accepted = {0};
    syzygy_scan(folders ? folders : "", &catalogue, &accepted, warnings);
    for (int key = 0; key < MATERIAL_KEY_COUNT; key++) atomic_init(&mappings[key], NOT_MAPPED);
    TablebaseSet set = {.file_count = catalogue.usable_count};
    // An empty list closes the tables, but may leave TB_LARGEST as it was.
    if (tb_init(buffer_text(&accepted).start) && accepted.size) set.pieces = (int)TB_LARGEST;
    buffer_free(&accepted);
    return set;
}

// In the order in which Fathom takes them.
#define PIECE_SETS(board)                                                                                              \
    (board)->by_color[WHITE], (board)->by_color[BLACK], (board)->by_type[KING], (board)->by_type[QUEEN],               \
        (board)->by_type[ROOK], (board)->by_type[BISHOP], (board)->by_type[KNIGHT], (board)->by_type[PAWN]

static unsigned en_passant_of(const Board *board) {
    return board->en_passant == NO_SQUARE ? 0 : (unsigned)board->en_passant;
}

static unsigned probe_wdl(const Board *board) {
    return tb_probe_wdl(PIECE_SETS(board), 0, 0, en_passant_of(board), board->side == WHITE);
}

static bool is_unusable(const Material *material, SyzygyKind kind) {
    return catalogue.statuses[material_key(material)][kind] == SYZYGY_UNUSABLE;
}

// A board with no capture, whose probe reads the material's own table and no other. White stands on a2 to c3, and Black
// on f4 to h6, where no line or knight's move joins them.
static Board quiet_board(const Material *material) {
    static const Square SQUARES[COLOR_COUNT][MAX_TABLEBASE_PIECES - 1] = {{8, 9, 10, 16, 17, 18},
                                                                          {29, 30, 31, 38, 39, 47}};
    Board board;
    board_clear(&board);
    for (Color color = WHITE; color <= BLACK; color++) {
        const Square *square = SQUARES[color];
        board_put(&board, piece_of(color, KING), *square++);
        for (PieceType type = PAWN; type < KING; type++)
            for (int i = 0; i < material->counts[color][type]; i++) board_put(&board, piece_of(color, type), *square++);
    }
    return board;
}

// These two need the lock, and return whether all the tables are usable or missing.
static bool map_tables(const Material *material);

static bool map_tables_after_capture(Material material, Color capturer, PieceType victim) {
    material.counts[opponent(capturer)][victim]--;
    bool are_usable = map_tables(&material);
    if (victim == PAWN || !material.counts[capturer][PAWN]) return are_usable;
    for (PieceType promotion = KNIGHT; promotion < KING; promotion++) {
        Material promoted = material;
        promoted.counts[capturer][PAWN]--;
        promoted.counts[capturer][promotion]++;
        are_usable &= map_tables(&promoted);
    }
    return are_usable;
}

static bool map_tables(const Material *material) {
    _Atomic uint8_t *mapping = &mappings[material_key(material)];
    if (*mapping != NOT_MAPPED) return *mapping == MAPPED;

    bool are_usable = !is_unusable(material, SYZYGY_WDL);
    const Board board = quiet_board(material);
    if (are_usable) probe_wdl(&board);
    for (Color capturer = WHITE; capturer <= BLACK; capturer++)
        for (PieceType victim = PAWN; victim < KING; victim++)
            if (material->counts[opponent(capturer)][victim])
                are_usable &= map_tables_after_capture(*material, capturer, victim);
    *mapping = are_usable ? MAPPED : MAPPED_BUT_FOR_UNUSABLE;
    return are_usable;
}

// Whether a few moves, and after a capture or pawn move only captures, lead to a table that Fathom must not read.
static bool reaches_unusable_table(const Board *board, int plies) {
    const Material material = material_of(board);
    if (is_unusable(&material, SYZYGY_WDL)) return true;
    MoveList moves;
    movegen_legal(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        const bool captures = board_victim(board, moves.moves[i]) != NO_PIECE_TYPE;
        if (!captures && plies == 0) continue;
        const Board after = board_after(board, moves.moves[i]);
        const bool zeroes = captures || piece_type(board_moved_piece(board, moves.moves[i])) == PAWN;
        if (reaches_unusable_table(&after, zeroes ? 0 : plies - 1)) return true;
    }
    return false;
}

static Mapping mapping_of(const Board *board) {
    const Material material = material_of(board);
    return mappings[material_key(&material)];
}

static bool make_safe_to_probe(const Board *board) {
    if (mapping_of(board) == NOT_MAPPED) {
        const Material material = material_of(board);
        pthread_mutex_lock(&fathom_lock);
        map_tables(&material);
        pthread_mutex_unlock(&fathom_lock);
    }
    return mapping_of(board) == MAPPED || !reaches_unusable_table(board, 0);
}

bool tablebases_probe(const Board *board, Wdl *wdl) {
    if (UNLIKELY(mapping_of(board) != MAPPED) && !make_safe_to_probe(board)) return false;
    const unsigned result = probe_wdl(board);
    if (result != TB_RESULT_FAILED) *wdl = (Wdl)result;
    return result != TB_RESULT_FAILED;
}

// It comes once in a search, so it can afford to hold the lock while Fathom maps what it needs.
static bool probe_root(const Position *position, unsigned results[TB_MAX_MOVES]) {
    const Board *board = &position->board;
    const Material material = material_of(board);
    if (is_unusable(&material, SYZYGY_DTZ) ||
        (catalogue.has_unusable_wdl && reaches_unusable_table(board, ROOT_PROBE_PLIES)))
        return false;
    const unsigned clock = (unsigned)min_int(position->halfmove_clock, FIFTY_MOVE_PLIES);
    pthread_mutex_lock(&fathom_lock);
    const unsigned best =
        tb_probe_root(PIECE_SETS(board), clock, 0, en_passant_of(board), board->side == WHITE, results);
    pthread_mutex_unlock(&fathom_lock);
    return best != TB_RESULT_FAILED;
}

static bool is_about(unsigned result, Move move) {
    const unsigned promotion = move_promotes(move) ? TB_PROMOTES_QUEEN + QUEEN - move_promotion(move) : 0;
    return (Square)TB_GET_FROM(result) == move_from(move) && (Square)TB_GET_TO(result) == move_to(move) &&
           TB_GET_PROMOTES(result) == promotion;
}

bool tablebases_probe_dtz(const Position *position, const MoveList *moves, MoveProbe probes[]) {
    unsigned results[TB_MAX_MOVES] = {TB_RESULT_FAILED};
    if (!probe_root(position, results)) return false;
    for (int i = 0; i < moves->count; i++) {
        const unsigned *result = results;
        while (*result != TB_RESULT_FAILED && !is_about(*result, moves->moves[i])) result++;
        if (*result == TB_RESULT_FAILED) return false;
        probes[i] = (MoveProbe){(Wdl)TB_GET_WDL(*result), (int)TB_GET_DTZ(*result)};
    }
    return true;
}

#else

TablebaseSet tablebases_open(const char *folders, Warnings warnings) {
    if (folders) warn(warnings, &(Error){"this build has no tablebases: install Fathom, and build it again"});
    return (TablebaseSet){0};
}

// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter): with no tables, nobody calls these.
bool tablebases_probe(UNUSED const Board *board, UNUSED Wdl *wdl) { return false; }
bool tablebases_probe_dtz(UNUSED const Position *position, UNUSED const MoveList *moves, UNUSED MoveProbe probes[]) {
    return false;
}
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)

#endif
