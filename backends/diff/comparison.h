/* One comparison in progress: what the files of this folder share. */
#ifndef BACKENDS_DIFF_COMPARISON_H
#define BACKENDS_DIFF_COMPARISON_H

#include "backends/diff/diff.h"
#include "backends/support/bit_labels.h"

typedef struct comparer {
    pool *memory;
    diff_side *side[SIDES];
    contents *contents[SIDES];
    const diff_filter *filter;
    const td_record **partners[SIDES]; /* by serial; NULL for a def that has none */
    struct edit_cache *cache;
    digest_list rule_digests[SIDES]; /* by a rule's serial; 0 until it is needed */
} comparer;

/* ---- pairing.c and renames.c ---- */

/* These set the partners, and are called in this order. The second may be left out. If it finds a
 * rename it is true, and replaces the contents by ones in which the two names are one. */
void match_named_defs(comparer *c);
bool match_renamed_defs(comparer *c);
void match_nameless_defs(comparer *c);

/* Over the nameless_defs() of each side. */
matching match_equal_nameless(pool *memory, contents *const sides[SIDES]);

void set_partners(comparer *c, const td_record *old, const td_record *new);

static inline const td_record *partner_of(const comparer *c, side_id side, const td_record *def)
{
    return c->partners[side][td_record_serial(def)];
}

/* ---- records.c, tables.c, instrs.c and rules.c ---- */

/* What reports and filters call an instruction's flat operands and their rules, which no one field
 * holds. */
#define OPERANDS_FIELD "operands"
#define RULES_FIELD "rules"

/* The tables as text, in the pool. */
const struct grid_list *grids_of(pool *memory, const table_set *set);

section compare_records(comparer *c);
section compare_tables(comparer *c);
section compare_instrs(comparer *c);
void add_rule_edits(comparer *c, pool *scratch, edit_list *edits,
                    const target_instr *const instrs[SIDES]);

/* ---- edits.c ---- */

/* How two defs differ in their classes, their fields and their values. */
edit_list def_edits(comparer *c, const td_record *old, const td_record *new);

/* Adds an edit for each range of bits in which two words of the same width differ. */
void add_bit_edits(pool *memory, edit_list *edits, const char *field, const char *path,
                   const bit_labels words[SIDES]);

/* ---- value_text.c ---- */

/* A value on one line, with bits as runs, a helper as it was written, and any other nameless def
 * as its classes and the fields that it does not merely inherit. */
void buffer_described_value(buffer *out, contents *side, const td_value *value);
void buffer_described_def(buffer *out, contents *side, const td_record *def);
void buffer_quoted(buffer *out, const char *bytes, size_t length);

/* "A, B": the classes named after its colon. */
void buffer_parents(buffer *out, const td_record *def);

#endif
