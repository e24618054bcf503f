// prefix_encoder.h, which check.h completes. The writer adds PREFIX_MAX_SIZE and
// PREFIX_ENCODER_MODES.

//@ declarations
/* Stores an instruction's bytes and returns their number, or returns an error. Features are not
 * looked at. Unless the configuration is strict, a field without a rule drops the bits that it has
 * no room for. */
int prefix_encode(const prefix_config *config, const prefix_inst *inst, uint8_t *bytes,
                  size_t capacity);

/* Returns 0, or an error for operands of the wrong number or kind, a register outside its class,
 * tied operands that differ, or an operand that the bytes would lose once the hooks have run.
 * Stores the position of the operand at fault, unless `operand` is NULL. It calls hooks on
 * variations of the instruction too. */
int prefix_check(const prefix_config *config, const prefix_inst *inst, unsigned *operand);

//@ types
/* The bits that hold an operand. */
typedef struct prefix_encoder_field {
    uint64_t mask;        /* the bits of its value that are stored */
    uint64_t known;       /* those, and the bits that are the same in every value */
    uint64_t constant;    /* the bits that are 1 in every value */
    uint64_t implied;     /* those of them that the opcode stands for */
    uint32_t call;        /* 0 for a plain operand */
    uint32_t decode_call; /* likewise */
    uint32_t rule;        /* in prefix_rules, or 0 */
    uint32_t first_range; /* in prefix_code_ranges */
    uint32_t first_slice;
    uint16_t slice_count, operand, part_count;
    bool is_unnumbered; /* the description gives the registers of its class no encodings */
    bool is_unruled;    /* it has no rule, and is not plain */
} prefix_encoder_field;

/* An operand that is printed, but begins no field. */
typedef struct prefix_unstored_operand {
    uint32_t decode_call; /* if not 0, it gives the operand from no bits */
    uint32_t print_call;  /* if not 0, it leaves the operand out of the text */
    uint16_t operand;
    bool is_never_implied; /* the encoding is only a number, which operands have to follow */
} prefix_unstored_operand;

/* What instructions share that differ only in their fixed bits. The fields that are stored are
 * followed by those that are all constant. */
typedef struct prefix_encoder_form {
    uint64_t settled; /* a bit for each operand that needs no other check than its field's rule */
    uint32_t first_field, first_unstored, post_call;
    uint16_t field_count, constant_count, unstored_count, operands_needed, size;
    bool is_post_call_optional;
} prefix_encoder_form;

enum { PREFIX_ENCODER_WORDS = PREFIX_MAX_SIZE / 8 + 1 };

/* The first two forms stand for errors. */
enum { PREFIX_FORM_LEFT_OUT, PREFIX_FORM_NO_ENCODING };

//@ functions
static inline size_t prefix_slot_of(const prefix_config *config, prefix_opcode opcode)
{
    return (size_t)opcode * PREFIX_ENCODER_MODES + config->hw_mode % PREFIX_ENCODER_MODES;
}

/* Returns the instruction's position in the tables by opcode, or an error. */
static long prefix_find_encoding(const prefix_config *config, const prefix_inst *inst)
{
    if (!prefix_traits_of(inst->opcode))
        return PREFIX_ERROR_OPCODE;
    if (config->hw_mode >= PREFIX_NUM_HWMODES)
        return PREFIX_ERROR_CONFIG;

    size_t slot = prefix_slot_of(config, inst->opcode);
    if (prefix_opcode_forms[slot] == PREFIX_FORM_LEFT_OUT)
        return PREFIX_ERROR_OPCODE;
    if (prefix_opcode_forms[slot] == PREFIX_FORM_NO_ENCODING)
        return PREFIX_ERROR_NO_ENCODING;
    return (long)slot;
}

static inline prefix_encode_hook *prefix_hook_of_field(const prefix_config *config,
                                                       const prefix_encoder_field *field)
{
    return field->call ? *(prefix_encode_hook *const *)prefix_hook_member(config, field->call)
                       : prefix_hooks_of(config)->encode_operand;
}

/* A hook wins over a rule. */
static inline bool prefix_follows_rule(const prefix_config *config,
                                       const prefix_encoder_field *field)
{
    return field->rule && !prefix_hook_of_field(config, field);
}

static inline int prefix_rule_value(prefix_coding *coding, const prefix_encoder_field *field,
                                    uint64_t *value)
{
    const prefix_operand *parts = &coding->inst->operands[field->operand];
    coding->position = field->operand;
    coding->misfit = (unsigned)field->operand + field->part_count - 1;
    *value = 0;
    if (prefix_encode_operand(coding, &prefix_rules[field->rule], parts, value))
        return 0;
    return prefix_misfit(&coding->inst->operands[coding->misfit]);
}

/* Whether a strict configuration lacks what it needs to store the operand. */
static inline bool prefix_lacks_rule(const prefix_config *config, const prefix_encoder_field *field)
{
    return field->is_unruled && config->flags & PREFIX_STRICT &&
           (field->call || !field->decode_call || !prefix_has_hook(config, field->decode_call));
}

/* For a field that does not follow a rule. */
static inline int prefix_field_value(const prefix_config *config, const prefix_inst *inst,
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

    prefix_encode_hook *hook = prefix_hook_of_field(config, field);
    if (!hook && prefix_lacks_rule(config, field))
        return prefix_missing_rule(inst->opcode, field->operand);
    if (!hook)
        return field->call ? prefix_missing_hook(field->call) : 0;
    prefix_hook_call call = prefix_begin_call(config, inst, field->operand, field->call);
    call.mask = field->mask;
    return hook(&call, value);
}

static inline void prefix_store_field(const prefix_encoder_field *field, uint64_t value,
                                      uint64_t *bits)
{
    const prefix_slice *slice = &prefix_encoder_slices[field->first_slice];
    for (unsigned i = 0; i < field->slice_count; i++, slice++)
        bits[slice->word] |= (value >> slice->value_shift & prefix_slice_mask(slice))
                             << slice->shift;
}

static inline int prefix_encode_fields(prefix_coding *coding, const prefix_encoder_form *form,
                                       uint64_t *bits)
{
    const prefix_encoder_field *field = &prefix_encoder_fields[form->first_field];
    for (unsigned i = 0; i < form->field_count; i++, field++) {
        uint64_t value;
        int error = prefix_follows_rule(coding->config, field)
                        ? prefix_rule_value(coding, field, &value)
                        : prefix_field_value(coding->config, coding->inst, field, &value);
        if (error < 0)
            return error;
        prefix_store_field(field, value, bits);
    }
    return 0;
}

static int prefix_post_encode(const prefix_config *config, const prefix_inst *inst,
                              const prefix_encoder_form *form, uint64_t *bits)
{
    prefix_post_encode_hook *hook =
        *(prefix_post_encode_hook *const *)prefix_hook_member(config, form->post_call);
    if (!hook)
        return form->is_post_call_optional ? 0 : prefix_missing_hook(form->post_call);
    prefix_hook_call call = prefix_begin_call(config, inst, 0, form->post_call);
    return hook(&call, bits);
}

static inline void prefix_load_fixed_bits(size_t slot, size_t size, uint64_t *bits)
{
    for (size_t i = 0; i < PREFIX_ENCODER_WORDS && i * 8 < size; i++)
        bits[i] = prefix_fixed_bits[prefix_opcode_bits[slot] + i];
}

/* Gives the fixed part of an instruction, and leaves any literal in the coding. */
static inline int prefix_encode_bits(prefix_coding *coding, size_t slot, uint64_t *bits)
{
    const prefix_encoder_form *form = &prefix_encoder_forms[prefix_opcode_forms[slot]];
    prefix_load_fixed_bits(slot, form->size, bits);
    int error = prefix_encode_fields(coding, form, bits);
    if (error >= 0 && form->post_call)
        error = prefix_post_encode(coding->config, coding->inst, form, bits);
    return error;
}

/* Returns how many bytes it stored. */
static inline size_t prefix_store_literal(const prefix_coding *coding, uint8_t *bytes)
{
    size_t size = coding->literal_size, skip = size ? coding->literal_skip : 0;
    for (size_t i = 0; i < skip; i++)
        bytes[i] = 0;
    for (size_t i = 0; i < size; i++)
        bytes[skip + prefix_byte_position(coding->config, i, size)] =
            (uint8_t)(coding->literal >> i * 8);
    return skip + size;
}

/* Turns the bits, of which there are `size` bytes, and any literal into what prefix_encode() gives.
 */
static int prefix_store_bytes(const prefix_coding *coding, uint64_t *bits, size_t size,
                              uint8_t *bytes, size_t capacity)
{
    const prefix_config *config = coding->config;
    if (capacity < size + (coding->literal_size ? coding->literal_skip + coding->literal_size : 0))
        return PREFIX_ERROR_CAPACITY;
    bits[0] = prefix_reorder(config, bits[0], size, true);
    bool is_plain = prefix_has_plain_order(config);
    for (size_t i = 0; i < size; i++)
        bytes[is_plain ? i : prefix_byte_position(config, i, size)] =
            (uint8_t)(bits[i / 8] >> i % 8 * 8);
    size += prefix_store_literal(coding, bytes + size);
    if (!prefix_hooks_of(config)->after_encode)
        return (int)size;
    prefix_hook_call call = prefix_begin_call(config, coding->inst, 0, 0);
    return prefix_hooks_of(config)->after_encode(&call, bytes, size, capacity);
}

static int prefix_encode_unchecked(const prefix_config *config, const prefix_inst *inst,
                                   uint8_t *bytes, size_t capacity)
{
    long slot = prefix_find_encoding(config, inst);
    if (slot < 0)
        return (int)slot;
    const prefix_encoder_form *form = &prefix_encoder_forms[prefix_opcode_forms[slot]];
    if (inst->operand_count < form->operands_needed || inst->operand_count > PREFIX_MAX_OPERANDS)
        return PREFIX_ERROR_OPERAND_COUNT;
    if (capacity < form->size)
        return PREFIX_ERROR_CAPACITY;

    uint64_t bits[PREFIX_ENCODER_WORDS] = { 0 };
    prefix_coding coding = prefix_begin_coding(config, inst, 0);
    int error = prefix_encode_bits(&coding, (size_t)slot, bits);
    return error < 0 ? error : prefix_store_bytes(&coding, bits, form->size, bytes, capacity);
}
