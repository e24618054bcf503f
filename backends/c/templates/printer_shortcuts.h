// The part of prefix_printer.h that a prepared configuration takes. It drafts the text in pieces of
// a fixed size, and follows each rule as moves, which backends/c/shortcuts/moves.c makes.

//@ types
/* What a move may ask besides its test. */
enum {
    PREFIX_ASKS_NO_MORE,
    PREFIX_ASKS_ALIASES, /* that they be on */
    PREFIX_ASKS_CODE,    /* that `rule` have one for the register */
    PREFIX_ASKS_GIVEN    /* that the operand's encoding have the bits which `rule` gives */
};

/* What a move prints of its operand. */
enum {
    PREFIX_SHOWS_NOTHING,
    PREFIX_SHOWS_NAME,
    PREFIX_SHOWS_DECIMAL, /* the bits of `mask`, which are the lowest, as a plain signed number */
    PREFIX_SHOWS_NUMBER   /* the bits of `mask`, as `rule` writes them */
};

/* The first two forks, where moves end. */
enum {
    PREFIX_MOVES_WALK, /* only the walk of the rule can tell */
    PREFIX_MOVES_DONE
};

/* A list of moves for an operand that is a register, and one for an immediate. The first move whose
 * test passes is made, and the last always passes. */
typedef struct prefix_fork {
    uint32_t for_reg, for_imm; /* in prefix_moves */
    int16_t distance;          /* from the step's operand */
} prefix_fork;

/* Its test is that the operand's bits of `mask` be from `low` to `low + span`. It shows the
 * operand, prints a text and leads to the fork `next`. */
typedef struct prefix_move {
    uint64_t mask, low, span;
    uint32_t next, rule, text;
    uint16_t condition;
    uint8_t asks, shows;
} prefix_move;

/* How a step is drafted. The text with which its moves would always begin is its lead, and is left
 * to the step before. Texts are in prefix_print_texts, and end with the next step's lead. */
typedef struct prefix_step_shortcut {
    uint32_t operand;
    uint32_t first_named, named; /* registers that need no moves */
    uint32_t after_name;         /* the text after one of those */
    uint32_t fork;               /* the first, in prefix_forks */
    uint32_t fork_for_zero;      /* the same, where the operand is the number 0 */
    uint32_t lead, after;
} prefix_step_shortcut;

/* A text's size is its length, or PREFIX_TOO_LONG if that is more than two pieces. A draft that
 * outgrows PREFIX_DRAFT_ROOM is given up, and all that is added between two looks at its length
 * fits in the rest of it. */
enum {
    PREFIX_PIECE = 16,
    PREFIX_DRAFT_ROOM = 200,
    PREFIX_TOO_LONG = 255,
    PREFIX_DRAFT_SIZE = 1024
};

//@ functions
/* Compilers copy these with one load and one store. */
typedef struct prefix_piece {
    char bytes[PREFIX_PIECE];
} prefix_piece;

typedef struct prefix_half_piece {
    char bytes[PREFIX_PIECE / 2];
} prefix_half_piece;

static inline void prefix_copy_piece(char *to, const char *from)
{
    *(prefix_piece *)to = *(const prefix_piece *)from;
}

static inline void prefix_copy_half_piece(char *to, const char *from)
{
    *(prefix_half_piece *)to = *(const prefix_half_piece *)from;
}

static inline size_t prefix_names_of(const prefix_config *config)
{
    return PREFIX_NUM_ALTNAMES > 1 ? (size_t)config->alt_names * PREFIX_NUM_REGS : 0;
}

/* Each of these adds to the end of a draft, and returns its new end. */

static inline char *prefix_draft_text(char *end, size_t offset)
{
    const char *text = prefix_print_text_at(offset);
    prefix_copy_piece(end, text);
    prefix_copy_piece(end + PREFIX_PIECE, text + PREFIX_PIECE);
    return end + (unsigned char)text[-1];
}

/* `names` is where the configuration's spelling begins in prefix_reg_texts. */
static inline char *prefix_draft_name(char *end, size_t names, prefix_reg reg)
{
    return prefix_draft_text(end, prefix_reg_texts[names + reg]);
}

/* Up to four digits are written without branches, which would be mispredicted. */
static inline char *prefix_draft_decimal(char *end, uint64_t bits)
{
    uint64_t magnitude = bits >> 63 ? 0 - bits : bits;
    *end = '-';
    end += bits >> 63;
    if (magnitude > 9999)
        return end + prefix_store_in_radix(end, magnitude, 1, 10, "0123456789");
    uint32_t ones = (uint32_t)magnitude, tens = ones / 10, hundreds = ones / 100,
             thousands = ones / 1000;
    *end = (char)('0' + thousands);
    end += thousands != 0;
    *end = (char)('0' + hundreds - thousands * 10);
    end += hundreds != 0;
    *end = (char)('0' + tens - hundreds * 10);
    end += tens != 0;
    *end = (char)('0' + ones - tens * 10);
    return end + 1;
}

PREFIX_OUT_OF_LINE static char *prefix_draft_number(char *end, const prefix_move *move, int64_t imm)
{
    const prefix_number_rule *number = &prefix_number_rules[prefix_rules[move->rule].number];
    imm = (int64_t)prefix_gather_bits((uint64_t)imm, move->mask);
    for (const char *sign = prefix_sign_of(number, imm); *sign; sign++)
        *end++ = *sign;
    return end + prefix_store_digits(end, number, imm);
}

PREFIX_OUT_OF_LINE static bool prefix_meets_demand(const prefix_config *config,
                                                   const prefix_move *move,
                                                   const prefix_operand *operand)
{
    const prefix_rule *rule = &prefix_rules[move->rule];
    if (move->asks == PREFIX_ASKS_GIVEN)
        return prefix_is_given(rule, operand);
    if (move->asks == PREFIX_ASKS_CODE)
        return prefix_prints_register(config, rule, operand);
    return (config->flags & PREFIX_USE_ALIASES) != 0;
}

/* Returns NULL where only the walk can tell, or the draft passes `limit`. */
static inline char *prefix_draft_by_moves(const prefix_config *config, const prefix_operand *own,
                                          size_t fork, char *end, const char *limit)
{
    while (fork > PREFIX_MOVES_DONE) {
        const prefix_operand *operand = own + prefix_forks[fork].distance;
        uint64_t value = (uint64_t)operand->imm;
        const prefix_move *move = &prefix_moves[prefix_forks[fork].for_imm];
        if (operand->kind == PREFIX_OPERAND_REG) {
            value = operand->reg;
            move = &prefix_moves[prefix_forks[fork].for_reg];
        } else if (operand->kind != PREFIX_OPERAND_IMM) {
            return NULL;
        }
        while ((value & move->mask) - move->low > move->span ||
               !config->prepared.holds[move->condition] ||
               (move->asks && !prefix_meets_demand(config, move, operand)))
            move++;

        if (move->shows == PREFIX_SHOWS_NAME)
            end = prefix_draft_name(end, prefix_names_of(config), operand->reg);
        else if (move->shows != PREFIX_SHOWS_NOTHING)
            end = move->shows == PREFIX_SHOWS_DECIMAL
                      ? prefix_draft_decimal(end, value & move->mask)
                      : prefix_draft_number(end, move, operand->imm);
        end = prefix_draft_text(end, move->text);
        if (end > limit)
            return NULL;
        fork = move->next;
    }
    return fork == PREFIX_MOVES_DONE ? end : NULL;
}

/* Drafts the operand of a step, in place of its lead. After an error, the end that it returns is
 * past the limit. */
PREFIX_OUT_OF_LINE static char *prefix_draft_by_walk(const prefix_config *config,
                                                     const prefix_inst *inst,
                                                     const prefix_step_shortcut *step, char *end,
                                                     char *limit)
{
    end -= (unsigned char)prefix_print_text_at(step->lead)[-1];
    prefix_text out = { end, (size_t)(limit - end), 0, 0 };
    prefix_print_fixed(config, inst, &prefix_print_steps[step - prefix_step_shortcuts], &out);
    return out.error < 0 || out.length > out.capacity ? limit + 1 : end + out.length;
}

PREFIX_OUT_OF_LINE static char *prefix_draft_operand(const prefix_config *config,
                                                     const prefix_inst *inst,
                                                     const prefix_step_shortcut *step, size_t fork,
                                                     char *end, char *limit)
{
    char *after = prefix_draft_by_moves(config, &inst->operands[step->operand], fork, end, limit);
    return after ? after : prefix_draft_by_walk(config, inst, step, end, limit);
}

static inline char *prefix_draft_step(const prefix_config *config, const prefix_inst *inst,
                                      const prefix_step_shortcut *step, size_t names, char *end,
                                      char *limit)
{
    const prefix_operand *operand = &inst->operands[step->operand];
    if (operand->kind == PREFIX_OPERAND_REG && operand->reg - step->first_named < step->named)
        return prefix_draft_text(prefix_draft_name(end, names, operand->reg), step->after_name);
    size_t fork =
        operand->kind == PREFIX_OPERAND_IMM && !operand->imm ? step->fork_for_zero : step->fork;
    if (fork != PREFIX_MOVES_DONE)
        end = prefix_draft_operand(config, inst, step, fork, end, limit);
    return prefix_draft_text(end, step->after);
}

/* The instruction must have all its fixed operands. After an error, the draft is too long. */
static inline char *prefix_draft_inst(const prefix_config *config, const prefix_inst *inst,
                                      size_t format, char *draft)
{
    size_t i = prefix_print_starts[format], names = prefix_names_of(config);
    char *end = prefix_draft_text(draft, prefix_print_heads[format]),
         *limit = draft + PREFIX_DRAFT_ROOM;
    end = prefix_draft_text(end, prefix_step_shortcuts[prefix_print_runs[i]].lead);
    for (; end <= limit && prefix_print_runs[i]; i++)
        end = prefix_draft_step(config, inst, &prefix_step_shortcuts[prefix_print_runs[i]], names,
                                end, limit);
    return end;
}

/* Copies just `count` bytes, by pieces that may overlap. */
static inline void prefix_copy_draft(char *text, const char *draft, size_t count)
{
    const size_t whole = PREFIX_PIECE, half = PREFIX_PIECE / 2;
    if (count > 2 * whole) {
        for (size_t i = 0; i < count; i += whole) {
            size_t at = i < count - whole ? i : count - whole;
            prefix_copy_piece(text + at, draft + at);
        }
    } else if (count >= half) {
        size_t last = count - half, second = last < half ? last : half;
        prefix_copy_half_piece(text, draft);
        prefix_copy_half_piece(text + second, draft + second);
        prefix_copy_half_piece(text + last - second, draft + last - second);
        prefix_copy_half_piece(text + last, draft + last);
    } else {
        while (count--)
            text[count] = draft[count];
    }
}

/* As prefix_print_format(), which has the last word unless all is well and the text fits. */
PREFIX_OUT_OF_LINE static int prefix_print_by_draft(const prefix_config *config,
                                                    const prefix_inst *inst, size_t format,
                                                    char *text, size_t capacity)
{
    char draft[PREFIX_DRAFT_SIZE];
    size_t length = (size_t)(prefix_draft_inst(config, inst, format, draft) - draft);
    if (length > PREFIX_DRAFT_ROOM || length >= capacity)
        return prefix_print_format(config, inst, format, text, capacity);
    prefix_copy_draft(text, draft, length);
    text[length] = '\0';
    return (int)length;
}
