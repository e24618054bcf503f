#include "backends/target/fields.h"

const td_value *value_if(const td_value *value, td_value_kind kind)
{
    return value && td_value_kind_of(value) == kind ? value : NULL;
}

const char *text_or_empty(const td_value *value)
{
    return value_if(value, TD_VALUE_STRING) ? td_value_string(value) : "";
}

int64_t int_or(const td_value *value, int64_t otherwise)
{
    int64_t number;
    return td_value_int(value, &number) ? number : otherwise;
}

uint64_t known_bits(const td_value *value)
{
    int64_t number;
    if (td_value_int(value, &number))
        return (uint64_t)number;

    uint64_t bits = 0;
    size_t width = td_value_count(value_if(value, TD_VALUE_BITS));
    for (size_t i = 0; i < width && i < 64; i++)
        bits |= (uint64_t)(td_value_bit(value, i).kind == TD_BIT_ONE) << i;
    return bits;
}

bool is_zero_width(const td_value *value)
{
    return value_if(value, TD_VALUE_BITS) && td_value_count(value) == 0;
}

const char *operator_name(const td_value *dag)
{
    const td_record *def = td_value_def(td_dag_operator(dag));
    return def ? td_record_name(def) : "";
}

size_t list_count(const td_value *list)
{
    return td_value_count(value_if(list, TD_VALUE_LIST));
}

const td_record *list_def(const td_value *list, size_t index)
{
    return td_value_def(td_value_item(list, index));
}

static const size_t *positions_in(pool *memory, field_reader *reader, const td_record *record)
{
    size_t layout = td_record_layout(record);
    ARRAY_RESERVE(memory, &reader->positions, layout + 1);
    if (!reader->positions.items[layout]) {
        size_t *positions = POOL_ARRAY(memory, size_t, reader->count);
        for (size_t i = 0; i < reader->count; i++)
            positions[i] = td_record_position(record, reader->names[i]);
        reader->positions.items[layout] = positions;
    }
    return reader->positions.items[layout];
}

void read_fields(pool *memory, field_reader *reader, const td_record *record,
                 const td_value **values)
{
    const size_t *positions = positions_in(memory, reader, record);
    for (size_t i = 0; i < reader->count; i++) {
        values[i] = td_record_value(record, positions[i]);
        __builtin_prefetch(values[i]);
    }
}
