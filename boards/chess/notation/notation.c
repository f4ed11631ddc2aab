#include "boards/chess/notation/notation.h"

#include "boards/chess/movegen.h"
#include "boards/chess/notation/letters.h"

// What a text says about a move.
typedef struct {
    PieceType moved, promotion; // NO_PIECE_TYPE: any piece; no promotion.
    Bitboard origins;
    Square to;
} SanFields;

enum { MAX_SAN_LENGTH = 12 };

static char *write_square(char *out, Square square) {
    *out++ = file_letter(square);
    *out++ = rank_digit(square);
    return out;
}

static bool is_standard_castling(Move move) {
    const int rook_file = file_of(move_to(move));
    return move_kind(move) == MOVE_CASTLING && file_of(move_from(move)) == FILE_E &&
           (rook_file == FILE_A || rook_file == FILE_H);
}

MoveName move_to_uci(Move move, bool chess960) {
    if (move == NO_MOVE) return (MoveName){"0000"};
    MoveName name = {0};
    char *out = write_square(name.text, move_from(move));
    out = write_square(out, !chess960 && is_standard_castling(move) ? castled_king(move) : move_to(move));
    if (move_promotes(move)) *out = char_lower(type_letter(move_promotion(move)));
    return name;
}

static bool fits(const Board *board, Move move, const SanFields *fields) {
    if (move_to(move) != fields->to && move_kind(move) != MOVE_CASTLING) return false;
    if (!set_has(fields->origins, move_from(move))) return false;
    if (move_kind(move) == MOVE_CASTLING) {
        // Only coordinates can mean castling. A king's single step is always just that.
        const bool by_leap = fields->to == castled_king(move) && abs(fields->to - move_from(move)) > 1;
        return !bits_several(fields->origins) && fields->promotion == NO_PIECE_TYPE &&
               (fields->moved == NO_PIECE_TYPE || fields->moved == KING) && (fields->to == move_to(move) || by_leap);
    }
    return (fields->moved == NO_PIECE_TYPE || fields->moved == piece_type(board_moved_piece(board, move))) &&
           fields->promotion == (move_promotes(move) ? move_promotion(move) : NO_PIECE_TYPE);
}

// Knights, bishops, rooks and queens have only plain moves, so trying each piece is quicker than listing all moves.
static int find_plain(const Board *board, const SanFields *fields, Move *move) {
    const Threats threats = threats_find(board);
    int count = 0;
    FOR_EACH_SQUARE (from, fields->origins & board_pieces(board, board->side, fields->moved))
        if (move_is_legal(board, &threats, move_of(from, fields->to, MOVE_PLAIN))) {
            *move = move_of(from, fields->to, MOVE_PLAIN);
            count++;
        }
    return count;
}

// Returns how many legal moves fit, and one of them.
static int find_fitting(const Board *board, const SanFields *fields, Move *move) {
    if (fields->moved >= KNIGHT && fields->moved <= QUEEN && fields->promotion == NO_PIECE_TYPE)
        return find_plain(board, fields, move);
    MoveList legal;
    movegen_legal(board, &legal);
    int count = 0;
    for (int i = 0; i < legal.count; i++)
        if (fits(board, legal.moves[i], fields)) {
            *move = legal.moves[i];
            count++;
        }
    return count;
}

static bool explain_count(int count, Text text, Error *error) {
    if (count == 1) return true;
    return FAIL(error, "%s move \"%.*s\"", count ? "ambiguous" : "illegal", TEXT_QUOTED(text));
}

static bool refuse_text(Text text, Error *error) { return FAIL(error, "\"%.*s\" is not a move", TEXT_QUOTED(text)); }

bool move_from_uci(const Board *board, Text text, Move *move, Error *error) {
    if (text.length != 4 && text.length != 5) return refuse_text(text, error);
    const Square from = square_of_name(text.start), to = square_of_name(text.start + 2);
    const PieceType promotion = text.length == 5 ? type_of_letter(text.start[4]) : NO_PIECE_TYPE;
    if (from == NO_SQUARE || to == NO_SQUARE || (text.length == 5 && promotion == NO_PIECE_TYPE))
        return refuse_text(text, error);
    const SanFields fields = {.moved = NO_PIECE_TYPE, .promotion = promotion, .origins = square_set(from), .to = to};
    return explain_count(find_fitting(board, &fields, move), text, error);
}

// Disambiguation: as much of a piece's origin as tells it from others of its type that can reach the same square.
static char *write_origin(char *out, const Board *board, Move move) {
    const Square from = move_from(move);
    const Threats threats = threats_find(board);
    Bitboard rivals = 0;
    FOR_EACH_SQUARE (other, board_pieces(board, board->side, piece_type(board->squares[from])) & ~square_set(from))
        if (move_is_legal(board, &threats, move_of(other, move_to(move), MOVE_PLAIN))) rivals |= square_set(other);

    const bool share_file = rivals & file_set(file_of(from)), share_rank = rivals & rank_set(rank_of(from));
    if (rivals && (!share_file || share_rank)) *out++ = file_letter(from);
    if (share_file) *out++ = rank_digit(from);
    return out;
}

static void write_plain_san(char *out, const Board *board, Move move) {
    const PieceType moved = piece_type(board_moved_piece(board, move));
    const bool captures = board_victim(board, move) != NO_PIECE_TYPE;
    if (moved != PAWN) {
        *out++ = type_letter(moved);
        out = write_origin(out, board, move);
    } else if (captures) {
        *out++ = file_letter(move_from(move));
    }
    if (captures) *out++ = 'x';
    out = write_square(out, move_to(move));
    if (move_promotes(move)) {
        *out++ = '=';
        *out = type_letter(move_promotion(move));
    }
}

MoveName move_to_san(const Board *board, Move move) {
    MoveName name = {0};
    if (move_kind(move) == MOVE_CASTLING)
        name = castles_short(move) ? (MoveName){"O-O"} : (MoveName){"O-O-O"};
    else
        write_plain_san(name.text, board, move);

    const Board next = board_after(board, move);
    if (board_checkers(&next, next.side)) name.text[strlen(name.text)] = movegen_count(&next) ? '+' : '#';
    return name;
}

// Copies the characters that identify the move, leaving out capture signs, dashes, checks and comments.
static Text essentials(Text text, char kept[MAX_SAN_LENGTH]) {
    while (text.length && !char_is_ascii(text.start[text.length - 1])) text.length--; // A mark such as "±".
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.start[i];
        if (char_is_letter(c) ? char_lower(c) == 'x' : !char_is_digit(c) && char_is_one_of(c, ":-=/()+#!?. ")) continue;
        if (length == MAX_SAN_LENGTH) return (Text){kept, 0};
        kept[length++] = c;
    }
    if (length > 2 && text_is((Text){kept + length - 2, 2}, "ep")) length -= 2;
    return (Text){kept, length};
}

static bool is_castling_text(Text text) {
    return (text.length == 2 || text.length == 3) && text_count_of(text, "Oo0") == text.length;
}

static int find_castling(const Board *board, bool short_side, Move *move) {
    const Threats threats = threats_find(board);
    FOR_EACH_SQUARE (rook, board->castling_rooks & board->by_color[board->side]) {
        *move = move_of(board_king(board, board->side), rook, MOVE_CASTLING);
        if (castles_short(*move) == short_side) return move_is_legal(board, &threats, *move);
    }
    return 0;
}

// Reads [piece] [file] [rank] square [promotion]. A leading B or b may be a piece or a file.
static bool describe(Text text, bool b_is_bishop, SanFields *fields) {
    *fields = (SanFields){.moved = NO_PIECE_TYPE, .promotion = NO_PIECE_TYPE, .origins = ALL_SQUARES, .to = NO_SQUARE};
    if (text.length > 2 && (fields->promotion = type_of_letter(text.start[text.length - 1])) != NO_PIECE_TYPE)
        text.length--;
    if (text.length < 2 || (fields->to = square_of_name(text.start + text.length - 2)) == NO_SQUARE) return false;
    text.length -= 2;

    const PieceType named = text.length ? type_of_letter(text.start[0]) : NO_PIECE_TYPE;
    if (named != NO_PIECE_TYPE && (named != BISHOP || b_is_bishop)) {
        fields->moved = named;
        text = text_after(text, 1);
    }
    const bool names_file = text.length && file_of_letter(text.start[0]) >= 0;
    if (names_file) {
        // No pawn's move is written "Cc3" or "Dd4": those are other languages' pieces.
        if (fields->moved == NO_PIECE_TYPE && text.length == 1 && char_is_upper(text.start[0]) &&
            file_of_letter(text.start[0]) == (int)file_of(fields->to))
            return false;
        fields->origins &= file_set(file_of_letter(text.start[0]));
        text = text_after(text, 1);
    }
    if (text.length && rank_of_digit(text.start[0]) >= 0) {
        fields->origins &= rank_set(rank_of_digit(text.start[0]));
        text = text_after(text, 1);
    }
    if (fields->moved == NO_PIECE_TYPE && bits_several(fields->origins)) {
        fields->moved = PAWN;
        if (!names_file) fields->origins &= file_set(file_of(fields->to));
    }
    return !text.length;
}

bool move_from_san(const Board *board, Text text, Move *move, Error *error) {
    // A leading question mark is what is left of a figurine that an encoding lacked, and the rest is no pawn's move.
    if (text.length && text.start[0] == '?') return refuse_text(text, error);
    char kept[MAX_SAN_LENGTH];
    const Text bare = essentials(text, kept);
    if (is_castling_text(bare)) return explain_count(find_castling(board, bare.length == 2, move), text, error);

    SanFields fields;
    const bool capital = bare.length && bare.start[0] == 'B';
    if (!describe(bare, capital, &fields) && !describe(bare, !capital, &fields)) return refuse_text(text, error);
    int count = find_fitting(board, &fields, move);

    // A small b may be a careless bishop. A capital one is a file only in coordinates: "Bxc3" never moves a pawn.
    if (count == 0 && describe(bare, !capital, &fields) && (!capital || !bits_several(fields.origins)))
        count = find_fitting(board, &fields, move);
    return explain_count(count, text, error);
}

void moves_write_san(Buffer *out, const Position *position, const Move moves[], int count) {
    Position current = *position;
    for (int i = 0; i < count; i++) {
        if (i > 0) buffer_print(out, " ");
        if (current.board.side == WHITE || i == 0)
            buffer_print(out, "%d%s ", current.move_number, current.board.side == WHITE ? "." : "...");
        buffer_print(out, "%s", move_to_san(&current.board, moves[i]).text);
        current = position_after(&current, moves[i]);
    }
}

void moves_write_json(Json *json, const char *key, const Position *position, const Move moves[], int count) {
    Buffer san = {0};
    moves_write_san(&san, position, moves, count);
    json_string(json, key, buffer_text(&san));
    buffer_free(&san);
}
