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
    bool is_unruled;                  /* it has no rule, and is not plain */
} prefix_print_step;

//@ text
static const char *prefix_print_text_at(size_t offset)
{
    return (const char *)&prefix_print_texts + offset;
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
    for (; i < end && (config->flags & PREFIX_USE_ALIASES); i++)
        if (prefix_alias_applies(config, inst, &prefix_aliases[i]))
            return PREFIX_NUM_OPCODES + i;
    return inst->opcode;
}

//@ print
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
    const prefix_rule *rule = &prefix_rules[step->rule];
    bool fits;
    if (!prefix_is_simple(rule)) {
        prefix_coding coding = prefix_begin_coding(config, inst, step->operand);
        fits = prefix_print_rule(&coding, rule, operand, out);
    } else if (rule->kind == PREFIX_RULE_NUMBER) {
        fits = prefix_print_number(config, &prefix_number_rules[rule->number], operand, out);
    } else {
        fits = prefix_print_register(config, rule, operand, out);
    }
    if (!fits && out->error >= 0)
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
    prefix_print_step plain = { 0, 1, 0, 0, 0, 0, 0, false };
    if (step->rule || (step->call && prefix_print_hook_of(config, step->call)))
        return;
    for (unsigned i = step->operand; i < inst->operand_count; i++, is_first = false) {
        plain.operand = (prefix_print_word)i;
        prefix_put_text(out, is_first ? " " : ", ");
        prefix_print_fixed(config, inst, &plain, out);
    }
}

static int prefix_print_into(const prefix_config *config, const prefix_inst *inst, prefix_text *out)
{
    size_t format = inst->opcode, opcodes = PREFIX_NUM_OPCODES;
    if (format >= opcodes || !prefix_print_starts[format])
        return PREFIX_ERROR_OPCODE;
    if (inst->operand_count > PREFIX_MAX_OPERANDS)
        return PREFIX_ERROR_OPERAND_COUNT;

    prefix_inst expansion;
    if (config->flags & PREFIX_USE_ALIASES && prefix_expand(config, inst, &expansion) &&
        prefix_print_starts[expansion.opcode])
        inst = &expansion;

    bool has_plain_hook = prefix_hooks_of(config)->print_operand != NULL;
    format = prefix_choose_format(config, inst);
    prefix_put_text(out, prefix_print_text_at(prefix_print_heads[format]));
    for (size_t first = prefix_print_starts[format], i = first; prefix_print_runs[i]; i++) {
        const prefix_print_step *step = &prefix_print_steps[prefix_print_runs[i]];
        if (!step->count)
            prefix_print_variadic(config, inst, step, i == first, out);
        else if ((size_t)step->operand + step->count > inst->operand_count)
            return PREFIX_ERROR_OPERAND_COUNT;
        else if (step->rule && !step->call && !has_plain_hook)
            prefix_print_by_rule(config, inst, step, out);
        else if (step->call || step->is_unruled || has_plain_hook)
            prefix_print_fixed(config, inst, step, out);
        else
            prefix_put_plain(config, &inst->operands[step->operand], out);
        prefix_put_text(out, prefix_print_text_at(step->text));
    }
    if (out->error < 0)
        return out->error;
    return out->length <= INT32_MAX ? (int)out->length : (int)PREFIX_ERROR_CAPACITY;
}

int prefix_print(const prefix_config *config, const prefix_inst *inst, char *text, size_t capacity)
{
    prefix_text out = { text, capacity, 0, 0 };
    int result = prefix_print_into(prefix_config_or_default(config), inst, &out);
    size_t end = result < 0 ? 0 : out.length;
    if (capacity)
        text[end < capacity ? end : capacity - 1] = '\0';
    return result;
}
