/* Turning a value into one of another type. */
#ifndef TD_CONVERT_H
#define TD_CONVERT_H

#include "model/value.h"

/* The value as a `type`, if that can be worked out now; otherwise NULL. */
const td_value *td_convert(const td_value *value, const td_type *type);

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

/* Reads an int, a bit or known bits. */
static inline bool td_as_int(const td_value *value, int64_t *result)
{
    if (!value->is_number)
        return false;
    *result = value->integer;
    return true;
}

#endif
