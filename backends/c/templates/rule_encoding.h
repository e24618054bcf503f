// The part of prefix_instrs.h that runs rules from operands to codes.

//@ functions
static inline bool prefix_encode_rule(prefix_coding *coding, const prefix_rule *rule,
                                      const prefix_operand *operand, uint64_t *code);

/* Encodes a rule's inner one into a code of its own. */
static inline bool prefix_encode_inner(prefix_coding *coding, const prefix_rule *rule,
                                       const prefix_operand *operand, uint64_t *code)
{
    uint64_t covered = coding->covered;
    coding->covered = *code = 0;
    bool fits =
        prefix_encode_rule(coding, prefix_part_of(rule, 0), operand, code) && coding->covered;
    coding->covered = covered;
    return fits;
}

static inline bool prefix_encode_literal(prefix_coding *coding, const prefix_rule *rule,
                                         const prefix_operand *operand, uint64_t *code)
{
    uint64_t whole;
    if (!prefix_encode_inner(coding, rule, operand, &whole))
        return false;
    uint64_t literal = whole / (rule->mask + 1);
    *code |= rule->code | (whole & rule->mask);
    if (rule->distance) {
        const prefix_operand *holder = prefix_other_operand(coding, rule);
        return holder && ((uint64_t)holder->imm & prefix_low_bits(rule->size * 8U)) == literal;
    }
    if (coding->literal_size)
        return coding->literal == literal && coding->literal_size == rule->size &&
               coding->literal_skip == rule->value;
    coding->literal = literal;
    coding->literal_skip = (unsigned)rule->value;
    coding->literal_size = rule->size;
    return true;
}

static inline bool prefix_encode_choice(prefix_coding *coding, const prefix_rule *choice,
                                        const prefix_operand *operand, uint64_t *code)
{
    uint64_t covered = coding->covered, start = *code;
    unsigned literal_size = coding->literal_size;
    for (size_t i = prefix_first_chance(choice, operand->imm); i < choice->count;
         i = prefix_next_chance(choice, i + 1, operand->imm)) {
        const prefix_rule *each = prefix_sorted_part(choice, i);
        if (prefix_encode_rule(coding, each, operand, code)) {
            coding->is_lenient = coding->is_lenient || !(each->flags & PREFIX_RULE_DECODES);
            return true;
        }
        *code = start;
        coding->covered = covered;
        coding->literal_size = literal_size;
    }
    return false;
}

static inline bool prefix_encode_group(prefix_coding *coding, const prefix_rule *group,
                                       const prefix_operand *operand, uint64_t *code)
{
    for (size_t i = 0; i < prefix_item_count(group); i++) {
        const prefix_rule *part = prefix_part_of(group, i);
        if (prefix_rule_applies(coding->config, part, PREFIX_RULE_ENCODES) &&
            !prefix_encode_rule(coding, part, operand, code))
            return false;
    }
    return !(group->flags & PREFIX_RULE_IS_WHOLE) || prefix_is_covered(coding, operand);
}

static inline bool prefix_encode_bits_rule(prefix_coding *coding, const prefix_rule *bits,
                                           const prefix_operand *operand, uint64_t *code)
{
    prefix_operand selected = PREFIX_ALL_ZERO;
    uint64_t own;
    coding->covered |= prefix_bits_covered_by(bits);
    if (!(bits->flags & (PREFIX_RULE_OF_MARK | PREFIX_RULE_OF_VIRTUAL)))
        *code |= (uint64_t)operand->imm & bits->mask;
    return prefix_select_bits(bits, operand, &own) &&
           prefix_decode_inner(coding, bits, own, &selected);
}

static inline bool prefix_encode_part(prefix_coding *coding, const prefix_rule *part,
                                      const prefix_operand *operand, uint64_t *code)
{
    uint64_t own;
    if (!prefix_other_operand(coding, part))
        return false;
    coding->position += (unsigned)part->distance;
    bool fits = prefix_encode_inner(coding, part, operand + part->distance, &own);
    coding->misfit = fits ? coding->misfit : coding->position;
    coding->position -= (unsigned)part->distance;
    *code |= prefix_spread_bits(own, part->mask);
    return fits;
}

/* Adds the operand's code to *code. False if it has none. */
static inline bool prefix_encode_rule(prefix_coding *coding, const prefix_rule *rule,
                                      const prefix_operand *operand, uint64_t *code)
{
    if (!prefix_rule_applies(coding->config, rule, PREFIX_RULE_ENCODES))
        return false;

    bool fits = false, is_symbol = operand->kind == PREFIX_OPERAND_SYMBOL;
    uint64_t own;
    switch (rule->kind) {
    case PREFIX_RULE_FIELD:
        if (is_symbol)
            return coding->takes_symbols && rule->number;
        return prefix_encode_inner(coding, rule, operand, code) &&
               (*code & ~rule->mask) == rule->code;
    case PREFIX_RULE_CHOICE:
        return prefix_encode_choice(coding, rule, operand, code);
    case PREFIX_RULE_GROUP:
        return prefix_encode_group(coding, rule, operand, code);
    case PREFIX_RULE_BITS:
        return prefix_encode_bits_rule(coding, rule, operand, code);
    case PREFIX_RULE_GIVEN:
        return prefix_holds_given(coding, rule);
    case PREFIX_RULE_TEXT:
    case PREFIX_RULE_REST:
        return true;
    case PREFIX_RULE_PART:
        if (!rule->mask)
            return true;
        fits = prefix_encode_part(coding, rule, operand, code);
        break;
    case PREFIX_RULE_NUMBER:
        fits = is_symbol ? prefix_number_rules[rule->number].branch != PREFIX_BRANCH_NONE
                         : prefix_encode_number(&prefix_number_rules[rule->number], operand, code);
        break;
    case PREFIX_RULE_REGISTER:
        fits = prefix_encode_reg(coding->config, rule, operand, code);
        break;
    case PREFIX_RULE_SYMBOL:
        fits = is_symbol;
        break;
    case PREFIX_RULE_ROW:
    case PREFIX_RULE_REG_ROW:
        *code |= rule->code;
        fits = prefix_is_row(rule, operand);
        break;
    case PREFIX_RULE_RANGE:
        fits = prefix_encode_inner(coding, rule, operand, &own) && own <= rule->mask;
        *code |= own + rule->code;
        break;
    case PREFIX_RULE_LITERAL:
        fits = prefix_encode_literal(coding, rule, operand, code);
        break;
    default:
        break;
    }
    coding->covered = UINT64_MAX;
    return fits;
}

/* The same for the whole rule of an operand. */
static inline bool prefix_encode_operand(prefix_coding *coding, const prefix_rule *rule,
                                         const prefix_operand *operand, uint64_t *code)
{
    if (rule->kind != PREFIX_RULE_FIELD || !prefix_is_simple(prefix_part_of(rule, 0)) ||
        operand->kind == PREFIX_OPERAND_SYMBOL)
        return prefix_encode_rule(coding, rule, operand, code);
    const prefix_rule *inner = prefix_part_of(rule, 0);
    bool fits = inner->kind == PREFIX_RULE_NUMBER
                    ? prefix_encode_number(&prefix_number_rules[inner->number], operand, code)
                    : prefix_encode_reg(coding->config, inner, operand, code);
    return fits && (*code & ~rule->mask) == rule->code;
}

/* Whether an instruction's operand has a code under a rule, or is a symbol that may stand for one.
 */
static inline bool prefix_fits_rule(const prefix_config *config, const prefix_inst *inst,
                                    unsigned position, const prefix_rule *rule)
{
    uint64_t code = 0;
    prefix_coding coding = prefix_begin_coding(config, inst, position);
    coding.takes_symbols = true;
    return prefix_encode_operand(&coding, rule, &inst->operands[position], &code);
}

/* The error for an operand that its rule refuses. */
static inline int prefix_misfit(const prefix_operand *operand)
{
    if (operand->kind == PREFIX_OPERAND_REG)
        return PREFIX_ERROR_REGISTER;
    return operand->kind == PREFIX_OPERAND_IMM ? PREFIX_ERROR_IMMEDIATE : PREFIX_ERROR_OPERAND_KIND;
}
