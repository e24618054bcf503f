#include "model/intern.h"

#include "model/node.h"
#include "model/string.h"

enum { FIRST_SLOTS = 4096, LEAP_BELOW = 1 << 18 };

static size_t table_size(size_t slot_count)
{
    return slot_count * (sizeof(td_value *) + sizeof(uint32_t));
}

static void place(td_values *table, const td_value *value, uint32_t hash)
{
    size_t position = hash & table->mask;
    while (table->hashes[position])
        position = (position + 1) & table->mask;
    table->hashes[position] = hash;
    table->slots[position] = value;
    table->room--;
}

static void resize(td_context *td, size_t slot_count)
{
    td_values *table = &td->values;
    const td_value **old_slots = table->slots;
    const uint32_t *old_hashes = table->hashes;
    size_t old_count = old_slots ? table->mask + 1 : 0;

    table->slots = td_block_alloc(&td->task, table_size(slot_count));
    table->hashes = memset(table->slots + slot_count, 0, slot_count * sizeof *table->hashes);
    table->mask = slot_count - 1;
    table->room = slot_count / 4 * 3;
    for (size_t i = 0; i < old_count; i++)
        if (old_hashes[i])
            place(table, old_slots[i], old_hashes[i]);
    td_block_free(td, old_slots, table_size(old_count));
}

void td_values_grow(td_context *td, const td_value *value, uint32_t hash)
{
    size_t slot_count = td->values.mask + 1;
    if (slot_count > INT32_MAX)
        td_fail_here(td, "this context holds all the values that it can count");
    resize(td, slot_count * (slot_count < LEAP_BELOW ? 8 : 2));
    place(&td->values, value, hash);
}

static const td_value *constant(td_context *td, td_kind kind, const td_type *type, int64_t integer)
{
    td_value *value = td_node_new(td, kind, type, (td_summary){ .weight = 1 }, 0);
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
        td_block_free(td, td->values.slots, table_size(td->values.mask + 1));
}
