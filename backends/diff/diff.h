/* Compares two evaluated contexts by what their records mean, not by how they print. */
#ifndef BACKENDS_DIFF_DIFF_H
#define BACKENDS_DIFF_DIFF_H

#include "backends/diff/contents.h"
#include "backends/diff/findings.h"
#include "backends/target/encodings.h"
#include "backends/target/tables.h"

typedef struct diff_options {
    bool records, tables, instrs; /* what to compare */
    bool strict;                  /* whether a reshaped record is a difference */
    diff_filter filter;
} diff_options;

/* All that can be known of one side without the other. */
typedef struct diff_side {
    td_context *td;
    pool memory;
    contents *contents;
    target_model *model;
    const table_set *tables;           /* if they are compared */
    const target_instrs *instrs;       /* likewise */
    const target_encodings *encodings; /* likewise */
} diff_side;

/* Touches nothing of the other side, so the two may be read in two threads. False after reporting
 * an ill-formed table or instruction. Either way, the side's pool is to be freed. */
bool diff_side_read(diff_side *side, td_context *td, const diff_options *options, reporter *report);

/* False after reporting a class, record or field in the filter that neither side has. */
bool diff_check_filter(diff_side *const sides[SIDES], const diff_options *options,
                       reporter *report);

typedef struct diff_result {
    ARRAY(section) sections;
    tally found; /* in all sections */
    bool differs;
} diff_result;

/* The result lives in the pool, and refers to both contexts. */
diff_result diff_compare(pool *memory, diff_side *const sides[SIDES], const diff_options *options);

/* ---- Reports ---- */

typedef struct diff_text_options {
    bool all; /* otherwise it fits in one screen */
    bool color;
} diff_text_options;

void diff_write_text(buffer *out, const diff_result *result, diff_text_options options);
void diff_write_json(buffer *out, const diff_result *result);

#endif
