/* Searchable tables: GenericEnum, GenericTable, SearchIndex, the older SearchableTable, and the
 * relations of InstrMapping. Entries and rows are in the order that LLVM's generator gives them. */
#ifndef BACKENDS_TARGET_TABLES_H
#define BACKENDS_TARGET_TABLES_H

#include "backends/support/array.h"
#include "backends/support/key_index.h"
#include "backends/support/report.h"
#include "backends/target/target.h"

/* ---- Enums ---- */

typedef struct table_integer_type {
    unsigned width; /* 8, 16, 32 or 64 */
    bool is_signed;
} table_integer_type;

typedef struct table_entry {
    const td_record *record;
    const char *name;
    int64_t value; /* in an unsigned enum, to be read as unsigned */
} table_entry;

typedef struct table_enum {
    const td_record *record; /* for a SearchableTable, its class */
    size_t number;           /* its position in the set */
    const char *name;
    table_integer_type type; /* its UnderlyingType, else int32_t if that holds every value */
    ARRAY(table_entry) entries;
    key_index records; /* of the entries, in their order; filled once a column needs it */
    bool has_negative_value;
} table_enum;

typedef ARRAY(table_enum *) table_enum_list;

/* ---- Tables ---- */

typedef enum table_column_kind {
    TABLE_BIT,
    TABLE_BITS,
    TABLE_STRING, /* code too */
    TABLE_ENUM,
    TABLE_INSTRUCTION,
    TABLE_INTRINSIC
} table_column_kind;

typedef struct table_column {
    const char *name;
    table_column_kind kind;
    size_t width;            /* of TABLE_BIT and TABLE_BITS; else 0 */
    table_enum *enumeration; /* of TABLE_ENUM */
    bool is_code;            /* its TypeOf_ field says so */
} table_column;

typedef struct table_cell {
    /* The field's value. For an enum, an instruction or an intrinsic it is a def. NULL in the
     * tables of relations. */
    const td_value *value;
    /* A string's bytes, or the name of the entry, instruction or intrinsic; NULL for a bit or bits,
     * and where a relation has no instruction. */
    const char *text;
    /* A string's length, or the position of the entry in its enum. */
    size_t size;
    /* The bits, the entry's value, the opcode (-1 for none) or the intrinsic's number. */
    int64_t number;
} table_cell;

typedef struct table_row {
    const td_record *record;
    table_cell *cells; /* one for each column */
} table_row;

typedef struct table_index {
    const td_record *record;
    const char *name;
    index_list key; /* positions of columns */
    bool is_primary;
} table_index;

/* For each value column of a relation, the entry that selects it in each of the parameters. */
typedef struct table_relation {
    table_enum_list parameters; /* one for each of ColFields; none if there is one value column */
    index_list entries;         /* [value column * parameters.count + parameter] */
} table_relation;

/* An InstrMapping is a table too: its first column, "Opcode", is its primary key, and then comes a
 * column for each of ValueCols. */
typedef struct table {
    const td_record *record; /* for a SearchableTable, its class */
    const char *name;
    const char *type_name;
    ARRAY(table_column) columns;
    key_index column_names;
    index_list columns_by_name; /* by the number in column_names: the first of that name */
    ARRAY(table_row) rows;
    ARRAY(table_index) indexes;     /* the primary key, if any, comes first */
    const table_relation *relation; /* NULL unless it is an InstrMapping */
} table;

typedef struct table_set {
    table_enum_list enums;
    key_index enum_names;
    table_enum_list enums_by_name; /* by the number in enum_names: the first of that name */
    ARRAY(table *) tables;
    record_list intrinsics; /* those that cells name, in order: intrinsic n is items[n - 1] */
} table_set;

/* Whether the input defines any enum, table or relation. */
bool tables_are_defined(td_context *td);

/* Reads the target's instructions only if a table names one. NULL after reporting errors. */
const table_set *tables_read(td_context *td, target_model *model, reporter *report, pool *memory);

/* The GenericEnums alone. False after reporting errors; the list then holds the sound ones. */
bool table_enums_read(td_context *td, target_model *model, reporter *report, pool *memory,
                      table_enum_list *enums);

typedef struct table_match {
    size_t row;
    bool repeats_key; /* it has the key of the one before */
} table_match;

/* One for each row, ordered by some columns as look-ups need: strings without regard to ASCII case,
 * and all else by unsigned number. Rows with equal keys stay in table order. */
NEVER_NULL const table_match *table_rows_by_key(pool *memory, const table *of,
                                                const index_list *key);

#endif
