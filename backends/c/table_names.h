/* The C names and types of a set of tables. Each array runs parallel to one of the model's. */
#ifndef BACKENDS_C_TABLE_NAMES_H
#define BACKENDS_C_TABLE_NAMES_H

#include "backends/c/unit.h"
#include "backends/target/tables.h"

typedef struct c_enum {
    const table_enum *model;
    const char *type;
    string_list constants;
} c_enum;

typedef struct c_member {
    const char *name;
    /* Where tables that share the struct differ in it, a column that can hold them all. */
    table_column column;
} c_member;

typedef struct c_row_type {
    const char *name;
    const char *tables; /* those that have it, for a comment */
    ARRAY(c_member) members;
    key_index column_names;
    ARRAY(index_list) members_by_column; /* by the number in column_names */
    c_scope member_names;
} c_row_type;

typedef struct c_index {
    const table_index *model;
    const char *find, *next; /* its two functions; a relation has only the first */
} c_index;

/* A relation has only `model` and `indexes`. */
typedef struct c_table {
    const table *model;
    const char *array, *count;
    c_row_type *row_type;
    index_list members; /* of each column */
    ARRAY(c_index) indexes;
} c_table;

typedef struct c_tables {
    const table_set *model;
    ARRAY(c_enum) enums;
    ARRAY(c_table) tables;
    ARRAY(c_row_type *) row_types;
    string_list intrinsics;
} c_tables;

c_tables c_name_tables(c_unit *unit, const table_set *set);

#endif
