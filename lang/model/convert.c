#include "model/convert.h"

#include "model/bits.h"
#include "model/model.h"
#include "model/operator.h"
#include "model/sequence.h"

/* A number fits if it does as signed or as unsigned. */
static bool fits_in_bits(int64_t integer, uint32_t width)
{
    if (width >= 64 || integer >> width == 0)
        return true;
    return width ? integer >> (width - 1) == -1 : integer < 0;
}

static const td_value *convert_number(int64_t integer, const td_type *type)
{
    if (type->kind == TD_TYPE_INT)
        return td_int(type->model, integer);
    if (type->kind == TD_TYPE_BIT && (integer == 0 || integer == 1))
        return td_bit_value(type->model, integer);
    if (type->kind == TD_TYPE_BITS && fits_in_bits(integer, type->width))
        return td_bits_from_word(type, (uint64_t)integer);
    return NULL;
}

static const td_value *convert_bit(const td_value *bit, const td_type *type)
{
    if (type->kind == TD_TYPE_INT && bit->kind == TD_BIT)
        return td_int(type->model, bit->integer);
    if (type->kind != TD_TYPE_BITS || type->width != 1)
        return NULL;
    td_bits_builder builder;
    td_bits_begin(&builder, type);
    td_bits_put_whole(&builder, 0, bit);
    return td_bits_finish(&builder);
}

static const td_value *convert_bits(const td_value *bits, const td_type *type)
{
    int64_t integer;
    if (type->kind == TD_TYPE_BIT && bits->count == 1)
        return td_value_bit_at(type->model, bits, 0);
    if (type->kind == TD_TYPE_INT && td_as_int(bits, &integer))
        return td_int(type->model, integer);
    return NULL;
}

/* A list none of whose elements changes keeps its own type. */
static const td_value *convert_list(const td_value *list, const td_type *type)
{
    if (type->kind != TD_TYPE_LIST)
        return NULL;
    td_model *m = type->model;
    td_spend(m, list->count);
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, list->count);
    const td_value *result = list;
    bool changed = false;
    for (size_t i = 0; i < list->count && result; i++) {
        items[i] = td_convert(list->items[i], type->element);
        changed |= items[i] != list->items[i];
        if (!items[i])
            result = NULL;
    }
    if (result && changed)
        result = td_list(type, items, list->count);
    td_arena_release(&m->scratch, mark);
    return result;
}

const td_value *td_convert(const td_value *value, const td_type *type)
{
    if (value->type == type || value->kind == TD_UNSET)
        return value;
    if (value->kind == TD_INT)
        return convert_number(value->integer, type);
    if (value->kind == TD_BITS)
        return convert_bits(value, type);
    if (value->kind == TD_LIST)
        return convert_list(value, type);
    if (value->kind == TD_OPERATION && value->op->is_transparent) {
        const td_value *converted = td_convert(value->operands[0], type);
        if (converted)
            return converted;
    }
    if (value->type->kind == TD_TYPE_BIT)
        return convert_bit(value, type);
    return td_type_is_a(value->type, type) ? value : NULL;
}
