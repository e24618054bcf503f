/* What an evaluation knows of the places in one source. Each list is made on first use, since most
 * of a root's files are never looked at. */
#ifndef LSP_EVALUATION_MARKERS_H
#define LSP_EVALUATION_MARKERS_H

#include "lsp/evaluation/snapshot.h"

typedef struct marker_span {
    const marker *items;
    size_t count;
} marker_span;

/* The references that start in a span of offsets, in source order, for td_reference_at(). */
marker_span mentions_in(snapshot *taken, source *file, span part);

/* The defs that the `def`s and `defm`s in a span of offsets had a part in, in the order made. */
record_list defs_made_in(pool *memory, snapshot *taken, source *file, span part);

/* For each line, whether a conditional left it out every time that the file was read. */
const bool *skipped_lines(pool *memory, const snapshot *taken, const source *file);

#endif
