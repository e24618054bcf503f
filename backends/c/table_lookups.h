/* The functions of the tables header: look-ups by index, and relations between opcodes. */
#ifndef BACKENDS_C_TABLE_LOOKUPS_H
#define BACKENDS_C_TABLE_LOOKUPS_H

#include "backends/c/table_names.h"
#include "backends/c/writer.h"

void c_declare_lookups(c_writer *w, const c_table *of);

/* For all tables, after their rows. */
void c_define_lookups(c_writer *w, const c_tables *names);

/* Each passes over the tables that are not relations. */
void c_declare_relations(c_writer *w, const c_tables *names);
void c_define_relations(c_writer *w, const c_tables *names);

#endif
