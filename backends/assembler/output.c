/* The ways to write an assembled program. */
#include "backends/assembler/program.h"
#include "backends/support/terminal.h"

#include <inttypes.h>

enum { HEX_ROW = 16, LISTING_ROW = 8, LISTED_GAP = 2 * LISTING_ROW };

void write_program_bytes(buffer *out, const program *assembled)
{
    enum { BLOCK = 1 << 16 };
    for (size_t at = 0; at < assembled->size && !out->error; at += BLOCK)
        buffer_bytes(out, (const char *)assembled->image + at, TD_MIN(assembled->size - at, BLOCK));
}

void write_program_hex(buffer *out, const program *assembled)
{
    for (size_t at = 0; at < assembled->size && !out->error; at += HEX_ROW) {
        buffer_hex_bytes(out, assembled->image + at, TD_MIN(assembled->size - at, HEX_ROW));
        buffer_char(out, '\n');
    }
}

/* ---- The listing ---- */

/* What the statements of one line have made. */
typedef struct listed_line {
    bool has_address, is_gap;
    uint64_t address;
    size_t size;
} listed_line;

static listed_line take_line(const program *p, size_t line, size_t *next)
{
    listed_line made = { .is_gap = true };
    const char *end = p->code + p->line_starts.items[line + 1];
    for (; *next < p->statements.count && p->statements.items[*next].text < end; ++*next) {
        const statement *each = &p->statements.items[*next];
        if (each->kind == STATEMENT_CONSTANT)
            continue;
        made.has_address = true;
        made.address = made.size ? made.address : each->address;
        made.size += each->size;
        made.is_gap &= each->kind == STATEMENT_GAP || !each->size;
    }
    return made;
}

/* Returns the columns that it takes. */
static size_t put_row(buffer *out, const program *p, int digits, listed_line line, size_t offset)
{
    size_t count = TD_MIN(line.size - offset, LISTING_ROW);
    if (!line.has_address)
        return 0;
    buffer_printf(out, "%0*" PRIx64 "%s", digits, line.address + offset, count ? "  " : "");
    if (count)
        buffer_hex_bytes(out, p->image + (line.address - p->origin) + offset, count);
    return (size_t)digits + (count ? 1 + 3 * count : 0);
}

void write_program_listing(buffer *out, const program *assembled)
{
    const program *p = assembled;
    int digits = address_digits(p->origin + p->size);
    size_t source_column = (size_t)digits + 3 * (size_t)LISTING_ROW + 3, next = 0;
    for (size_t i = 0; p->line_starts.items[i] < p->input->length && !out->error; i++) {
        listed_line line = take_line(p, i, &next);
        td_location source = location_of(p, p->code + p->line_starts.items[i]);
        size_t column = put_row(out, p, digits, line, 0);
        buffer_repeat(out, ' ', source.line_length ? source_column - column : 0);
        terminal_lines(out, source.line_text, source.line_length);
        buffer_char(out, '\n');

        size_t shown = line.is_gap ? TD_MIN(line.size, LISTED_GAP) : line.size;
        for (size_t offset = LISTING_ROW; offset < shown; offset += LISTING_ROW) {
            put_row(out, p, digits, line, offset);
            buffer_text(out, offset + LISTING_ROW >= shown && shown < line.size ? " ...\n" : "\n");
        }
    }
}
