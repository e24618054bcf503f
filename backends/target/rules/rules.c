#include "backends/target/rules/rules.h"

#include "backends/target/aliases.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/reader.h"
#include "backends/target/rules/rewrites.h"

/* ---- Looking up ---- */

size_t target_rule_shape(target_model *model, const target_instr *instr,
                         const target_encoding *encoding)
{
    rule_reader *in = model->rules;
    if (!in->has_library)
        return encoding ? encoding->layout->number : 0;
    const size_t key[] = { instr->operands->number, in->instr_kinds[instr->opcode],
                           encoding ? encoding->layout->number + 1 : 0,
                           encoding ? encoding->size : instr->size };
    return key_index_add(model->memory, &in->shapes, key, sizeof key);
}

static const target_encoding *usual_encoding(target_model *model, const target_instr *instr)
{
    return model->rules->has_library ? target_encoding_of(&model->encodings, instr, 0) : NULL;
}

/* Holds a rule's codes to the bits that the field has. */
static const target_rule *in_field(rule_reader *in, const target_rule *rule,
                                   const target_field *field)
{
    target_rule wrapped = new_rule(in, RULE_FIELD, &rule);
    wrapped.mask = field->mask;
    wrapped.code = field->constant;
    return intern_rule(in, rule->record, wrapped);
}

/* `field` is NULL unless the rule is wanted for that field. */
static operand_rule rule_at(target_model *model, rule_site site, const target_field *field)
{
    rule_reader *in = model->rules;
    if (!in->has_library)
        return find_rule(in, site);

    const size_t key[] = { target_rule_shape(model, site.instr, site.encoding),
                           site.operand.first,
                           site.operand.count,
                           site.operand.type->number,
                           key_index_add_name(model->memory, &in->modifiers, site.modifier),
                           (size_t)site.is_for_text << 1 | (field != NULL) };
    size_t number = MEMO_FIND(&in->found, key, sizeof key);
    if (number != KEY_ABSENT)
        return in->found.items[number];

    operand_rule found = find_rule(in, site);
    if (found.rule && field && (field->mask || field->constant_mask))
        found.rule = in_field(in, found.rule, field);
    MEMO_ADD(model->memory, &in->found, key, sizeof key, found);
    return found;
}

operand_rule target_field_rule(target_model *model, const target_encoding *encoding,
                               const target_field *field)
{
    return rule_at(model, site_of(encoding->instr, encoding, field->operand, field), field);
}

const target_rule *target_type_rule(target_model *model, const target_instr *instr,
                                    target_operand_ref operand)
{
    const target_encoding *encoding = usual_encoding(model, instr);
    const target_field *field = field_of(encoding, operand);
    if (field && field->operand.type == operand.type)
        return target_field_rule(model, encoding, field).rule;
    return operand.count == 1 ? rule_at(model, site_of(instr, encoding, operand, NULL), NULL).rule
                              : NULL;
}

const target_rule *target_operand_rule(target_model *model, const target_instr *instr,
                                       size_t position)
{
    const target_operand *operand = &instr->operands->items[position];
    const target_operand_group *group = &instr->operands->groups[operand->group];
    target_operand_ref whole = { group->first, group->count, group->type };
    if (group->count > 1 && field_of(usual_encoding(model, instr), whole))
        return position == group->first ? target_type_rule(model, instr, whole) : NULL;
    target_operand_ref part = { position, 1, group->count == 1 ? group->type : operand->type };
    return target_type_rule(model, instr, part);
}

operand_rule target_text_rule(target_model *model, const target_instr *instr,
                              target_operand_ref operand, const char *modifier)
{
    const target_encoding *encoding = usual_encoding(model, instr);
    rule_site site = site_of(instr, encoding, operand, field_of(encoding, operand));
    site.is_for_text = true;
    site.modifier = modifier;
    return rule_at(model, site, NULL);
}

operand_rule target_piece_rule(target_model *model, const target_instr *instr,
                               const asm_format *format, size_t piece)
{
    const asm_piece *wanted = &format->pieces.items[piece];
    if (wanted->operand.count)
        return target_text_rule(model, instr, wanted->operand, wanted->modifier);
    for (size_t i = 0; i < piece; i++) {
        operand_rule found = target_piece_rule(model, instr, format, i);
        if (found.rule && found.rule->takes_rest)
            return found;
    }
    return (operand_rule){ .is_plain = true };
}

/* ---- Reading all ---- */

static void read_field_rules(target_model *model, const target_encoding *encoding)
{
    for (size_t i = 0; encoding && i < encoding->layout->count; i++)
        target_field_rule(model, encoding, &encoding->layout->fields[i]);
}

static void read_operand_rules(target_model *model, const target_instr *instr)
{
    const target_operands *operands = instr->operands;
    for (size_t i = 0; i < operands->count; i++)
        target_operand_rule(model, instr, i);
}

static void read_format_rules(target_model *model, const target_instr *instr,
                              const asm_format *format)
{
    for (size_t i = 0; i < format->pieces.count; i++)
        target_piece_rule(model, instr, format, i);
}

/* Instructions of one shape have the same rules, but for those that their texts ask for. */
static bool read_instr_rules(target_model *model, const target_instr *instr,
                             const index_list *variants, asm_format *format)
{
    rule_reader *in = model->rules;
    budget_focus(instr->record);
    size_t known = in->shapes.count;
    if (target_rule_shape(model, instr, usual_encoding(model, instr)) == known)
        read_operand_rules(model, instr);
    for (size_t mode = 0; mode < model->encodings.mode_count; mode++)
        if (mode || in->shapes.count > known)
            read_field_rules(model, target_encoding_of(&model->encodings, instr, mode));

    size_t count = asm_has_variants(instr->asm_string) ? variants->count : 1;
    for (size_t i = 0; i < count; i++) {
        if (!asm_format_of(model, instr, variants->items[i], format))
            return false;
        read_format_rules(model, instr, format);
    }
    return true;
}

static bool read_alias_rules(target_model *model, const index_list *variants)
{
    const target_alias_list *aliases = target_aliases_of(model);
    asm_format format = { 0 };
    for (size_t i = 0; aliases && i < aliases->count; i++) {
        const target_alias *alias = &aliases->items[i];
        for (size_t j = 0; j < variants->count; j++) {
            if (!target_alias_format(model, alias, variants->items[j], &format))
                return false;
            read_format_rules(model, alias->pattern.instr, &format);
        }
    }
    return aliases != NULL;
}

static bool read_every_rule(target_model *model)
{
    rule_reader *in = model->rules;
    const target_encodings *encodings = target_encodings_of(model);
    if (!encodings)
        return false;
    read_instr_sets(in);
    read_bindings(in);

    index_list variants = asm_variants(model);
    asm_format format = { 0 };
    bool is_sound = true;
    for (size_t i = 0; i < model->instrs.count; i++)
        is_sound &= read_instr_rules(model, &model->instrs.items[i], &variants, &format);
    for (size_t i = 0; i < encodings->additional_count; i++)
        read_field_rules(model, encodings->additional[i]);
    return is_sound && read_alias_rules(model, &variants) && target_rewrites_of(model) &&
           !in->faulty.count;
}

static bool read_rules(target_model *model)
{
    if (!target_hooks_of(model) || !target_machine_of(model))
        return false;
    rule_reader *in = model->rules = POOL_NEW(model->memory, rule_reader);
    in->model = model;
    in->has_library = target_has_rules(model);
    if (in->has_library && !read_every_rule(model))
        return false;

    in->result = (target_rules){ in->rules.items, in->rules.count, 0 };
    for (size_t i = 0; i < in->rules.count; i++)
        if (in->rules.items[i]->literal_size > in->result.literal_size)
            in->result.literal_size = in->rules.items[i]->literal_size;
    return true;
}

const target_rules *target_rules_of(target_model *model)
{
    return read_part(model, &model->rules_state, read_rules) ? &model->rules->result : NULL;
}
