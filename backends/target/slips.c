/* Slips that give wrong bytes. A description that leaves much to C++ has them by the thousand, so
 * each kind is reported at its first case, with a count of the others. */
#include "backends/target/model.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"
#include "backends/target/storage.h"

typedef struct slip {
    const td_record *record;
    const char *text;
    size_t count;
} slip;

typedef struct slip_finder {
    target_model *model;
    slip shared_encoding, no_bits, past_size;
    bool *is_class_seen; /* by number */
    index_list unstored;
} slip_finder;

/* Counts a case. True if it is the one to describe. */
static bool is_first_case(slip *kind, const td_record *record)
{
    if (kind->count++)
        return false;
    kind->record = record;
    return true;
}

/* ---- Registers ---- */

static bool lists_register(const target_register *reg, const char *field,
                           const target_register *other)
{
    const td_value *list = td_record_get(reg->record, field);
    budget_spend(list_count(list));
    for (size_t i = 0; i < list_count(list); i++)
        if (list_def(list, i) == other->record)
            return true;
    return false;
}

/* Whether the description says that they are one register, or one is no register at all. */
static bool may_share(const target_register *a, const target_register *b)
{
    return !a->spelling || !b->spelling || a->spelling == b->spelling ||
           lists_register(a, "SubRegs", b) || lists_register(b, "SubRegs", a) ||
           lists_register(a, "Aliases", b) || lists_register(b, "Aliases", a);
}

static void find_shared_encoding(slip_finder *finder, const target_class *reg_class)
{
    if (!reg_class || finder->is_class_seen[reg_class->number])
        return;
    finder->is_class_seen[reg_class->number] = true;
    for (size_t mode = 0; reg_class->by_mode && mode < finder->model->features.mode_count; mode++)
        find_shared_encoding(finder, reg_class->by_mode[mode]);

    pool scratch = { 0 };
    MEMO(const target_register *) owners = { 0 };
    for (size_t i = 0; i < reg_class->members.count; i++) {
        const target_register *reg = reg_class->members.items[i];
        size_t number = MEMO_FIND(&owners, &reg->encoding, sizeof reg->encoding);
        if (number == KEY_ABSENT) {
            if (reg->spelling)
                MEMO_ADD(&scratch, &owners, &reg->encoding, sizeof reg->encoding, reg);
        } else if (!may_share(owners.items[number], reg)) {
            if (is_first_case(&finder->shared_encoding, reg_class->record))
                finder->shared_encoding.text = pool_printf(
                    finder->model->memory,
                    "'%s' and '%s' of the class '%s' both have the HWEncoding %llu, so only a hook "
                    "can tell them apart",
                    owners.items[number]->name, reg->name, td_record_name(reg_class->record),
                    (unsigned long long)reg->encoding);
            break;
        }
    }
    pool_free(&scratch);
}

/* ---- Operands ---- */

static bool has_choice_of_registers(const target_model *model, const target_class *reg_class)
{
    for (size_t mode = 0; reg_class->by_mode && mode < model->features.mode_count; mode++)
        if (reg_class->by_mode[mode] && reg_class->by_mode[mode]->members.count > 1)
            return true;
    return reg_class->members.count > 1;
}

/* Whether the description gives a sign that the operand needs no bits of its own. */
static bool is_excused(target_model *model, const target_encoding *encoding, size_t position)
{
    const target_operands *operands = encoding->instr->operands;
    const target_operand *operand = &operands->items[position];
    const target_operand_group *group = &operands->groups[operand->group];
    const target_class *reg_class = operand->type->reg_class;
    if (operand->default_value.kind != TARGET_DEFAULT_NONE ||
        (reg_class && !has_choice_of_registers(model, reg_class)) ||
        is_zero_width(td_record_get(encoding->record, operand->name)) ||
        is_zero_width(td_record_get(encoding->record, group->name)))
        return true;
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        if (operands->items[field->operand.first].group == operand->group &&
            (field->encode ||
             (field->operand.count > 1 && target_field_rule(model, encoding, field).rule)))
            return true;
    }
    return false;
}

/* Its rule allows only one value. */
static bool is_settled_by_rule(target_model *model, const target_instr *instr, size_t position)
{
    const target_rule *stored = target_operand_rule(model, instr, position);
    return stored && (stored->kind == RULE_ROW || stored->kind == RULE_REG_ROW);
}

static void find_operand_without_bits(slip_finder *finder, const target_encoding *encoding)
{
    if (encoding->post_encode || encoding->decode)
        return;
    target_find_unstored(finder->model, encoding, &finder->unstored);
    for (size_t i = 0; i < finder->unstored.count; i++) {
        size_t position = finder->unstored.items[i];
        if (is_excused(finder->model, encoding, position) ||
            is_settled_by_rule(finder->model, encoding->instr, position))
            continue;
        if (is_first_case(&finder->no_bits, encoding->record))
            finder->no_bits.text = pool_printf(
                finder->model->memory, "'%s' prints '$%s', but its encoding does not store it",
                encoding->instr->name, encoding->instr->operands->items[position].name);
        return;
    }
}

/* ---- Encodings ---- */

/* With rules, such an instruction is refused, and --print-coverage tells of it. */
static bool lacks_a_rule(target_model *model, const target_encoding *encoding)
{
    for (size_t i = 0; target_has_rules(model) && i < encoding->layout->count; i++) {
        operand_rule found = target_field_rule(model, encoding, &encoding->layout->fields[i]);
        if (!found.rule && !found.is_plain)
            return true;
    }
    return false;
}

static void find_slips(slip_finder *finder, const target_encoding *encoding)
{
    budget_focus(encoding->record);
    if (lacks_a_rule(finder->model, encoding))
        return;
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        if (field->mask && !field->encode &&
            !target_field_rule(finder->model, encoding, field).rule)
            find_shared_encoding(
                finder, encoding->instr->operands->items[field->operand.first].type->reg_class);
    }
    if (!encoding->bit_past_size)
        find_operand_without_bits(finder, encoding);
    else if (is_first_case(&finder->past_size, encoding->record))
        finder->past_size.text =
            pool_printf(finder->model->memory,
                        "'%s' uses bit %zu of its encoding, which its Size of %zu leaves out",
                        encoding->instr->name, encoding->bit_past_size, encoding->size);
}

static void report_slip(target_model *model, const slip *kind, const char *one, const char *many)
{
    if (kind->count == 1)
        report_record_warning(model->report, kind->record, "%s", kind->text);
    else if (kind->count)
        report_record_warning(model->report, kind->record, "%s (and likewise %zu more %s)",
                              kind->text, kind->count - 1, kind->count == 2 ? one : many);
}

void target_report_slips(target_model *model, const bool *is_wanted)
{
    if (model->has_reported_slips)
        return;
    model->has_reported_slips = true;

    slip_finder finder = {
        .model = model,
        .is_class_seen = POOL_ARRAY(model->memory, bool, model->registers.class_count + 1),
    };
    for (size_t i = 0; i < model->instrs.count; i++) {
        const target_instr *instr = &model->instrs.items[i];
        if (!is_wanted[i] || target_instr_is(instr, TARGET_FLAG_CODEGEN_ONLY) ||
            target_instr_is(instr, TARGET_FLAG_ASM_PARSER_ONLY))
            continue;
        const target_encoding *previous = NULL;
        for (size_t mode = 0; mode < model->encodings.mode_count; mode++) {
            const target_encoding *encoding = target_encoding_of(&model->encodings, instr, mode);
            if (encoding && encoding != previous && target_can_encode(encoding))
                find_slips(&finder, encoding);
            previous = encoding;
        }
    }
    report_slip(model, &finder.shared_encoding, "class", "classes");
    report_slip(model, &finder.no_bits, "encoding", "encodings");
    report_slip(model, &finder.past_size, "encoding", "encodings");
}
