/* Making a value's node, for the constructors in model/. */
#ifndef TD_NODE_H
#define TD_NODE_H

#include "context.h"

/* Room for a node and `extra` bytes after it. */
static TD_IN_LINE td_value *td_node_alloc(td_context *td, size_t extra)
{
    td_value *value = td_arena_alloc(&td->arena, sizeof *value + extra);
    td_fetch_ahead(value, 2 * sizeof *value);
    return value;
}

/* Numbers the node and gives it the summary's marks, if that is within limits. */
static TD_IN_LINE td_value *td_node_init(td_context *td, td_value *value, td_kind kind,
                                         const td_type *type, td_summary summary)
{
    td_check_limit(td, TD_OPTION_MAX_NESTING, summary.depth);
    td_check_limit(td, TD_OPTION_MAX_VALUE_SIZE, summary.weight);
    if (TD_UNLIKELY(td->values.count == UINT32_MAX))
        td_fail_here(td, "this context holds all the values that it can count");
    *value = (td_value){ .kind = kind,
                         .depth = summary.depth,
                         .is_number = kind == TD_BIT || kind == TD_INT,
                         .is_concrete = !(summary.depends & TD_OPEN),
                         .depends = summary.depends,
                         .weight = (uint32_t)summary.weight,
                         .number = ++td->values.count,
                         .type = type };
    return value;
}

static TD_IN_LINE td_value *td_node_new(td_context *td, td_kind kind, const td_type *type,
                                        td_summary summary, size_t extra)
{
    return td_node_init(td, td_node_alloc(td, extra), kind, type, summary);
}

/* Puts a finished value where the probe failed to find it, and returns it. */
static TD_IN_LINE const td_value *td_node_add(td_context *td, const td_value *value, td_probe probe)
{
    if (probe.anchor)
        td_notes(probe.anchor)->first_user = td_handle_of(td, value);
    else
        td_table_add(&td->values.table, probe.search.hash, value);
    return value;
}

#endif
