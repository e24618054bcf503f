#include "backends/target/formats.h"

#include "backends/target/model.h"

static void select_by_class(target_model *model, target_format *format)
{
    for (size_t i = 0; i < model->instrs.count; i++)
        if (td_record_is_a(model->instrs.items[i].record, format->name))
            ARRAY_PUSH(model->memory, &format->instrs, &model->instrs.items[i]);
}

static void select_by_field(target_model *model, target_format *format)
{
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

static void add_name(pool *memory, target_format *format, key_index *known, target_format_name name)
{
    if (key_index_add_name(memory, known, name.name) == format->operand_names.count)
        ARRAY_PUSH(memory, &format->operand_names, name);
}

static void gather_names(pool *memory, target_format *format)
{
    key_index known = { 0 };
    for (size_t i = 0; i < format->instrs.count; i++) {
        const target_instr *instr = format->instrs.items[i];
        const target_operands *operands = instr->operands;
        for (size_t j = 0; j < operands->count; j++) {
            const char *whole = operands->groups[operands->items[j].group].name;
            if (*whole)
                add_name(memory, format, &known, (target_format_name){ whole, instr->record });
            add_name(memory, format, &known,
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
