/* The tables by which the printer drafts an instruction: a row for each of its steps, and the moves
 * of their rules. */
#ifndef BACKENDS_C_SHORTCUTS_DRAFTS_H
#define BACKENDS_C_SHORTCUTS_DRAFTS_H

#include "backends/c/printer_aliases.h"
#include "backends/c/shortcuts/moves.h"

typedef struct c_drafts {
    c_moves moves;
    c_rows steps; /* of prefix_step_shortcut */
} c_drafts;

/* It has the row for step 0. */
c_drafts c_start_drafts(c_unit *unit, c_strings *texts);

/* Appends the row for a step. `moves` are those of its rule. */
void c_add_draft_step(c_drafts *drafts, const asm_piece *piece, c_move_summary moves,
                      const char *next_lead);

/* `starts` is prefix_print_starts. */
void c_define_drafts(c_writer *w, const c_drafts *drafts, const c_numbers *starts,
                     const printed_alias_list *aliases);

#endif
