#include "backends/target/encoding_labels.h"

static bool bit_is_set(const uint64_t *words, size_t bit)
{
    return words[bit / 64] >> bit % 64 & 1;
}

static void label_slice(bit_labels word, const char *field_name, target_slice slice)
{
    for (size_t i = 0; i < slice.width && slice.inst_bit + i < word.count; i++)
        word.items[slice.inst_bit + i] = (bit_label){ TD_BIT_OF, field_name, slice.value_bit + i };
}

bit_labels target_encoding_labels(pool *memory, const target_encoding *encoding)
{
    size_t width = encoding->size * 8;
    bit_labels word = { POOL_ARRAY(memory, bit_label, width), width };
    for (size_t i = 0; i < width; i++) {
        td_bit_kind constant = bit_is_set(encoding->bits, i) ? TD_BIT_ONE : TD_BIT_ZERO;
        word.items[i].kind = bit_is_set(encoding->fixed, i) ? constant : TD_BIT_UNSET;
    }
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        for (size_t j = 0; j < field->slice_count; j++)
            label_slice(word, field->name, field->slices[j]);
    }
    return word;
}
