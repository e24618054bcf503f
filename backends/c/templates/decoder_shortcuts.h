// The part of prefix_decoder.h that a prepared configuration takes. It reads the bytes once for all
// sizes and namespaces, and looks up what each field means. The tables are made by meanings.c and
// forms.c in backends/c/shortcuts/.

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
/* The root of one tree for all the namespaces to try, in their order; or that of an empty one. */
static inline size_t prefix_shared_root(const prefix_config *config)
{
    size_t row = config->prepared.namespace_rule;
    if (!prefix_has_namespaces_of(config, &prefix_namespace_rules[row]))
        return 0;
    return prefix_shared_roots[row * PREFIX_DECODER_MODES + config->hw_mode % PREFIX_DECODER_MODES];
}

/* The first pattern that the long way would not pass over, or NULL. */
static inline const prefix_pattern *prefix_first_pattern(const prefix_config *config,
                                                         prefix_reading *reading, size_t length)
{
    size_t next = prefix_find_leaf(prefix_shared_root(config), reading);
    for (; prefix_decoder_nodes[next]; next++) {
        const prefix_pattern *pattern = &prefix_patterns[prefix_decoder_nodes[next]];
        const prefix_decoder_form *form = &prefix_decoder_forms[pattern->form];
        reading->size = form->size;
        if (prefix_differs(reading, pattern, PREFIX_MASK_NEEDED) || form->size > length)
            continue;
        if (config->prepared.holds[form->condition])
            return pattern;
        if (form->condition == PREFIX_CONDITION_UNLISTED)
            return NULL;
    }
    return NULL;
}

static inline uint64_t prefix_code_of(const prefix_reading *reading,
                                      const prefix_field_shortcut *field)
{
    if (!field->is_split)
        return prefix_word_of(reading, field->word) >> field->shift & field->mask;
    const prefix_decoder_field *whole = &prefix_decoder_fields[field - prefix_field_shortcuts];
    const prefix_slice *slice = &prefix_decoder_slices[whole->first_slice];
    uint64_t code = 0;
    for (const prefix_slice *end = slice + whole->slice_count; slice < end; slice++)
        code |= (prefix_word_of(reading, slice->word) >> slice->shift & prefix_slice_mask(slice))
                << slice->value_shift;
    return code;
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

/* Each of these three tries the meanings that the CPU has in turn, to give a field's operand. It
 * returns false at one of a kind that it does not deal with. */

/* For a register or a number that depends on nothing else. */
PREFIX_OUT_OF_LINE static bool prefix_search_meanings(const prefix_config *config,
                                                      const prefix_reading *reading,
                                                      const prefix_field_shortcut *field,
                                                      prefix_inst *inst)
{
    prefix_operand *operand = &inst->operands[field->operand];
    uint64_t code = prefix_code_of(reading, field);
    const prefix_meaning *meaning = prefix_first_meaning(field, code);
    for (; !config->prepared.holds[meaning->is_operand_if]; meaning++) {
        if (!config->prepared.holds[meaning->condition])
            continue;
        if (meaning->kind != PREFIX_MEANING_NUMBER)
            return false;
        if (prefix_decode_number(&prefix_number_rules[prefix_rules[meaning->item].number],
                                 code + (uint64_t)meaning->value, operand))
            return true;
    }
    prefix_copy_meaning(meaning, operand);
    return true;
}

/* The same, and quick where that is the first meaning of all. */
static inline bool prefix_look_up_field(const prefix_config *config, const prefix_reading *reading,
                                        const prefix_field_shortcut *field, prefix_inst *inst)
{
    const prefix_meaning *meaning =
        prefix_first_meaning(field, prefix_word_of(reading, field->word) >> field->shift);
    if (field->is_split || !config->prepared.holds[meaning->is_operand_if])
        return prefix_search_meanings(config, reading, field, inst);
    prefix_copy_meaning(meaning, inst->operands + field->operand);
    return true;
}

/* For a register that depends on another operand, or a literal. False too if that fails. */
static inline bool prefix_work_out_field(prefix_coding *coding, const prefix_reading *reading,
                                         const prefix_field_shortcut *field, prefix_inst *inst)
{
    prefix_operand *operand = &inst->operands[field->operand];
    uint64_t code = prefix_code_of(reading, field);
    coding->position = field->operand;
    for (const prefix_meaning *meaning = prefix_first_meaning(field, code);; meaning++) {
        if (!coding->config->prepared.holds[meaning->condition])
            continue;
        if (meaning->kind == PREFIX_MEANING_LITERAL) {
            unsigned literal_size = coding->literal_size;
            if (prefix_decode_literal(coding, &prefix_rules[meaning->item],
                                      code + (uint64_t)meaning->value, operand))
                return true;
            coding->literal_size = literal_size;
        }
        if (meaning->kind != PREFIX_MEANING_GIVEN_REG)
            return false;
        *operand = prefix_reg_operand(meaning->item);
        if (prefix_holds_given(coding, &prefix_rules[meaning->value]))
            return true;
    }
}

/* Decodes the fields from `field` on, by the walk if need be. Returns the length, or an error. */
PREFIX_OUT_OF_LINE static int prefix_finish_fields(const prefix_config *config,
                                                   const prefix_reading *reading,
                                                   const prefix_field_shortcut *field,
                                                   const uint8_t *bytes, size_t length,
                                                   prefix_inst *inst)
{
    const prefix_decoder_form *form = &prefix_decoder_forms[reading->pattern->form];
    const prefix_field_shortcut *end =
        &prefix_field_shortcuts[form->first_field + form->field_count];
    prefix_coding coding = prefix_begin_fields(config, reading, bytes, length, inst);
    if (!form->is_all_fields)
        prefix_clear_operands(reading, inst);
    for (; field < end; field++) {
        if (prefix_look_up_field(config, reading, field, inst) ||
            prefix_work_out_field(&coding, reading, field, inst))
            continue;
        inst->operands[field->operand] = prefix_no_operand();
        if (prefix_decode_field(&coding, reading,
                                &prefix_decoder_fields[field - prefix_field_shortcuts], inst) < 0)
            return PREFIX_ERROR_INVALID;
    }
    if (form->is_all_fields)
        inst->operands[form->tied] = inst->operands[form->tied_to];
    else
        prefix_complete_operands(config, inst);
    return prefix_length_of(&coding, reading);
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
    const prefix_field_shortcut *field = &prefix_field_shortcuts[form->first_field];
    if (!form->is_all_fields)
        return prefix_finish_fields(config, &reading, field + form->is_hook_optional, bytes, length,
                                    inst);

    inst->opcode = reading.pattern->opcode;
    inst->operand_count = form->operand_count;
    inst->soft_fail = false;
    for (const prefix_field_shortcut *end = field + form->field_count; field < end; field++)
        if (!prefix_look_up_field(config, &reading, field, inst))
            return prefix_finish_fields(config, &reading, field, bytes, length, inst);
    if (form->tied != form->tied_to)
        inst->operands[form->tied] = inst->operands[form->tied_to];
    return form->size;
}
