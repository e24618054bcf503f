/* Records in brief, one to a line. */
#ifndef BACKENDS_SHOW_TABLE_H
#define BACKENDS_SHOW_TABLE_H

#include "backends/show/selection.h"

void show_names(buffer *out, const record_list *records);

typedef enum table_style { TABLE_ALIGNED, TABLE_TSV } table_style;

/* A line of headings, then the name and the query's fields of each record. */
void show_table(buffer *out, bool color, table_style style, const show_query *query,
                const record_list *records);

#endif
