// The part of prefix_printer.h that a prepared configuration takes. It drafts the text in pieces of
// a fixed size, and follows each rule as moves, which backends/c/shortcuts/moves.c makes.

//@ types
/* What a move may ask besides its test. */
enum {
    PREFIX_ASKS_NO_MORE,
    PREFIX_ASKS_ALIASES, /* that they be on */
    PREFIX_ASKS_CODE,    /* that `rule` have one for the register */
    PREFIX_ASKS_GIVEN    /* that the operand have the bits which `rule` gives */
};

/* What a move prints of its operand. A number is the bits of `mask`, as `rule` writes them. */
enum { PREFIX_SHOWS_NOTHING, PREFIX_SHOWS_NAME, PREFIX_SHOWS_NUMBER };

/* Where moves end. */
enum {
    PREFIX_MOVES_WALK, /* only the walk of the rule can tell */
    PREFIX_MOVES_DONE
};

/* A move tests an operand. If that passes, it shows the operand, prints a text and leads to `next`.
 * The bits of `mask` in the register or the immediate must be from `low` to `low + span`. */
typedef struct prefix_move {
    uint64_t mask, low, span;
    uint32_t next, otherwise, if_other_kind;
    uint32_t rule, text;
    uint16_t condition;
    int16_t distance; /* from the step's operand to its own */
    uint8_t kind;     /* that the operand must have; PREFIX_OPERAND_NONE for any */
    uint8_t asks, shows;
} prefix_move;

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

/* Each of these adds to the end of a draft, and returns its new end. */

static inline char *prefix_draft_text(char *end, size_t offset)
{
    const char *text = prefix_print_text_at(offset);
    prefix_copy_piece(end, text);
    prefix_copy_piece(end + PREFIX_PIECE, text + PREFIX_PIECE);
    return end + (unsigned char)text[-1];
}

static inline char *prefix_draft_name(char *end, size_t alt_names, prefix_reg reg)
{
    return prefix_draft_text(end, prefix_reg_texts[alt_names * PREFIX_NUM_REGS + reg]);
}

static inline char *prefix_draft_number(char *end, const prefix_move *move, int64_t imm)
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

/* The operand must be of the move's kind. */
static inline bool prefix_passes_move(const prefix_config *config, const prefix_move *move,
                                      const prefix_operand *operand)
{
    uint64_t value = operand->kind == PREFIX_OPERAND_REG ? operand->reg : (uint64_t)operand->imm;
    return (value & move->mask) - move->low <= move->span &&
           config->prepared.holds[move->condition] &&
           (!move->asks || prefix_meets_demand(config, move, operand));
}

/* Returns NULL where only the walk can tell, or the draft passes `limit`. */
PREFIX_OUT_OF_LINE static char *prefix_draft_by_moves(const prefix_config *config,
                                                      const prefix_operand *own,
                                                      const prefix_move *move, char *end,
                                                      const char *limit)
{
    while (move > &prefix_moves[PREFIX_MOVES_DONE]) {
        const prefix_operand *operand = own + move->distance;
        if (operand->kind != move->kind && move->kind != PREFIX_OPERAND_NONE) {
            move = &prefix_moves[move->if_other_kind];
            continue;
        }
        if (!prefix_passes_move(config, move, operand)) {
            move = &prefix_moves[move->otherwise];
            continue;
        }
        if (move->shows == PREFIX_SHOWS_NAME)
            end = prefix_draft_name(end, config->alt_names, operand->reg);
        else if (move->shows == PREFIX_SHOWS_NUMBER)
            end = prefix_draft_number(end, move, operand->imm);
        end = prefix_draft_text(end, move->text);
        if (end > limit)
            return NULL;
        move = &prefix_moves[move->next];
    }
    return move == &prefix_moves[PREFIX_MOVES_DONE] ? end : NULL;
}

/* After an error, the end that it returns is past the limit. */
PREFIX_OUT_OF_LINE static char *prefix_draft_by_walk(const prefix_config *config,
                                                     const prefix_inst *inst,
                                                     const prefix_print_step *step, char *end,
                                                     char *limit)
{
    prefix_text out = { end, (size_t)(limit - end), 0, 0 };
    prefix_print_fixed(config, inst, step, &out);
    return out.error < 0 || out.length > out.capacity ? limit + 1 : end + out.length;
}

static inline char *prefix_draft_operand(const prefix_config *config, const prefix_inst *inst,
                                         const prefix_print_step *step, char *end, char *limit)
{
    const prefix_operand *operand = &inst->operands[step->operand];
    if (operand->kind == PREFIX_OPERAND_REG && operand->reg - step->first_named < step->named)
        return prefix_draft_name(end, config->alt_names, operand->reg);
    size_t first =
        operand->kind == PREFIX_OPERAND_IMM && !operand->imm ? step->moves_for_zero : step->moves;
    if (first == PREFIX_MOVES_DONE)
        return end;
    char *after = prefix_draft_by_moves(config, operand, &prefix_moves[first], end, limit);
    return after ? after : prefix_draft_by_walk(config, inst, step, end, limit);
}

/* Drafts an instruction by a format, and returns likewise. It must have all its fixed operands. */
static inline char *prefix_draft_inst(const prefix_config *config, const prefix_inst *inst,
                                      size_t format, char *draft)
{
    char *end = prefix_draft_text(draft, prefix_print_heads[format]),
         *limit = draft + PREFIX_DRAFT_ROOM;
    for (size_t i = prefix_print_starts[format]; end <= limit && prefix_print_runs[i]; i++) {
        const prefix_print_step *step = &prefix_print_steps[prefix_print_runs[i]];
        size_t text = step->text;
        end = prefix_draft_text(prefix_draft_operand(config, inst, step, end, limit), text);
    }
    return end;
}

/* Copies just `count` bytes, by pieces of which the last may overlap the others. */
static inline void prefix_copy_draft(char *text, const char *draft, size_t count)
{
    const size_t whole = PREFIX_PIECE, half = PREFIX_PIECE / 2;
    if (count >= whole) {
        for (size_t i = 0; i < count; i += whole) {
            size_t at = i < count - whole ? i : count - whole;
            prefix_copy_piece(text + at, draft + at);
        }
    } else if (count >= half) {
        prefix_copy_half_piece(text, draft);
        prefix_copy_half_piece(text + count - half, draft + count - half);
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
