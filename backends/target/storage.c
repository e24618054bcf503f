#include "backends/target/storage.h"

#include "backends/target/asm_strings.h"
#include "backends/target/model.h"

/* Whether a slice and the one before it keep a value's bits in place, with some left out. */
static bool follows_gap(const target_field *field, size_t slice)
{
    const target_slice *low = &field->slices[slice - 1], *high = &field->slices[slice];
    size_t distance = high->inst_bit - low->inst_bit;
    return low->value_bit + distance == high->value_bit && distance > low->width;
}

bool target_has_gaps(const target_layout *layout)
{
    for (size_t i = 0; i < layout->count; i++)
        for (size_t j = 1; j < layout->fields[i].slice_count; j++)
            if (follows_gap(&layout->fields[i], j))
                return true;
    return false;
}

/* The fixed bits in a gap stand for the value's bits that are left out there. */
static uint64_t fixed_in_gaps(const target_encoding *encoding, const target_field *field)
{
    uint64_t ones = 0;
    for (size_t i = 1; i < field->slice_count; i++) {
        if (!follows_gap(field, i))
            continue;
        const target_slice *low = &field->slices[i - 1];
        size_t distance = field->slices[i].inst_bit - low->inst_bit;
        for (size_t offset = low->width; offset < distance; offset++) {
            size_t bit = low->inst_bit + offset;
            ones |= (encoding->bits[bit / 64] >> bit % 64 & 1) << (low->value_bit + offset);
        }
    }
    return ones;
}

uint64_t target_implied_bits(const target_encoding *encoding, const target_field *field)
{
    const target_operand *operand = &encoding->instr->operands->items[field->operand.first];
    if (!field->mask || operand->type->reg_class || operand->type->kind == TARGET_OPERAND_REGISTER)
        return 0;
    /* The high bits of a negative default are only its sign. */
    int64_t usual = operand->default_value.number;
    uint64_t ones = (usual > 0 ? (uint64_t)usual : 0) | fixed_in_gaps(encoding, field);
    return ones & ~(field->mask | field->constant_mask);
}

void target_find_unstored(target_model *model, const target_encoding *encoding,
                          index_list *positions)
{
    const target_operands *operands = encoding->instr->operands;
    bool is_stored[TARGET_MAX_OPERANDS], is_shown[TARGET_MAX_OPERANDS];
    memset(is_stored, 0, operands->count);
    memset(is_shown, 0, operands->count);
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        int tie = operands->items[field->operand.first].tie;
        if (!field->mask && !field->constant_mask)
            continue;
        is_stored[field->operand.first] = true;
        if (tie >= 0)
            is_stored[tie] = true;
    }

    positions->count = 0;
    if (!memchr(is_stored, false, operands->count))
        return;
    asm_mark_operands(encoding->instr, is_shown);
    for (size_t i = 0; i < operands->count; i++)
        if (is_shown[i] && !is_stored[i])
            ARRAY_PUSH(model->memory, positions, i);
}
