#include "model/intern.h"

#include "model/model.h"
#include "model/string.h"

TD_OUT_OF_LINE static void start_segment(td_model *m, const td_value *first)
{
    td_values *values = &m->values;
    if (values->latest_segment + 1 == TD_MOST_SEGMENTS)
        td_task_fatal(&m->task, m->task.place,
                      "this context holds all the values that it can count");
    uintptr_t first_number = (uintptr_t)++values->latest_segment * TD_SEGMENT_WORDS;
    values->latest_start = (uintptr_t)first;
    values->bases[values->latest_segment] = (uintptr_t)first - first_number * TD_WORD_SIZE;
}

/* A node lies wholly inside its segment, so any two numbers are at least a node's size apart. */
static inline uint32_t number_for(td_model *m, const td_value *value)
{
    uintptr_t word = ((uintptr_t)value - m->values.latest_start) / TD_WORD_SIZE;
    if (TD_UNLIKELY(word + sizeof *value / TD_WORD_SIZE > TD_SEGMENT_WORDS)) {
        start_segment(m, value);
        word = 0;
    }
    return m->values.latest_segment * TD_SEGMENT_WORDS + (uint32_t)word;
}

inline td_value *td_node_new(td_model *m, td_kind kind, const td_type *type, td_summary summary,
                             size_t extra)
{
    if (TD_UNLIKELY(summary.depth > m->task.deepest)) {
        td_check_limit(m, TD_OPTION_MAX_NESTING, summary.depth);
        td_task_fail_stack(&m->task);
    }
    td_check_limit(m, TD_OPTION_MAX_VALUE_SIZE, summary.weight);
    td_value *value = td_arena_alloc(&m->arena, sizeof *value + extra);
    uint32_t number = number_for(m, value);
    td_fetch_ahead(value, 2 * sizeof *value);
    *value = (td_value){ .kind = kind,
                         .depth = summary.depth,
                         .is_number = kind == TD_BIT || kind == TD_INT,
                         .is_concrete = !(summary.depends & TD_OPEN),
                         .depends = summary.depends,
                         .weight = (uint32_t)summary.weight,
                         .number = number,
                         .type = type };
    return value;
}

inline const td_value *td_node_add(td_model *m, const td_value *value, td_probe probe)
{
    if (probe.anchor)
        td_notes(probe.anchor)->first_user = value->number;
    else
        td_table_add(&m->values.table, probe.search.hash, value->number);
    return value;
}

static const td_value *constant(td_model *m, td_kind kind, const td_type *type, int64_t integer)
{
    td_value *value = td_node_new(m, kind, type, (td_summary){ .weight = 1 }, 0);
    value->integer = integer;
    return value;
}

void td_values_init(td_model *m)
{
    td_values *values = &m->values;
    td_table_init(&values->table, &m->arena);
    start_segment(m, td_arena_alloc(&m->arena, 0));
    values->unset = constant(m, TD_UNSET, NULL, 0);
    values->bits[0] = constant(m, TD_BIT, m->types.bit, 0);
    values->bits[1] = constant(m, TD_BIT, m->types.bit, 1);
    values->empty_string = td_string(m, "", 0, TD_PLAIN);
}
