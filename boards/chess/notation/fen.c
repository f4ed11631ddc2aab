#include "boards/chess/notation/fen.h"

#include <stdio.h>

#include "boards/chess/notation/epd.h"
#include "boards/chess/notation/letters.h"
#include "boards/chess/notation/validate.h"

// Fields end at blanks, and at the marks with which other formats follow a FEN.
static Text peek_field(Text rest) {
    rest = text_trim(rest);
    size_t length = 0;
    while (length < rest.length && !char_is_blank(rest.start[length]) && !char_is_one_of(rest.start[length], ";,|[\""))
        length++;
    return text_first(rest, length);
}

static void take_field(Text *rest, Text field) {
    *rest = text_after(*rest, (size_t)(field.start - rest->start) + field.length);
}

static bool read_rank(Text row, int rank, Board *board, Error *error) {
    int file = 0;
    for (; row.length && file < 8; row = text_after(row, 1)) {
        const char letter = row.start[0];
        const PieceType type = type_of_letter(letter);
        if (letter >= '1' && letter <= '9') {
            file += letter - '0';
        } else if (type != NO_PIECE_TYPE) {
            board_put(board, piece_of(char_is_upper(letter) ? WHITE : BLACK, type), square_at(file++, rank));
        } else {
            return FAIL(error, "\"%.*s\" on rank %d is not a piece", (int)text_utf8_length(row), row.start, rank + 1);
        }
    }
    if (file < 8) return FAIL(error, "rank %d has only %d squares", rank + 1, file);
    return (file == 8 && !row.length) || FAIL(error, "rank %d has more than 8 squares", rank + 1);
}

static bool read_placement(Text field, Board *board, Error *error) {
    if (!field.length) return FAIL(error, "the FEN is empty");
    if (!text_contains(field, '/')) return FAIL(error, "\"%.*s\" is not a FEN", TEXT_QUOTED(field));
    board_clear(board);
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        if (!field.length) return FAIL(error, "the board has only %d ranks", RANK_8 - rank);
        if (!read_rank(text_next_field(&field, '/'), rank, board, error)) return false;
    }
    return !field.length || FAIL(error, "the board has more than 8 ranks");
}

static bool read_side(Text field, Board *board, Error *error) {
    if (!field.length) return FAIL(error, "the side to move is missing");
    board->side = text_is(field, "b") ? BLACK : WHITE;
    return text_is(field, "w") || text_is(field, "b") ||
           FAIL(error, "the side to move is \"%.*s\", not w or b", TEXT_QUOTED(field));
}

static Square outermost_rook(const Board *board, Color color, bool short_side) {
    const Bitboard rooks = board_pieces(board, color, ROOK) & board_wing(board, color, short_side);
    return !rooks ? NO_SQUARE : short_side ? bits_highest(rooks) : bits_lowest(rooks);
}

// The rook that a castling letter names, or NO_SQUARE.
static Square castling_rook(const Board *board, char letter, CastlingNotation notation) {
    const Color color = char_is_upper(letter) ? WHITE : BLACK;
    const bool by_file = file_of_letter(letter) >= 0, short_side = char_lower(letter) == 'k';
    if (!by_file && notation != CASTLING_STANDARD) return outermost_rook(board, color, short_side);
    if (!by_file && file_of(board_king(board, color)) != FILE_E) return NO_SQUARE;

    const Square rook = relative_square(color, by_file ? file_of_letter(letter) : short_side ? FILE_H : FILE_A);
    return set_has(board_home_rooks(board, color), rook) ? rook : NO_SQUARE;
}

static bool is_castling_field(Text field) {
    return field.length && text_count_of(field, "-KQABCDEFGHkqabcdefgh") == field.length;
}

static void read_castling(Text field, CastlingNotation notation, Board *board) {
    for (size_t i = 0; i < field.length && notation == CASTLING_UNKNOWN; i++)
        if (field.start[i] != '-' && castling_rook(board, field.start[i], notation) == NO_SQUARE)
            notation = CASTLING_STANDARD;

    for (size_t i = 0; i < field.length; i++)
        if (field.start[i] != '-') board_grant_castling(board, castling_rook(board, field.start[i], notation));
}

static void read_rights(Text *rest, CastlingNotation notation, Board *board) {
    Text field = peek_field(*rest);
    if (is_castling_field(field)) {
        read_castling(field, notation, board);
        take_field(rest, field);
        field = peek_field(*rest);
    }
    const Square target = field.length == 2 ? square_of_name(field.start) : NO_SQUARE;
    if (target != NO_SQUARE || text_is(field, "-")) take_field(rest, field);
    if (target != NO_SQUARE && board_has_pseudo_legal_en_passant(board, target)) board_set_en_passant(board, target);
}

static int read_counter(Text *rest, int least) {
    const Text field = peek_field(*rest);
    int64_t value = least;
    if (text_to_integer(field, &value) || text_is(field, "-")) take_field(rest, field);
    return (int)clamp_int64(value, least, MAX_COUNTER);
}

bool fen_read(Text *rest, CastlingNotation notation, Position *position, Error *error) {
    Board board;
    const Text placement = peek_field(*rest);
    take_field(rest, placement);
    const Text side = peek_field(*rest);
    take_field(rest, side);
    if (!read_placement(placement, &board, error) || !read_side(side, &board, error)) return false;
    if (!board_validate(&board, error)) return false;

    read_rights(rest, notation, &board);
    const int halfmove_clock = read_counter(rest, 0);
    position_set(position, &board, halfmove_clock, read_counter(rest, 1));
    return true;
}

bool fen_parse(Text text, CastlingNotation notation, Position *position, Error *error) {
    if (!fen_read(&text, notation, position, error)) return false;
    text = text_trim(text);
    if (text_contains(text, ';')) return epd_set_counters(position, text, error);
    return !text.length || FAIL(error, "unexpected \"%.*s\" in the FEN", TEXT_QUOTED(text));
}

static char *write_placement(char *out, const Board *board) {
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        for (int file = FILE_A; file <= FILE_H; file++) {
            const Piece piece = board->squares[square_at(file, rank)];
            if (piece != NO_PIECE)
                *out++ = piece_letter(piece);
            else if (file > FILE_A && char_is_digit(out[-1]))
                out[-1]++;
            else
                *out++ = '1';
        }
        if (rank > RANK_1) *out++ = '/';
    }
    return out;
}

static char *write_right(char *out, const Board *board, Color color, bool short_side, FenStyle style) {
    FOR_EACH_SQUARE (rook, board->castling_rooks & board_wing(board, color, short_side)) {
        char letter = file_letter(rook);
        if (style == FEN_X && rook == outermost_rook(board, color, short_side)) letter = short_side ? 'k' : 'q';
        *out++ = (char)(color == WHITE ? char_upper(letter) : letter);
    }
    return out;
}

Fen fen_format(const Position *position, FenStyle style) {
    const Board *board = &position->board;
    Fen fen = {0};
    char *out = write_placement(fen.text, board);
    out += sprintf(out, " %c ", board->side == WHITE ? 'w' : 'b');
    for (Color color = WHITE; color <= BLACK; color++) {
        out = write_right(out, board, color, true, style);
        out = write_right(out, board, color, false, style);
    }
    if (!board->castling_rooks) *out++ = '-';
    if (board->en_passant == NO_SQUARE)
        out += sprintf(out, " -");
    else
        out += sprintf(out, " %c%c", file_letter(board->en_passant), rank_digit(board->en_passant));
    sprintf(out, " %d %d", position->halfmove_clock, position->move_number);
    return fen;
}
