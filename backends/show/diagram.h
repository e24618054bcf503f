/* An instruction's encoding as labelled cells, and the ways to draw them. */
#ifndef BACKENDS_SHOW_DIAGRAM_H
#define BACKENDS_SHOW_DIAGRAM_H

#include "backends/support/bit_labels.h"
#include "backends/support/report.h"

/* Cells never cross a multiple of this many bits. */
enum { DIAGRAM_ROW_BITS = 32 };

enum { DIAGRAM_COLORS = 8 };

/* An operand or a variable that has bits in the word. */
typedef struct diagram_source {
    const char *name;
    const char *note; /* its type and hook, where the target model knows them; else NULL */
    size_t width;     /* up to its highest bit in the word */
    size_t color; /* below DIAGRAM_COLORS, and the same for this name in all diagrams of a list */
} diagram_source;

/* Constant bits, unset bits, or consecutive bits of one source. */
typedef struct diagram_cell {
    size_t low;
    bit_labels bits;
    size_t source;             /* a position in the diagram's sources, if the bits have one */
    const char *label;         /* "0110", "???", "imm{11-5}", or "rd" for the whole of a source */
    const char *constant_name; /* the field or argument that gave constant bits; may be NULL */
} diagram_cell;

typedef struct diagram {
    const td_record *record;
    const char *mode;       /* a hardware mode; NULL for the default */
    const char *asm_string; /* may be NULL */
    size_t width;
    ARRAY(diagram_cell) cells; /* from the most significant bit down */
    ARRAY(diagram_source) sources;
} diagram;

typedef ARRAY(diagram) diagram_list;

/* The encodings that the target model gives the records, else their `Inst` bits as they stand.
 * Records with neither are left out; if that leaves none, it reports an error and is false. */
bool make_diagrams(td_context *td, const record_list *records, reporter *report, pool *memory,
                   diagram_list *diagrams);

/* Splits each run of constants where its bits come from different fields or arguments, and names
 * the parts. It needs td_track_origins(). False after reporting that a limit was passed. */
bool name_constants(td_context *td, pool *memory, diagram_list *diagrams);

/* Its `Inst` bits as they stand, if it has any. This needs no model of the target. */
void add_inst_diagram(pool *memory, const td_record *record, diagram_list *diagrams);

/* "ADD: 32 bits". */
const char *diagram_title(pool *memory, const diagram *of);

static inline bool cell_has_source(const diagram_cell *cell)
{
    return cell->bits.items[0].source != NULL;
}

static inline size_t cell_high(const diagram_cell *cell)
{
    return cell->low + cell->bits.count - 1;
}

void draw_diagrams_text(buffer *out, bool color, const diagram_list *diagrams);
void draw_diagrams_svg(buffer *out, const diagram_list *diagrams);
void write_diagrams_json(buffer *out, const diagram_list *diagrams);

#endif
