/* Diagrams for the terminal. A cell is as wide as its bits or its label need, so nothing is cut. */
#include "backends/show/diagram.h"
#include "backends/support/terminal.h"

#include <stdio.h>

enum { SCREEN_COLUMNS = 100 };

static const terminal_style source_styles[] = { STYLE_CYAN, STYLE_YELLOW, STYLE_GREEN,
                                                STYLE_MAGENTA };

/* Cells that are drawn side by side. */
typedef struct strip {
    const diagram_cell *cells;
    size_t count;
} strip;

static size_t digits_of(size_t number)
{
    return (size_t)snprintf(NULL, 0, "%zu", number);
}

static size_t ruler_columns(const diagram_cell *cell)
{
    return digits_of(cell->low) + (cell->bits.count > 1 ? 1 + digits_of(cell_high(cell)) : 0);
}

/* Between its borders. */
static size_t cell_columns(const diagram_cell *cell)
{
    size_t name = cell->constant_name ? terminal_columns(cell->constant_name) : 0;
    size_t label = terminal_columns(cell->label), ruler = ruler_columns(cell);
    size_t inside = TD_MAX(cell->bits.count, label) + 2, outside = TD_MAX(ruler, name);
    return TD_MAX(inside, outside);
}

/* The cells up to the end of their row, or as many as fit the screen. */
static strip take_strip(const diagram *from, size_t first)
{
    strip taken = { &from->cells.items[first], 1 };
    size_t columns = 2 + cell_columns(taken.cells);
    for (; taken.cells[taken.count - 1].low % DIAGRAM_ROW_BITS != 0; taken.count++) {
        columns += 1 + cell_columns(&taken.cells[taken.count]);
        if (columns > SCREEN_COLUMNS)
            break;
    }
    return taken;
}

static void draw_ruler(buffer *out, strip cells)
{
    size_t gap = 0;
    for (const diagram_cell *cell = cells.cells; cell < cells.cells + cells.count; cell++) {
        size_t spare = cell_columns(cell) - ruler_columns(cell);
        bool is_range = cell->bits.count > 1;
        buffer_repeat(out, ' ', gap + 1 + (is_range ? 0 : spare / 2));
        if (is_range)
            buffer_printf(out, "%zu%*s", cell_high(cell), (int)spare + 1, "");
        buffer_printf(out, "%zu", cell->low);
        gap = is_range ? 0 : spare - spare / 2;
    }
}

static void draw_border(buffer *out, strip cells)
{
    for (size_t i = 0; i < cells.count; i++) {
        buffer_char(out, '+');
        buffer_repeat(out, '-', cell_columns(&cells.cells[i]));
    }
    buffer_text(out, "+\n");
}

static terminal_style source_style(const diagram *in, size_t source)
{
    return source_styles[in->sources.items[source].color % COUNT_OF(source_styles)];
}

static void draw_label(buffer *out, bool color, const diagram *in, const diagram_cell *cell)
{
    size_t spare = cell_columns(cell) - terminal_columns(cell->label);
    bool is_unset = cell->bits.items[0].kind == TD_BIT_UNSET;
    buffer_char(out, '|');
    buffer_repeat(out, ' ', spare / 2);
    terminal_styled(out, color,
                    cell_has_source(cell) ? source_style(in, cell->source)
                    : is_unset            ? STYLE_DIM
                                          : STYLE_BOLD,
                    cell->label);
    buffer_repeat(out, ' ', spare - spare / 2);
}

static void draw_constant_names(buffer *out, bool color, strip cells)
{
    size_t gap = 0;
    bool has_names = false;
    for (const diagram_cell *cell = cells.cells; cell < cells.cells + cells.count; cell++) {
        gap += 1 + cell_columns(cell);
        if (!cell->constant_name)
            continue;
        size_t columns = terminal_columns(cell->constant_name);
        size_t after = (cell_columns(cell) - columns + 1) / 2;
        buffer_repeat(out, ' ', gap - columns - after);
        terminal_styled(out, color, STYLE_DIM, cell->constant_name);
        gap = after;
        has_names = true;
    }
    buffer_text(out, has_names ? "\n" : "");
}

static void draw_strip(buffer *out, bool color, const diagram *in, strip cells)
{
    buffer_char(out, '\n');
    terminal_set_style(out, color, STYLE_DIM);
    draw_ruler(out, cells);
    terminal_set_style(out, color, STYLE_PLAIN);
    buffer_char(out, '\n');
    draw_border(out, cells);
    for (size_t i = 0; i < cells.count; i++)
        draw_label(out, color, in, &cells.cells[i]);
    buffer_text(out, "|\n");
    draw_border(out, cells);
    draw_constant_names(out, color, cells);
}

static void draw_legend(buffer *out, bool color, const diagram *of)
{
    size_t columns = 0;
    for (size_t i = 0; i < of->sources.count; i++)
        columns = TD_MAX(columns, terminal_columns(of->sources.items[i].name));
    for (size_t i = 0; i < of->sources.count; i++) {
        const diagram_source *source = &of->sources.items[i];
        if (!source->note)
            continue;
        buffer_text(out, i == 0 ? "\n  " : "  ");
        terminal_styled(out, color, source_style(of, i), source->name);
        buffer_repeat(out, ' ', columns - terminal_columns(source->name) + 2);
        terminal_text(out, source->note);
        buffer_char(out, '\n');
    }
}

static void draw_diagram(buffer *out, bool color, const diagram *one)
{
    pool scratch = { 0 };
    terminal_styled(out, color, STYLE_BOLD, diagram_title(&scratch, one));
    buffer_char(out, '\n');
    if (one->asm_string) {
        terminal_text(out, one->asm_string);
        buffer_char(out, '\n');
    }
    for (size_t first = 0; first < one->cells.count;) {
        strip cells = take_strip(one, first);
        draw_strip(out, color, one, cells);
        first += cells.count;
    }
    draw_legend(out, color, one);
    pool_free(&scratch);
}

void draw_diagrams_text(buffer *out, bool color, const diagram_list *diagrams)
{
    for (size_t i = 0; i < diagrams->count && !out->error; i++) {
        buffer_text(out, i > 0 ? "\n" : "");
        draw_diagram(out, color, &diagrams->items[i]);
    }
}
