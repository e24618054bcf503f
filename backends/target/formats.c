#include "backends/target/formats.h"

#include "backends/target/model.h"

static int compare_opcodes(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_instr *const *a = left, *const *b = right;
    return COMPARE_NUMBERS((*a)->opcode, (*b)->opcode);
}

static void select_by_class(target_model *model, target_format *format)
{
    td_record_span records = target_defs_of_class(model, format->name);
    budget_spend(records.count);
    for (size_t i = 0; i < records.count; i++) {
        const target_instr *instr = target_find_instr(model, records.items[i]);
        if (instr)
            ARRAY_PUSH(model->memory, &format->instrs, instr);
    }
    ARRAY_SORT(&format->instrs, compare_opcodes, NULL);
}

static void select_by_field(target_model *model, target_format *format)
{
    budget_spend(model->instrs.count);
    for (size_t i = 0; i < model->instrs.count; i++) {
        const td_value *value = td_record_get(model->instrs.items[i].record, format->name);
        if (td_value_count(value) <= 1 && td_value_bit(value, 0).kind == TD_BIT_ONE)
            ARRAY_PUSH(model->memory, &format->instrs, &model->instrs.items[i]);
    }
}

static void report_empty(target_model *model, const char *name)
{
    report_error(
        model->report, "--formats names '%s', but no instruction has that class or sets that bit%s",
        name,
        td_find_class(model->td, name) ? "" : did_you_mean_class(model->memory, model->td, name));
}

static void add_name(pool *memory, target_format *format, target_format_name name)
{
    if (key_index_add_name(memory, &format->known_names, name.name) == format->operand_names.count)
        ARRAY_PUSH(memory, &format->operand_names, name);
}

static void gather_names(pool *memory, target_format *format)
{
    for (size_t i = 0; i < format->instrs.count; i++) {
        const target_instr *instr = format->instrs.items[i];
        const target_operands *operands = instr->operands;
        for (size_t j = 0; j < operands->count; j++) {
            const char *whole = operands->groups[operands->items[j].group].name;
            if (*whole)
                add_name(memory, format, (target_format_name){ whole, instr->record });
            add_name(memory, format,
                     (target_format_name){ operands->items[j].name, instr->record });
        }
    }
}

const target_format *target_read_format(target_model *model, const char *name)
{
    target_format *format = POOL_NEW(model->memory, target_format);
    format->name = name;
    select_by_class(model, format);
    if (!format->instrs.count)
        select_by_field(model, format);
    if (!format->instrs.count) {
        report_empty(model, name);
        return NULL;
    }
    gather_names(model->memory, format);
    return format;
}

static void add_place(pool *memory, const target_format *format, const char *name, size_t position,
                      target_format_places *places)
{
    size_t member = key_index_find_name(&format->known_names, name);
    if (member != KEY_ABSENT)
        ARRAY_PUSH(memory, places, (target_format_place){ member, position });
}

target_format_places target_place_operands(pool *memory, const target_format *format,
                                           const target_operands *operands)
{
    target_format_places places = { 0 };
    for (size_t i = 0; i < operands->count; i++) {
        const target_operand *operand = &operands->items[i];
        const target_operand_group *group = &operands->groups[operand->group];
        const td_value *parts = td_record_get(group->type->record, "MIOperandInfo");
        const char *part = td_dag_argument_name(parts, i - group->first);
        add_place(memory, format, operand->name, i, &places);
        if (i == group->first && strcmp(group->name, operand->name) != 0)
            add_place(memory, format, group->name, i, &places);
        const char *dotted = part ? pool_printf(memory, "%s.%s", group->name, part) : operand->name;
        if (strcmp(dotted, operand->name) != 0)
            add_place(memory, format, dotted, i, &places);
    }
    return places;
}
