#include "backends/support/terminal.h"

#include "backends/support/utf8.h"

#include <stdio.h>

enum { TAB_COLUMNS = 8, EXCERPT_BYTES = 160, EXCERPT_LEAD = 100 };

static const char ellipsis[] = "...";

void terminal_set_style(buffer *out, bool color, terminal_style style)
{
    static const char *const codes[] = {
        [STYLE_PLAIN] = "0",        [STYLE_BOLD] = "0;1",     [STYLE_DIM] = "0;2",
        [STYLE_RED] = "0;1;31",     [STYLE_GREEN] = "0;1;32", [STYLE_YELLOW] = "0;1;33",
        [STYLE_MAGENTA] = "0;1;35", [STYLE_CYAN] = "0;1;36",
    };
    if (color)
        buffer_printf(out, "\033[%sm", codes[style]);
}

/* Control characters, and those that break a line or reverse its direction. */
static bool steers_terminal(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static size_t spell_character(buffer *out, const char *bytes, utf8_character c)
{
    char spelling[sizeof "\\xF0\\x90\\x80"];
    size_t length = 0;
    if (c.valid && (c.code == '\n' || c.code == '\t'))
        length = (size_t)sprintf(spelling, "\\%c", c.code == '\n' ? 'n' : 't');
    else if (c.valid && c.length > 1)
        length = (size_t)sprintf(spelling, "\\u%04X", (unsigned)c.code);
    else
        for (size_t i = 0; i < c.length; i++)
            length += (size_t)sprintf(spelling + length, "\\x%02X", (unsigned char)bytes[i]);
    buffer_bytes(out, spelling, length);
    return length;
}

/* How many bytes at the start are printable ASCII, which is most text. */
static size_t plain_length(const char *bytes, size_t length)
{
    size_t plain = 0;
    while (plain < length && bytes[plain] >= ' ' && bytes[plain] <= '~')
        plain++;
    return plain;
}

size_t terminal_bytes(buffer *out, const char *bytes, size_t length)
{
    size_t columns = plain_length(bytes, length);
    buffer_bytes(out, bytes, columns);
    for (size_t i = columns; i < length;) {
        utf8_character c = utf8_decode(bytes + i, length - i);
        if (c.valid && !steers_terminal(c.code)) {
            buffer_bytes(out, bytes + i, c.length);
            columns += utf8_columns(c.code);
        } else {
            columns += spell_character(out, bytes + i, c);
        }
        i += c.length;
    }
    return columns;
}

size_t terminal_text(buffer *out, const char *text)
{
    return terminal_bytes(out, text, strlen(text));
}

size_t terminal_columns(const char *text)
{
    buffer dropped = { 0 };
    size_t columns = terminal_text(&dropped, text);
    buffer_free(&dropped);
    return columns;
}

void terminal_styled(buffer *out, bool color, terminal_style style, const char *text)
{
    terminal_set_style(out, color, style);
    terminal_text(out, text);
    terminal_set_style(out, color, STYLE_PLAIN);
}

void terminal_lines(buffer *out, const char *bytes, size_t length)
{
    size_t start = 0;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\t') {
            terminal_bytes(out, bytes + start, i - start);
            buffer_char(out, bytes[i]);
            start = i + 1;
        }
    }
    terminal_bytes(out, bytes + start, length - start);
}

/* Appends part of a source line that starts at `column`, and returns the column after it. Tabs
 * become spaces, so that the caret lines up wherever the terminal's tab stops are. */
static size_t append_source(buffer *out, const char *first, const char *end, size_t column)
{
    while (first < end) {
        const char *tab = memchr(first, '\t', (size_t)(end - first));
        column += terminal_bytes(out, first, (size_t)((tab ? tab : end) - first));
        if (!tab)
            break;
        size_t spaces = TAB_COLUMNS - column % TAB_COLUMNS;
        buffer_repeat(out, ' ', spaces);
        column += spaces;
        first = tab + 1;
    }
    return column;
}

/* The start of the character that holds the byte at `offset`; at most the line's end. */
static size_t character_start(td_location location, size_t offset)
{
    if (offset >= location.line_length)
        return location.line_length;
    for (size_t back = 0; back < 4 && back <= offset; back++) {
        size_t start = offset - back;
        if (utf8_decode(location.line_text + start, location.line_length - start).length > back &&
            (location.line_text[start] & 0xC0) != 0x80)
            return start;
    }
    return offset;
}

void terminal_excerpt(buffer *out, bool color, td_location location)
{
    const char *line = location.line_text;
    if (!line)
        return;
    size_t caret = character_start(location, location.column ? location.column - 1 : 0);
    bool cut_front = location.line_length > EXCERPT_BYTES && caret > EXCERPT_LEAD;
    size_t first = cut_front ? character_start(location, caret - EXCERPT_LEAD) : 0;
    size_t end = character_start(location, first + EXCERPT_BYTES);

    size_t column = cut_front ? terminal_text(out, ellipsis) : 0;
    column = append_source(out, line + first, line + caret, column);
    append_source(out, line + caret, line + end, column);
    buffer_printf(out, "%s\n", end < location.line_length ? ellipsis : "");

    buffer_repeat(out, ' ', column);
    terminal_set_style(out, color, STYLE_GREEN);
    buffer_char(out, '^');
    terminal_set_style(out, color, STYLE_PLAIN);
    buffer_char(out, '\n');
}
