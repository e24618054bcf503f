/* Constant arrays of the templates' structs. A struct in a template is the only declaration of its
 * table's columns; a writer names the members that it sets:
 *
 *     c_rows trees = C_ROWS(unit, prefix_tree);
 *     C_APPEND(&trees, prefix_tree, .size = 4, .root = root);
 *     c_define_rows(w, "prefix_trees", &trees, NULL);
 */
#ifndef BACKENDS_C_ROWS_H
#define BACKENDS_C_ROWS_H

#include "backends/c/data.h"
#include "backends/c/template_types.h"

/* How a member is printed. The last four are numbers that have names. */
typedef enum c_column_kind {
    C_UNSIGNED,
    C_BITS,
    C_SIGNED,
    C_TRUTH,
    C_TEXT, /* NULL, or at most C_MAX_LITERAL bytes */
    C_OPCODE,
    C_REGISTER,
    C_CLASS,
    C_FEATURE
} c_column_kind;

typedef struct c_column {
    c_column_kind kind;
    size_t offset, size;
} c_column;

/* The macros NAME_COLUMNS of template_types.h are lists of these. */
#define C_COLUMN(row, type, member)                                                                \
    {                                                                                              \
        C_KIND_OF_##type, offsetof(row, member), sizeof(((row *)NULL)->member)                     \
    }
#define C_KIND_OF_uint8_t C_UNSIGNED
#define C_KIND_OF_uint16_t C_UNSIGNED
#define C_KIND_OF_uint32_t C_UNSIGNED
#define C_KIND_OF_prefix_print_word C_UNSIGNED
#define C_KIND_OF_uint64_t C_BITS
#define C_KIND_OF_int16_t C_SIGNED
#define C_KIND_OF_int64_t C_SIGNED
#define C_KIND_OF_bool C_TRUTH
#define C_KIND_OF_text C_TEXT
#define C_KIND_OF_prefix_opcode C_OPCODE
#define C_KIND_OF_prefix_reg C_REGISTER
#define C_KIND_OF_prefix_regclass C_CLASS
#define C_KIND_OF_prefix_feature C_FEATURE

typedef struct c_rows {
    pool *memory;
    const char *type;
    size_t row_size;
    const c_column *columns; /* one of size 0 ends them */
    index_list padding;      /* the offsets of the bytes that no column has */
    bool uses_names;         /* prints PREFIX_OP_ADD for its number, which takes more room */
    string_list first_cells; /* if any: by row, an expression that is printed as its first member */

    size_t count;
    ARRAY(char) bytes; /* the structs, with zeros for padding */
    key_index runs;
    index_list run_starts;
    index_list test_starts; /* for c_share_tests(), by condition: one more than its start */
} c_rows;

#define C_ROWS(unit, type)                                                                         \
    c_new_rows(unit, #type, sizeof(type), (const c_column[]){ type##_COLUMNS{ 0 } })

/* The same with `uses_names`. */
#define C_NAMED_ROWS(unit, type) c_using_names(C_ROWS(unit, type))

/* Each takes the members of one row. C_SHARE() gives its position, and stores equal rows once. */
#define C_APPEND(rows, type, ...) c_append_row(rows, #type, &(const type){ __VA_ARGS__ })
#define C_SHARE(rows, type, ...) c_share_row(rows, #type, &(const type){ __VA_ARGS__ })

c_rows c_new_rows(const c_unit *unit, const char *type, size_t row_size, const c_column *columns);
c_rows c_using_names(c_rows rows);
void c_append_row(c_rows *rows, const char *type, const void *row);
size_t c_share_row(c_rows *rows, const char *type, const void *row);

/* The position of the rows from `first` on, which are taken back if an equal run was shared. */
size_t c_share_rows_from(c_rows *rows, size_t first);

/* The bitwise or of all the members. */
uint64_t c_rows_all_bits(const c_rows *rows);

/* Like c_define_numbers(). Without any rows, the array has one of zeros. */
void c_define_rows(c_writer *w, const char *name, const c_rows *rows, const char *comment);

/* Defines a struct, not an array, from the only row. */
void c_define_row(c_writer *w, const char *name, const c_rows *rows);

/* ---- What several headers have in common. Each gives the position of its first row. ---- */

size_t c_share_registers(c_numbers *lists, target_register_list registers);

/* Rows of prefix_feature_test. */
size_t c_share_tests(c_rows *rows, const target_condition *condition);

/* Rows of prefix_slice. */
size_t c_share_slices(c_rows *rows, const target_slice *slices, size_t count);

/* A call's position in prefix_call_rows; 0 for NULL. */
static inline size_t c_call_number(const target_call *call)
{
    return call ? call->number : 0;
}

#endif
