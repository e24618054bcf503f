/* Names, from number to text and back. */
#include "backends/c/instrs.h"

typedef struct name_tables {
    c_writer *w;
    c_strings pool;
    c_numbers offsets, order;
    string_list list; /* the one being gathered */
} name_tables;

static void add_name(name_tables *tables, const char *name)
{
    ARRAY_PUSH(tables->pool.memory, &tables->list, name);
}

static int compare_by_name(const void *left, const void *right, const void *context)
{
    const string_list *names = context;
    return strcmp(names->items[*(const size_t *)left], names->items[*(const size_t *)right]);
}

static void finish_list(name_tables *tables, const char *name)
{
    const string_list *names = &tables->list;
    c_rows list = C_ROWS(tables->w->unit, prefix_name_list);
    C_APPEND(&list, prefix_name_list, .first = tables->offsets.values.count, .count = names->count);
    c_define_row(tables->w, name, &list);

    size_t *order = POOL_ARRAY(tables->pool.memory, size_t, names->count);
    for (size_t i = 0; i < names->count; i++)
        order[i] = i;
    stable_sort(order, names->count, sizeof *order, compare_by_name, names);
    for (size_t i = 0; i < names->count; i++) {
        const char *text = names->items[i];
        c_numbers_add(&tables->offsets, c_strings_append(&tables->pool, text, strlen(text)));
        c_numbers_add(&tables->order, order[i]);
    }
    tables->list.count = 0;
}

static void list_opcodes(name_tables *tables, const target_instrs *instrs)
{
    for (size_t i = 0; i < instrs->count; i++)
        add_name(tables, instrs->items[i].name);
    finish_list(tables, "prefix_opcode_names");
}

static void list_registers(name_tables *tables, const target_registers *registers)
{
    add_name(tables, "NoRegister");
    for (size_t i = 0; i < registers->count; i++)
        add_name(tables, registers->items[i].name);
    finish_list(tables, "prefix_reg_names");

    add_name(tables, "NoClass");
    for (size_t i = 0; i < registers->class_count; i++)
        add_name(tables, td_record_name(registers->classes[i].record));
    finish_list(tables, "prefix_regclass_names");
}

static void list_features(name_tables *tables, const target_features *features)
{
    for (size_t i = 0; i < features->count; i++)
        add_name(tables, features->items[i].name);
    finish_list(tables, "prefix_feature_names");

    for (size_t i = 0; i < features->count; i++)
        add_name(tables, td_record_name(features->items[i].record));
    finish_list(tables, "prefix_feature_record_names");

    add_name(tables, "DefaultMode");
    for (size_t i = 1; i < features->mode_count; i++)
        add_name(tables, td_record_name(features->modes[i]));
    finish_list(tables, "prefix_hw_mode_names");

    for (size_t i = 0; i < features->cpu_count; i++)
        add_name(tables, features->cpus[i].name);
    finish_list(tables, "prefix_cpu_names");
}

void c_define_names(c_writer *w)
{
    pool *memory = w->unit->memory;
    name_tables tables = {
        .w = w, .pool.memory = memory, .offsets.memory = memory, .order.memory = memory
    };
    c_template(w, "lookups.name_types");
    c_printf(w, "\n");
    list_opcodes(&tables, target_instrs_of(w->unit->model));
    list_registers(&tables, target_registers_of(w->unit->model));
    list_features(&tables, target_features_of(w->unit->model));

    c_define_strings(w, "prefix_name_pool", &tables.pool, NULL);
    c_define_numbers(w, "prefix_name_offsets", &tables.offsets, "In prefix_name_pool, by number.");
    c_define_numbers(w, "prefix_name_order", &tables.order, "Numbers, sorted by their names.");
    c_template(w, "lookups.names");
}
