// The part of prefix_instrs.h that follows from the rules of the machine as a whole. The writer
// adds PREFIX_IS_BIG_ENDIAN, PREFIX_WORD_SIZE, PREFIX_PRINTED_NAMES and PREFIX_MEMORY_SIZE.

//@ types
/* Something that holds for the CPUs that pass some tests. */
typedef struct prefix_cpu_rule {
    uint32_t first_test, test_count; /* in prefix_rule_tests */
    uint32_t value;                  /* a feature, a mode, or the first of prefix_namespace_lists */
    uint32_t count;                  /* of the namespaces; 0 ends the rules */
} prefix_cpu_rule;

//@ functions
/* The first of the rules that holds, or the one that ends them. */
static const prefix_cpu_rule *prefix_find_cpu_rule(const prefix_config *config,
                                                   const prefix_cpu_rule *rule)
{
    while (rule->count && !prefix_passes_rule_tests(config, rule->first_test, rule->test_count))
        rule++;
    return rule;
}

bool prefix_init_config(prefix_config *config, const char *cpu)
{
    *config = *prefix_config_or_default(NULL);
    config->flags = PREFIX_USE_ALIASES | PREFIX_STRICT;
    config->byte_order = PREFIX_IS_BIG_ENDIAN != 0 ? PREFIX_BIG_ENDIAN : PREFIX_LITTLE_ENDIAN;
    config->word_size = PREFIX_WORD_SIZE;
    config->alt_names = PREFIX_PRINTED_NAMES;
    cpu = cpu ? cpu : "";
    if (!prefix_apply_features(cpu, &config->features))
        return false;

    const prefix_cpu_rule *rule = prefix_default_features;
    for (; (rule = prefix_find_cpu_rule(config, rule))->count; rule++)
        prefix_set_feature(&config->features, rule->value, true);
    prefix_apply_features(cpu, &config->features); /* the text overrides a default */

    config->hw_mode = prefix_find_cpu_rule(config, prefix_mode_rules)->value;
    rule = prefix_find_cpu_rule(config, prefix_namespace_rules);
    config->namespaces = rule->count ? &prefix_namespace_lists[rule->value] : NULL;
    config->namespace_count = rule->count;
    prefix_prepare_config(config);
    return true;
}

/* Whether memory holds an instruction's bits just as they are, the least significant byte first. */
static inline bool prefix_has_plain_order(const prefix_config *config)
{
    return config->byte_order == PREFIX_LITTLE_ENDIAN && !config->word_size &&
           PREFIX_MEMORY_SIZE == 0;
}

/* Moves the fields of an instruction of `size` bytes to their order in memory, or back. */
static inline uint64_t prefix_reorder(const prefix_config *config, uint64_t bits, size_t size,
                                      bool to_memory)
{
    if (PREFIX_MEMORY_SIZE == 0 || size != PREFIX_MEMORY_SIZE)
        return bits;
    uint64_t moved = 0;
    for (const prefix_slice *field = prefix_memory_order; field->width; field++) {
        size_t place = field->value_shift;
        if (config->byte_order == PREFIX_BIG_ENDIAN)
            place = size * 8 - place - field->width;
        if (to_memory)
            moved |= (bits >> field->shift & prefix_slice_mask(field)) << place;
        else
            moved |= (bits >> place & prefix_slice_mask(field)) << field->shift;
    }
    return moved;
}

/* ---- Operands without bits ---- */

/* What an operand is that has no bits, and is tied to none that has. */
static inline prefix_operand prefix_default_operand(const prefix_config *config,
                                                    prefix_opcode opcode, unsigned position)
{
    size_t row = (size_t)prefix_traits_of(opcode)->first_operand + position, count;
    const prefix_operand_desc *desc = &prefix_operand_descs[row];
    const prefix_default *stated = &prefix_defaults[prefix_operand_defaults[row]];
    const prefix_rule *rule = prefix_operand_rule(opcode, position);
    if (rule && (rule->kind == PREFIX_RULE_ROW || rule->kind == PREFIX_RULE_REG_ROW))
        return prefix_row_operand(rule);
    if (stated->is_reg)
        return prefix_reg_operand(stated->reg);
    if (stated != prefix_defaults && desc->flags & PREFIX_OPERAND_TAKES_IMM)
        return prefix_imm_operand((int64_t)stated->imm);

    const prefix_reg *members = prefix_regclass_members(config, desc->regclass, &count);
    if (count == 1)
        return prefix_reg_operand(members[0]);
    return desc->flags & PREFIX_OPERAND_TAKES_IMM ? prefix_imm_operand(0) : prefix_reg_operand(0);
}

/* ---- Branches ---- */

/* How an operand says where its instruction jumps; NULL if it does not. */
static inline const prefix_number_rule *prefix_branch_at(prefix_opcode opcode, size_t position)
{
    const prefix_rule *rule = position < prefix_traits_of(opcode)->operand_count
                                  ? prefix_operand_rule(opcode, (unsigned)position)
                                  : NULL;
    return rule && rule->number && prefix_number_rules[rule->number].branch
               ? &prefix_number_rules[rule->number]
               : NULL;
}

/* Returns the position of the operand that says where an instruction jumps, or an error. */
static int prefix_find_branch(const prefix_inst *inst, const prefix_number_rule **branch)
{
    prefix_desc desc = prefix_describe(inst->opcode);
    int error = desc.name ? PREFIX_ERROR_NO_TARGET : PREFIX_ERROR_OPCODE;
    for (unsigned i = 0; i < desc.operand_count; i++) {
        const prefix_number_rule *found = prefix_branch_at(inst->opcode, i);
        if (found) {
            *branch = found;
            return i < inst->operand_count ? (int)i : (int)PREFIX_ERROR_OPERAND_COUNT;
        }
        if (desc.operands[i].flags & PREFIX_OPERAND_PC_RELATIVE &&
            !prefix_operand_rule(inst->opcode, i))
            error = prefix_missing_rule(inst->opcode, i);
    }
    return error;
}

static inline uint64_t prefix_branch_origin(const prefix_number_rule *branch, uint64_t address)
{
    return (branch->branch == PREFIX_BRANCH_RELATIVE ? address : 0) + (uint64_t)branch->from;
}

/* Whether a branch's operand is unsigned, and yet may lead backwards. */
static inline bool prefix_hides_sign(const prefix_number_rule *branch)
{
    return branch->branch == PREFIX_BRANCH_RELATIVE && branch->wraps && !branch->is_signed;
}

/* Gives the operand that leads from `address` to `target`. False if they are not a whole number of
 * units apart; whether the operand fits is left to its rule. */
static inline bool prefix_branch_operand(const prefix_number_rule *branch, uint64_t address,
                                         uint64_t target, int64_t *operand)
{
    int64_t distance = (int64_t)(target - prefix_branch_origin(branch, address));
    *operand = distance / branch->unit;
    if (distance % branch->unit != 0)
        return false;
    if (!prefix_hides_sign(branch))
        return true;
    uint64_t bits = (uint64_t)*operand & prefix_low_bits(branch->width);
    bool fits = (int64_t)prefix_extend_sign(bits, branch->width) == *operand;
    *operand = (int64_t)bits;
    return fits;
}

int prefix_branch_target(const prefix_config *config, const prefix_inst *inst, uint64_t *target)
{
    const prefix_number_rule *branch = prefix_number_rules;
    int position = prefix_find_branch(inst, &branch);
    (void)config;
    if (position < 0)
        return position;
    if (inst->operands[position].kind != PREFIX_OPERAND_IMM)
        return PREFIX_ERROR_OPERAND_KIND;

    uint64_t units = (uint64_t)inst->operands[position].imm;
    if (prefix_hides_sign(branch))
        units = prefix_extend_sign(units, branch->width);
    *target = prefix_branch_origin(branch, inst->address) + units * (uint64_t)branch->unit;
    return position;
}

int prefix_set_branch_target(const prefix_config *config, prefix_inst *inst, uint64_t target)
{
    const prefix_number_rule *branch = prefix_number_rules;
    int position = prefix_find_branch(inst, &branch);
    int64_t units;
    if (position < 0)
        return position;
    if (!prefix_branch_operand(branch, inst->address, target, &units))
        return PREFIX_ERROR_REACH;

    prefix_operand earlier = inst->operands[position];
    inst->operands[position] = prefix_imm_operand(units);
    if (prefix_fits_rule(prefix_config_or_default(config), inst, (unsigned)position,
                         prefix_operand_rule(inst->opcode, (unsigned)position)))
        return position;
    inst->operands[position] = earlier;
    return PREFIX_ERROR_REACH;
}
