/* Casting: converting a value now if that can be done, and otherwise once it is resolved. */
#ifndef TD_CAST_H
#define TD_CAST_H

#include "model/convert.h"

/* The slow halves of the two functions below. */
const td_value *td_cast_to_other(const td_value *value, const td_type *type);
const td_value *td_spell_out_bits(const td_value *value, const td_type *type);

/* As td_convert(), but leaves what cannot be worked out yet under a !cast. NULL if the types do
 * not go together at all. */
static inline const td_value *td_cast(const td_value *value, const td_type *type)
{
    return value->type == type ? value : td_cast_to_other(value, type);
}

/* As td_cast(), for a field: whatever goes into a bits field is spelled out bit by bit. */
static inline const td_value *td_cast_for_field(const td_value *value, const td_type *type)
{
    value = td_cast(value, type);
    bool is_done = type->kind != TD_TYPE_BITS || !value || value->kind == TD_BITS;
    return is_done ? value : td_spell_out_bits(value, type);
}

#endif
