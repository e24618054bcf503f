#include "model/layout.h"

#include "model/model.h"

/* Layouts that extend one another share a table, each seeing a prefix of it, so that declaring n
 * fields costs n steps. A layout that is extended in a second way takes a copy. */
typedef struct td_field_table {
    const td_field **fields;
    uint32_t *index; /* open-addressed by name, twice the capacity in size: a slot plus one, or 0 */
    uint32_t count, capacity;
} td_field_table;

enum { SMALLEST_TABLE = 4 };

static td_layout *new_layout(td_model *m, td_field_table *table)
{
    return TD_NEW(&m->arena, td_layout, .fields = table->fields, .count = table->count,
                  .number = m->layouts.count++, .table = table, .model = m);
}

/* The index entry that holds the name's slot, or the empty one that would. */
static uint32_t *index_entry(const td_field_table *table, const td_name *name)
{
    for (uint32_t i = td_hash_finish((uintptr_t)name);; i++) {
        uint32_t *entry = &table->index[i & (2 * table->capacity - 1)];
        if (!*entry || table->fields[*entry - 1]->name == name)
            return entry;
    }
}

static void append_field(td_field_table *table, const td_field *field)
{
    table->fields[table->count] = field;
    *index_entry(table, field->name) = table->count + 1;
    table->count++;
}

/* A table that holds just the layout's fields, with room for `extra` more. */
static td_field_table *table_with_room(td_model *m, const td_layout *layout, uint32_t extra)
{
    const td_field_table *old = layout->table;
    if (old && old->count == layout->count && old->capacity - old->count >= extra)
        return layout->table;

    uint32_t capacity = SMALLEST_TABLE;
    while (capacity < layout->count + extra)
        capacity *= 2;
    td_spend(m, layout->count);
    td_field_table *table = TD_NEW(&m->arena, td_field_table, .capacity = capacity,
                                   .fields = TD_ALLOC(&m->arena, const td_field *, capacity),
                                   .index = TD_ZEROS(&m->arena, uint32_t, 2 * (size_t)capacity));
    for (uint32_t i = 0; i < layout->count; i++)
        append_field(table, layout->fields[i]);
    return table;
}

void td_layouts_init(td_model *m)
{
    m->layouts.empty = new_layout(m, table_with_room(m, &(td_layout){ 0 }, 0));
}

const td_field *td_field_of(td_name *name, const td_type *type, bool is_marked)
{
    td_model *m = type->model;
    td_pair_map *fields = &m->layouts.fields[is_marked];
    const td_field *field = td_pair_find(fields, name, type);
    if (field)
        return field;
    td_type_text(type); /* so that readers of a field's type cannot run out of memory */
    return td_pair_add(&m->arena, fields, name, type,
                       TD_NEW(&m->arena, td_field, name, type, is_marked));
}

const td_layout *td_layout_extend(const td_layout *layout, const td_field *field)
{
    td_model *m = layout->model;
    const td_layout *known = td_pair_find(&m->layouts.extended, layout, field);
    if (known)
        return known;
    td_field_table *table = table_with_room(m, layout, 1);
    field->name->is_field = true;
    field->name->likely_slot = table->count;
    field->name->likely_field = field;
    append_field(table, field);
    return td_pair_add(&m->arena, &m->layouts.extended, layout, field, new_layout(m, table));
}

const td_merge *td_layout_merge(const td_layout *layout, const td_layout *parent)
{
    td_model *m = layout->model;
    const td_merge *known = td_pair_find(&m->layouts.merged, layout, parent);
    if (known)
        return known;
    uint32_t *targets = TD_ALLOC(&m->arena, uint32_t, parent->count);
    uint32_t added = 0;
    for (uint32_t i = 0; i < parent->count; i++) {
        targets[i] = td_layout_find(layout, parent->fields[i]->name);
        if (targets[i] == TD_NO_SLOT)
            targets[i] = layout->count + added++;
    }
    td_merge *merge = TD_NEW(&m->arena, td_merge, layout, targets);
    if (added) {
        td_field_table *table = table_with_room(m, layout, added);
        for (uint32_t i = 0; i < parent->count; i++)
            if (targets[i] >= layout->count)
                append_field(table, parent->fields[i]);
        merge->result = new_layout(m, table);
    }
    return td_pair_add(&m->arena, &m->layouts.merged, layout, parent, merge);
}

TD_OUT_OF_LINE uint32_t td_layout_search(const td_layout *layout, td_name *name)
{
    uint32_t slot = *index_entry(layout->table, name) - 1;
    if (slot >= layout->count)
        return TD_NO_SLOT;
    name->likely_field = layout->fields[slot];
    name->likely_slot = slot;
    return slot;
}
