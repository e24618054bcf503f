// The part of prefix_instrs.h that holds the rules, and what all their uses share. Each use is a
// walk of a rule's tree: rule_decoding.h, rule_encoding.h, rule_printing.h and rule_parsing.h.
// backends/target/rules/rule.h says what each kind means, and has the same kinds and flags in the
// same order.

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
    PREFIX_RULE_NEEDS_CODE = 1024,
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
    bool is_signed, has_capitals, is_bare, refuses_addresses, wraps;
} prefix_number_rule;

/* Which CPUs have a register, and the forms that it takes on each. Note 0 says nothing. */
typedef struct prefix_reg_note {
    prefix_reg listed;    /* for a form, the register that classes list */
    prefix_reg next_form; /* for a listed register, its first */
    uint32_t first_test, test_count;
} prefix_reg_note;

//@ bits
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
    if (!(mask & (mask + 1))) /* the low bits, as is usual */
        return value & mask;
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

static inline int64_t prefix_number_of_code(const prefix_number_rule *number, uint64_t code)
{
    uint64_t steps = number->is_signed ? prefix_extend_sign(code, number->width) : code;
    return (int64_t)(steps * (uint64_t)number->scale + (uint64_t)number->bias);
}

static inline bool prefix_number_reaches(const prefix_number_rule *number, int64_t value)
{
    return (uint64_t)value - (uint64_t)number->min <= (uint64_t)number->max - (uint64_t)number->min;
}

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

/* ---- Numbers ---- */

static inline bool prefix_number_admits(const prefix_number_rule *number, int64_t value)
{
    if (!prefix_number_reaches(number, value))
        return false;
    for (size_t i = 0; i < number->excluded_count; i++)
        if ((uint64_t)value == prefix_excluded_numbers[number->first_excluded + i])
            return false;
    return true;
}

static inline bool prefix_decode_number(const prefix_number_rule *number, uint64_t code,
                                        prefix_operand *operand)
{
    *operand = prefix_imm_operand(prefix_number_of_code(number, code));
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

/* Whether a register from the rule's own table is usable on any CPU that has it. */
static inline bool prefix_asks_only_cpu(const prefix_config *config, const prefix_rule *rule,
                                        const prefix_reg_note *note)
{
    return !note->listed && !prefix_regclass_rows[rule->regclass].by_mode &&
           !(config->hooks && config->hooks->map_register);
}

static inline bool prefix_may_decode_to(const prefix_config *config, const prefix_rule *rule,
                                        prefix_reg reg)
{
    const prefix_reg_note *note = &prefix_reg_notes[prefix_reg_note_numbers[reg]];
    return prefix_asks_only_cpu(config, rule, note)
               ? prefix_passes_rule_tests(config, note->first_test, note->test_count)
               : prefix_is_usable_reg(config, rule, reg);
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

PREFIX_OUT_OF_LINE static bool prefix_encode_any_reg(const prefix_config *config,
                                                     const prefix_rule *rule, prefix_reg given,
                                                     uint64_t *code)
{
    prefix_reg reg = prefix_reg_on_cpu(config, given);
    if (!reg || rule->code == UINT64_MAX) /* the operand has no field */
        return reg && prefix_is_usable_reg(config, rule, reg);
    uint64_t own = (prefix_reg_encodings[reg] - (uint64_t)rule->value) & rule->mask;
    *code |= own;
    return prefix_decode_reg(config, rule, own) == reg;
}

/* Most registers have no forms, and come first among those with their code. */
static inline bool prefix_encode_reg(const prefix_config *config, const prefix_rule *rule,
                                     const prefix_operand *operand, uint64_t *code)
{
    prefix_reg reg = operand->reg;
    if (operand->kind != PREFIX_OPERAND_REG || !reg || reg >= PREFIX_NUM_REGS)
        return false;
    const prefix_reg_note *note = &prefix_reg_notes[prefix_reg_note_numbers[reg]];
    uint64_t own = (prefix_reg_encodings[reg] - (uint64_t)rule->value) & rule->mask;
    if (note->next_form || own >= rule->count ||
        prefix_rule_regs[prefix_rule_regs[rule->first + own]] != reg ||
        !prefix_asks_only_cpu(config, rule, note))
        return prefix_encode_any_reg(config, rule, reg, code);
    *code |= own;
    return prefix_passes_rule_tests(config, note->first_test, note->test_count);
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

static inline bool prefix_is_given(const prefix_rule *given, const prefix_operand *operand)
{
    uint64_t bits = operand->kind == PREFIX_OPERAND_REG ? prefix_reg_encoding(operand->reg)
                                                        : (uint64_t)operand->imm;
    return (bits & given->mask) == given->code;
}

static inline bool prefix_holds_given(const prefix_coding *coding, const prefix_rule *given)
{
    const prefix_operand *other = prefix_other_operand(coding, given);
    return other && prefix_is_given(given, other);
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
