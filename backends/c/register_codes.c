#include "backends/c/register_codes.h"

#include "backends/target/rules/machine.h"

/* Whether the class has the register in every hardware mode. */
static bool always_holds(target_model *model, const target_class *reg_class,
                         const target_register *reg)
{
    if (!reg_class->by_mode)
        return target_class_holds(model, reg_class, (target_register_list){ &reg, 1 });
    for (size_t mode = 0; mode < target_features_of(model)->mode_count; mode++)
        if (!reg_class->by_mode[mode] || !always_holds(model, reg_class->by_mode[mode], reg))
            return false;
    return true;
}

static void add_register(target_model *model, pool *memory, c_coded_register_list *all,
                         const target_rule *rule, const target_register *reg)
{
    uint64_t code = (reg->encoding - (uint64_t)rule->value) & rule->mask;
    if (code > rule->code)
        return;
    const target_register *listed = target_machine_of(model)->register_notes[reg->number].listed;
    bool is_always_member = (!listed && !rule->reg_class->by_mode) ||
                            always_holds(model, rule->reg_class, listed ? listed : reg);
    ARRAY_PUSH(memory, all, (c_coded_register){ code, reg, is_always_member });
}

/* A register that has forms is stored as one of them. */
static void add_class(target_model *model, pool *memory, c_coded_register_list *all,
                      const target_rule *rule, const target_class *reg_class)
{
    const register_note *notes = target_machine_of(model)->register_notes;
    size_t mode_count = target_features_of(model)->mode_count;
    for (size_t mode = 0; reg_class->by_mode && mode < mode_count; mode++)
        if (reg_class->by_mode[mode])
            add_class(model, memory, all, rule, reg_class->by_mode[mode]);

    for (size_t i = 0; i < reg_class->members.count; i++) {
        const target_register *reg = reg_class->members.items[i];
        const register_note *note = &notes[reg->number];
        if (note->listed || !note->next_form) {
            add_register(model, memory, all, rule, reg);
            continue;
        }
        for (; note->next_form; note = &notes[note->next_form->number])
            add_register(model, memory, all, rule, note->next_form);
    }
}

/* Of those with one code, as prefix_compare_claims() has them. */
static int compare_registers(const void *left, const void *right, const void *context)
{
    (void)context;
    const c_coded_register *a = left, *b = right;
    if (a->code != b->code)
        return COMPARE_NUMBERS(a->code, b->code);
    if (!a->reg->spelling != !b->reg->spelling)
        return a->reg->spelling ? -1 : 1;
    return COMPARE_NUMBERS(a->reg->encoding, b->reg->encoding);
}

c_coded_register_list c_register_codes(c_unit *unit, const target_rule *rule)
{
    c_coded_register_list all = { 0 };
    if (!rule->reg_class || rule->code == UINT64_MAX)
        return all;
    pool *lasting = unit->names.memory;
    const uint64_t key[] = { (uintptr_t)rule->reg_class, rule->code, rule->mask,
                             (uint64_t)rule->value };
    size_t number = key_index_add(lasting, &unit->register_code_keys, key, sizeof key);
    if (number == unit->register_codes.count) {
        ARRAY_RESERVE(lasting, &all, rule->reg_class->members.count);
        add_class(unit->model, lasting, &all, rule, rule->reg_class);
        ARRAY_SORT(&all, compare_registers, NULL);
        ARRAY_PUSH(lasting, &unit->register_codes, all);
    }
    return unit->register_codes.items[number];
}

/* ---- Ranges ---- */

static int compare_numbers(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(*(const size_t *)left, *(const size_t *)right);
}

static int compare_widths(const void *left, const void *right, const void *context)
{
    (void)context;
    const c_register_range *a = left, *b = right;
    return COMPARE_NUMBERS(b->last - b->first, a->last - a->first);
}

static void widen(c_register_range *range, const target_register *reg)
{
    range->first = reg->number < range->first ? reg->number : range->first;
    range->last = reg->number > range->last ? reg->number : range->last;
}

c_register_range_list c_coded_ranges(c_unit *unit, const target_rule *rule, c_register_range *hull)
{
    pool *memory = unit->memory;
    const register_note *notes = target_machine_of(unit->model)->register_notes;
    c_coded_register_list all = c_register_codes(unit, rule);
    index_list sure = { 0 };
    if (all.count)
        hull->first = hull->last = all.items[0].reg->number;
    for (size_t i = 0; i < all.count; i++) {
        const c_coded_register *each = &all.items[i];
        widen(hull, each->reg);
        if (notes[each->reg->number].listed)
            widen(hull, notes[each->reg->number].listed);
        if (each->is_always_member && (!i || each[-1].code != each->code))
            ARRAY_PUSH(memory, &sure, each->reg->number);
    }
    ARRAY_SORT(&sure, compare_numbers, NULL);

    c_register_range_list ranges = { 0 };
    for (size_t i = 0; i < sure.count; i++) {
        size_t number = sure.items[i];
        c_register_range *latest = i ? &ranges.items[ranges.count - 1] : NULL;
        if (latest && latest->last + 1 == number && latest->condition == notes[number].condition)
            latest->last = number;
        else
            ARRAY_PUSH(memory, &ranges,
                       (c_register_range){ number, number, notes[number].condition });
    }
    ARRAY_SORT(&ranges, compare_widths, NULL);
    return ranges;
}
