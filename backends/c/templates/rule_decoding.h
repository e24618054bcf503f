// The part of prefix_instrs.h that runs rules from codes to operands.

//@ functions
static inline bool prefix_has_plain_order(const prefix_config *config);
static inline bool prefix_decode_rule(prefix_coding *coding, const prefix_rule *rule, uint64_t code,
                                      prefix_operand *operand);

/* Decodes a rule's inner one, which must give an operand. */
static inline bool prefix_decode_inner(prefix_coding *coding, const prefix_rule *rule,
                                       uint64_t code, prefix_operand *operand)
{
    uint64_t covered = coding->covered;
    coding->covered = 0;
    bool fits =
        prefix_decode_rule(coding, prefix_part_of(rule, 0), code, operand) && coding->covered;
    coding->covered = covered;
    return fits;
}

static inline bool prefix_load_literal(prefix_coding *coding, const prefix_rule *rule)
{
    size_t skip = (size_t)rule->value;
    if (coding->literal_size)
        return coding->literal_size == rule->size && coding->literal_skip == skip;
    if (!coding->after || coding->after_length < skip + rule->size) {
        coding->is_truncated = true;
        return false;
    }
    for (size_t i = 0; i < skip; i++)
        if (coding->after[i])
            return false;
    uint64_t literal = 0;
    bool is_plain = prefix_has_plain_order(coding->config);
    for (size_t i = rule->size; i-- > 0;) {
        size_t position = is_plain ? i : prefix_byte_position(coding->config, i, rule->size);
        literal = literal << 8 | coding->after[skip + position];
    }
    coding->literal = literal;
    coding->literal_skip = (unsigned)skip;
    coding->literal_size = rule->size;
    return true;
}

static inline bool prefix_decode_literal(prefix_coding *coding, const prefix_rule *rule,
                                         uint64_t code, prefix_operand *operand)
{
    const prefix_operand *holder = prefix_other_operand(coding, rule);
    if ((!rule->mask && code != rule->code) ||
        !(rule->distance ? holder != NULL : prefix_load_literal(coding, rule)))
        return false;
    uint64_t literal =
        rule->distance ? (uint64_t)holder->imm & prefix_low_bits(rule->size * 8U) : coding->literal;
    return prefix_decode_inner(coding, rule, literal * (rule->mask + 1) | (code & rule->mask),
                               operand);
}

static inline bool prefix_decode_choice(prefix_coding *coding, const prefix_rule *choice,
                                        uint64_t code, prefix_operand *operand)
{
    uint64_t covered = coding->covered;
    unsigned literal_size = coding->literal_size;
    for (size_t i = prefix_first_chance(choice, (int64_t)code); i < choice->count;
         i = prefix_next_chance(choice, i + 1, (int64_t)code)) {
        if (prefix_decode_rule(coding, prefix_sorted_part(choice, i), code, operand))
            return true;
        coding->covered = covered;
        coding->literal_size = literal_size;
    }
    return false;
}

static inline bool prefix_decode_group(prefix_coding *coding, const prefix_rule *group,
                                       uint64_t code, prefix_operand *operand)
{
    for (size_t i = 0; i < prefix_item_count(group); i++) {
        const prefix_rule *part = prefix_part_of(group, i);
        if (prefix_rule_applies(coding->config, part, PREFIX_RULE_DECODES) &&
            !prefix_decode_rule(coding, part, code, operand))
            return false;
    }
    return !(group->flags & PREFIX_RULE_IS_WHOLE) || !(code & ~coding->covered);
}

static inline bool prefix_decode_bits(prefix_coding *coding, const prefix_rule *bits, uint64_t code,
                                      prefix_operand *operand)
{
    prefix_operand selected = PREFIX_ALL_ZERO;
    if (bits->flags & (PREFIX_RULE_OF_MARK | PREFIX_RULE_OF_VIRTUAL))
        return !(bits->flags & PREFIX_RULE_OF_VIRTUAL);
    *operand = prefix_imm_operand((int64_t)code);
    coding->covered |= bits->mask;
    return prefix_decode_inner(coding, bits, prefix_gather_bits(code, bits->mask), &selected);
}

static inline bool prefix_decode_part(prefix_coding *coding, const prefix_rule *part, uint64_t code,
                                      prefix_operand *operand)
{
    coding->position += (unsigned)part->distance;
    bool fits = prefix_decode_inner(coding, part, prefix_gather_bits(code, part->mask),
                                    operand + part->distance);
    coding->position -= (unsigned)part->distance;
    coding->covered |= part->mask;
    return fits;
}

/* False if the code stands for nothing. An operand of several parts starts at `operand`. */
static inline bool prefix_decode_rule(prefix_coding *coding, const prefix_rule *rule, uint64_t code,
                                      prefix_operand *operand)
{
    if (!prefix_rule_applies(coding->config, rule, PREFIX_RULE_DECODES))
        return false;

    bool fits = false;
    switch (rule->kind) {
    case PREFIX_RULE_FIELD:
        return prefix_decode_inner(coding, rule, code, operand);
    case PREFIX_RULE_CHOICE:
        return prefix_decode_choice(coding, rule, code, operand);
    case PREFIX_RULE_GROUP:
        return prefix_decode_group(coding, rule, code, operand);
    case PREFIX_RULE_BITS:
        return prefix_decode_bits(coding, rule, code, operand);
    case PREFIX_RULE_PART:
        return !rule->mask || prefix_decode_part(coding, rule, code, operand);
    case PREFIX_RULE_GIVEN:
        return prefix_holds_given(coding, rule);
    case PREFIX_RULE_TEXT:
    case PREFIX_RULE_REST:
        return true;
    case PREFIX_RULE_NUMBER:
        fits = prefix_decode_number(&prefix_number_rules[rule->number], code, operand);
        break;
    case PREFIX_RULE_REGISTER:
        *operand = prefix_reg_operand(prefix_decode_reg(coding->config, rule, code));
        fits = operand->reg != 0;
        break;
    case PREFIX_RULE_ROW:
    case PREFIX_RULE_REG_ROW:
        *operand = prefix_row_operand(rule);
        fits = code == rule->code;
        break;
    case PREFIX_RULE_RANGE:
        fits = code - rule->code <= rule->mask &&
               prefix_decode_inner(coding, rule, code - rule->code, operand);
        break;
    case PREFIX_RULE_LITERAL:
        fits = prefix_decode_literal(coding, rule, code, operand);
        break;
    default:
        break;
    }
    coding->covered = UINT64_MAX;
    return fits;
}

/* The same for a FIELD rule. */
static inline bool prefix_decode_field_rule(prefix_coding *coding, const prefix_rule *field,
                                            uint64_t code, prefix_operand *operand)
{
    const prefix_rule *inner = prefix_part_of(field, 0);
    if (!prefix_is_simple(inner))
        return prefix_decode_inner(coding, field, code, operand);
    if (inner->kind == PREFIX_RULE_NUMBER)
        return prefix_decode_number(&prefix_number_rules[inner->number], code, operand);
    *operand = prefix_reg_operand(prefix_decode_reg(coding->config, inner, code));
    return operand->reg != 0;
}
