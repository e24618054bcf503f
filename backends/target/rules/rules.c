#include "backends/target/rules/rules.h"

#include "backends/target/aliases.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/reader.h"
#include "backends/target/rules/rewrites.h"

/* ---- Shapes ---- */

typedef enum rule_purpose { FOR_FIELD, FOR_TYPE, FOR_TEXT } rule_purpose;

/* The rule that has been found for one use of an operand. */
typedef struct settled_rule {
    const struct settled_rule *next; /* for the same position */
    target_operand_ref operand;
    rule_purpose purpose;
    const char *modifier;
    operand_rule found;
} settled_rule;

/* What encodings have in common whose operands, layouts, sizes and sets of instructions do. */
typedef struct rule_shape {
    size_t number;
    bool is_read;                  /* by read_instr_rules() */
    const settled_rule *settled[]; /* by position */
} rule_shape;

static const target_encoding *usual_encoding(target_model *model, const target_instr *instr)
{
    return model->rules->has_library ? target_encoding_of(&model->encodings, instr, 0) : NULL;
}

static rule_shape *find_shape(rule_reader *in, const target_instr *instr,
                              const target_encoding *encoding)
{
    pool *memory = in->model->memory;
    const size_t key[] = { instr->operands->number, in->instr_kinds[instr->opcode],
                           encoding ? encoding->layout->number + 1 : 0,
                           encoding ? encoding->size : instr->size };
    size_t number = key_index_add(memory, &in->shapes.keys, key, sizeof key);
    if (number == in->shapes.count) {
        size_t positions = instr->operands->count + 1;
        rule_shape *shape =
            pool_alloc(memory, 1, sizeof *shape + positions * sizeof(const settled_rule *));
        shape->number = number;
        ARRAY_PUSH(memory, &in->shapes, shape);
    }
    return in->shapes.items[number];
}

static rule_shape *shape_of(target_model *model, const target_instr *instr,
                            const target_encoding *encoding)
{
    rule_reader *in = model->rules;
    if (encoding != usual_encoding(model, instr))
        return find_shape(in, instr, encoding);
    rule_shape **usual = &in->usual_shapes[instr->opcode];
    if (!*usual)
        *usual = find_shape(in, instr, encoding);
    return *usual;
}

size_t target_rule_shape(target_model *model, const target_instr *instr,
                         const target_encoding *encoding)
{
    if (!model->rules->has_library)
        return encoding ? encoding->layout->number : 0;
    return shape_of(model, instr, encoding)->number;
}

typedef struct known_text {
    const asm_piece *pieces;
    size_t shape;
} known_text;

size_t target_text_shape(target_model *model, const target_instr *instr, const asm_format *format)
{
    known_text *latest = &model->rules->latest_texts[instr->opcode];
    if (!latest->pieces || latest->pieces != format->pieces.items) {
        const uintptr_t key[] = { target_rule_shape(model, instr, usual_encoding(model, instr)),
                                  (uintptr_t)format->pieces.items };
        latest->pieces = format->pieces.items;
        latest->shape = key_index_add(model->memory, &model->rules->text_shapes, key, sizeof key);
    }
    return latest->shape;
}

/* ---- Looking up ---- */

/* Holds a rule's codes to the bits that the field has. */
static const target_rule *in_field(rule_reader *in, const target_rule *rule,
                                   const target_field *field)
{
    target_rule wrapped = new_rule(in, RULE_FIELD, &rule);
    wrapped.mask = field->mask;
    wrapped.code = field->constant;
    return intern_rule(in, rule->record, wrapped);
}

/* `field` is NULL unless the rule is for that field. */
static operand_rule settle(rule_reader *in, const target_instr *instr,
                           const target_encoding *encoding, const target_field *field,
                           const settled_rule *wanted)
{
    bool is_for_text = wanted->purpose == FOR_TEXT;
    rule_site site = site_of(instr, encoding, wanted->operand,
                             is_for_text ? field_of(encoding, wanted->operand) : field);
    site.is_for_text = is_for_text;
    site.modifier = wanted->modifier;
    operand_rule found = in->has_library ? recall_rule(in, site) : find_rule(in, site);
    if (found.rule && field && (field->mask || field->constant_mask))
        found.rule = in_field(in, found.rule, field);
    return found;
}

static bool is_same_use(const settled_rule *a, const settled_rule *b)
{
    return a->purpose == b->purpose && a->operand.type == b->operand.type &&
           a->operand.count == b->operand.count &&
           (a->modifier == b->modifier || strcmp(a->modifier, b->modifier) == 0);
}

static operand_rule rule_at(target_model *model, const target_instr *instr,
                            const target_encoding *encoding, const target_field *field,
                            settled_rule wanted)
{
    if (!model->rules->has_library)
        return settle(model->rules, instr, encoding, field, &wanted);

    const settled_rule **first = &shape_of(model, instr, encoding)->settled[wanted.operand.first];
    for (const settled_rule *known = *first; known; known = known->next) {
        if (is_same_use(known, &wanted))
            return known->found;
        budget_spend(1);
    }
    wanted.found = settle(model->rules, instr, encoding, field, &wanted);
    wanted.next = *first;
    *first = memcpy(POOL_NEW(model->memory, settled_rule), &wanted, sizeof wanted);
    return wanted.found;
}

operand_rule target_field_rule(target_model *model, const target_encoding *encoding,
                               const target_field *field)
{
    settled_rule wanted = { .operand = field->operand, .purpose = FOR_FIELD, .modifier = "" };
    return rule_at(model, encoding->instr, encoding, field, wanted);
}

const target_rule *target_type_rule(target_model *model, const target_instr *instr,
                                    target_operand_ref operand)
{
    const target_encoding *encoding = usual_encoding(model, instr);
    const target_field *field = field_of(encoding, operand);
    if (field && field->operand.type == operand.type)
        return target_field_rule(model, encoding, field).rule;
    settled_rule wanted = { .operand = operand, .purpose = FOR_TYPE, .modifier = "" };
    return operand.count == 1 ? rule_at(model, instr, encoding, NULL, wanted).rule : NULL;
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
    settled_rule wanted = { .operand = operand, .purpose = FOR_TEXT, .modifier = modifier };
    return rule_at(model, instr, usual_encoding(model, instr), NULL, wanted);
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

static bool may_add_literal(target_model *model, const target_encoding *encoding,
                            const target_field *except)
{
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        const target_rule *rule = target_field_rule(model, encoding, field).rule;
        if (field != except && rule && rule->literal_size)
            return true;
    }
    return false;
}

/* The generated code finds a branch's target by the operand's one rule, whatever the encoding and
 * the other operands may be. */
static void check_branch(target_model *model, const target_encoding *encoding,
                         const target_field *field, const target_rule *rule)
{
    if (!jump_alike(rule, target_operand_rule(model, encoding->instr, field->operand.first)))
        report_misfit(model->rules, encoding->record, NULL,
                      "in this encoding, the branch '$%s' of '%s' would lead elsewhere than in the "
                      "default one",
                      field->name, encoding->instr->name);
    else if (rule->branch->number->expects_no_literal && may_add_literal(model, encoding, field))
        report_misfit(model->rules, encoding->record, NULL,
                      "the branch '$%s' of '%s' cannot count from the end, which another "
                      "operand's literal may move",
                      field->name, encoding->instr->name);
}

static void read_field_rules(target_model *model, const target_encoding *encoding)
{
    bool looks_at_operands = false;
    for (size_t i = 0; encoding && i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        const target_rule *rule = target_field_rule(model, encoding, field).rule;
        if (rule && rule->branch)
            check_branch(model, encoding, field, rule);
        looks_at_operands |= rule && rule->reads_others;
    }
    if (looks_at_operands) /* reports it if there is no order */
        target_decoding_order(model, encoding, model->memory);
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
    size_t known = model->rules->text_shapes.count;
    if (target_text_shape(model, instr, format) < known)
        return;
    for (size_t i = 0; i < format->pieces.count; i++)
        target_piece_rule(model, instr, format, i);
}

/* Instructions of one shape have the same rules, but for those that their texts ask for. */
static bool read_instr_rules(target_model *model, const target_instr *instr,
                             const index_list *variants, asm_format *format)
{
    budget_focus(instr->record);
    rule_shape *shape = shape_of(model, instr, usual_encoding(model, instr));
    if (!shape->is_read)
        read_operand_rules(model, instr);
    for (size_t mode = shape->is_read; mode < model->encodings.mode_count; mode++)
        read_field_rules(model, target_encoding_of(&model->encodings, instr, mode));
    shape->is_read = true;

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
    in->usual_shapes = POOL_ARRAY(model->memory, rule_shape *, model->instrs.count);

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
    in->latest_texts = POOL_ARRAY(model->memory, known_text, model->instrs.count);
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
