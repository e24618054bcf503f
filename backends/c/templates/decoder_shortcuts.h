// The part of prefix_decoder.h that a prepared configuration takes. It reads the bytes once for all
// sizes and namespaces, and looks up what each field means. backends/c/shortcuts/meanings.c makes
// the tables.

//@ types
enum {
    PREFIX_MEANING_WALK,                     /* only the walk of the field's rule can tell */
    PREFIX_MEANING_REG = PREFIX_OPERAND_REG, /* the register `item` */
    PREFIX_MEANING_IMM = PREFIX_OPERAND_IMM, /* the number `value` */
    PREFIX_MEANING_GIVEN_REG,                /* a register, if the GIVEN rule `value` holds */
    PREFIX_MEANING_NUMBER, /* the rule `item` decodes the code plus `value`, if it admits it */
    PREFIX_MEANING_LITERAL /* likewise; but if it fails, only the walk can tell why */
};

/* What a code means if a condition holds. If not, the next row is tried. */
typedef struct prefix_meaning {
    uint32_t kind, item;
    int64_t value;
    uint16_t condition;
    uint16_t is_operand_if; /* that condition for a REG or an IMM; else one that never holds */
} prefix_meaning;

typedef struct prefix_field_shortcut {
    uint32_t mask;      /* of the field's code, once its word is shifted */
    uint32_t table;     /* in prefix_meaning_tables */
    uint16_t code_mask; /* the bits of the code that index the table */
    uint16_t operand;
    uint8_t word, shift;
    bool is_split; /* its code has to be put together from its slices */
} prefix_field_shortcut;

//@ functions
/* The pattern that the long way would try first, or NULL. All the sizes of a namespace have one
 * tree here. */
static inline const prefix_pattern *prefix_first_pattern(const prefix_config *config,
                                                         prefix_reading *reading, size_t length)
{
    for (size_t rank = 0; rank < prefix_namespaces_to_try(config); rank++) {
        prefix_namespace space = prefix_namespace_to_try(config, rank);
        if (space >= PREFIX_NUM_NAMESPACES)
            return NULL;
        size_t next =
            prefix_find_leaf(prefix_shared_roots[prefix_group_of(config, space)], reading);
        for (; prefix_decoder_nodes[next]; next++) {
            const prefix_pattern *pattern = &prefix_patterns[prefix_decoder_nodes[next]];
            const prefix_decoder_form *form = &prefix_decoder_forms[pattern->form];
            reading->size = form->size;
            if (prefix_differs(reading, pattern, form->masks) || form->size > length)
                continue;
            if (config->prepared.holds[form->condition])
                return pattern;
            if (form->condition == PREFIX_CONDITION_UNLISTED)
                return NULL;
        }
    }
    return NULL;
}

static inline const prefix_meaning *prefix_first_meaning(const prefix_field_shortcut *field,
                                                         uint64_t code)
{
    return &prefix_meanings[prefix_meaning_tables[field->table + (code & field->code_mask)]];
}

static inline void prefix_copy_meaning(const prefix_meaning *meaning, prefix_operand *operand)
{
    operand->kind = (prefix_operand_kind)meaning->kind;
    operand->reg = meaning->item;
    operand->imm = meaning->value;
}

/* Each of these gives the operand at a position what a meaning says. False if it does not fit. */

static inline bool prefix_take_meaning(const prefix_meaning *meaning, uint64_t code,
                                       prefix_inst *inst, unsigned position)
{
    prefix_operand *operand = &inst->operands[position];
    if (meaning->kind == PREFIX_MEANING_NUMBER)
        return prefix_decode_number(&prefix_number_rules[prefix_rules[meaning->item].number],
                                    code + (uint64_t)meaning->value, operand);
    if (meaning->kind != PREFIX_MEANING_GIVEN_REG) {
        prefix_copy_meaning(meaning, operand);
        return true;
    }
    prefix_coding coding = prefix_begin_coding(NULL, inst, position);
    *operand = prefix_reg_operand(meaning->item);
    return prefix_holds_given(&coding, &prefix_rules[meaning->value]);
}

PREFIX_OUT_OF_LINE static bool prefix_take_literal(prefix_coding *coding,
                                                   const prefix_meaning *meaning, uint64_t code,
                                                   prefix_inst *inst, unsigned position)
{
    prefix_coding trial = *coding;
    trial.position = position;
    if (!prefix_decode_literal(&trial, &prefix_rules[meaning->item],
                               code + (uint64_t)meaning->value, &inst->operands[position]))
        return false;
    *coding = trial;
    return true;
}

/* Tries each meaning of a field. False if it takes the long way, as a literal does without a
 * `coding`. */
PREFIX_OUT_OF_LINE static bool prefix_work_out_field(const prefix_config *config,
                                                     const prefix_reading *reading,
                                                     const prefix_field_shortcut *field,
                                                     prefix_inst *inst, prefix_coding *coding)
{
    uint64_t code = prefix_word_of(reading, field->word) >> field->shift & field->mask;
    if (field->is_split &&
        !prefix_read_field(reading, &prefix_decoder_fields[field - prefix_field_shortcuts], &code))
        return false;

    for (const prefix_meaning *meaning = prefix_first_meaning(field, code);; meaning++) {
        if (!config->prepared.holds[meaning->condition])
            continue;
        if (meaning->kind == PREFIX_MEANING_WALK)
            return false;
        if (meaning->kind == PREFIX_MEANING_LITERAL)
            return coding && prefix_take_literal(coding, meaning, code, inst, field->operand);
        if (prefix_take_meaning(meaning, code, inst, field->operand))
            return true;
    }
}

/* Decodes fields until one takes the long way. Returns that one, or `end`. */
static inline const prefix_field_shortcut *
prefix_look_up_fields(const prefix_config *config, const prefix_reading *reading,
                      const prefix_field_shortcut *field, const prefix_field_shortcut *end,
                      prefix_inst *inst, prefix_coding *coding)
{
    for (; field < end; field++) {
        const prefix_meaning *meaning =
            prefix_first_meaning(field, prefix_word_of(reading, field->word) >> field->shift);
        if (!field->is_split && config->prepared.holds[meaning->is_operand_if])
            prefix_copy_meaning(meaning, &inst->operands[field->operand]);
        else if (!prefix_work_out_field(config, reading, field, inst, coding))
            break;
    }
    return field;
}

/* As prefix_decode_pattern(), where the first `done` operands have been looked up. */
PREFIX_OUT_OF_LINE static int prefix_finish_pattern(const prefix_config *config,
                                                    const prefix_reading *reading,
                                                    const uint8_t *bytes, size_t length,
                                                    prefix_inst *inst, unsigned done)
{
    const prefix_decoder_form *form = &prefix_decoder_forms[reading->pattern->form];
    const prefix_field_shortcut *field = &prefix_field_shortcuts[form->first_field];
    const prefix_field_shortcut *end = field + form->field_count;
    prefix_coding coding = prefix_begin_operands(config, reading, bytes, length, inst, done);
    field += form->is_hook_optional ? 1 : done;
    for (; (field = prefix_look_up_fields(config, reading, field, end, inst, &coding)) < end;
         field++) {
        int error = prefix_decode_field(
            &coding, reading, &prefix_decoder_fields[field - prefix_field_shortcuts], inst);
        if (error < 0)
            return error;
    }
    return prefix_end_operands(&coding, reading, inst);
}

/* Returns the length if the first pattern that fits the bytes decodes them. An error here says only
 * that the long way has to tell. */
static inline int prefix_decode_at_once(const prefix_config *config, const uint8_t *bytes,
                                        size_t length, prefix_inst *inst)
{
    prefix_reading reading;
    prefix_load_plainly(bytes, length, &reading);
    reading.pattern = prefix_first_pattern(config, &reading, length);
    if (!reading.pattern)
        return PREFIX_ERROR_INVALID;
    const prefix_decoder_form *form = &prefix_decoder_forms[reading.pattern->form];
    if (!form->is_all_fields)
        return prefix_finish_pattern(config, &reading, bytes, length, inst, 0);

    inst->opcode = reading.pattern->opcode;
    inst->operand_count = form->operand_count;
    inst->soft_fail = false;
    const prefix_field_shortcut *field = &prefix_field_shortcuts[form->first_field];
    const prefix_field_shortcut *end = field + form->field_count;
    field = prefix_look_up_fields(config, &reading, field, end, inst, NULL);
    return field == end
               ? (int)reading.size
               : prefix_finish_pattern(config, &reading, bytes, length, inst, field->operand);
}
