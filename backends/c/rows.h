/* Constant arrays of structs whose members are all numbers, and the rows that several of the
 * instruction headers have in common. */
#ifndef BACKENDS_C_ROWS_H
#define BACKENDS_C_ROWS_H

#include "backends/c/data.h"
#include "backends/target/encodings.h"

typedef struct c_rows {
    /* A letter for each member: d for decimal, s for signed, x for hexadecimal, b for a truth
     * value, or n for the one of `names` that it indexes. A type that is no struct has one letter.
     */
    const char *columns;
    const string_list *names;
    c_numbers cells;
} c_rows;

c_rows c_new_rows(const c_unit *unit, const char *columns, const string_list *names);
size_t c_row_count(const c_rows *rows);

/* Appends one row. */
void c_append_row(c_rows *rows, const uint64_t *cells);

/* The position of a run of these rows; equal runs added this way are stored once. */
size_t c_share_rows(c_rows *rows, const uint64_t *cells, size_t count);

/* Shares all the rows of `from`, and leaves it empty. */
size_t c_move_rows(c_rows *rows, c_rows *from);

/* Like c_define_numbers(), for an array of `type`. Without any rows, it has one of zeros. */
void c_define_rows(c_writer *w, const char *type, const char *name, const c_rows *rows,
                   const char *comment);

/* Rows of prefix_reg, of prefix_feature_test and of prefix_slice. */
c_rows c_register_rows(const c_unit *unit);
c_rows c_test_rows(const c_unit *unit);
c_rows c_slice_rows(const c_unit *unit);

/* Each gives the position of the first row. */
size_t c_share_registers(c_rows *rows, target_register_list registers);
size_t c_share_tests(c_rows *rows, const target_condition *condition);
size_t c_share_slices(c_rows *rows, const target_slice *slices, size_t count);

/* A call's position in prefix_call_rows; 0 for NULL. */
static inline size_t c_call_number(const target_call *call)
{
    return call ? call->number : 0;
}

#endif
