/* Lists and dags. Short ones are interned like any other node, and long ones as in
 * model/long_sequence.h. */
#ifndef TD_SEQUENCE_H
#define TD_SEQUENCE_H

#include "model/string.h"

const td_value *td_list(const td_type *list_type, const td_value *const *items, size_t count);

/* `count` ints, from `first`, that differ by `step`. */
const td_value *td_int_list(td_model *m, int64_t first, int64_t step, uint64_t count);

/* `count` is twice the number of nodes, the operator included. */
const td_value *td_dag(td_model *m, const td_value *const *items, size_t count);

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
