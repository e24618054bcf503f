#include "model/intern.h"

#include "context.h"
#include "model/sequence.h"

enum { FIRST_SLOTS = 1024, QUADRUPLE_BELOW = 1 << 20 };

static void place(td_intern_slot *slots, size_t mask, td_intern_slot slot)
{
    size_t position = slot.hash;
    while (slots[position & mask].number)
        position++;
    slots[position & mask] = slot;
}

/* Both arrays share one block. */
static size_t block_size(size_t slot_count)
{
    return slot_count * sizeof(td_intern_slot) + slot_count / 4 * 3 * sizeof(td_value *);
}

static void resize(td_context *td, size_t slot_count)
{
    td_values *table = &td->values;
    if (slot_count > UINT32_MAX)
        td_task_fail(&td->task, td->task.place, "out of memory");
    td_intern_slot *slots = td_block_alloc(&td->task, block_size(slot_count));
    const td_value **by_number = (const td_value **)(slots + slot_count);
    memset(slots, 0, slot_count * sizeof *slots);
    if (table->slots) {
        for (size_t i = 0; i <= table->mask; i++)
            if (table->slots[i].number)
                place(slots, slot_count - 1, table->slots[i]);
        memcpy(by_number, table->by_number, table->count * sizeof *by_number);
        td_values_free(td);
    }
    table->slots = slots;
    table->mask = slot_count - 1;
    table->by_number = by_number;
    table->capacity = (uint32_t)(slot_count / 4 * 3);
}

td_value *td_value_alloc(td_context *td, td_kind kind, const td_type *type, td_summary summary,
                         size_t extra)
{
    td_check_limit(td, TD_OPTION_MAX_NESTING, summary.depth);
    td_check_limit(td, TD_OPTION_MAX_VALUE_SIZE, summary.weight);
    td_value *value = td_arena_alloc(&td->arena, sizeof *value + extra);
    *value = (td_value){ .kind = kind,
                         .depth = summary.depth,
                         .is_concrete = !summary.is_open,
                         .depends = summary.depends,
                         .weight = (uint32_t)summary.weight,
                         .type = type };
    return value;
}

const td_value *td_number_value(td_context *td, td_value *value)
{
    td_values *table = &td->values;
    if (TD_UNLIKELY(table->count == table->capacity))
        resize(td, (table->mask + 1) * (table->mask < QUADRUPLE_BELOW / 2 ? 4 : 2));
    value->number = table->count++;
    table->by_number[value->number] = value;
    return value;
}

const td_value *td_intern_add(td_context *td, td_value *value, uint32_t hash)
{
    td_number_value(td, value);
    place(td->values.slots, td->values.mask, (td_intern_slot){ hash, value->number });
    return value;
}

static const td_value *constant(td_context *td, td_kind kind, const td_type *type, int64_t integer)
{
    td_value *value = td_value_alloc(td, kind, type, (td_summary){ .weight = 1 }, 0);
    value->integer = integer;
    return td_number_value(td, value);
}

void td_values_init(td_context *td)
{
    td_values *table = &td->values;
    resize(td, FIRST_SLOTS);
    table->by_number[table->count++] = NULL;
    table->unset = constant(td, TD_UNSET, NULL, 0);
    table->bits[0] = constant(td, TD_BIT, td->types.bit, 0);
    table->bits[1] = constant(td, TD_BIT, td->types.bit, 1);
    table->empty_string = td_string(td, "", 0, TD_PLAIN);
}

void td_values_free(td_context *td)
{
    if (td->values.slots)
        td_block_free(td, td->values.slots, block_size(td->values.mask + 1));
}
