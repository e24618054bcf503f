/* Diagrams as one SVG picture, to scale. A label too wide for its cell is turned on its side. */
#include "backends/show/diagram.h"
#include "backends/support/terminal.h"
#include "backends/support/utf8.h"

/* In pixels. A monospaced character is about 0.6 of the font's size wide. */
enum {
    FONT_SIZE = 13,
    CHARACTER_WIDTH = 8,
    HALF_TEXT_HEIGHT = 4,
    RULER_FONT_SIZE = 10,
    LINE_HEIGHT = 20,
    BIT_WIDTH = 26,
    CELL_HEIGHT = 36,
    TICK_HEIGHT = 4,
    PADDING = 6,
    SWATCH_SIZE = 12,
    MARGIN = 16
};

static const char *const source_fills[DIAGRAM_COLORS] = { "#cfe3f7", "#fde3b8", "#d3ecd0",
                                                          "#f5d3e2", "#e0d8f5", "#fbf3b4",
                                                          "#c9ece9", "#f6d2c4" };
static const char constant_fill[] = "#e9e9e9", unset_fill[] = "#ffffff";

typedef struct canvas {
    buffer body;
    size_t y, right; /* how far the drawing has come */
} canvas;

static void reach(canvas *on, size_t x)
{
    if (x > on->right)
        on->right = x;
}

static size_t text_width(const char *text)
{
    return terminal_columns(text) * CHARACTER_WIDTH;
}

/* Ends a <text> element. XML has no way to write control characters, U+FFFE or U+FFFF. */
static void finish_text(canvas *on, const char *text)
{
    buffer visible = { 0 };
    terminal_text(&visible, text);
    buffer_char(&on->body, '>');
    for (size_t i = 0; i < visible.length;) {
        utf8_character c = utf8_decode(visible.bytes + i, visible.length - i);
        if (c.code == '<' || c.code == '>' || c.code == '&')
            buffer_text(&on->body, c.code == '<' ? "&lt;" : c.code == '>' ? "&gt;" : "&amp;");
        else if (c.code == 0xFFFE || c.code == 0xFFFF)
            buffer_text(&on->body, UTF8_REPLACEMENT);
        else
            buffer_bytes(&on->body, visible.bytes + i, c.length);
        i += c.length;
    }
    buffer_text(&on->body, "</text>\n");
    buffer_free(&visible);
}

/* Text that starts at `x`, on the line that ends at the canvas's `y`. */
static void draw_text(canvas *on, size_t x, const char *attributes, const char *text)
{
    buffer_printf(&on->body, "<text x=\"%zu\" y=\"%zu\"%s", x, on->y - PADDING, attributes);
    finish_text(on, text);
    reach(on, x + text_width(text));
}

static void draw_centred(canvas *on, size_t x, size_t y, bool on_its_side, const char *text)
{
    buffer_printf(&on->body, "<text x=\"%zu\" y=\"%zu\" text-anchor=\"middle\"", x,
                  y + HALF_TEXT_HEIGHT);
    if (on_its_side)
        buffer_printf(&on->body, " transform=\"rotate(-90 %zu %zu)\"", x, y);
    finish_text(on, text);
}

static void draw_box(canvas *on, size_t x, size_t y, size_t width, size_t height, const char *fill)
{
    buffer_printf(
        &on->body,
        "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%zu\" fill=\"%s\" stroke=\"#333\"/>\n", x,
        y, width, height, fill);
    reach(on, x + width);
}

/* ---- Cells ---- */

/* The left edge of a bit. The rows of one diagram line up at their least significant bits. */
static size_t bit_left(const diagram *in, size_t bit)
{
    size_t row_bits = in->width < DIAGRAM_ROW_BITS ? in->width : DIAGRAM_ROW_BITS;
    return MARGIN + (row_bits - 1 - bit % DIAGRAM_ROW_BITS) * BIT_WIDTH;
}

static bool needs_turning(const diagram_cell *cell)
{
    return cell_has_source(cell) && text_width(cell->label) + 2 > cell->bits.count * BIT_WIDTH;
}

static const char *source_fill(const diagram *in, size_t source)
{
    return source_fills[in->sources.items[source].color];
}

static void draw_bit_number(canvas *on, const diagram *in, size_t bit)
{
    buffer_printf(&on->body,
                  "<text x=\"%zu\" y=\"%zu\" text-anchor=\"middle\" font-size=\"%d\" "
                  "fill=\"#555\">%zu</text>\n",
                  bit_left(in, bit) + BIT_WIDTH / 2, on->y - HALF_TEXT_HEIGHT, RULER_FONT_SIZE,
                  bit);
}

static bool name_needs_turning(const diagram_cell *cell)
{
    return text_width(cell->constant_name) * RULER_FONT_SIZE / FONT_SIZE >
           cell->bits.count * BIT_WIDTH;
}

/* The room that a constant's name takes below its cell. */
static size_t name_height(const diagram_cell *cell)
{
    if (!cell->constant_name)
        return 0;
    return PADDING + (name_needs_turning(cell)
                          ? text_width(cell->constant_name) * RULER_FONT_SIZE / FONT_SIZE
                          : RULER_FONT_SIZE);
}

static void draw_constant_name(canvas *on, const diagram_cell *cell, size_t centre, size_t top)
{
    buffer_printf(&on->body, "<text font-size=\"%d\" fill=\"#555\" ", RULER_FONT_SIZE);
    if (name_needs_turning(cell))
        buffer_printf(&on->body, "text-anchor=\"end\" transform=\"translate(%zu %zu) rotate(-90)\"",
                      centre + HALF_TEXT_HEIGHT, top + TICK_HEIGHT);
    else
        buffer_printf(&on->body, "text-anchor=\"middle\" x=\"%zu\" y=\"%zu\"", centre,
                      top + FONT_SIZE);
    finish_text(on, cell->constant_name);
}

static void draw_cell(canvas *on, const diagram *in, const diagram_cell *cell, size_t height)
{
    size_t left = bit_left(in, cell_high(cell)), width = cell->bits.count * BIT_WIDTH;
    size_t middle = on->y + height / 2;
    bool is_unset = cell->bits.items[0].kind == TD_BIT_UNSET;
    draw_box(on, left, on->y, width, height,
             cell_has_source(cell) ? source_fill(in, cell->source)
             : is_unset            ? unset_fill
                                   : constant_fill);
    for (size_t x = left + BIT_WIDTH; x < left + width; x += BIT_WIDTH)
        buffer_printf(&on->body, "<path d=\"M%zu %zuv%dM%zu %zuv-%d\" stroke=\"#333\"/>\n", x,
                      on->y, TICK_HEIGHT, x, on->y + height, TICK_HEIGHT);
    draw_bit_number(on, in, cell_high(cell));
    if (cell->bits.count > 1)
        draw_bit_number(on, in, cell->low);

    if (cell->constant_name)
        draw_constant_name(on, cell, left + width / 2, on->y + height);
    if (cell_has_source(cell))
        draw_centred(on, left + width / 2, middle, needs_turning(cell), cell->label);
    else
        for (size_t i = 0; i < cell->bits.count; i++)
            draw_centred(on, left + i * BIT_WIDTH + BIT_WIDTH / 2, middle, false,
                         (char[]){ cell->label[i], '\0' });
}

/* Draws the row that starts with the cell `first`, and returns the first cell of the next. */
static size_t draw_row(canvas *on, const diagram *in, size_t first)
{
    size_t end = first, height = CELL_HEIGHT, below = 0;
    const diagram_cell *cell;
    do {
        cell = &in->cells.items[end++];
        size_t turned_height = text_width(cell->label) + 2 * PADDING;
        if (needs_turning(cell) && turned_height > height)
            height = turned_height;
        if (name_height(cell) > below)
            below = name_height(cell);
    } while (cell->low % DIAGRAM_ROW_BITS != 0);

    on->y += LINE_HEIGHT;
    for (size_t i = first; i < end; i++)
        draw_cell(on, in, &in->cells.items[i], height);
    on->y += height + below + PADDING;
    return end;
}

/* ---- Diagrams ---- */

static void draw_legend(canvas *on, const diagram *of)
{
    size_t name_left = MARGIN + SWATCH_SIZE + PADDING, name_width = 0;
    for (size_t i = 0; i < of->sources.count; i++)
        if (text_width(of->sources.items[i].name) > name_width)
            name_width = text_width(of->sources.items[i].name);
    for (size_t i = 0; i < of->sources.count; i++) {
        const diagram_source *source = &of->sources.items[i];
        if (!source->note)
            continue;
        on->y += LINE_HEIGHT;
        draw_box(on, MARGIN, on->y - HALF_TEXT_HEIGHT - SWATCH_SIZE, SWATCH_SIZE, SWATCH_SIZE,
                 source_fill(of, i));
        draw_text(on, name_left, "", source->name);
        draw_text(on, name_left + name_width + MARGIN, " fill=\"#555\"", source->note);
    }
}

static void draw_diagram(canvas *on, const diagram *one)
{
    pool scratch = { 0 };
    on->y += LINE_HEIGHT;
    draw_text(on, MARGIN, " font-weight=\"bold\"", diagram_title(&scratch, one));
    if (one->asm_string) {
        on->y += LINE_HEIGHT;
        draw_text(on, MARGIN, " fill=\"#555\"", one->asm_string);
    }
    for (size_t first = 0; first < one->cells.count;)
        first = draw_row(on, one, first);
    draw_legend(on, one);
    on->y += MARGIN;
    pool_free(&scratch);
}

void draw_diagrams_svg(buffer *out, const diagram_list *diagrams)
{
    canvas on = { .y = MARGIN };
    for (size_t i = 0; i < diagrams->count; i++)
        draw_diagram(&on, &diagrams->items[i]);
    size_t width = on.right + MARGIN;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
                  "viewBox=\"0 0 %zu %zu\" font-family=\"monospace\" font-size=\"%d\">\n"
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n",
                  width, on.y, width, on.y, FONT_SIZE);
    buffer_bytes(out, on.body.bytes, on.body.length);
    buffer_text(out, "</svg>\n");
    buffer_free(&on.body);
}
