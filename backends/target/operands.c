#include "backends/target/model.h"

/* ---- Types ---- */

static const target_call *method_of(target_model *model, target_hook_kind kind,
                                    const td_record *record, const char *field)
{
    return call_of_method(model, kind, text_or_empty(td_record_get(record, field)), record);
}

static target_operand_kind kind_of(const target_operand_type *type)
{
    const char *stated = text_or_empty(td_record_get(type->record, "OperandType"));
    if (type->reg_class)
        return !*stated || strcmp(stated, "OPERAND_REGISTER") == 0 ? TARGET_OPERAND_REGISTER
                                                                   : TARGET_OPERAND_ANY;
    if (td_record_is_a(type->record, "PointerLikeRegClass"))
        return TARGET_OPERAND_REGISTER;
    if (strcmp(stated, "OPERAND_PCREL") == 0)
        return TARGET_OPERAND_PC_RELATIVE;
    if (!td_record_is_a(type->record, "Operand") || td_record_is_a(type->record, "TypedOperand") ||
        strcmp(stated, "OPERAND_REGISTER") == 0)
        return TARGET_OPERAND_ANY;
    return TARGET_OPERAND_IMMEDIATE;
}

/* Its own DecoderMethod, else its class's. A register of no known class cannot do without one. */
static const target_call *decoder_of(target_model *model, const target_operand_type *type)
{
    const target_call *call = method_of(model, TARGET_HOOK_DECODE, type->record, "DecoderMethod");
    if (call)
        return call;
    if (type->reg_class)
        return method_of(model, TARGET_HOOK_DECODE, type->reg_class->record, "DecoderMethod");
    if (type->kind == TARGET_OPERAND_REGISTER)
        return call_of_record(model, TARGET_HOOK_DECODE, type->record);
    return NULL;
}

const target_operand_type *target_operand_type_of(target_model *model, const td_record *record)
{
    size_t number = MEMO_FIND(&model->operand_types, &record, sizeof(const td_record *));
    if (number != KEY_ABSENT)
        return model->operand_types.items[number];

    target_operand_type *type = POOL_NEW(model->memory, target_operand_type);
    const td_record *wrapped = td_value_def(td_record_get(record, "RegClass"));
    type->record = record;
    type->number = model->operand_types.count;
    type->reg_class = target_find_class(model, wrapped ? wrapped : record);
    type->kind = kind_of(type);
    if (strcmp(text_or_empty(td_record_get(record, "PrintMethod")), "printOperand") != 0)
        type->print = method_of(model, TARGET_HOOK_PRINT, record, "PrintMethod");
    type->encode = method_of(model, TARGET_HOOK_ENCODE, record, "EncoderMethod");
    type->decode = decoder_of(model, type);
    type->decoder_is_complete = int_or(td_record_get(record, "hasCompleteDecoder"), true);
    MEMO_ADD(model->memory, &model->operand_types, &record, sizeof(const td_record *), type);
    return type;
}

/* ---- Names ---- */

static bool is_named(const char *name, const char *text, size_t length)
{
    size_t same = 0;
    while (name && same < length && name[same] == text[same])
        same++;
    return name && same == length && name[length] == '\0';
}

static const td_value *parts_of(const td_record *type)
{
    return value_if(td_record_get(type, "MIOperandInfo"), TD_VALUE_DAG);
}

static bool refer_to_part(const target_operands *operands, size_t position,
                          target_operand_ref *found)
{
    *found = (target_operand_ref){ position, 1, operands->items[position].type };
    return true;
}

/* Finds "group.part" by the name that MIOperandInfo gives the part. */
static bool find_part(const target_operands *operands, const char *name, size_t length,
                      target_operand_ref *found)
{
    const char *dot = memchr(name, '.', length);
    for (size_t i = 0; dot && i < operands->group_count; i++) {
        const target_operand_group *group = &operands->groups[i];
        if (!is_named(group->name, name, (size_t)(dot - name)))
            continue;
        const td_value *parts = parts_of(group->type->record);
        for (size_t j = 0; j < group->count; j++)
            if (is_named(td_dag_argument_name(parts, j), dot + 1,
                         length - (size_t)(dot + 1 - name)))
                return refer_to_part(operands, group->first + j, found);
    }
    return false;
}

bool target_find_operand(const target_operands *operands, const char *name, size_t length,
                         target_operand_ref *found)
{
    budget_spend(1 + operands->count / 8);
    for (size_t i = 0; i < operands->group_count; i++) {
        const target_operand_group *group = &operands->groups[i];
        if (is_named(group->name, name, length)) {
            *found = (target_operand_ref){ group->first, group->count, group->type };
            return true;
        }
    }
    for (size_t i = 0; i < operands->count; i++)
        if (is_named(operands->items[i].name, name, length))
            return refer_to_part(operands, i, found);
    return find_part(operands, name, length, found);
}

const char *suggest_operand(target_model *model, const target_operands *operands, const char *name)
{
    td_suggestions suggestions = { .wanted = name };
    for (size_t i = 0; i < operands->count; i++)
        td_suggest(&suggestions, operands->items[i].name);
    return did_you_mean(model->memory, &suggestions);
}

/* ---- Lists ---- */

typedef struct list_reader {
    target_model *model;
    const td_record *instr;
    ARRAY(target_operand) items;
    ARRAY(target_operand_group) groups;
    bool is_variadic;
} list_reader;

static bool is_operand_type(const td_record *record)
{
    static const char *const classes[] = {
        "DAGOperand",    "Operand",       "RegisterOperand",
        "RegisterClass", "unknown_class", "PointerLikeRegClass"
    };
    for (size_t i = 0; record && i < COUNT_OF(classes); i++)
        if (td_record_is_a(record, classes[i]))
            return true;
    return false;
}

static bool is_new_name(const list_reader *reader, const char *name)
{
    target_operands so_far = { .items = reader->items.items,
                               .count = reader->items.count,
                               .groups = reader->groups.items,
                               .group_count = reader->groups.count };
    target_operand_ref earlier;
    return !target_find_operand(&so_far, name, strlen(name), &earlier) ||
           report_record_error(reader->model->report, reader->instr,
                               "'%s' has two operands named '$%s'", td_record_name(reader->instr),
                               name);
}

static const char *part_name(pool *memory, const target_operand_group *group, size_t rank)
{
    const char *own = td_dag_argument_name(parts_of(group->type->record), rank);
    if (group->count == 1)
        return group->name;
    return own ? pool_printf(memory, "%s.%s", group->name, own)
               : pool_printf(memory, "%s.%zu", group->name, rank);
}

/* One argument of `(ops (i32 1), 2, R0, zero_reg)`. */
static target_default default_of(const target_model *model, const td_record *type, size_t part)
{
    const td_value *value = td_value_item(td_record_get(type, "DefaultOps"), part);
    if (value_if(value, TD_VALUE_DAG))
        value = td_value_item(value, 0);
    target_default found = { .reg = target_find_register(model, td_value_def(value)) };
    int64_t number;
    if (found.reg || is_zero_reg(td_value_def(value)))
        found.kind = TARGET_DEFAULT_REGISTER;
    else if (td_value_int(value, &number))
        found = (target_default){ .kind = TARGET_DEFAULT_IMMEDIATE, .number = number };
    return found;
}

/* `names` is the dag `(type $a, $b)`, or NULL. */
static bool add_parts(list_reader *reader, const target_operand_group *group, const td_value *names,
                      bool is_written)
{
    target_model *model = reader->model;
    const td_value *parts = parts_of(group->type->record);
    for (size_t i = 0; i < group->count; i++) {
        const char *given = td_dag_argument_name(names, i);
        if (given && !is_new_name(reader, given))
            return false;
        const td_record *part = td_value_def(td_value_item(parts, i));
        target_operand operand = {
            .name = given ? given : part_name(model->memory, group, i),
            .type = part ? target_operand_type_of(model, part) : group->type,
            .group = reader->groups.count,
            .tie = -1,
            .is_written = is_written || td_record_is_a(group->type->record, "OptionalDefOperand"),
            .default_value = default_of(model, group->type->record, i),
        };
        ARRAY_PUSH(model->memory, &reader->items, operand);
    }
    return true;
}

static bool add_group(list_reader *reader, const td_value *entry, const char *name, bool is_written)
{
    target_model *model = reader->model;
    const td_value *names = value_if(entry, TD_VALUE_DAG);
    const td_record *type = td_value_def(names ? td_dag_operator(names) : entry);
    if (type && strcmp(td_record_name(type), "variable_ops") == 0) {
        reader->is_variadic = true;
        return true;
    }
    if (!is_operand_type(type))
        return report_record_error(model->report, reader->instr,
                                   "%s is not an Operand or a register class",
                                   shown_value(model, entry));
    if (!name)
        return report_record_error(model->report, reader->instr, "the operand %s has no name",
                                   shown_value(model, entry));

    size_t part_count = td_value_count(parts_of(type));
    target_operand_group group = { name, target_operand_type_of(model, type), reader->items.count,
                                   part_count ? part_count : 1, names != NULL };
    if (names && td_value_count(names) != group.count)
        return report_record_error(model->report, reader->instr,
                                   "'$%s' names %zu parts, but '%s' has %zu", name,
                                   td_value_count(names), td_record_name(type), group.count);
    if (group.first + group.count > TARGET_MAX_OPERANDS)
        return report_record_error(model->report, reader->instr, "'%s' has more than %d operands",
                                   td_record_name(reader->instr), TARGET_MAX_OPERANDS);
    if (!is_new_name(reader, name) || !add_parts(reader, &group, names, is_written))
        return false;
    ARRAY_PUSH(model->memory, &reader->groups, group);
    return true;
}

static bool add_list(list_reader *reader, const td_value *list, bool is_written)
{
    const char *keyword = is_written ? "outs" : "ins";
    if (!value_if(list, TD_VALUE_DAG))
        return true;
    if (strcmp(operator_name(list), keyword) != 0)
        return report_record_error(
            reader->model->report, reader->instr, "%sOperandList must begin with '%s', unlike %s",
            is_written ? "Out" : "In", keyword, shown_value(reader->model, list));
    for (size_t i = 0; i < td_value_count(list); i++)
        if (!add_group(reader, td_value_item(list, i), td_dag_argument_name(list, i), is_written))
            return false;
    return true;
}

static const target_operands *flatten(target_model *model, const td_record *instr,
                                      const operand_source *source)
{
    list_reader reader = { .model = model, .instr = instr };
    size_t listed = td_value_count(source->outs) + td_value_count(source->ins);
    ARRAY_RESERVE(model->memory, &reader.items, listed);
    ARRAY_RESERVE(model->memory, &reader.groups, listed);
    if (!add_list(&reader, source->outs, true) || !add_list(&reader, source->ins, false))
        return NULL;

    target_operands *operands = POOL_NEW(model->memory, target_operands);
    *operands = (target_operands){
        .number = model->operand_lists.count,
        .items = reader.items.items,
        .count = reader.items.count,
        .groups = reader.groups.items,
        .group_count = reader.groups.count,
        .is_variadic = reader.is_variadic,
    };
    const char *constraints = text_or_empty(source->constraints);
    return read_ties(model, instr, constraints, operands, reader.items.items) ? operands : NULL;
}

const target_operands *read_operands(target_model *model, const td_record *instr,
                                     const operand_source *source)
{
    size_t number = MEMO_FIND(&model->operand_lists, source, sizeof *source);
    if (number != KEY_ABSENT)
        return model->operand_lists.items[number];
    const target_operands *operands = flatten(model, instr, source);
    MEMO_ADD(model->memory, &model->operand_lists, source, sizeof *source, operands);
    return operands;
}
