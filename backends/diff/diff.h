/* Compares two evaluated contexts by what their records mean, not by how they print. */
#ifndef BACKENDS_DIFF_DIFF_H
#define BACKENDS_DIFF_DIFF_H

#include "backends/diff/contents.h"
#include "backends/diff/findings.h"
#include "backends/support/json.h"
#include "backends/target/encodings.h"
#include "backends/target/tables.h"

typedef struct diff_options {
    bool records, tables, instrs; /* what to compare */
    bool admits_any_root;         /* then one without a Target has its records compared instead */
    bool strict;                  /* whether a reshaped record is a difference */
    bool order;                   /* likewise for a reordered one */
    bool renames; /* whether to pair a removed def with the added one that it became */
    diff_filter filter;
} diff_options;

/* All that can be known of one side without the other. */
typedef struct diff_side {
    td_context *td;
    pool memory;
    contents *contents;
    target_model *model;
    const struct grid_list *grids;     /* the tables, if they are compared */
    const target_instrs *instrs;       /* likewise */
    const target_encodings *encodings; /* likewise */
} diff_side;

/* Touches nothing of the other side, so the two may be read in two threads. False after reporting
 * an ill-formed table or instruction. Either way, the side's pool is to be freed. */
bool diff_side_read(diff_side *side, td_context *td, const diff_options *options, reporter *report);

/* Leaves in `unmatched` only the patterns that name nothing on either side, and is false after
 * reporting any. */
bool diff_check_filter(pool *memory, diff_side *const sides[SIDES], const diff_options *options,
                       diff_filter *unmatched, reporter *report);

typedef struct diff_result {
    ARRAY(section) sections;
    tally found; /* in all sections */
    bool differs;
    const diff_options *options;
} diff_result;

/* The result lives in the pool, and refers to both contexts. */
diff_result diff_compare(pool *memory, diff_side *const sides[SIDES], const diff_options *options);

/* ---- Reports ---- */

enum { SCREEN_LINES = 40 };

typedef struct diff_text_options {
    bool all;     /* then it has no bounds */
    size_t lines; /* the most that it may take otherwise */
    bool color;
} diff_text_options;

/* The first line of the report. */
void diff_write_verdict(buffer *out, const diff_result *result, bool color);

/* All that follows the verdict. It is empty or starts with a blank line. Returns
 * the number of lines. */
size_t diff_write_findings(buffer *out, const diff_result *result, diff_text_options options);

/* Writes members of an object that the caller begins and ends. */
void diff_write_json(json_writer *json, const diff_result *result);

#endif
