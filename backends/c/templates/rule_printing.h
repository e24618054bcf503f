// The part of prefix_printer.h that runs rules from operands to text.

//@ functions
enum { PREFIX_MOST_DIGITS = sizeof "0b" + 64 };

static inline bool prefix_is_negative(const prefix_number_rule *number, int64_t value)
{
    return value < 0 && number->min < 0;
}

static inline const char *prefix_sign_of(const prefix_number_rule *number, int64_t value)
{
    return prefix_rule_text(prefix_is_negative(number, value) ? number->minus : number->plus);
}

/* Stores at least `count` digits, and returns how many. Compilers divide quickly by a constant. */
static inline size_t prefix_store_in_radix(char *text, uint64_t magnitude, size_t count,
                                           unsigned radix, const char *symbols)
{
    size_t needed = 1;
    for (uint64_t rest = magnitude; rest >= radix; rest /= radix)
        needed++;
    count = count < needed ? needed : count;
    for (size_t i = count; i-- > 0; magnitude /= radix)
        text[i] = symbols[magnitude % radix];
    return count;
}

/* Stores what follows a number's sign, and returns its length: less than PREFIX_MOST_DIGITS. */
static inline size_t prefix_store_digits(char *text, const prefix_number_rule *number,
                                         int64_t value)
{
    uint64_t magnitude = prefix_is_negative(number, value) ? 0 - (uint64_t)value : (uint64_t)value;
    if (number->radix == 10)
        return prefix_store_in_radix(text, magnitude, number->digits, 10, "0123456789");
    size_t start = 0;
    if (!number->is_bare) {
        text[start++] = '0';
        text[start++] = number->radix == 16 ? 'x' : 'b';
    }
    if (number->radix == 2)
        return start + prefix_store_in_radix(text + start, magnitude, number->digits, 2, "01");
    return start +
           prefix_store_in_radix(text + start, magnitude, number->digits, 16,
                                 number->has_capitals ? "0123456789ABCDEF" : "0123456789abcdef");
}

/* `bare` has the other characters that a name may hold without quotes; if empty, it needs none. */
static bool prefix_needs_quotes(const char *name, const char *bare)
{
    if (!*bare)
        return false;
    for (const char *at = name; *at; at++)
        if (!prefix_is_letter_or_digit(*at) && !prefix_is_among(*at, bare))
            return true;
    return !*name || (*name >= '0' && *name <= '9');
}

static void prefix_put_quoted(prefix_text *out, const char *name)
{
    prefix_put_char(out, '"');
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at == '\n' || *at == '"') {
            prefix_put_text(out, *at == '"' ? "\\\"" : "\\n");
        } else if (*at < ' ' || *at > '~') {
            prefix_put_char(out, '\\');
            prefix_put_char(out, "0123456789ABCDEF"[*at >> 4]);
            prefix_put_char(out, "0123456789ABCDEF"[*at & 15]);
        } else {
            prefix_put_char(out, (char)*at);
        }
    }
    prefix_put_char(out, '"');
}

static bool prefix_print_symbol(const prefix_config *config, const prefix_operand *operand,
                                const char *bare, prefix_text *out)
{
    if (operand->kind != PREFIX_OPERAND_SYMBOL)
        return false;
    const prefix_hooks *hooks = prefix_hooks_of(config);
    const char *name = hooks->symbol_name ? hooks->symbol_name(config, operand->imm) : NULL;
    if (!name)
        out->error = PREFIX_ERROR_SYMBOL;
    else if (prefix_needs_quotes(name, bare))
        prefix_put_quoted(out, name);
    else
        prefix_put_text(out, name);
    return true;
}

static bool prefix_print_number(const prefix_config *config, const prefix_number_rule *number,
                                const prefix_operand *operand, prefix_text *out)
{
    uint64_t code = 0;
    if (!prefix_encode_number(number, operand, &code))
        return number->branch && prefix_print_symbol(config, operand, "", out);
    if (!number->radix)
        return true;
    char digits[PREFIX_MOST_DIGITS];
    digits[prefix_store_digits(digits, number, operand->imm)] = '\0';
    prefix_put_text(out, prefix_sign_of(number, operand->imm));
    prefix_put_text(out, digits);
    return true;
}

static inline bool prefix_prints_register(const prefix_config *config, const prefix_rule *rule,
                                          const prefix_operand *operand)
{
    uint64_t code = 0;
    return operand->kind == PREFIX_OPERAND_REG && operand->reg && operand->reg < PREFIX_NUM_REGS &&
           (!(rule->flags & PREFIX_RULE_NEEDS_CODE) ||
            prefix_encode_reg(config, rule, operand, &code));
}

static inline bool prefix_rule_prints(const prefix_config *config, const prefix_rule *rule)
{
    return prefix_rule_applies(config, rule, PREFIX_RULE_PRINTS) &&
           (!(rule->flags & PREFIX_RULE_IS_ALIAS) || config->flags & PREFIX_USE_ALIASES);
}

static bool prefix_print_rule(prefix_coding *coding, const prefix_rule *rule,
                              const prefix_operand *operand, prefix_text *out);

/* Prints a rule's inner one, for another operand than the one in hand or for a piece of it. */
static bool prefix_print_inner(prefix_coding *coding, const prefix_rule *rule,
                               const prefix_operand *operand, prefix_text *out)
{
    uint64_t covered = coding->covered;
    coding->covered = 0;
    bool fits = prefix_print_rule(coding, prefix_part_of(rule, 0), operand, out);
    coding->covered = covered;
    return fits;
}

static bool prefix_print_choice(prefix_coding *coding, const prefix_rule *choice,
                                const prefix_operand *operand, prefix_text *out)
{
    uint64_t covered = coding->covered;
    size_t length = out->length;
    for (size_t i = prefix_first_chance(choice, operand->imm); i < choice->count;
         i = prefix_next_chance(choice, i + 1, operand->imm)) {
        const prefix_rule *each = prefix_sorted_part(choice, i);
        if (each->kind == PREFIX_RULE_ROW && each->value != operand->imm)
            continue; /* the quick way through a long table */
        if (prefix_print_rule(coding, each, operand, out))
            return true;
        coding->covered = covered;
        out->length = length;
    }
    return false;
}

static bool prefix_print_group(prefix_coding *coding, const prefix_rule *group,
                               const prefix_operand *operand, prefix_text *out)
{
    size_t start = out->length, count = prefix_item_count(group);
    for (size_t i = 0; i < count; i++) {
        const prefix_rule *part = prefix_part_of(group, i);
        if (!prefix_rule_prints(coding->config, part))
            continue;
        size_t before_separator = out->length;
        if (count < group->count && out->length > start &&
            !prefix_print_rule(coding, prefix_part_of(group, count), operand, out))
            return false;
        size_t before_part = out->length;
        if (!prefix_print_rule(coding, part, operand, out))
            return false;
        if (out->length == before_part)
            out->length = before_separator;
    }
    if (group->flags & PREFIX_RULE_NEEDS_TEXT && out->length == start)
        return false;
    return !(group->flags & PREFIX_RULE_IS_WHOLE) || prefix_is_covered(coding, operand);
}

static bool prefix_print_bits(prefix_coding *coding, const prefix_rule *bits,
                              const prefix_operand *operand, prefix_text *out)
{
    prefix_operand selected = PREFIX_ALL_ZERO;
    uint64_t code;
    coding->covered |= prefix_bits_covered_by(bits);
    return prefix_select_bits(bits, operand, &code) &&
           prefix_decode_inner(coding, bits, code, &selected) &&
           prefix_print_inner(coding, bits, &selected, out);
}

static bool prefix_print_at(prefix_coding *coding, const prefix_rule *rule, unsigned position,
                            prefix_text *out)
{
    unsigned own = coding->position;
    if (position >= coding->inst->operand_count)
        return false;
    coding->position = position;
    bool fits = prefix_print_inner(coding, rule, &coding->inst->operands[position], out);
    coding->position = own;
    return fits;
}

static bool prefix_print_rest(prefix_coding *coding, const prefix_rule *rest, prefix_text *out)
{
    for (unsigned i = coding->position + 1; i < coding->inst->operand_count; i++) {
        if (i > coding->position + 1)
            prefix_put_text(out, prefix_rule_text(rest->text));
        if (!prefix_print_at(coding, rest, i, out))
            return false;
    }
    return true;
}

/* False, having perhaps added some text, if the rule has none for the operand. */
static bool prefix_print_rule(prefix_coding *coding, const prefix_rule *rule,
                              const prefix_operand *operand, prefix_text *out)
{
    const prefix_config *config = coding->config;
    if (!prefix_rule_prints(config, rule))
        return false;

    bool fits = false;
    switch (rule->kind) {
    case PREFIX_RULE_CHOICE:
        return prefix_print_choice(coding, rule, operand, out);
    case PREFIX_RULE_GROUP:
        return prefix_print_group(coding, rule, operand, out);
    case PREFIX_RULE_BITS:
        return prefix_print_bits(coding, rule, operand, out);
    case PREFIX_RULE_REST:
        return prefix_print_rest(coding, rule, out);
    case PREFIX_RULE_GIVEN:
        return prefix_holds_given(coding, rule);
    case PREFIX_RULE_TEXT:
        prefix_put_text(out, prefix_rule_text(rule->text));
        return true;
    case PREFIX_RULE_PART:
        fits = prefix_print_at(coding, rule, coding->position + (unsigned)rule->distance, out);
        if (rule->distance && !rule->mask)
            return fits;
        break;
    case PREFIX_RULE_NUMBER:
        fits = prefix_print_number(config, &prefix_number_rules[rule->number], operand, out);
        break;
    case PREFIX_RULE_REGISTER:
        fits = prefix_prints_register(config, rule, operand);
        if (fits)
            prefix_put_reg(config, out, operand->reg);
        break;
    case PREFIX_RULE_SYMBOL:
        fits = prefix_print_symbol(config, operand, prefix_rule_text(rule->text), out);
        break;
    case PREFIX_RULE_ROW:
        fits = prefix_is_row(rule, operand);
        prefix_put_text(out, prefix_rule_text(rule->text));
        break;
    case PREFIX_RULE_REG_ROW:
        fits = prefix_is_row(rule, operand);
        if (rule->flags & PREFIX_RULE_IS_NAMED)
            prefix_put_reg(config, out, (prefix_reg)rule->value);
        break;
    default: /* the inner rule has the text */
        fits = prefix_print_inner(coding, rule, operand, out);
        break;
    }
    coding->covered = UINT64_MAX;
    return fits;
}
