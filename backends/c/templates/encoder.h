// prefix_encoder.h. The writer adds PREFIX_MAX_SIZE and PREFIX_ENCODER_MODES.

//@ declarations
/* Stores an instruction's bytes and returns their number, or returns an error. Bits that a field
 * has no room for are dropped, and features are not looked at. */
int prefix_encode(const prefix_config *config, const prefix_inst *inst, uint8_t *bytes,
                  size_t capacity);

/* Returns 0, or an error for operands of the wrong number or kind, a register outside its class,
 * tied operands that differ, or an immediate that would lose bits once its hook has run. Stores
 * the position of the operand at fault, unless `operand` is NULL. */
int prefix_check(const prefix_config *config, const prefix_inst *inst, unsigned *operand);

//@ types
/* The bits that hold an operand. */
typedef struct prefix_encoder_field {
    uint64_t mask;    /* the bits of its value that are stored */
    uint64_t implied; /* other bits that may be set, since the opcode stands for them */
    uint32_t call;    /* 0 for a plain operand */
    uint32_t first_slice;
    uint16_t slice_count, operand, part_count;
} prefix_encoder_field;

/* What instructions share that differ only in their fixed bits. */
typedef struct prefix_encoder_form {
    uint32_t first_field, post_call;
    uint16_t field_count, operands_needed, size;
} prefix_encoder_form;

/* The first two forms stand for errors. */
enum { PREFIX_FORM_LEFT_OUT, PREFIX_FORM_NO_ENCODING };

//@ functions
/* Returns the instruction's position in the tables by opcode, or an error. */
static long prefix_find_encoding(const prefix_config *config, const prefix_inst *inst)
{
    if (!prefix_traits_of(inst->opcode))
        return PREFIX_ERROR_OPCODE;
    if (config->hw_mode >= PREFIX_NUM_HWMODES)
        return PREFIX_ERROR_CONFIG;

    size_t slot =
        (size_t)inst->opcode * PREFIX_ENCODER_MODES + config->hw_mode % PREFIX_ENCODER_MODES;
    if (prefix_opcode_forms[slot] == PREFIX_FORM_LEFT_OUT)
        return PREFIX_ERROR_OPCODE;
    if (prefix_opcode_forms[slot] == PREFIX_FORM_NO_ENCODING)
        return PREFIX_ERROR_NO_ENCODING;
    return (long)slot;
}

static int prefix_field_value(const prefix_config *config, const prefix_inst *inst,
                              const prefix_encoder_field *field, uint64_t *value)
{
    const prefix_operand *operand = &inst->operands[field->operand];
    if (operand->kind == PREFIX_OPERAND_IMM)
        *value = (uint64_t)operand->imm;
    else if (operand->kind != PREFIX_OPERAND_REG)
        return PREFIX_ERROR_OPERAND_KIND;
    else if (operand->reg < PREFIX_NUM_REGS)
        *value = prefix_reg_encodings[operand->reg];
    else
        return PREFIX_ERROR_REGISTER;

    prefix_encode_hook *hook =
        field->call ? *(prefix_encode_hook *const *)prefix_hook_member(config, field->call)
                    : prefix_hooks_of(config)->encode_operand;
    if (!hook)
        return field->call ? prefix_missing_hook(field->call) : 0;
    prefix_hook_call call = prefix_begin_call(config, inst, field->operand, field->call);
    call.mask = field->mask;
    return hook(&call, value);
}

static int prefix_encode_fields(const prefix_config *config, const prefix_inst *inst,
                                const prefix_encoder_form *form, uint64_t *bits)
{
    const prefix_encoder_field *field = &prefix_encoder_fields[form->first_field];
    for (unsigned i = 0; i < form->field_count; i++, field++) {
        uint64_t value;
        int error = prefix_field_value(config, inst, field, &value);
        if (error < 0)
            return error;
        const prefix_slice *slice = &prefix_encoder_slices[field->first_slice];
        for (unsigned j = 0; j < field->slice_count; j++, slice++)
            bits[slice->word] |= (value >> slice->value_shift & prefix_slice_mask(slice))
                                 << slice->shift;
    }
    return 0;
}

static int prefix_post_encode(const prefix_config *config, const prefix_inst *inst, size_t number,
                              uint64_t *bits)
{
    prefix_post_encode_hook *hook =
        *(prefix_post_encode_hook *const *)prefix_hook_member(config, number);
    prefix_hook_call call = prefix_begin_call(config, inst, 0, number);
    return hook ? hook(&call, bits) : prefix_missing_hook(number);
}

int prefix_encode(const prefix_config *config, const prefix_inst *inst, uint8_t *bytes,
                  size_t capacity)
{
    config = prefix_config_or_default(config);
    long slot = prefix_find_encoding(config, inst);
    if (slot < 0)
        return (int)slot;
    const prefix_encoder_form *form = &prefix_encoder_forms[prefix_opcode_forms[slot]];
    if (inst->operand_count < form->operands_needed || inst->operand_count > PREFIX_MAX_OPERANDS)
        return PREFIX_ERROR_OPERAND_COUNT;
    if (capacity < form->size)
        return PREFIX_ERROR_CAPACITY;

    uint64_t bits[PREFIX_MAX_SIZE / 8 + 1] = { 0 };
    for (size_t i = 0; i * 8 < form->size; i++)
        bits[i] = prefix_fixed_bits[prefix_opcode_bits[slot] + i];
    int error = prefix_encode_fields(config, inst, form, bits);
    if (error >= 0 && form->post_call)
        error = prefix_post_encode(config, inst, form->post_call, bits);
    if (error < 0)
        return error;

    for (size_t i = 0; i < form->size; i++)
        bytes[prefix_byte_position(config, i, form->size)] = (uint8_t)(bits[i / 8] >> i % 8 * 8);
    if (!prefix_hooks_of(config)->after_encode)
        return form->size;
    prefix_hook_call call = prefix_begin_call(config, inst, 0, 0);
    return prefix_hooks_of(config)->after_encode(&call, bytes, form->size, capacity);
}

static bool prefix_tie_holds(const prefix_config *config, const prefix_operand *a,
                             const prefix_operand *b)
{
    if (a->kind != PREFIX_OPERAND_REG || b->kind != PREFIX_OPERAND_REG)
        return a->kind == b->kind && a->imm == b->imm;
    return prefix_listed_reg(config, a->reg) == prefix_listed_reg(config, b->reg);
}

static int prefix_check_reg(const prefix_config *config, prefix_reg reg,
                            const prefix_operand_desc *desc)
{
    if (reg >= PREFIX_NUM_REGS)
        return PREFIX_ERROR_REGISTER;
    if (!desc->regclass || (!reg && desc->flags & PREFIX_OPERAND_OPTIONAL) ||
        prefix_regclass_contains(config, desc->regclass, reg) ||
        prefix_regclass_contains(config, desc->regclass, prefix_listed_reg(config, reg)))
        return 0;
    return PREFIX_ERROR_REGISTER;
}

static int prefix_check_operand(const prefix_config *config, const prefix_inst *inst,
                                unsigned position, const prefix_operand_desc *desc)
{
    const prefix_operand *operand = &inst->operands[position];
    if (desc->tie >= 0 && (unsigned)desc->tie < position &&
        !prefix_tie_holds(config, operand, &inst->operands[desc->tie]))
        return PREFIX_ERROR_TIE;
    if (operand->kind == PREFIX_OPERAND_REG)
        return prefix_check_reg(config, operand->reg, desc);
    if (operand->kind == PREFIX_OPERAND_IMM && desc->flags & PREFIX_OPERAND_TAKES_IMM)
        return 0;
    return PREFIX_ERROR_OPERAND_KIND;
}

/* Whether the field gives the value back, when read as unsigned or as signed. */
static bool prefix_value_fits(uint64_t value, const prefix_encoder_field *field)
{
    uint64_t below_sign = field->mask >> 1;
    for (unsigned shift = 1; shift < 64; shift *= 2)
        below_sign |= below_sign >> shift;
    uint64_t lost = value & ~(field->mask | field->implied);
    return !lost || ((value | below_sign) == UINT64_MAX && !(lost & below_sign));
}

static int prefix_check_field(const prefix_config *config, const prefix_inst *inst,
                              const prefix_encoder_field *field, const prefix_operand_desc *desc)
{
    bool has_immediate = false;
    for (unsigned i = 0; i < field->part_count; i++)
        has_immediate |= inst->operands[field->operand + i].kind == PREFIX_OPERAND_IMM;
    if (!has_immediate && !field->call && !(desc->flags & PREFIX_OPERAND_TAKES_REG))
        return PREFIX_ERROR_OPERAND_KIND;
    if (!has_immediate)
        return 0;

    uint64_t value;
    int error = prefix_field_value(config, inst, field, &value);
    if (error < 0)
        return error;
    return prefix_value_fits(value, field) ? 0 : (int)PREFIX_ERROR_IMMEDIATE;
}

static int prefix_check_fields(const prefix_config *config, const prefix_inst *inst,
                               const prefix_operand_desc *descs, unsigned *operand)
{
    long slot = prefix_find_encoding(config, inst);
    if (slot < 0)
        return slot == PREFIX_ERROR_NO_ENCODING ? 0 : (int)slot;

    const prefix_encoder_form *form = &prefix_encoder_forms[prefix_opcode_forms[slot]];
    const prefix_encoder_field *field = &prefix_encoder_fields[form->first_field];
    for (unsigned i = 0; i < form->field_count; i++, field++) {
        int error = prefix_check_field(config, inst, field, &descs[field->operand]);
        if (error < 0) {
            *operand = field->operand;
            return error;
        }
    }
    return 0;
}

int prefix_check(const prefix_config *config, const prefix_inst *inst, unsigned *operand)
{
    unsigned ignored;
    operand = operand ? operand : &ignored;
    *operand = 0;
    config = prefix_config_or_default(config);

    prefix_desc desc = prefix_describe(inst->opcode);
    if (!desc.name)
        return PREFIX_ERROR_OPCODE;
    if (inst->operand_count < desc.operand_count || inst->operand_count > PREFIX_MAX_OPERANDS ||
        (inst->operand_count > desc.operand_count && !(desc.flags & PREFIX_FLAG_VARIADIC)))
        return PREFIX_ERROR_OPERAND_COUNT;

    for (unsigned i = 0; i < desc.operand_count; i++) {
        int error = prefix_check_operand(config, inst, i, &desc.operands[i]);
        if (error < 0) {
            *operand = i;
            return error;
        }
    }
    return prefix_check_fields(config, inst, desc.operands, operand);
}
