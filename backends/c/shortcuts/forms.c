#include "backends/c/shortcuts/forms.h"

#include "backends/c/shortcuts/subjects.h"

/* ---- Needed bits ---- */

/* The bits that are 1 in some code that a rule may decode, and those that are 0 in some. */
typedef struct seen_bits {
    uint64_t ones, zeros;
} seen_bits;

static void see_codes(const target_rule *rule, seen_bits *seen)
{
    if (!(rule->flags & RULE_DECODES))
        return;
    const target_rule *given = NULL;
    const target_rule *subject =
        rule->kind == RULE_GROUP ? c_subject_of(rule, RULE_DECODES, &given) : NULL;
    if (subject) {
        see_codes(subject, seen);
    } else if (rule->kind == RULE_CHOICE) {
        for (size_t i = 0; i < rule->part_count && ~(seen->ones & seen->zeros); i++)
            see_codes(rule->parts[i], seen);
    } else {
        bool is_row = rule->kind == RULE_ROW || rule->kind == RULE_REG_ROW;
        seen->ones |= is_row ? rule->code : UINT64_MAX;
        seen->zeros |= is_row ? ~rule->code : UINT64_MAX;
    }
}

/* Any other error ends the search, so the pattern has to be tried. */
static bool fails_only_as_invalid(const c_ruled_field *source)
{
    return source->rule && !source->rule->literal_size;
}

void c_add_needed_bits(c_ruled_fields fields, uint64_t *mask, uint64_t *bits)
{
    for (size_t rank = 0; rank < fields.count && fails_only_as_invalid(&fields.items[rank]);
         rank++) {
        const c_ruled_field *source = &fields.items[rank];
        if (source->rule->kind != RULE_FIELD)
            continue;
        seen_bits seen = { 0, 0 };
        see_codes(source->rule->parts[0], &seen);
        uint64_t needed = (seen.ones ^ seen.zeros) & ~source->rule->code;
        for (size_t i = 0; needed && i < source->field.slice_count; i++) {
            const target_slice *slice = &source->field.slices[i];
            uint64_t own = needed >> slice->value_bit & prefix_low_bits(slice->width);
            mask[slice->inst_bit / 64] |= own << slice->inst_bit % 64;
            bits[slice->inst_bit / 64] |= (seen.ones >> slice->value_bit & own)
                                          << slice->inst_bit % 64;
        }
    }
}

/* ---- Operands that all have fields ---- */

static bool may_fail_softly(const target_encoding *encoding)
{
    for (size_t i = 0; i < target_encoding_words(encoding); i++)
        if (encoding->soft_fail[i])
            return true;
    return false;
}

void c_note_all_fields(c_ruled_fields fields, const target_encoding *encoding,
                       prefix_decoder_form *form)
{
    const target_operands *operands = encoding->instr->operands;
    if (encoding->decode || operands->count >= 64 || may_fail_softly(encoding))
        return;

    uint64_t without_field = prefix_low_bits(operands->count);
    for (size_t i = 0; i < fields.count; i++) {
        const c_ruled_field *source = &fields.items[i];
        if (source->field.operand.count != 1 || (source->rule && source->rule->kind != RULE_FIELD))
            return;
        without_field &= ~((uint64_t)1 << source->field.operand.first);
    }
    if (!without_field) {
        form->is_all_fields = true;
        return;
    }
    size_t tied = (size_t)__builtin_ctzll(without_field);
    if (__builtin_popcountll(without_field) == 1 && operands->items[tied].tie >= 0) {
        form->is_all_fields = true;
        form->tied = tied;
        form->tied_to = operands->items[tied].tie;
    }
}
