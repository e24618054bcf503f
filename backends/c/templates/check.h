// The second half of prefix_encoder.h. prefix_check() proves an operand lost by finding a rival, an
// instruction that differs only in that operand and yet has the same bytes.

//@ functions
/* The bytes that an after_encode hook may add while an instruction is checked. */
enum { PREFIX_CHECK_SPARE = 256 };

/* An instruction whose operands are of the right number and kinds, and which has an encoding. */
typedef struct prefix_checker {
    const prefix_config *config;
    const prefix_inst *inst;
    const prefix_operand_desc *descs;
    size_t slot;
} prefix_checker;

/* ---- Each operand by itself ---- */

static bool prefix_are_alike(const prefix_config *config, const prefix_operand *a,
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
        !prefix_are_alike(config, operand, &inst->operands[desc->tie]))
        return PREFIX_ERROR_TIE;

    /* What a field's rule refuses, a hook may yet take. */
    const prefix_rule *rule = prefix_operand_rule(inst->opcode, position);
    bool is_rule_final = rule && rule->kind != PREFIX_RULE_FIELD;
    if ((is_rule_final && desc->tie >= 0) ||
        (rule && prefix_fits_rule(config, inst, position, rule)))
        return 0;
    if (is_rule_final) {
        bool is_implied = operand->kind == PREFIX_OPERAND_REG && !operand->reg &&
                          prefix_find_encoding(config, inst) >= 0; /* as the decoder leaves it */
        return is_implied ? 0 : prefix_misfit(operand);
    }
    if (operand->kind == PREFIX_OPERAND_REG)
        return prefix_check_reg(config, operand->reg, desc);
    if (operand->kind == PREFIX_OPERAND_IMM && desc->flags & PREFIX_OPERAND_TAKES_IMM)
        return 0;
    return PREFIX_ERROR_OPERAND_KIND;
}

/* ---- Rivals ---- */

static bool prefix_print_alike(prefix_reg a, prefix_reg b)
{
    return a == b ||
           (prefix_reg_spellings[a] && prefix_reg_spellings[a] == prefix_reg_spellings[b]);
}

/* Leaves the unused operands alone, which may be many. */
static void prefix_copy_inst(prefix_inst *copy, const prefix_inst *inst)
{
    copy->opcode = inst->opcode;
    copy->operand_count = inst->operand_count;
    copy->address = inst->address;
    copy->soft_fail = inst->soft_fail;
    for (unsigned i = 0; i < inst->operand_count; i++)
        copy->operands[i] = inst->operands[i];
}

static void prefix_replace_operand(const prefix_checker *checker, prefix_inst *rival,
                                   unsigned position, prefix_operand operand)
{
    rival->operands[position] = operand;
    if (checker->descs[position].tie >= 0)
        rival->operands[checker->descs[position].tie] = operand;
}

/* Returns `loss` if the two get the same bytes, 0 if not, or the error in encoding the first.
 * after_encode is asked only if nothing before it tells them apart. */
static int prefix_compare_bytes(const prefix_checker *checker, const prefix_inst *inst,
                                const prefix_inst *rival, int loss)
{
    const prefix_config *config = checker->config;
    uint64_t bits[PREFIX_ENCODER_WORDS] = { 0 }, rival_bits[PREFIX_ENCODER_WORDS] = { 0 };
    prefix_coding own = prefix_begin_coding(config, inst, 0);
    prefix_coding other = prefix_begin_coding(config, rival, 0);
    int error = prefix_encode_bits(&own, checker->slot, bits);
    if (error < 0)
        return error;
    if (prefix_encode_bits(&other, checker->slot, rival_bits) < 0)
        return 0;
    for (size_t i = 0; i < PREFIX_ENCODER_WORDS; i++)
        if (bits[i] != rival_bits[i])
            return 0;
    if (!prefix_hooks_of(config)->after_encode)
        return loss;

    uint8_t bytes[2][(size_t)PREFIX_MAX_SIZE + PREFIX_CHECK_SPARE] = { { 0 } };
    int size = prefix_encode_unchecked(config, inst, bytes[0], sizeof bytes[0]);
    if (size < 0)
        return size;
    if (prefix_encode_unchecked(config, rival, bytes[1], sizeof bytes[1]) != size)
        return 0;
    for (size_t i = 0; i < (size_t)size && i < sizeof bytes[0]; i++)
        if (bytes[0][i] != bytes[1][i])
            return 0;
    return loss;
}

/* ---- Operands that have bits ---- */

/* Whether the field gives the value back, when read as unsigned or as signed. */
static bool prefix_value_fits(uint64_t value, const prefix_encoder_field *field)
{
    uint64_t below_sign = field->known >> 1;
    for (unsigned shift = 1; shift < 64; shift *= 2)
        below_sign |= below_sign >> shift;
    uint64_t lost = value & ~field->known;
    return !lost || ((value | below_sign) == UINT64_MAX && !(lost & below_sign));
}

/* Asks a hook what the field stands for. The kind is PREFIX_OPERAND_NONE if none will say. */
static prefix_operand prefix_decode_back(const prefix_checker *checker,
                                         const prefix_encoder_field *field, unsigned position,
                                         uint64_t value)
{
    const prefix_config *config = checker->config;
    prefix_decode_hook *hook = field->decode_call
                                   ? prefix_decode_hook_of(config, field->decode_call)
                                   : prefix_hooks_of(config)->decode_operand;
    prefix_operand none = { PREFIX_OPERAND_NONE, 0, 0 };
    uint64_t bits[PREFIX_ENCODER_WORDS] = { 0 };
    prefix_coding coding = prefix_begin_coding(config, checker->inst, 0);
    if (!hook || prefix_encode_bits(&coding, checker->slot, bits) < 0)
        return none;

    prefix_inst decoded = *checker->inst;
    prefix_hook_call call = prefix_begin_call(config, &decoded, field->operand, field->decode_call);
    call.mask = field->known;
    call.bits = bits;
    decoded.operands[position] = none;
    return hook(&call, value & field->known, &decoded) < 0 ? none : decoded.operands[position];
}

/* Of the operands that a field stores alike, only one may pass: the one that a decode hook gives,
 * else the register that a plain field decodes to. `value` is the field's. */
static int prefix_check_rivals(const prefix_checker *checker, const prefix_encoder_field *field,
                               unsigned position, uint64_t value)
{
    const prefix_config *config = checker->config;
    const prefix_operand *operand = &checker->inst->operands[position];
    prefix_regclass regclass = checker->descs[position].regclass;
    prefix_reg own = operand->kind == PREFIX_OPERAND_REG ? operand->reg : 0;
    size_t count = (size_t)PREFIX_NUM_REGS - 1;
    const prefix_reg *members = prefix_regs_by_use;
    if (regclass)
        members = prefix_regclass_members(config, regclass, &count);
    if (own && regclass && !prefix_regclass_contains(config, regclass, own))
        own = prefix_listed_reg(config, own);

    prefix_inst rival;
    prefix_copy_inst(&rival, checker->inst);
    bool is_earlier = true;
    for (size_t i = 0; i < count; i++) {
        uint64_t other;
        is_earlier = is_earlier && members[i] != own;
        prefix_replace_operand(checker, &rival, position, prefix_reg_operand(members[i]));
        if (prefix_print_alike(members[i], own) ||
            prefix_field_value(config, &rival, field, &other) < 0 || (other ^ value) & field->known)
            continue;

        prefix_operand meant = prefix_decode_back(checker, field, position, value);
        if (prefix_are_alike(config, &meant, operand) ||
            (own && meant.kind == PREFIX_OPERAND_REG && meant.reg < PREFIX_NUM_REGS &&
             prefix_print_alike(meant.reg, own)))
            return 0;
        int order = prefix_compare_claims(members[i], other, own, value);
        bool prevails = own && !field->is_unnumbered && (order > 0 || (order == 0 && !is_earlier));
        if (prevails && meant.kind == PREFIX_OPERAND_NONE)
            continue;
        int error = prefix_compare_bytes(checker, checker->inst, &rival, PREFIX_ERROR_AMBIGUOUS);
        if (error < 0)
            return error;
    }
    return 0;
}

static int prefix_check_part(const prefix_checker *checker, const prefix_encoder_field *field,
                             unsigned position, uint64_t value)
{
    const prefix_operand *operand = &checker->inst->operands[position];
    const prefix_operand_desc *desc = &checker->descs[position];
    if (desc->regclass)
        return prefix_check_rivals(checker, field, position, value);
    /* A register in place of an immediate is for its hook to judge. */
    if (operand->kind == PREFIX_OPERAND_IMM || !(desc->flags & PREFIX_OPERAND_TAKES_REG))
        return 0;

    if (desc->flags & PREFIX_OPERAND_TAKES_IMM) {
        prefix_inst rival;
        prefix_copy_inst(&rival, checker->inst);
        prefix_replace_operand(checker, &rival, position,
                               prefix_imm_operand((int64_t)prefix_reg_encoding(operand->reg)));
        int error = prefix_compare_bytes(checker, checker->inst, &rival, PREFIX_ERROR_AMBIGUOUS);
        if (error < 0)
            return error;
    }
    return prefix_check_rivals(checker, field, position, value);
}

/* Whether the decoder gives the field's operand for a code, whatever follows the instruction. A
 * part that has no bits is left to prefix_check_unstored(). */
static bool prefix_comes_back(const prefix_coding *coding, const prefix_encoder_field *field,
                              uint64_t code)
{
    const prefix_operand none = PREFIX_ALL_ZERO, *parts = &coding->inst->operands[field->operand];
    prefix_operand decoded[PREFIX_MAX_OPERANDS];
    for (unsigned i = 0; i < field->part_count; i++)
        decoded[i] = none;
    uint8_t literal[2 * sizeof(uint64_t)]; /* with the zeros before it */
    prefix_coding trial = prefix_begin_coding(coding->config, coding->inst, field->operand);
    trial.after = literal;
    trial.after_length = prefix_store_literal(coding, literal);
    if (!prefix_decode_rule(&trial, &prefix_rules[field->rule], code, decoded) ||
        trial.is_truncated ||
        (trial.literal_size && trial.literal_skip + trial.literal_size != trial.after_length))
        return false;
    for (unsigned i = 0; i < field->part_count; i++)
        if ((field->part_count == 1 || decoded[i].kind != PREFIX_OPERAND_NONE) &&
            !prefix_are_alike(coding->config, &decoded[i], &parts[i]))
            return false;
    return true;
}

/* Gives the operand's code. That must decode to it again, unless its rule calls it another way to
 * say what does. A register that has a code always comes back. */
static inline int prefix_check_by_rule(prefix_coding *coding, const prefix_encoder_field *field,
                                       uint64_t *code, unsigned *operand)
{
    const prefix_rule *rule = &prefix_rules[field->rule];
    coding->is_lenient = false;
    int error = prefix_rule_value(coding, field, code);
    if (error < 0)
        *operand = coding->misfit;
    if (error < 0 || coding->is_lenient)
        return error;
    if (rule->kind == PREFIX_RULE_FIELD && prefix_is_simple(prefix_part_of(rule, 0)) &&
        coding->inst->operands[field->operand].kind == PREFIX_OPERAND_REG &&
        !prefix_hooks_of(coding->config)->map_register)
        return 0;
    return prefix_comes_back(coding, field, *code) ? 0 : (int)PREFIX_ERROR_AMBIGUOUS;
}

/* *operand starts as the field's first part. */
static int prefix_check_field(const prefix_checker *checker, const prefix_encoder_field *field,
                              unsigned *operand)
{
    const prefix_operand *parts = &checker->inst->operands[field->operand];
    bool is_hooked = field->call || prefix_hooks_of(checker->config)->encode_operand;
    unsigned part_count = is_hooked ? field->part_count : 1;
    bool has_immediate = false;
    for (unsigned i = 0; i < part_count; i++)
        has_immediate = has_immediate || parts[i].kind == PREFIX_OPERAND_IMM;
    if (!has_immediate && !field->call &&
        !(checker->descs[field->operand].flags & PREFIX_OPERAND_TAKES_REG))
        return PREFIX_ERROR_OPERAND_KIND;

    uint64_t value;
    int error = prefix_field_value(checker->config, checker->inst, field, &value);
    if (error <= PREFIX_ERROR_MISSING_HOOK && !has_immediate && field->mask &&
        !(checker->config->flags & PREFIX_STRICT))
        return 0; /* the registers are in their classes, and the encoder will refuse the rest */
    if (error < 0)
        return error;

    if (parts->kind == PREFIX_OPERAND_IMM) /* a hook may have cleared these */
        value |= (uint64_t)parts->imm & field->implied;
    if ((value & field->known & ~field->mask) != field->constant)
        return has_immediate ? PREFIX_ERROR_IMMEDIATE : PREFIX_ERROR_REGISTER;
    if (has_immediate && !prefix_value_fits(value, field))
        return PREFIX_ERROR_IMMEDIATE;
    for (unsigned i = 0; i < part_count && error >= 0; i++) {
        *operand = field->operand + i;
        error = prefix_check_part(checker, field, *operand, value);
    }
    return error;
}

/* ---- Operands that are printed, but have no bits of their own ---- */

/* Makes each what the decoder would give. */
static void prefix_imply_operands(const prefix_checker *checker, const prefix_encoder_form *form,
                                  prefix_inst *implied)
{
    const prefix_config *config = checker->config;
    const prefix_unstored_operand *rows = &prefix_unstored_operands[form->first_unstored];
    uint64_t bits[PREFIX_ENCODER_WORDS] = { 0 };
    for (unsigned i = 0; i < form->unstored_count; i++)
        implied->operands[rows[i].operand] =
            prefix_default_operand(config, implied->opcode, rows[i].operand);

    for (unsigned i = 0; i < form->unstored_count; i++) {
        prefix_decode_hook *hook =
            rows[i].decode_call ? prefix_decode_hook_of(config, rows[i].decode_call) : NULL;
        prefix_coding coding = prefix_begin_coding(config, checker->inst, 0);
        if (!hook || prefix_encode_bits(&coding, checker->slot, bits) < 0)
            continue;
        prefix_hook_call call =
            prefix_begin_call(config, implied, rows[i].operand, rows[i].decode_call);
        call.bits = bits;
        hook(&call, 0, implied);
    }
}

static bool prefix_may_be_implied(const prefix_unstored_operand *row, const prefix_operand *operand)
{
    return !row->is_never_implied || operand->kind != PREFIX_OPERAND_IMM;
}

/* It must be the implied operand, unless some hook stores it. */
static int prefix_check_unstored(const prefix_checker *checker, const prefix_unstored_operand *row,
                                 prefix_operand implied)
{
    const prefix_config *config = checker->config;
    const prefix_operand *operand = &checker->inst->operands[row->operand];
    const prefix_operand_desc *desc = &checker->descs[row->operand];
    if (row->print_call && prefix_print_hook_of(config, row->print_call))
        return 0;

    bool is_implied = prefix_are_alike(config, operand, &implied);
    if (is_implied && prefix_may_be_implied(row, operand))
        return 0;

    size_t count;
    const prefix_reg *members = prefix_regclass_members(config, desc->regclass, &count);
    prefix_operand other = implied;
    if (is_implied)
        other = prefix_imm_operand(operand->imm ^ 1);
    else if (count > 1 && operand->kind == PREFIX_OPERAND_REG && !implied.reg)
        other = prefix_reg_operand(members[members[0] == operand->reg]);

    prefix_inst rival;
    prefix_copy_inst(&rival, checker->inst);
    prefix_replace_operand(checker, &rival, row->operand, other);
    return prefix_compare_bytes(checker, checker->inst, &rival, PREFIX_ERROR_NOT_STORED);
}

/* Each variadic operand must change the bytes. *operand starts as the first of them. */
static int prefix_check_variadic(const prefix_checker *checker, unsigned *operand)
{
    prefix_inst longer = *checker->inst, shorter = longer;
    for (; *operand < checker->inst->operand_count; ++*operand) {
        shorter.operand_count = *operand;
        longer.operand_count = *operand + 1;
        int error = prefix_compare_bytes(checker, &longer, &shorter, PREFIX_ERROR_NOT_STORED);
        if (error < 0)
            return error;
    }
    return 0;
}

/* ---- The whole instruction ---- */

static int prefix_check_encoding(const prefix_checker *checker, unsigned *operand)
{
    const prefix_encoder_form *form = &prefix_encoder_forms[prefix_opcode_forms[checker->slot]];
    const prefix_encoder_field *field = &prefix_encoder_fields[form->first_field];
    unsigned field_count = (unsigned)form->field_count + form->constant_count;
    prefix_coding coding = prefix_begin_coding(checker->config, checker->inst, 0);
    int error = 0;
    for (unsigned i = 0; i < field_count && error >= 0; i++, field++) {
        uint64_t code;
        *operand = field->operand;
        error = prefix_follows_rule(checker->config, field)
                    ? prefix_check_by_rule(&coding, field, &code, operand)
                    : prefix_check_field(checker, field, operand);
    }
    if (error < 0 || !form->unstored_count)
        return error;

    const prefix_unstored_operand *row = &prefix_unstored_operands[form->first_unstored];
    prefix_inst implied;
    prefix_copy_inst(&implied, checker->inst);
    prefix_imply_operands(checker, form, &implied);
    for (unsigned i = 0; i < form->unstored_count && error >= 0; i++, row++) {
        *operand = row->operand;
        error = prefix_check_unstored(checker, row, implied.operands[row->operand]);
    }
    return error;
}

PREFIX_OUT_OF_LINE static int prefix_find_fault(const prefix_config *config,
                                                const prefix_inst *inst, unsigned *operand)
{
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

    long slot = prefix_find_encoding(config, inst);
    if (slot < 0)
        return slot == PREFIX_ERROR_NO_ENCODING ? 0 : (int)slot;
    prefix_checker checker = { config, inst, desc.operands, (size_t)slot };
    unsigned at = 0;
    int error = prefix_check_encoding(&checker, &at);
    if (error >= 0 && inst->operand_count > desc.operand_count) {
        at = desc.operand_count;
        error = prefix_check_variadic(&checker, &at);
    }
    if (error >= 0)
        return 0;
    *operand = at;
    return error;
}

/* Whether the operands without bits have their defaults, and no hook could imply others. */
PREFIX_OUT_OF_LINE static bool prefix_has_defaults(const prefix_config *config,
                                                   const prefix_inst *inst,
                                                   const prefix_encoder_form *form)
{
    if (config->hooks)
        return false;
    const prefix_unstored_operand *row = &prefix_unstored_operands[form->first_unstored];
    for (unsigned i = 0; i < form->unstored_count; i++, row++) {
        const prefix_operand *operand = &inst->operands[row->operand];
        prefix_operand implied = prefix_default_operand(config, inst->opcode, row->operand);
        if (!prefix_are_alike(config, operand, &implied) || !prefix_may_be_implied(row, operand))
            return false;
    }
    return true;
}

PREFIX_OUT_OF_LINE static bool
prefix_walk_to_code(prefix_coding *coding, const prefix_encoder_field *field, uint64_t *code)
{
    unsigned misfit;
    return prefix_follows_rule(coding->config, field) &&
           prefix_check_by_rule(coding, field, code, &misfit) >= 0;
}

/* Checks and encodes in one pass, if rules say all that there is to say. Returns the size of the
 * bits; or 0, if prefix_find_fault() has to tell. `bits` may be NULL. */
static size_t prefix_encode_by_rules(prefix_coding *coding, uint64_t *bits)
{
    const prefix_config *config = coding->config;
    const prefix_inst *inst = coding->inst;
    long slot = prefix_find_encoding(config, inst);
    if (slot < 0)
        return 0;
    const prefix_traits *traits = prefix_traits_of(inst->opcode);
    const prefix_encoder_form *form = &prefix_encoder_forms[prefix_opcode_forms[slot]];
    if (inst->operand_count != traits->operand_count || inst->operand_count > 64 ||
        form->constant_count || form->post_call ||
        (form->unstored_count && !prefix_has_defaults(config, inst, form)))
        return 0;

    bool may_cut_short = prefix_may_cut_short(config);
    const prefix_encoder_field *field = &prefix_encoder_fields[form->first_field];
    const prefix_encoder_field *end = field + form->field_count;
    if (bits)
        prefix_load_fixed_bits((size_t)slot, form->size, bits);
    for (; field < end; field++) {
        uint64_t code;
        bool has_code = may_cut_short &&
                        prefix_look_up_code(config, field, &inst->operands[field->operand], &code);
        if (!has_code && !prefix_walk_to_code(coding, field, &code))
            return 0;
        if (bits)
            prefix_store_field(field, code, bits);
    }

    uint64_t unchecked = prefix_low_bits(inst->operand_count) & ~form->settled;
    for (unsigned i = 0; unchecked; i++, unchecked >>= 1)
        if (unchecked & 1 &&
            prefix_check_operand(config, inst, i,
                                 &prefix_operand_descs[traits->first_operand + i]) < 0)
            return 0;
    return form->size;
}

int prefix_check(const prefix_config *config, const prefix_inst *inst, unsigned *operand)
{
    unsigned ignored;
    operand = operand ? operand : &ignored;
    *operand = 0;
    prefix_coding coding = prefix_begin_coding(prefix_config_or_default(config), inst, 0);
    return prefix_encode_by_rules(&coding, NULL) ? 0
                                                 : prefix_find_fault(coding.config, inst, operand);
}

int prefix_encode(const prefix_config *config, const prefix_inst *inst, uint8_t *bytes,
                  size_t capacity)
{
    config = prefix_config_or_default(config);
    if (config->flags & PREFIX_STRICT) {
        uint64_t bits[PREFIX_ENCODER_WORDS] = { 0 };
        prefix_coding coding = prefix_begin_coding(config, inst, 0);
        size_t size = prefix_encode_by_rules(&coding, bits);
        if (size)
            return prefix_store_bytes(&coding, bits, size, bytes, capacity);
        unsigned operand;
        int error = prefix_find_fault(config, inst, &operand);
        if (error < 0)
            return error;
    }
    return prefix_encode_unchecked(config, inst, bytes, capacity);
}
