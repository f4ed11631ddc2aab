#include "base/formats/encoding.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT_CHARACTER = 0xfffd,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_MASK = 0xfc00,
    NO_BREAK_SPACE = 0xa0,
};

static uint32_t unit_at(Text raw, size_t offset, Encoding encoding) {
    const uint32_t first = (uint8_t)raw.start[offset], second = (uint8_t)raw.start[offset + 1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static bool starts_as(Text start, Encoding encoding) {
    const uint32_t first = unit_at(start, 0, encoding), second = unit_at(start, 2, encoding);
    return first == BYTE_ORDER_MARK || (first > 0 && first < 0x80 && second > 0 && second < 0x80);
}

Encoding encoding_detect(Text start) {
    if (start.length < 4) return ENCODING_BYTES;
    if (starts_as(start, ENCODING_UTF16_LITTLE)) return ENCODING_UTF16_LITTLE;
    return starts_as(start, ENCODING_UTF16_BIG) ? ENCODING_UTF16_BIG : ENCODING_BYTES;
}

static void append_character(Buffer *out, uint32_t character) {
    static const uint8_t LEAD_MARKS[] = {0x00, 0xc0, 0xe0, 0xf0};
    const size_t followers = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    uint8_t bytes[4];
    for (size_t i = followers; i > 0; i--, character >>= 6) bytes[i] = (uint8_t)(0x80 | (character & 0x3f));
    bytes[0] = (uint8_t)(LEAD_MARKS[followers] | character);
    buffer_append(out, bytes, followers + 1);
}

size_t encoding_decode_utf16(Text raw, Encoding encoding, Buffer *out) {
    size_t used = 0;
    for (; used + 2 <= raw.length; used += 2) {
        uint32_t character = unit_at(raw, used, encoding);
        if ((character & SURROGATE_MASK) == HIGH_SURROGATE) {
            if (used + 4 > raw.length) break;
            const uint32_t low = unit_at(raw, used + 2, encoding);
            if ((low & SURROGATE_MASK) == LOW_SURROGATE) {
                character = 0x10000 + ((character - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
                used += 2;
            }
        }
        const bool unpaired = character >= HIGH_SURROGATE && character < LOW_SURROGATE + 0x400;
        append_character(out, unpaired ? REPLACEMENT_CHARACTER : character);
    }
    return used;
}

static size_t plain_ascii_length(Text text) {
    size_t length = 0;
    while (length < text.length && (signed char)text.start[length] > 0) length++;
    return length;
}

bool encoding_is_utf8(Text text) {
    for (size_t length; text.length; text = text_after(text, length))
        if (!(length = plain_ascii_length(text)) && !(length = text_utf8_length(text))) return false;
    return true;
}

// It is Latin-1 but for these 32 bytes, of which five have no character and keep their number.
static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t FROM_0X80[] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
    };
    return byte >= 0x80 && byte < 0x80 + COUNT_OF(FROM_0X80) ? FROM_0X80[byte - 0x80] : byte;
}

// Takes one character that is not plain ASCII, and returns its length. Text pasted from a web page has no-break spaces.
static size_t clean_character(Text raw, Buffer *out) {
    const uint8_t byte = (uint8_t)raw.start[0];
    const Text character = text_first(raw, text_utf8_length(raw));
    if (!character.length) {
        append_character(out, byte == NO_BREAK_SPACE ? ' ' : from_windows_1252(byte));
        return 1;
    }
    if (text_is(character, "\xc2\xa0"))
        append_character(out, ' ');
    else if (byte && !text_is(character, "\xef\xbb\xbf"))
        buffer_append(out, character.start, character.length);
    return character.length;
}

void encoding_clean(Text raw, Buffer *out) {
    while (raw.length) {
        const size_t plain = plain_ascii_length(raw);
        buffer_append(out, raw.start, plain);
        raw = text_after(raw, plain);
        if (raw.length) raw = text_after(raw, clean_character(raw, out));
    }
}

// The plain form of the three-byte character at the start, or 0.
static char plain_form(Text text) {
    if (text.length < 3 || text.start[0] != '\xe2') return 0;
    const uint32_t character = 0x2000U | ((uint8_t)text.start[1] & 0x3fU) << 6 | ((uint8_t)text.start[2] & 0x3fU);
    static const struct {
        uint32_t first, last;
        char plain;
    } FORMS[] = {
        {0x2010, 0x2015, '-'},  // Hyphens and dashes.
        {0x2212, 0x2212, '-'},  // The minus sign.
        {0x2018, 0x2019, '\''}, // Curled single quotes.
        {0x201c, 0x201e, '"'},  // Curled double quotes.
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        if (character >= FORMS[i].first && character <= FORMS[i].last) return FORMS[i].plain;
    return 0;
}

void encoding_straighten(Buffer *text) {
    if (!text_contains(buffer_text(text), '\xe2')) return;
    size_t size = 0;
    for (Text rest = buffer_text(text); rest.length;) {
        const char plain = plain_form(rest);
        text->bytes[size++] = (char)(plain ? plain : rest.start[0]);
        rest = text_after(rest, plain ? 3 : 1);
    }
    text->bytes[text->size = size] = '\0';
}
