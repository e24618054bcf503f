// The part of prefix_encoder.h that a prepared configuration takes. It finds an operand's code by
// arithmetic, with no walk of its rule. backends/c/shortcuts/code_ranges.c makes the table.

//@ types
/* Operands that are sure to have a code and to decode from it, if a condition holds. They are those
 * from `low` to `low + span`, in steps of 1 << shift. A kind of PREFIX_OPERAND_NONE ends a list. */
typedef struct prefix_code_range {
    uint64_t low, span;
    uint64_t bias, mask, code; /* see prefix_look_up_code() */
    uint16_t condition;
    uint8_t kind, shift;
} prefix_code_range;

//@ functions
/* False if only the walk of the field's rule can tell. */
static inline bool prefix_look_up_code(const prefix_config *config,
                                       const prefix_encoder_field *field,
                                       const prefix_operand *operand, uint64_t *code)
{
    bool is_reg = operand->kind == PREFIX_OPERAND_REG;
    uint64_t value = is_reg ? operand->reg : (uint64_t)operand->imm;
    const prefix_code_range *range = &prefix_code_ranges[field->first_range];
    for (; range->kind != PREFIX_OPERAND_NONE; range++) {
        uint64_t offset = value - range->low;
        if (offset > range->span || range->kind != operand->kind ||
            offset >> range->shift << range->shift != offset ||
            !config->prepared.holds[range->condition])
            continue;
        uint64_t number = is_reg ? prefix_reg_encodings[value] : value;
        *code = ((number - range->bias) >> range->shift & range->mask) | range->code;
        return (*code & ~field->mask) == prefix_rules[field->rule].code;
    }
    return false;
}
