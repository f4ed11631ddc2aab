#include "search/openings/polyglot.h"

#include "base/files/compression.h"
#include "base/files/file.h"
#include "boards/chess/movegen.h"
#include "search/openings/polyglot_keys.h"

// An entry is a key, a move, a weight and four unused bytes, all big-endian. Entries are sorted by key.
enum { ENTRY_SIZE = 16, SAMPLED_ENTRIES = 256, MAX_ENTRIES_FOR_A_KEY = 1024 };
enum { CASTLING_KEYS = 768, EN_PASSANT_KEYS = 772, WHITE_TO_MOVE_KEY = 780 };

typedef struct {
    const char *path;
    FILE *file;
    int64_t count;
} Book;

typedef struct {
    uint64_t key;
    int move, weight;
} Entry;

uint64_t book_key(const Board *board) {
    uint64_t key = board->side == WHITE ? BOOK_KEYS[WHITE_TO_MOVE_KEY] : 0;
    // The format puts each black piece before the white one.
    FOR_EACH_SQUARE (square, board_occupied(board))
        key ^= BOOK_KEYS[(board->squares[square] ^ 1) * SQUARE_COUNT + square];
    FOR_EACH_SQUARE (rook, board->castling_rooks) {
        const Color color = piece_color(board->squares[rook]);
        key ^= BOOK_KEYS[CASTLING_KEYS + 2 * (int)color + (rook < board_king(board, color))];
    }
    const Square passed = board->en_passant != NO_SQUARE ? board->en_passant : board->illegal_en_passant;
    return passed == NO_SQUARE ? key : key ^ BOOK_KEYS[EN_PASSANT_KEYS + file_of(passed)];
}

static bool open_book(Book *book, const char *path, Error *error) {
    int64_t size = 0;
    *book = (Book){.path = path, .file = file_open_regular(path, &size, error)};
    book->count = size / ENTRY_SIZE;
    if (!book->file) return false;
    if (size == 0) return FAIL(error, "%s: the book is empty", path);
    return size % ENTRY_SIZE == 0 || FAIL(error, "%s: not a Polyglot book, or one that is cut short", path);
}

static bool read_entry(const Book *book, int64_t index, Entry *entry, Error *error) {
    uint8_t bytes[ENTRY_SIZE];
    if (fseeko(book->file, index * ENTRY_SIZE, SEEK_SET) != 0 || fread(bytes, ENTRY_SIZE, 1, book->file) != 1)
        return FAIL(error, "%s: reading failed", book->path);
    *entry = (Entry){.move = bytes[8] << 8 | bytes[9], .weight = bytes[10] << 8 | bytes[11]};
    for (size_t i = 0; i < sizeof entry->key; i++) entry->key = entry->key << 8 | bytes[i];
    return true;
}

static bool is_sorted(const Book *book, Error *error) {
    const int64_t samples = min_int64(book->count, SAMPLED_ENTRIES);
    Entry last = {0}, entry;
    for (int64_t i = 1; i <= samples; i++, last = entry) {
        if (!read_entry(book, book->count * i / samples - 1, &entry, error)) return false;
        if (entry.key < last.key) return FAIL(error, "%s: not a Polyglot book, or a damaged one", book->path);
    }
    return last.key != 0 || FAIL(error, "%s: the book holds no position", book->path);
}

bool book_check(const char *path, Error *error) {
    if (!compression_check_file(path, error)) return false;
    Book book;
    const bool is_sound = open_book(&book, path, error) && is_sorted(&book, error);
    file_close(book.file);
    return is_sound;
}

// The format, too, writes castling as the king taking its rook.
static int book_code(Move move) {
    return move_to(move) | move_from(move) << 6 | (move_promotes(move) ? (int)move_promotion(move) : 0) << 12;
}

static void add_entry(BookMoves *moves, const MoveList *legal, Entry entry) {
    for (const Move *move = legal->moves; move < legal->moves + legal->count; move++) {
        if (book_code(*move) != entry.move || move_list_contains(&moves->list, *move)) continue;
        moves->weights[moves->list.count] = entry.weight;
        moves->list.moves[moves->list.count++] = *move;
    }
}

static bool find_moves(const Book *book, const Board *board, BookMoves *moves, Error *error) {
    const uint64_t key = book_key(board);
    Entry entry;
    int64_t first = 0;
    for (int64_t end = book->count; first < end;) {
        const int64_t middle = first + (end - first) / 2;
        if (!read_entry(book, middle, &entry, error)) return false;
        if (entry.key < key)
            first = middle + 1;
        else
            end = middle;
    }
    MoveList legal;
    movegen_legal(board, &legal);
    for (int64_t index = first; index < min_int64(book->count, first + MAX_ENTRIES_FOR_A_KEY); index++) {
        if (!read_entry(book, index, &entry, error)) return false;
        if (entry.key != key) break;
        add_entry(moves, &legal, entry);
    }
    return true;
}

bool book_look_up(const char *path, const Board *board, BookMoves *moves, Error *error) {
    moves->list.count = 0;
    Book book;
    const bool read = open_book(&book, path, error) && find_moves(&book, board, moves, error);
    file_close(book.file);
    return read;
}

static bool risks_draw(const Game *game, Move move) {
    const Game after = game_after(game, move);
    if (game_earlier_occurrences(&after) > 0 || ending_is_draw(game_ending(&after))) return true;
    MoveList replies;
    movegen_legal(&after.position.board, &replies);
    for (int i = 0; i < replies.count; i++) {
        const Game replied = game_after(&after, replies.moves[i]);
        if (ending_is_draw(game_ending(&replied))) return true;
    }
    return false;
}

void book_avoid_draws(BookMoves *moves, const Game *game) {
    for (int i = 0; i < moves->list.count; i++)
        if (risks_draw(game, moves->list.moves[i])) moves->weights[i] = 0;
}

Move book_draw(const BookMoves *moves, const MoveList *search_moves, Random *random) {
    Move drawn = NO_MOVE;
    int total = 0;
    for (int i = 0; i < moves->list.count; i++) {
        if (search_moves && search_moves->count && !move_list_contains(search_moves, moves->list.moves[i])) continue;
        total += moves->weights[i];
        if (random_below(random, total) < moves->weights[i]) drawn = moves->list.moves[i];
    }
    return drawn;
}
