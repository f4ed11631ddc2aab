#include "search/chess/tablebases.h"

#include "base/file.h"
#include "base/system.h"

#ifdef WITH_FATHOM
#include <tbprobe.h>

enum { MAGIC_SIZE = 4, SIZE_MODULUS = 64, SIZE_REMAINDER = 16 };

typedef struct {
    const char *suffix, *magic;
} TableKind;

static const TableKind KINDS[] = {{".rtbw", "\x71\xe8\x23\x5d"}, {".rtbz", "\xd7\x66\x0c\xa5"}};

// Fathom would print its own complaints, or even exit, so every file is looked at first.
static bool check_file(void *file_count, const char *path, Error *error) {
    for (const TableKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        const char *suffix = strrchr(path, '.');
        if (!suffix || strcmp(suffix, kind->suffix) != 0) continue;
        char magic[MAGIC_SIZE];
        int64_t size = 0;
        FILE *file = file_open_regular(path, &size, error);
        if (!file) return false;
        const bool is_table = fread(magic, MAGIC_SIZE, 1, file) == 1 && memcmp(magic, kind->magic, MAGIC_SIZE) == 0;
        file_close(file);
        if (!is_table) return FAIL(error, "%s: is not a Syzygy table", path);
        if (size % SIZE_MODULUS != SIZE_REMAINDER) return FAIL(error, "%s: the table is cut short", path);
        ++*(int *)file_count;
    }
    return true;
}

// Returns how many tables it has.
static int check_folder(const char *folder, Warnings warnings) {
    int file_count = 0;
    Error error;
    if (file_visit_folder(folder, check_file, &file_count, &error) &&
        (file_count > 0 || FAIL(&error, "%s: it holds no .rtbw or .rtbz file", folder)))
        return file_count;
    error_add_context(&error, "a folder is left out");
    warn(warnings, &error);
    return 0;
}

TablebaseSet tablebases_open(const char *folders, Warnings warnings) {
    TablebaseSet set = {0};
    Buffer accepted = {0};
    for (Text rest = text_of(folders ? folders : ""); rest.length;) {
        char *folder = text_duplicate(file_tidy_path(text_next_field(&rest, SYSTEM_PATH_LIST_SEPARATOR)));
        const int file_count = folder && folder[0] ? check_folder(folder, warnings) : 0;
        if (file_count && accepted.size) buffer_append(&accepted, &SYSTEM_PATH_LIST_SEPARATOR, 1);
        if (file_count) buffer_print(&accepted, "%s", folder);
        set.file_count += file_count;
        free(folder);
    }
    // An empty list closes the tables, but leaves TB_LARGEST as it was.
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

bool tablebases_probe(const Board *board, Verdict *verdict) {
    const unsigned result = tb_probe_wdl(PIECE_SETS(board), 0, 0, en_passant_of(board), board->side == WHITE);
    if (result != TB_RESULT_FAILED) *verdict = (Verdict)result;
    return result != TB_RESULT_FAILED;
}

static bool is_about(unsigned result, Move move) {
    const unsigned promotion = move_promotes(move) ? TB_PROMOTES_QUEEN + QUEEN - move_promotion(move) : 0;
    return (Square)TB_GET_FROM(result) == move_from(move) && (Square)TB_GET_TO(result) == move_to(move) &&
           TB_GET_PROMOTES(result) == promotion;
}

bool tablebases_probe_distances(const Position *position, const MoveList *moves, MoveProbe probes[]) {
    const Board *board = &position->board;
    const unsigned clock = (unsigned)min_int(position->halfmove_clock, FIFTY_MOVE_PLIES);
    unsigned results[TB_MAX_MOVES] = {TB_RESULT_FAILED};
    if (tb_probe_root(PIECE_SETS(board), clock, 0, en_passant_of(board), board->side == WHITE, results) ==
        TB_RESULT_FAILED)
        return false;
    for (int i = 0; i < moves->count; i++) {
        const unsigned *result = results;
        while (*result != TB_RESULT_FAILED && !is_about(*result, moves->moves[i])) result++;
        if (*result == TB_RESULT_FAILED) return false;
        probes[i] = (MoveProbe){(Verdict)TB_GET_WDL(*result), (int)TB_GET_DTZ(*result)};
    }
    return true;
}

#else

TablebaseSet tablebases_open(const char *folders, Warnings warnings) {
    if (folders) warn(warnings, &(Error){"this build has no tablebases: install Fathom, and build it again"});
    return (TablebaseSet){0};
}

// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter): with no tables, nobody calls these.
bool tablebases_probe(UNUSED const Board *board, UNUSED Verdict *verdict) { return false; }
bool tablebases_probe_distances(UNUSED const Position *position, UNUSED const MoveList *moves,
                                UNUSED MoveProbe probes[]) {
    return false;
}
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)

#endif

bool tablebases_probe_verdicts(const Position *position, const MoveList *moves, MoveProbe probes[]) {
    for (int i = 0; i < moves->count; i++) {
        Board after;
        board_play(&after, &position->board, moves->moves[i]);
        Verdict reply = VERDICT_DRAW;
        if (!board_is_dead(&after) && !tablebases_probe(&after, &reply)) return false;
        probes[i] = (MoveProbe){(Verdict)(VERDICT_WIN - reply), 0};
    }
    return true;
}
