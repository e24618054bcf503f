#include "eval/cast.h"

#include "eval/ops/operator.h"
#include "model/bits.h"

const td_value *td_cast_to_other(const td_value *value, const td_type *type)
{
    if ((value->kind == TD_DEF || value->kind == TD_LIST) && td_type_is_a(value->type, type))
        return value;
    const td_value *converted = td_convert(value, type);
    if (converted || !td_type_converts(value->type, type))
        return converted;
    return td_operation(type->model, &td_cast_operator, type, &value, 1, 0);
}

const td_value *td_spell_out_bits(const td_value *value, const td_type *type)
{
    td_bits_builder builder;
    td_bits_begin(&builder, type);
    td_bits_put(&builder, 0, value, 0, type->width);
    return td_bits_finish(&builder);
}
