/* The model: every type, value and record that the sources have made, and the memory they live in.
 *
 * Nothing in this layer knows how a value is resolved. Its functions make things as they are asked
 * to, within the limits, and call the model `m`. */
#ifndef TD_MODEL_H
#define TD_MODEL_H

#include "base/recycler.h"
#include "model/catalog.h"
#include "model/dialect.h"
#include "model/failure.h"
#include "model/intern.h"

struct td_model {
    td_task task;
    td_arena arena;   /* for all that lasts */
    td_arena scratch; /* used as a stack */
    const td_dialect *dialect;
    td_rewriter *const *rewriters; /* by td_kind; each new value is given its own */
    td_types types;
    td_layouts layouts;
    td_catalog catalog;
    td_recycler recycler; /* for records and entries, many of which are only prototypes */
    td_values values;
};

/* The first cannot fail; the second runs in the model's task. */
void td_model_init(td_model *m, td_budget *budget);
void td_model_populate(td_model *m);
void td_model_free(td_model *m);

/* ---- Limits ---- */

static inline void td_check_limit(td_model *m, td_option limit, uint64_t amount)
{
    if (TD_UNLIKELY(amount > m->task.budget->limits[limit]))
        td_task_fail_limit(&m->task, limit);
}

/* Every loop whose length an input controls counts its work, so that none can hang. */
static inline void td_spend(td_model *m, uint64_t steps)
{
    m->task.steps_left -= (int64_t)steps;
    if (TD_UNLIKELY(m->task.steps_left < 0))
        td_task_refill_steps(&m->task, steps);
}

/* For every recursion. Each kind of nesting has its own limit; this catches their product. */
static inline void td_check_stack(td_model *m)
{
    if (TD_UNLIKELY((uintptr_t)__builtin_frame_address(0) < m->task.stack_floor))
        td_task_fail_stack(&m->task);
}

/* ---- The commonest values ---- */

static inline const td_value *td_unset(const td_model *m)
{
    return m->values.unset;
}

static inline const td_value *td_bit_value(const td_model *m, bool bit)
{
    return m->values.bits[bit];
}

static inline const td_value *td_int(td_model *m, int64_t integer)
{
    uint64_t index = (uint64_t)integer + 1;
    bool is_at_hand = index < TD_SMALL_INTS && m->values.small_ints[index];
    return is_at_hand ? m->values.small_ints[index] : td_intern_int(m, integer);
}

/* What a record's field holds. */
static inline const td_value *td_slot(const td_model *m, const td_record *record, uint32_t slot)
{
    return td_value_numbered(&m->values, record->slots[slot]);
}

#endif
