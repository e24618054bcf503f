/* Ancestry as a Graphviz graph. */
#ifndef BACKENDS_SHOW_GRAPH_H
#define BACKENDS_SHOW_GRAPH_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"

/* One DOT graph of the records and all their classes, with an arrow from each to its parents.
 * With td_track_origins() it also has the multiclasses that made them. */
void show_graph(buffer *out, const record_list *records);

#endif
