/* What the files that read enums, tables and relations share. A function that returns bool or a
 * pointer is false or NULL after reporting an error. */
#ifndef BACKENDS_TARGET_TABLE_READER_H
#define BACKENDS_TARGET_TABLE_READER_H

#include "backends/support/budget.h"
#include "backends/target/instrs.h"
#include "backends/target/tables.h"

typedef struct table_reader {
    td_context *td;
    target_model *model;
    reporter *report;
    pool *memory;
    table_set *set;
} table_reader;

/* Adds an empty table to the set. */
table *table_add(const table_reader *in, const td_record *record, const char *name);

/* ---- Fields of the defs that describe tables (table_reader.c) ---- */

/* A string that must be set. */
const char *table_read_string(const table_reader *in, const td_record *record, const char *field);

/* NULL, with no error, if it is absent, unset or empty. */
const char *table_optional_string(const td_record *record, const char *field);

/* `value` is the record's `field`, or an element of it, and must be a list of strings. */
bool table_read_names(const table_reader *in, const td_record *record, const char *field,
                      const td_value *value, string_list *names);

/* The defs of a class, in the order of their names, with runs of digits compared as numbers. */
record_list table_defs_of(const table_reader *in, const char *class_name);

/* The defs of the class that the record's FilterClass names, by name. */
bool table_read_filter(const table_reader *in, const td_record *record, td_record_span *defs);

/* A field that `owner` needs in `record`, set in full. */
const td_value *table_read_field(const table_reader *in, const td_record *owner,
                                 const td_record *record, const char *field);

/* The same for a value, or NULL, that has been read from that field already. */
bool table_check_field(const table_reader *in, const td_record *owner, const td_record *record,
                       const char *field, const td_value *value);

/* Reports that a field which `owner` reads is not of the `wanted` kind. */
bool table_wrong_field(const table_reader *in, const td_record *owner, const td_record *record,
                       const char *field, const char *wanted);

/* Reads the target's instructions, which the table `owner` needs. */
bool table_read_opcodes(const table_reader *in, const td_record *owner);

/* The instruction that a def stands for. */
const target_instr *table_read_instr(const table_reader *in, const td_record *owner,
                                     const td_record *def);

/* ---- Enums (table_enums.c) ---- */

bool table_read_generic_enums(const table_reader *in);

table_enum *table_add_enum(const table_reader *in, const td_record *record, const char *name);

/* Either field's name may be NULL. */
bool table_read_entries(const table_reader *in, table_enum *enumeration, td_record_span defs,
                        const char *name_field, const char *value_field);

/* ---- Rows (table_rows.c) ---- */

/* Gives a table whose columns have their names a row for each def, and its columns their kinds. */
bool table_read_rows(const table_reader *in, table *into, td_record_span defs);

/* ---- Order (table_order.c) ---- */

/* Numbers the intrinsics in all tables, and then puts each table's rows in order. */
void table_sort_rows(const table_reader *in);

/* ---- Relations (table_relations.c) ---- */

bool table_read_relations(const table_reader *in);

#endif
