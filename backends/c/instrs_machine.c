/* The tables of registers, register classes, features and CPUs. */
#include "backends/c/instrs.h"

/* ---- Registers ---- */

typedef struct class_tables {
    pool *memory;
    size_t mode_count;
    c_rows rows;
    c_numbers lists, bitmaps, by_mode;
} class_tables;

/* A bit for each register from the lowest member to the highest. */
typedef struct bitmap {
    size_t lowest, span, start;
} bitmap;

static bitmap add_bitmap(class_tables *tables, target_register_list members)
{
    if (!members.count)
        return (bitmap){ 0 };
    size_t lowest = SIZE_MAX, highest = 0;
    for (size_t i = 0; i < members.count; i++) {
        size_t number = members.items[i]->number;
        lowest = number < lowest ? number : lowest;
        highest = number > highest ? number : highest;
    }

    size_t size = (highest - lowest) / 8 + 1;
    uint64_t *bytes = POOL_ARRAY(tables->memory, uint64_t, size);
    for (size_t i = 0; i < members.count; i++) {
        size_t bit = members.items[i]->number - lowest;
        bytes[bit / 8] |= 1U << bit % 8;
    }
    return (bitmap){ lowest, highest - lowest + 1,
                     c_numbers_add_run(&tables->bitmaps, bytes, size) };
}

static size_t add_modes(class_tables *tables, const target_class *const *by_mode)
{
    size_t start = tables->by_mode.values.count;
    for (size_t mode = 0; mode < tables->mode_count; mode++)
        c_numbers_add(&tables->by_mode, by_mode[mode] ? by_mode[mode]->number : 0);
    return start;
}

static void add_class(class_tables *tables, const target_class *reg_class)
{
    budget_focus(reg_class->record);
    bitmap map = add_bitmap(tables, reg_class->members);
    size_t first = c_share_registers(&tables->lists, reg_class->members);
    size_t by_mode = reg_class->by_mode ? add_modes(tables, reg_class->by_mode) : 0;
    C_APPEND(&tables->rows, prefix_regclass_row, .first_member = first,
             .member_count = reg_class->members.count, .lowest = map.lowest, .span = map.span,
             .bitmap = map.start, .by_mode = by_mode);
}

static void define_classes(c_writer *w, const target_registers *registers)
{
    pool *memory = w->unit->memory;
    class_tables tables = {
        .memory = memory,
        .mode_count = target_features_of(w->unit->model)->mode_count,
        .rows = C_ROWS(w->unit, prefix_regclass_row),
        .lists.memory = memory,
        .bitmaps = { .memory = memory, .are_bits = true },
        .by_mode.memory = memory,
    };
    for (size_t mode = 0; mode <= tables.mode_count; mode++)
        c_numbers_add(&tables.by_mode, 0); /* keeps position 0 for the classes that do not vary */
    add_class(&tables, &(target_class){ 0 });
    for (size_t i = 0; i < registers->class_count; i++)
        add_class(&tables, &registers->classes[i]);

    c_template(w, "lookups.register_types");
    c_define_rows(w, "prefix_regclass_rows", &tables.rows, NULL);
    c_define_ids(w, "prefix_reg", "prefix_regclass_lists", &tables.lists, NULL);
    c_define_numbers(w, "prefix_regclass_bitmaps", &tables.bitmaps, NULL);
    c_define_numbers(w, "prefix_regclasses_by_mode", &tables.by_mode, NULL);
}

void c_define_registers(c_writer *w)
{
    const target_registers *registers = target_registers_of(w->unit->model);
    c_numbers encodings = { .memory = w->unit->memory }, spellings = encodings;
    c_numbers_add(&encodings, 0);
    c_numbers_add(&spellings, 0);
    for (size_t i = 0; i < registers->count; i++) {
        c_numbers_add(&encodings, registers->items[i].encoding);
        c_numbers_add(&spellings, registers->items[i].spelling);
    }
    c_define_numbers(w, "prefix_reg_encodings", &encodings, "By register.");
    c_define_numbers(w, "prefix_reg_spellings", &spellings,
                     "By register: the first that is printed alike, or 0 for a placeholder.");
    define_classes(w, registers);
    c_template(w, "lookups.registers");
}

/* ---- Features ---- */

static int compare_serials(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_feature *const *a = left, *const *b = right;
    return COMPARE_NUMBERS(td_record_serial((*a)->record), td_record_serial((*b)->record));
}

/* A feature is defined after those that it implies, so in this order one pass follows a chain. */
static void define_implications(c_writer *w, const target_features *features)
{
    ARRAY(const target_feature *) sorted = { 0 };
    for (size_t i = 0; i < features->count; i++)
        ARRAY_PUSH(w->unit->memory, &sorted, &features->items[i]);
    ARRAY_SORT(&sorted, compare_serials, NULL);

    c_rows rows = C_ROWS(w->unit, prefix_implication);
    for (size_t i = 0; i < sorted.count; i++) {
        const target_feature *feature = sorted.items[i];
        for (size_t j = 0; j < feature->implied.count; j++)
            C_APPEND(&rows, prefix_implication, .feature = feature->number,
                     .implied = feature->implied.items[j]->number);
    }
    c_template(w, "lookups.feature_types");
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_NUM_IMPLICATIONS", .value = rows.count });
    c_define_rows(w, "prefix_implications", &rows,
                  "In the order in which the implying features are defined.");
}

void c_define_features(c_writer *w)
{
    const target_features *features = target_features_of(w->unit->model);
    c_numbers lists = { .memory = w->unit->memory }, starts = lists;
    c_numbers_add(&starts, 0);
    for (size_t i = 0; i < features->cpu_count; i++) {
        for (size_t j = 0; j < features->cpus[i].features.count; j++)
            c_numbers_add(&lists, features->cpus[i].features.items[j]->number);
        c_numbers_add(&starts, lists.values.count);
    }
    if (starts.values.count == 1)
        c_numbers_add(&starts, 0); /* compilers warn of the bounds of a list that is never read */

    define_implications(w, features);
    c_define_numbers(w, "prefix_feature_lists", &lists, "The CPUs' own features, end to end.");
    c_define_numbers(w, "prefix_feature_starts", &starts, "Where each starts, and the last ends.");
    c_template(w, "lookups.features");
}
