// The part of prefix_instrs.h that runs rules between codes and operands. rule_printing.h and
// rule_parsing.h run the same rules between operands and text. backends/target/rules/rule.h says
// what each kind means, and has the same kinds and flags in the same order.

//@ types
enum {
    PREFIX_RULE_FIELD,
    PREFIX_RULE_NUMBER,
    PREFIX_RULE_REGISTER,
    PREFIX_RULE_SYMBOL,
    PREFIX_RULE_ROW,
    PREFIX_RULE_REG_ROW,
    PREFIX_RULE_TEXT,
    PREFIX_RULE_GIVEN,
    PREFIX_RULE_CHOICE,
    PREFIX_RULE_RANGE,
    PREFIX_RULE_LITERAL,
    PREFIX_RULE_GROUP,
    PREFIX_RULE_BITS,
    PREFIX_RULE_PART,
    PREFIX_RULE_REST
};

enum {
    PREFIX_RULE_DECODES = 1,
    PREFIX_RULE_ENCODES = 2,
    PREFIX_RULE_PRINTS = 4,
    PREFIX_RULE_PARSES = 8,
    PREFIX_RULE_IS_ALIAS = 16,
    PREFIX_RULE_IS_WHOLE = 32,
    PREFIX_RULE_IS_SEPARATED = 64,
    PREFIX_RULE_ANY_ORDER = 128,
    PREFIX_RULE_OF_MARK = 256,
    PREFIX_RULE_OF_VIRTUAL = 512,
    PREFIX_RULE_IS_BASED = 1024,
    PREFIX_RULE_NEEDS_TEXT = 2048,
    PREFIX_RULE_READS_OTHERS = 4096,
    PREFIX_RULE_IS_NAMED = 16384
};

/* What an operand means: a node of a tree. Rule 0 stands for none. */
typedef struct prefix_rule {
    uint64_t code, mask;
    int64_t value;
    /* In prefix_rule_parts. For a register, its codes in prefix_rule_regs. */
    uint32_t first, count;
    uint32_t number; /* in prefix_number_rules; else that of its branch, or 0 */
    uint32_t text;   /* in prefix_rule_texts */
    prefix_regclass regclass;
    uint32_t first_test; /* in prefix_rule_tests */
    uint16_t test_count, flags;
    int16_t distance;
    uint8_t kind, size;
} prefix_rule;

enum { PREFIX_BRANCH_NONE, PREFIX_BRANCH_RELATIVE, PREFIX_BRANCH_ABSOLUTE };

/* The operand is code * scale + bias. A branch goes to its address + from + operand * unit. */
typedef struct prefix_number_rule {
    int64_t min, max; /* max is -1 for 64 unsigned bits */
    int64_t scale, bias, unit, from;
    uint32_t first_excluded, excluded_count; /* in prefix_excluded_numbers */
    uint32_t plus, minus;                    /* in prefix_rule_texts */
    uint8_t width, radix, digits, branch;
    bool is_signed, has_capitals, is_bare, wraps;
} prefix_number_rule;

/* Which CPUs have a register, and the forms that it takes on each. Note 0 says nothing. */
typedef struct prefix_reg_note {
    prefix_reg listed;    /* for a form, the register that classes list */
    prefix_reg next_form; /* for a listed register, its first */
    uint32_t first_test, test_count;
} prefix_reg_note;

//@ functions
/* The state of one instruction while its rules run. */
typedef struct prefix_coding {
    const prefix_config *config;
    const prefix_inst *inst;
    const uint8_t *after; /* decoding: the bytes that follow its fixed part */
    size_t after_length;
    uint64_t covered; /* the bits of the operand in hand that rules have accounted for */
    uint64_t literal;
    unsigned position; /* of the operand in hand */
    unsigned misfit;   /* encoding: the position of the last part that did not fit */
    unsigned literal_skip, literal_size; /* both 0 until there is a literal */
    bool is_truncated;                   /* a literal runs past the bytes */
    bool is_lenient;                     /* a rule was used that does not decode */
    bool takes_symbols;                  /* a symbol may stand for a branch's number */
} prefix_coding;

static inline prefix_coding prefix_begin_coding(const prefix_config *config,
                                                const prefix_inst *inst, unsigned position)
{
    prefix_coding coding = { config, inst, NULL, 0, 0, 0, position, 0, 0, 0, false, false, false };
    return coding;
}

static inline const prefix_rule *prefix_part_of(const prefix_rule *rule, size_t index)
{
    return &prefix_rules[prefix_rule_parts[rule->first + index]];
}

/* A choice has its parts a second time, from `code` on. There the first `mask` of them, which are
 * rows whose codes are their values, are sorted. These give a part there, and the position of the
 * first and of the next that may fit a value. */
static inline const prefix_rule *prefix_sorted_part(const prefix_rule *choice, size_t index)
{
    return &prefix_rules[prefix_rule_parts[(size_t)choice->code + index]];
}

static inline size_t prefix_next_chance(const prefix_rule *choice, size_t index, int64_t value)
{
    return index < choice->mask && prefix_sorted_part(choice, index)->value != value
               ? (size_t)choice->mask
               : index;
}

static inline size_t prefix_first_chance(const prefix_rule *choice, int64_t value)
{
    size_t low = 0;
    for (size_t high = (size_t)choice->mask; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (prefix_sorted_part(choice, middle)->value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return prefix_next_chance(choice, low, value);
}

/* The number of a group's parts, less its separator. */
static inline size_t prefix_item_count(const prefix_rule *group)
{
    return group->count - (group->flags & PREFIX_RULE_IS_SEPARATED ? 1 : 0);
}

static inline const char *prefix_rule_text(size_t offset)
{
    return (const char *)&prefix_rule_texts + offset;
}

static inline bool prefix_passes_rule_tests(const prefix_config *config, size_t first, size_t count)
{
    return !count || prefix_passes_tests(config, &prefix_rule_tests[first], count);
}

static inline bool prefix_rule_applies(const prefix_config *config, const prefix_rule *rule,
                                       unsigned use)
{
    return rule->flags & use &&
           prefix_passes_rule_tests(config, rule->first_test, rule->test_count);
}

/* Most rules are just a number or a register, for every use on every CPU. For speed, those are run
 * without the walk through the tree. */
static inline bool prefix_is_simple(const prefix_rule *rule)
{
    return (rule->kind == PREFIX_RULE_NUMBER || rule->kind == PREFIX_RULE_REGISTER) &&
           !rule->test_count &&
           rule->flags == (PREFIX_RULE_DECODES | PREFIX_RULE_ENCODES | PREFIX_RULE_PRINTS |
                           PREFIX_RULE_PARSES);
}

/* The rule for what an instruction's operand may hold, or NULL. */
static inline const prefix_rule *prefix_operand_rule(prefix_opcode opcode, unsigned position)
{
    size_t first = prefix_traits_of(opcode)->first_rule;
    size_t rule = first ? prefix_operand_rules[first + position] : 0;
    return rule ? &prefix_rules[rule] : NULL;
}

/* ---- Bits ---- */

static inline uint64_t prefix_low_bits(unsigned width)
{
    return width < 64 ? ((uint64_t)1 << width) - 1 : UINT64_MAX;
}

static inline uint64_t prefix_extend_sign(uint64_t value, unsigned width)
{
    uint64_t sign = width ? (uint64_t)1 << (width - 1) : 0;
    return (value ^ sign) - sign;
}

/* The bits of `value` that `mask` selects, closed up. */
static inline uint64_t prefix_gather_bits(uint64_t value, uint64_t mask)
{
    uint64_t gathered = 0;
    for (uint64_t bit = 1; value & mask; mask &= mask - 1, bit <<= 1)
        if (value & mask & (0 - mask))
            gathered |= bit;
    return gathered;
}

/* The reverse: the low bits of `value`, moved to the places that `mask` selects. */
static inline uint64_t prefix_spread_bits(uint64_t value, uint64_t mask)
{
    uint64_t spread = 0;
    for (; value && mask; mask &= mask - 1, value >>= 1)
        if (value & 1)
            spread |= mask & (0 - mask);
    return spread;
}

/* ---- Numbers ---- */

static inline bool prefix_number_admits(const prefix_number_rule *number, int64_t value)
{
    if ((uint64_t)value - (uint64_t)number->min > (uint64_t)number->max - (uint64_t)number->min)
        return false;
    for (size_t i = 0; i < number->excluded_count; i++)
        if ((uint64_t)value == prefix_excluded_numbers[number->first_excluded + i])
            return false;
    return true;
}

static inline bool prefix_decode_number(const prefix_number_rule *number, uint64_t code,
                                        prefix_operand *operand)
{
    uint64_t steps = number->is_signed ? prefix_extend_sign(code, number->width) : code;
    uint64_t value = steps * (uint64_t)number->scale + (uint64_t)number->bias;
    *operand = prefix_imm_operand((int64_t)value);
    return prefix_number_admits(number, operand->imm);
}

static inline bool prefix_encode_number(const prefix_number_rule *number,
                                        const prefix_operand *operand, uint64_t *code)
{
    if (operand->kind != PREFIX_OPERAND_IMM || !prefix_number_admits(number, operand->imm))
        return false;
    uint64_t steps = (uint64_t)operand->imm - (uint64_t)number->bias;
    if (number->scale == -1) {
        steps = 0 - steps;
    } else if (number->scale != 1) {
        if ((int64_t)steps % number->scale != 0)
            return false;
        steps = (uint64_t)((int64_t)steps / number->scale);
    }
    *code |= steps & prefix_low_bits(number->width);
    return true;
}

/* ---- Registers ---- */

static inline const prefix_reg_note *prefix_note_on(prefix_reg reg)
{
    return &prefix_reg_notes[reg < PREFIX_NUM_REGS ? prefix_reg_note_numbers[reg] : 0];
}

/* The form of a register that its class lists. */
static inline prefix_reg prefix_listed_reg(const prefix_config *config, prefix_reg reg)
{
    const prefix_hooks *hooks = prefix_hooks_of(config);
    if (hooks->map_register)
        return hooks->map_register(config, reg);
    return prefix_note_on(reg)->listed ? prefix_note_on(reg)->listed : reg;
}

static inline bool prefix_cpu_has_reg(const prefix_config *config, prefix_reg reg)
{
    const prefix_reg_note *note = prefix_note_on(reg);
    return prefix_passes_rule_tests(config, note->first_test, note->test_count);
}

/* The form that a register has on the CPU, or 0 if the CPU lacks it. */
static inline prefix_reg prefix_reg_on_cpu(const prefix_config *config, prefix_reg reg)
{
    const prefix_reg_note *note = prefix_note_on(reg);
    if (!prefix_cpu_has_reg(config, reg))
        return 0;
    if (note->listed || !note->next_form)
        return reg;
    prefix_reg form = note->next_form;
    while (form && !prefix_cpu_has_reg(config, form))
        form = prefix_note_on(form)->next_form;
    return form;
}

static inline bool prefix_is_usable_reg(const prefix_config *config, const prefix_rule *rule,
                                        prefix_reg reg)
{
    return prefix_cpu_has_reg(config, reg) &&
           (!rule->regclass ||
            prefix_regclass_contains(config, rule->regclass, prefix_listed_reg(config, reg)));
}

/* The same for one from the rule's own table, which mostly leaves only the CPU to ask. */
static inline bool prefix_may_decode_to(const prefix_config *config, const prefix_rule *rule,
                                        prefix_reg reg)
{
    const prefix_reg_note *note = &prefix_reg_notes[prefix_reg_note_numbers[reg]];
    if (note->listed || prefix_regclass_rows[rule->regclass].by_mode ||
        (config->hooks && config->hooks->map_register))
        return prefix_is_usable_reg(config, rule, reg);
    return prefix_passes_rule_tests(config, note->first_test, note->test_count);
}

/* Each code leads to a list of the registers that it may stand for, which ends with 0. */
static inline prefix_reg prefix_decode_reg(const prefix_config *config, const prefix_rule *rule,
                                           uint64_t code)
{
    size_t next = code < rule->count ? prefix_rule_regs[rule->first + code] : 0;
    while (prefix_rule_regs[next] && !prefix_may_decode_to(config, rule, prefix_rule_regs[next]))
        next++;
    return prefix_rule_regs[next];
}

static inline bool prefix_encode_reg(const prefix_config *config, const prefix_rule *rule,
                                     const prefix_operand *operand, uint64_t *code)
{
    if (operand->kind != PREFIX_OPERAND_REG || operand->reg >= PREFIX_NUM_REGS)
        return false;
    prefix_reg reg = prefix_reg_on_cpu(config, operand->reg);
    if (!reg || rule->code == UINT64_MAX) /* the operand has no field */
        return reg && prefix_is_usable_reg(config, rule, reg);
    uint64_t own = (prefix_reg_encodings[reg] - (uint64_t)rule->value) & rule->mask;
    *code |= own;
    return prefix_decode_reg(config, rule, own) == reg;
}

/* ---- What every use of a rule needs ---- */

static inline prefix_operand prefix_row_operand(const prefix_rule *row)
{
    return row->kind == PREFIX_RULE_ROW ? prefix_imm_operand(row->value)
                                        : prefix_reg_operand((prefix_reg)row->value);
}

static inline bool prefix_is_row(const prefix_rule *row, const prefix_operand *operand)
{
    if (row->kind == PREFIX_RULE_ROW)
        return operand->kind == PREFIX_OPERAND_IMM && operand->imm == row->value;
    prefix_reg listed = prefix_note_on((prefix_reg)row->value)->listed;
    return operand->kind == PREFIX_OPERAND_REG &&
           (operand->reg == row->value || (listed && operand->reg == listed));
}

/* The operand that a rule's `distance` leads to, or NULL if the instruction ends before it. */
static inline const prefix_operand *prefix_other_operand(const prefix_coding *coding,
                                                         const prefix_rule *rule)
{
    unsigned position = coding->position + (unsigned)rule->distance;
    return position < coding->inst->operand_count ? &coding->inst->operands[position] : NULL;
}

static inline bool prefix_holds_given(const prefix_coding *coding, const prefix_rule *given)
{
    const prefix_operand *other = prefix_other_operand(coding, given);
    if (!other)
        return false;
    bool is_reg = other->kind == PREFIX_OPERAND_REG;
    return ((is_reg ? prefix_reg_encoding(other->reg) : (uint64_t)other->imm) & given->mask) ==
           given->code;
}

/* The code that a BITS rule takes from an operand. False if the operand is of another kind. */
static inline bool prefix_select_bits(const prefix_rule *bits, const prefix_operand *operand,
                                      uint64_t *code)
{
    if (bits->flags & PREFIX_RULE_OF_MARK) {
        *code = prefix_mark_of(*operand);
        return true;
    }
    if (bits->flags & PREFIX_RULE_OF_VIRTUAL) {
        *code = operand->reg & bits->mask;
        return operand->kind == PREFIX_OPERAND_REG && operand->reg & PREFIX_VIRTUAL_REG;
    }
    *code = prefix_gather_bits((uint64_t)operand->imm, bits->mask);
    return operand->kind == PREFIX_OPERAND_IMM;
}

static inline uint64_t prefix_bits_covered_by(const prefix_rule *bits)
{
    if (bits->flags & PREFIX_RULE_OF_MARK)
        return 0;
    return bits->flags & PREFIX_RULE_OF_VIRTUAL ? UINT64_MAX : bits->mask;
}

/* Whether the parts of a group have left nothing of the operand out. */
static inline bool prefix_is_covered(const prefix_coding *coding, const prefix_operand *operand)
{
    return operand->kind == PREFIX_OPERAND_IMM ? !((uint64_t)operand->imm & ~coding->covered)
                                               : coding->covered == UINT64_MAX;
}

/* ---- Decoding ---- */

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
    coding->literal = 0;
    for (size_t i = 0; i < rule->size; i++)
        coding->literal |=
            (uint64_t)coding->after[skip + prefix_byte_position(coding->config, i, rule->size)]
            << i * 8;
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

/* ---- Encoding ---- */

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
