/* Strings, lists and dags: the values that are sequences. Joining a short one to a long one costs
 * only the short one's length, so that a !foldl that appends is linear. */
#ifndef TD_SEQUENCE_H
#define TD_SEQUENCE_H

#include "model/value.h"

typedef enum td_spelling { TD_PLAIN, TD_CODE } td_spelling;

const td_value *td_string(td_context *td, const char *text, size_t length, td_spelling spelling);

/* The same, without a copy, for text that ends in a NUL and lasts as long as the context. */
const td_value *td_lasting_string(td_context *td, const char *text, size_t length,
                                  td_spelling spelling);

/* The plain string with that text, or NULL if there is none yet. Never fails. */
const td_value *td_find_string(const td_context *td, const char *text, size_t length);

/* A hint that this plain string will soon be asked for. */
void td_expect_string(const td_context *td, const char *text, size_t length);

/* The same text, spelled as a plain string. */
static inline const td_value *td_plain_string(const td_value *string)
{
    return string->is_code ? td_string(string->type->td, string->text, string->count, TD_PLAIN)
                           : string;
}

/* A string's `text` need not end in a NUL; this does, for good. */
const char *td_c_string(const td_value *string);

const td_value *td_list(const td_type *list_type, const td_value *const *items, size_t count);

/* `count` ints, from `first`, that differ by `step`. */
const td_value *td_int_list(td_context *td, int64_t first, int64_t step, uint64_t count);

/* `count` is twice the number of nodes, the operator included. */
const td_value *td_dag(td_context *td, const td_value *const *items, size_t count);

/* Code if either is. */
const td_value *td_join_strings(const td_value *a, const td_value *b);

/* Of a's type. */
const td_value *td_join_lists(const td_value *a, const td_value *b);

/* `a` with the arguments of `b` after its own. */
const td_value *td_join_dags(const td_value *a, const td_value *b);

enum { TD_DAG_OPERATOR, TD_DAG_OPERATOR_NAME, TD_DAG_ARGUMENTS };

static inline size_t td_dag_size(const td_value *dag)
{
    return dag->count / 2 - 1;
}

/* Where an argument is among the items; its name follows it. */
static inline size_t td_dag_place(size_t argument)
{
    return TD_DAG_ARGUMENTS + 2 * argument;
}

#endif
