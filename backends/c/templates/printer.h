// The fixed parts of the printer. printer.c and printer_aliases.c write the tables between them.

//@ declarations
/* Text being printed. Hooks add to it with the prefix_put functions. */
struct prefix_text {
    char *bytes;
    size_t capacity;
    size_t length; /* of the whole text, even past the capacity */
    int error;     /* a hook may set it to a negative code, for prefix_print() to return */
};

/* Prints an instruction as snprintf does: returns the length of the whole text, and stores as much
 * as fits with a NUL after it. Returns a negative error, and stores "", if it cannot be printed. */
int prefix_print(const prefix_config *config, const prefix_inst *inst, char *text, size_t capacity);

/* A register's name under a PREFIX_ALTNAME_ constant; NULL if either is out of range. */
const char *prefix_reg_asm_name(prefix_reg reg, unsigned alt_names);

/* Appends a character. */
void prefix_put_char(prefix_text *out, char c);

/* Appends a string. */
void prefix_put_text(prefix_text *out, const char *text);

/* Appends a number in decimal. */
void prefix_put_int(prefix_text *out, int64_t number);

/* Appends 0x and a number in lower-case hexadecimal. */
void prefix_put_hex(prefix_text *out, uint64_t number);

/* Appends a register's name as the configuration spells it, or nothing for no register. */
void prefix_put_reg(const prefix_config *config, prefix_text *out, prefix_reg reg);

/* Appends any operand of the call's instruction, as its register's name or its number. */
void prefix_put_operand(const prefix_hook_call *call, prefix_text *out, unsigned operand);

//@ step
/* Prints an operand that has `count` parts, then a text. A count of 0 means the variadic ones. */
typedef struct prefix_print_step {
    prefix_print_word operand, count;
    prefix_print_word call;           /* of its PrintMethod, or 0 */
    prefix_print_word modifier, text; /* in prefix_print_texts */
    prefix_print_word rule;           /* in prefix_rules, or 0 */
    prefix_print_word needed_call;    /* without a rule, the method that needs one, or 0 */
    prefix_print_word next_lead;      /* keeps apart steps whose prefix_step_shortcut differs */
    bool is_unruled;                  /* it has no rule, and is not plain */
} prefix_print_step;

//@ text
/* Each text follows a byte that has its size, for printer_shortcuts.h. */
static inline const char *prefix_print_text_at(size_t offset)
{
    return (const char *)&prefix_print_texts + offset + 1;
}

const char *prefix_reg_asm_name(prefix_reg reg, unsigned alt_names)
{
    if (reg >= PREFIX_NUM_REGS || alt_names >= PREFIX_NUM_ALTNAMES)
        return NULL;
    return prefix_print_text_at(prefix_reg_texts[(size_t)alt_names * PREFIX_NUM_REGS + reg]);
}

void prefix_put_char(prefix_text *out, char c)
{
    if (out->length < out->capacity)
        out->bytes[out->length] = c;
    out->length++;
}

void prefix_put_text(prefix_text *out, const char *text)
{
    char *bytes = out->bytes;
    size_t length = out->length, capacity = out->capacity;
    for (; *text; text++, length++)
        if (length < capacity)
            bytes[length] = *text;
    out->length = length;
}

void prefix_put_int(prefix_text *out, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    char *first = digits + sizeof digits - 1;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    *first = '\0';
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    prefix_put_text(out, first);
}

void prefix_put_hex(prefix_text *out, uint64_t number)
{
    int shift = 0;
    while (number >> shift > 0xF)
        shift += 4;
    prefix_put_text(out, "0x");
    for (; shift >= 0; shift -= 4)
        prefix_put_char(out, "0123456789abcdef"[number >> shift & 0xF]);
}

void prefix_put_reg(const prefix_config *config, prefix_text *out, prefix_reg reg)
{
    const char *name = prefix_reg_asm_name(reg, config ? config->alt_names : 0);
    if (name)
        prefix_put_text(out, name);
    else
        out->error = prefix_reg_asm_name(reg, 0) ? PREFIX_ERROR_CONFIG : PREFIX_ERROR_REGISTER;
}

static inline void prefix_put_plain(const prefix_config *config, const prefix_operand *operand,
                                    prefix_text *out)
{
    if (operand->kind == PREFIX_OPERAND_REG)
        prefix_put_reg(config, out, operand->reg);
    else if (operand->kind == PREFIX_OPERAND_IMM)
        prefix_put_int(out, operand->imm);
    else
        out->error = PREFIX_ERROR_OPERAND_KIND;
}

void prefix_put_operand(const prefix_hook_call *call, prefix_text *out, unsigned operand)
{
    if (operand < call->inst->operand_count)
        prefix_put_plain(call->config, &call->inst->operands[operand], out);
    else
        out->error = PREFIX_ERROR_OPERAND_COUNT;
}

//@ alias_types
typedef struct prefix_alias {
    uint32_t operand_count;
    uint32_t tests;                             /* the first, in prefix_alias_tests */
    uint32_t feature_tests, feature_test_count; /* in prefix_alias_features */
} prefix_alias;

//@ aliases
static bool prefix_alias_applies(const prefix_config *config, const prefix_inst *inst,
                                 const prefix_alias *alias)
{
    return inst->operand_count == alias->operand_count &&
           prefix_passes_operand_tests(config, inst, &prefix_alias_tests[alias->tests]) &&
           prefix_passes_tests(config, &prefix_alias_features[alias->feature_tests],
                               alias->feature_test_count);
}

/* The format of the first alias that applies, else the instruction's own. */
static size_t prefix_choose_format(const prefix_config *config, const prefix_inst *inst)
{
    size_t i = prefix_first_aliases[inst->opcode], end = prefix_first_aliases[inst->opcode + 1];
    for (; i < end; i++)
        if (prefix_alias_applies(config, inst, &prefix_aliases[i]))
            return PREFIX_NUM_OPCODES + i;
    return inst->opcode;
}

//@ steps
/* Prints an operand through the hook of a call. False if that hook is missing. */
static bool prefix_print_by_hook(const prefix_config *config, const prefix_inst *inst,
                                 const prefix_print_step *step, prefix_text *out)
{
    prefix_print_hook *hook = prefix_print_hook_of(config, step->call);
    if (hook) {
        prefix_hook_call call = prefix_begin_call(config, inst, step->operand, step->call);
        call.modifier = prefix_print_text_at(step->modifier);
        hook(&call, out);
    }
    return hook != NULL;
}

static inline void prefix_print_by_rule(const prefix_config *config, const prefix_inst *inst,
                                        const prefix_print_step *step, prefix_text *out)
{
    const prefix_operand *operand = &inst->operands[step->operand];
    prefix_coding coding = prefix_begin_coding(config, inst, step->operand);
    if (!prefix_print_rule(&coding, &prefix_rules[step->rule], operand, out) && out->error >= 0)
        out->error = prefix_misfit(operand);
}

/* Whether printing the operand plainly would be a guess that the configuration forbids. */
static bool prefix_would_guess(const prefix_config *config, const prefix_print_step *step)
{
    return step->is_unruled && config->flags & PREFIX_STRICT &&
           !(step->needed_call && prefix_has_hook(config, step->needed_call));
}

/* In place of a missing PrintMethod, all the operand's parts are shown. */
static void prefix_print_fixed(const prefix_config *config, const prefix_inst *inst,
                               const prefix_print_step *step, prefix_text *out)
{
    const prefix_operand *parts = &inst->operands[step->operand];
    if (prefix_print_by_hook(config, inst, step, out))
        return;
    if (step->rule) {
        prefix_print_by_rule(config, inst, step, out);
        return;
    }
    if (prefix_would_guess(config, step) && out->error >= 0)
        out->error = prefix_missing_rule(inst->opcode, step->operand);
    prefix_put_plain(config, &parts[0], out);
    for (size_t i = 1; step->call && i < step->count; i++) {
        prefix_put_text(out, ", ");
        prefix_put_plain(config, &parts[i], out);
    }
}

/* The hook of the operand before the variadic ones, or a rule that reads on, has printed them. */
static void prefix_print_variadic(const prefix_config *config, const prefix_inst *inst,
                                  const prefix_print_step *step, bool is_first, prefix_text *out)
{
    prefix_print_step plain = PREFIX_ALL_ZERO;
    plain.count = 1;
    if (step->rule || (step->call && prefix_print_hook_of(config, step->call)))
        return;
    for (unsigned i = step->operand; i < inst->operand_count; i++, is_first = false) {
        plain.operand = (prefix_print_word)i;
        prefix_put_text(out, is_first ? " " : ", ");
        prefix_print_fixed(config, inst, &plain, out);
    }
}

static int prefix_put_format(const prefix_config *config, const prefix_inst *inst, size_t format,
                             prefix_text *out)
{
    prefix_put_text(out, prefix_print_text_at(prefix_print_heads[format]));
    for (size_t first = prefix_print_starts[format], i = first; prefix_print_runs[i]; i++) {
        const prefix_print_step *step = &prefix_print_steps[prefix_print_runs[i]];
        if (step->count && (size_t)step->operand + step->count > inst->operand_count)
            return PREFIX_ERROR_OPERAND_COUNT;
        if (!step->count)
            prefix_print_variadic(config, inst, step, i == first, out);
        else if (step->rule || step->call || step->is_unruled ||
                 prefix_hooks_of(config)->print_operand)
            prefix_print_fixed(config, inst, step, out);
        else
            prefix_put_plain(config, &inst->operands[step->operand], out);
        prefix_put_text(out, prefix_print_text_at(step->text));
    }
    if (out->error < 0)
        return out->error;
    return out->length <= INT32_MAX ? (int)out->length : (int)PREFIX_ERROR_CAPACITY;
}

/* Ends the text of a result, which is a length or an error, and returns that result. */
static int prefix_end_text(char *text, size_t capacity, int result)
{
    size_t end = result < 0 ? 0 : (size_t)result;
    if (capacity)
        text[end < capacity ? end : capacity - 1] = '\0';
    return result;
}

/* Returns and stores as prefix_print() does. */
PREFIX_OUT_OF_LINE static int prefix_print_format(const prefix_config *config,
                                                  const prefix_inst *inst, size_t format,
                                                  char *text, size_t capacity)
{
    prefix_text out = { text, capacity, 0, 0 };
    return prefix_end_text(text, capacity, prefix_put_format(config, inst, format, &out));
}

//@ print
/* For any instruction, which may have an expansion or an alias. */
PREFIX_OUT_OF_LINE static int prefix_choose_and_print(const prefix_config *config,
                                                      const prefix_inst *inst, char *text,
                                                      size_t capacity, bool may_draft)
{
    size_t format = inst->opcode, opcodes = PREFIX_NUM_OPCODES;
    if (format >= opcodes || !prefix_print_starts[format])
        return prefix_end_text(text, capacity, PREFIX_ERROR_OPCODE);
    if (inst->operand_count > PREFIX_MAX_OPERANDS)
        return prefix_end_text(text, capacity, PREFIX_ERROR_OPERAND_COUNT);

    prefix_inst expansion;
    if (config->flags & PREFIX_USE_ALIASES) {
        if (prefix_expand(config, inst, &expansion) && prefix_print_starts[expansion.opcode])
            inst = &expansion;
        format = prefix_choose_format(config, inst);
    }
    const prefix_traits *traits = &prefix_trait_rows[prefix_opcode_traits[inst->opcode]];
    if (may_draft && inst->operand_count >= traits->operand_count &&
        !(traits->flags & PREFIX_FLAG_VARIADIC))
        return prefix_print_by_draft(config, inst, format, text, capacity);
    return prefix_print_format(config, inst, format, text, capacity);
}

int prefix_print(const prefix_config *config, const prefix_inst *inst, char *text, size_t capacity)
{
    size_t opcode = inst->opcode, opcodes = PREFIX_NUM_OPCODES;
    config = prefix_config_or_default(config);
    bool may_draft = prefix_may_cut_short(config) && config->alt_names < PREFIX_NUM_ALTNAMES;
    if (may_draft && opcode < opcodes &&
        prefix_draft_counts[opcode] == (uint64_t)inst->operand_count + 1)
        return prefix_print_by_draft(config, inst, opcode, text, capacity);
    return prefix_choose_and_print(config, inst, text, capacity, may_draft);
}
