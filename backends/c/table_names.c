#include "backends/c/table_names.h"

typedef struct namer {
    c_unit *unit;
    pool *memory;
    const char *stem, *upper_stem; /* "gpu_" and "GPU_" */
    c_tables *names;
    key_index index_names, signatures;
} namer;

static const char *claim(const namer *n, const td_record *owner, const char *name)
{
    return c_claim(&n->unit->names, owner, n->stem, name);
}

/* Whether an earlier index has the same name and all such have other parameters. C++ allows that,
 * so the description is not at fault. */
static bool is_overload(namer *n, const table *of, const table_index *index)
{
    size_t names = n->index_names.count, signatures = n->signatures.count;
    index_list signature = { 0 };
    ARRAY_PUSH(n->memory, &signature, key_index_add_name(n->memory, &n->index_names, index->name));
    for (size_t i = 0; i < index->key.count; i++) {
        const table_column *column = &of->columns.items[index->key.items[i]];
        ARRAY_PUSH(n->memory, &signature, column->kind);
        ARRAY_PUSH(n->memory, &signature, column->width);
    }
    key_index_add(n->memory, &n->signatures, signature.items,
                  signature.count * sizeof *signature.items);
    return n->index_names.count == names && n->signatures.count > signatures;
}

static void name_table(namer *n, const table *model)
{
    c_table named = { .model = model };
    if (!model->relation) {
        named.array = claim(n, model->record, model->name);
        named.count = c_claim(&n->unit->names, model->record, n->upper_stem,
                              pool_printf(n->memory, "%s_COUNT", model->name));
    }
    for (size_t i = 0; i < model->indexes.count; i++) {
        const table_index *index = &model->indexes.items[i];
        const char *name = is_overload(n, model, index)
                               ? c_claim_quietly(&n->unit->names, n->stem, index->name)
                               : claim(n, index->record, index->name);
        ARRAY_PUSH(n->memory, &named.indexes, (c_index){ .model = index, .find = name });
    }
    ARRAY_PUSH(n->memory, &n->names->tables, named);
}

static void name_row_types(const namer *n)
{
    key_index known = { 0 };
    for (size_t i = 0; i < n->names->tables.count; i++) {
        c_table *each = &n->names->tables.items[i];
        if (each->model->relation)
            continue;
        size_t number = key_index_add_name(n->memory, &known, each->model->type_name);
        if (number == n->names->row_types.count) {
            c_row_type *type = POOL_NEW(n->memory, c_row_type);
            type->name = claim(n, each->model->record, each->model->type_name);
            type->member_names = c_inner_scope(n->unit);
            ARRAY_PUSH(n->memory, &n->names->row_types, type);
        }
        each->row_type = n->names->row_types.items[number];
        each->row_type->tables =
            each->row_type->tables
                ? "several tables, each of which leaves 0 in the members that it lacks"
                : each->array;
    }
}

static void name_constants(const namer *n, const table_enum *model)
{
    c_enum named = { .model = model };
    const char *stem = pool_printf(n->memory, "%s%s_", n->upper_stem, model->name);
    for (size_t i = 0; i < model->entries.count; i++) {
        const table_entry *entry = &model->entries.items[i];
        ARRAY_PUSH(n->memory, &named.constants,
                   c_claim(&n->unit->names, entry->record, stem, entry->name));
    }
    ARRAY_PUSH(n->memory, &n->names->enums, named);
}

static void name_intrinsics(const namer *n)
{
    const char *stem = c_expand(n->unit, "PREFIX_INTRINSIC_");
    const record_list *defs = &n->names->model->intrinsics;
    for (size_t i = 0; i < defs->count; i++)
        ARRAY_PUSH(n->memory, &n->names->intrinsics,
                   c_claim(&n->unit->names, defs->items[i], stem, td_record_name(defs->items[i])));
}

/* These yield to every name that a description chose. */
static void name_extras(const namer *n)
{
    c_scope *scope = &n->unit->names;
    for (size_t i = 0; i < n->names->enums.count; i++) {
        c_enum *each = &n->names->enums.items[i];
        each->type = c_claim_quietly(scope, n->stem, each->model->name);
    }
    for (size_t i = 0; i < n->names->tables.count; i++) {
        const c_table *each = &n->names->tables.items[i];
        for (size_t j = 0; each->row_type && j < each->indexes.count; j++)
            each->indexes.items[j].next =
                c_claim_quietly(scope, each->indexes.items[j].find, "_next");
    }
}

/* ---- Members ---- */

static bool has_negative_value(const table_column *column)
{
    const table_enum *values = column->enumeration;
    return values && values->type.is_signed && values->has_negative_value;
}

/* Makes a member's column able to hold another of the same name. False if none can. */
static bool widen(table_column *held, const table_column *other)
{
    if (held->kind == other->kind && held->enumeration == other->enumeration &&
        held->width >= other->width)
        return true;
    if (held->kind == TABLE_STRING || other->kind == TABLE_STRING)
        return false;
    if (held->width && other->width) {
        held->kind = TABLE_BITS;
        held->width = held->width > other->width ? held->width : other->width;
        return true;
    }
    /* Numbers of different kinds: the widest holds all but a negative one. */
    if (has_negative_value(held) || has_negative_value(other))
        return false;
    *held = (table_column){ .name = held->name, .kind = TABLE_BITS, .width = 64 };
    return true;
}

static size_t member_for(const namer *n, const c_table *of, const table_column *column)
{
    c_row_type *type = of->row_type;
    size_t number = key_index_add_name(n->memory, &type->column_names, column->name);
    ARRAY_RESERVE(n->memory, &type->members_by_column, number + 1);
    index_list *namesakes = &type->members_by_column.items[number];
    budget_spend(namesakes->count);
    for (size_t i = 0; i < namesakes->count; i++)
        if (widen(&type->members.items[namesakes->items[i]].column, column))
            return namesakes->items[i];

    ARRAY_PUSH(n->memory, namesakes, type->members.count);
    const char *name = c_claim(&type->member_names, of->model->record, "", column->name);
    ARRAY_PUSH(n->memory, &type->members, (c_member){ name, *column });
    return type->members.count - 1;
}

static void name_members(const namer *n, c_table *of)
{
    for (size_t i = 0; of->row_type && i < of->model->columns.count; i++)
        ARRAY_PUSH(n->memory, &of->members, member_for(n, of, &of->model->columns.items[i]));
}

c_tables c_name_tables(c_unit *unit, const table_set *set)
{
    c_tables names = { .model = set };
    namer n = {
        .unit = unit,
        .memory = unit->memory,
        .stem = c_expand(unit, "prefix_"),
        .upper_stem = c_expand(unit, "PREFIX_"),
        .names = &names,
    };
    for (size_t i = 0; i < set->tables.count; i++)
        name_table(&n, set->tables.items[i]);
    name_row_types(&n);
    for (size_t i = 0; i < set->enums.count; i++)
        name_constants(&n, set->enums.items[i]);
    name_intrinsics(&n);
    name_extras(&n);
    for (size_t i = 0; i < names.tables.count; i++)
        name_members(&n, &names.tables.items[i]);
    return names;
}
