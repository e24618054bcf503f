// The part of prefix_instrs.h that matches an instruction against an alias or a rewrite.

//@ types
/* What an alias or a rewrite asks of an operand. */
enum {
    PREFIX_TEST_END,
    PREFIX_TEST_REG,      /* it is the register `value` */
    PREFIX_TEST_IMM,      /* it is the number `value` */
    PREFIX_TEST_CLASS,    /* it is a register of the class `value` */
    PREFIX_TEST_SAME,     /* it equals the operand at position `value` */
    PREFIX_TEST_MODE,     /* the hardware mode is `value` */
    PREFIX_TEST_FITS,     /* the alias hook of the call `value` accepts it, or else `rule` does */
    PREFIX_TEST_PRINTABLE /* the print hook of the call `value` is there */
};

/* As a short cut, operands of `sure_kind` pass from `low` to `low + span`, if their bits of `zeros`
 * are clear. backends/c/shortcuts/sure_operands.c finds them. */
typedef struct prefix_operand_test {
    int64_t value;
    uint64_t low, span, zeros;
    uint32_t rule;
    uint16_t operand;
    uint8_t kind, sure_kind;
    bool is_exact; /* no others pass */
} prefix_operand_test;

/* Turns an instruction that passes some tests into another. */
typedef struct prefix_rewrite {
    prefix_opcode from, to;
    uint32_t tests;                  /* the first, in prefix_rewrite_tests */
    uint32_t results;                /* likewise: a REG, IMM or SAME for each operand of `to` */
    uint32_t first_test, test_count; /* in prefix_rule_tests */
} prefix_rewrite;

//@ functions
static inline bool prefix_same_operands(const prefix_operand *a, const prefix_operand *b)
{
    return a->kind == b->kind &&
           (a->kind == PREFIX_OPERAND_REG ? a->reg == b->reg : a->imm == b->imm);
}

static inline bool prefix_satisfies(const prefix_config *config, const prefix_inst *inst,
                                    const prefix_operand_test *test)
{
    size_t number = (size_t)test->value;
    prefix_alias_hook *hook = number ? prefix_alias_hook_of(config, number) : NULL;
    if (!hook)
        return test->rule &&
               prefix_fits_rule(config, inst, test->operand, &prefix_rules[test->rule]);
    prefix_hook_call call = prefix_begin_call(config, inst, test->operand, number);
    return hook(&call);
}

PREFIX_OUT_OF_LINE static bool prefix_work_out_test(const prefix_config *config,
                                                    const prefix_inst *inst,
                                                    const prefix_operand_test *test)
{
    const prefix_operand *operand = &inst->operands[test->operand];
    bool is_reg = operand->kind == PREFIX_OPERAND_REG;
    switch (test->kind) {
    case PREFIX_TEST_REG:
        return is_reg && (operand->reg == test->value ||
                          prefix_listed_reg(config, operand->reg) == test->value);
    case PREFIX_TEST_IMM:
        return operand->kind == PREFIX_OPERAND_IMM && operand->imm == test->value;
    case PREFIX_TEST_CLASS:
        return is_reg && prefix_regclass_contains(config, (prefix_regclass)test->value,
                                                  prefix_listed_reg(config, operand->reg));
    case PREFIX_TEST_SAME:
        return prefix_same_operands(operand, &inst->operands[test->value]);
    case PREFIX_TEST_MODE:
        return config->hw_mode == test->value;
    case PREFIX_TEST_FITS:
        return prefix_satisfies(config, inst, test);
    default:
        return prefix_print_hook_of(config, (size_t)test->value) != NULL;
    }
}

/* The short cut does not depend on the features. */
static inline bool prefix_passes_operand_test(const prefix_config *config, const prefix_inst *inst,
                                              const prefix_operand_test *test)
{
    const prefix_operand *operand = &inst->operands[test->operand];
    if (config->hooks || config->prepared.stamp != PREFIX_PREPARED)
        return prefix_work_out_test(config, inst, test);
    uint64_t value = test->sure_kind == PREFIX_OPERAND_REG ? operand->reg : (uint64_t)operand->imm;
    if (test->sure_kind && operand->kind == test->sure_kind && value - test->low <= test->span &&
        !(value & test->zeros))
        return true;
    return !test->is_exact && prefix_work_out_test(config, inst, test);
}

/* The instruction must have all its operands. */
static inline bool prefix_passes_operand_tests(const prefix_config *config, const prefix_inst *inst,
                                               const prefix_operand_test *test)
{
    for (; test->kind != PREFIX_TEST_END; test++)
        if (!prefix_passes_operand_test(config, inst, test))
            return false;
    return true;
}

/* The operand that a REG, IMM or SAME test asks for. */
static inline prefix_operand prefix_demanded_operand(const prefix_inst *inst,
                                                     const prefix_operand_test *test)
{
    if (test->kind == PREFIX_TEST_SAME)
        return inst->operands[test->value];
    return test->kind == PREFIX_TEST_REG ? prefix_reg_operand((prefix_reg)test->value)
                                         : prefix_imm_operand(test->value);
}

/* Stores what a rewrite makes of an instruction of its opcode. False if it does not apply. */
static inline bool prefix_apply_rewrite(const prefix_config *config, const prefix_rewrite *rewrite,
                                        const prefix_inst *inst, prefix_inst *result)
{
    if (inst->operand_count != prefix_traits_of(inst->opcode)->operand_count ||
        !prefix_passes_operand_tests(config, inst, &prefix_rewrite_tests[rewrite->tests]) ||
        !prefix_passes_rule_tests(config, rewrite->first_test, rewrite->test_count))
        return false;
    result->opcode = rewrite->to;
    result->operand_count = prefix_traits_of(rewrite->to)->operand_count;
    result->address = inst->address;
    result->soft_fail = inst->soft_fail;
    for (unsigned i = 0; i < result->operand_count; i++)
        result->operands[i] =
            prefix_demanded_operand(inst, &prefix_rewrite_tests[rewrite->results + i]);
    return true;
}

static inline const prefix_rewrite *prefix_first_expansion(prefix_opcode opcode)
{
    return &prefix_expansions[prefix_traits_of(opcode)->first_expansion];
}

/* Stores what a compressed instruction stands for. False for any other. */
static inline bool prefix_expand(const prefix_config *config, const prefix_inst *inst,
                                 prefix_inst *expansion)
{
    const prefix_rewrite *rewrite = prefix_first_expansion(inst->opcode);
    for (; rewrite->from == inst->opcode; rewrite++)
        if (prefix_apply_rewrite(config, rewrite, inst, expansion))
            return true;
    return false;
}

static inline const prefix_rewrite *prefix_first_compression(prefix_opcode opcode)
{
    return &prefix_compressions[prefix_traits_of(opcode)->first_compression];
}
