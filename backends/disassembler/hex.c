#include "backends/disassembler/hex.h"

#include "backends/support/utf8.h"

#include <ctype.h>

#define LINE_ENDS "\r\n"
#define SEPARATORS LINE_ENDS " \t,[]{}\"'"
#define COMMENT_MARKS "#;/"

static bool is_among(char c, const char *characters)
{
    return c && strchr(characters, c);
}

/* The last character may be cut short. */
static bool is_utf8(const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        utf8_character next = utf8_decode(text + at, length - at);
        at += next.length;
        if (!next.valid && at < length)
            return false;
    }
    return true;
}

bool looks_like_hex(const char *text, size_t length)
{
    enum { SHORTEST_WORD = 4, SHORTEST_TEXT = 12 };
    size_t digits = 0, others = 0;
    bool is_ascii = true;
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)text[i];
        is_ascii &= c < 0x80;
        if (iscntrl(c) && !is_among(text[i], SEPARATORS))
            return false;
        digits += isxdigit(c) != 0;
        others += !isxdigit(c) && !is_among(text[i], SEPARATORS "xX\\");
    }
    if (!is_ascii) /* as when a page that it was copied from had other spaces */
        return length >= SHORTEST_TEXT && is_utf8(text, length);
    if (length >= SHORTEST_TEXT)
        return true;
    return digits >= 2 && (text[length - 1] == '\n' || (!others && length >= SHORTEST_WORD));
}

static bool refuse(const hex_reader *reader, size_t column, const char *message)
{
    bool has_excerpt = reader->column < HEX_LONGEST_EXCERPT;
    td_location place = { .file = reader->name,
                          .line = (unsigned)reader->line + 1,
                          .column = (unsigned)column + 1,
                          .line_text = has_excerpt ? reader->excerpt : NULL,
                          .line_length = has_excerpt ? reader->column : 0 };
    report_at(reader->report, TD_ERROR, place, "%s", message);
    return false;
}

static unsigned digit_value(char c)
{
    return (unsigned)(isdigit((unsigned char)c) ? c - '0' : tolower((unsigned char)c) - 'a' + 10);
}

/* Digits alone are bytes in the order written. After 0x they are one number. */
static bool take_word(hex_reader *reader, buffer *bytes)
{
    const char *word = reader->word;
    size_t length = reader->length, column = reader->column - length;
    bool is_number =
        !reader->is_long && length > 2 && is_among(word[0], "0\\") && is_among(word[1], "xX");
    size_t first = is_number ? 2 : 0, count = length - first;
    for (size_t i = first; i < length; i++)
        if (!isxdigit((unsigned char)word[i]))
            return refuse(reader, column + i,
                          "this is not a hexadecimal digit; for raw bytes, give --raw");
    if (is_number && count > 2 * sizeof(uint64_t))
        return refuse(reader, column, "a number with 0x has at most 16 digits");
    if (count % 2 && !(is_number && count == 1))
        return refuse(reader, column, "an odd number of digits makes no whole bytes");

    size_t size = (count + 1) / 2;
    uint8_t *stored = (uint8_t *)buffer_reserve(bytes, size);
    uint64_t number = 0;
    for (size_t i = 0; i < count; i++) {
        number = number << 4 | digit_value(word[first + i]);
        stored[i / 2] = (uint8_t)number;
    }
    if (is_number)
        machine_store(reader->cpu, stored, number, size);
    bytes->length += size;
    reader->length = 0;
    return true;
}

static bool is_address(const hex_reader *reader)
{
    for (size_t i = 0; i < reader->length; i++)
        if (!isxdigit((unsigned char)reader->word[i]) &&
            !(i == 1 && is_among(reader->word[i], "xX")))
            return false;
    return reader->length && !reader->is_long && reader->addresses_may_come;
}

static bool read_character(hex_reader *reader, char c, buffer *bytes)
{
    bool is_gap = is_among(c, SEPARATORS COMMENT_MARKS);
    if (c == ':' && is_address(reader)) {
        reader->length = 0;
        reader->addresses_may_come = false;
        return true;
    }
    if (reader->length && (is_gap || c == '\\' || reader->length == HEX_LONGEST_WORD)) {
        if (!take_word(reader, bytes))
            return false;
        reader->is_long = !is_gap && c != '\\';
        reader->addresses_may_come = false;
    }
    reader->in_comment = is_among(c, COMMENT_MARKS);
    if (!is_gap)
        reader->word[reader->length++] = c;
    return true;
}

bool read_hex(hex_reader *reader, const char *text, size_t length, buffer *bytes)
{
    if (!length)
        return !reader->length || take_word(reader, bytes);
    for (size_t i = 0; i < length; i++) {
        reader->addresses_may_come |= !reader->column;
        if (!reader->in_comment && !read_character(reader, text[i], bytes))
            return false;
        if (reader->column < HEX_LONGEST_EXCERPT)
            reader->excerpt[reader->column] = text[i];
        reader->column++;
        if (is_among(text[i], LINE_ENDS)) {
            reader->line += text[i] == '\r' || !reader->follows_cr;
            reader->column = 0;
            reader->in_comment = false;
        }
        reader->follows_cr = text[i] == '\r';
    }
    return true;
}
