/* Making a value's node, for the constructors in model/. */
#ifndef TD_NODE_H
#define TD_NODE_H

#include "context.h"

/* A numbered node with `extra` bytes after it and the summary's marks, if that is within limits. */
static TD_IN_LINE td_value *td_node_new(td_context *td, td_kind kind, const td_type *type,
                                        td_summary summary, size_t extra)
{
    td_check_limit(td, TD_OPTION_MAX_NESTING, summary.depth);
    td_check_limit(td, TD_OPTION_MAX_VALUE_SIZE, summary.weight);
    if (TD_UNLIKELY(td->values.count == UINT32_MAX))
        td_fail_here(td, "this context holds all the values that it can count");
    td_value *value = td_arena_alloc(&td->arena, sizeof *value + extra);
    td_fetch_ahead(value, 2 * sizeof *value);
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

/* Puts a finished value where the probe failed to find it, and returns it. */
static TD_IN_LINE const td_value *td_node_add(td_context *td, const td_value *value, td_probe probe)
{
    td_values *table = &td->values;
    if (probe.anchor) {
        td_notes(probe.anchor)->first_user = value;
    } else if (TD_UNLIKELY(!table->room)) {
        td_values_grow(td, value, probe.hash);
    } else {
        table->hashes[probe.position] = probe.hash;
        table->slots[probe.position] = value;
        table->room--;
    }
    return value;
}

#endif
