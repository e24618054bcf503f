#include "model/intern.h"

#include "context.h"
#include "model/sequence.h"

enum { FIRST_SLOTS = 2048, QUADRUPLE_BELOW = 1 << 19, FETCH_AHEAD = 1024 };

static void place(td_intern_slot *slots, size_t mask, td_intern_slot slot)
{
    size_t position = slot.hash;
    while (slots[position & mask].value)
        position++;
    slots[position & mask] = slot;
}

static void resize(td_context *td, size_t slot_count)
{
    td_values *table = &td->values;
    td_intern_slot *slots = td_block_alloc(&td->task, slot_count * sizeof *slots);
    memset(slots, 0, slot_count * sizeof *slots);
    for (size_t i = 0; table->slots && i <= table->mask; i++)
        if (table->slots[i].value)
            place(slots, slot_count - 1, table->slots[i]);
    td_values_free(td);
    table->slots = slots;
    table->mask = slot_count - 1;
}

td_value *td_value_alloc(td_context *td, td_kind kind, const td_type *type, td_summary summary,
                         size_t extra)
{
    td_check_limit(td, TD_OPTION_MAX_NESTING, summary.depth);
    td_check_limit(td, TD_OPTION_MAX_VALUE_SIZE, summary.weight);
    if (TD_UNLIKELY(td->values.count == UINT32_MAX))
        td_fail_here(td, "this context holds all the values that it can count");
    td_value *value = td_arena_alloc(&td->arena, sizeof *value + extra);
    __builtin_prefetch((char *)value + FETCH_AHEAD, 1);
    __builtin_prefetch((char *)value + FETCH_AHEAD + sizeof *value, 1);
    *value = (td_value){ .kind = kind,
                         .depth = summary.depth,
                         .is_number = kind == TD_BIT || kind == TD_INT,
                         .is_concrete = !summary.is_open,
                         .depends = summary.depends,
                         .weight = (uint32_t)summary.weight,
                         .number = ++td->values.count,
                         .type = type };
    return value;
}

const td_value *td_intern_add(td_context *td, const td_value *value, const td_probe *probe)
{
    if (probe->anchor && !probe->anchor->first_user)
        return td_notes(probe->anchor)->first_user = value;

    td_values *table = &td->values;
    size_t slot_count = table->mask + 1;
    if (TD_UNLIKELY(table->filled >= slot_count / 4 * 3))
        resize(td, slot_count * (slot_count < QUADRUPLE_BELOW ? 4 : 2));
    place(table->slots, table->mask, (td_intern_slot){ value, probe->hash });
    table->filled++;
    return value;
}

static const td_value *constant(td_context *td, td_kind kind, const td_type *type, int64_t integer)
{
    td_value *value = td_value_alloc(td, kind, type, (td_summary){ .weight = 1 }, 0);
    value->integer = integer;
    return value;
}

void td_values_init(td_context *td)
{
    td_values *table = &td->values;
    resize(td, FIRST_SLOTS);
    table->unset = constant(td, TD_UNSET, NULL, 0);
    table->bits[0] = constant(td, TD_BIT, td->types.bit, 0);
    table->bits[1] = constant(td, TD_BIT, td->types.bit, 1);
    table->empty_string = td_string(td, "", 0, TD_PLAIN);
}

void td_values_free(td_context *td)
{
    if (td->values.slots)
        td_block_free(td, td->values.slots, (td->values.mask + 1) * sizeof *td->values.slots);
}
