#include "backends/dump/json_values.h"

/* In each object the keys are in byte order. */

static void write_expression(json_writer *json, const td_value *value)
{
    json_begin_object(json);
    json_text(json_key(json, "kind"), "complex");
    json_printed_value(json_key(json, "printable"), value);
    json_end_object(json);
}

static void write_bit_of_value(json_writer *json, td_bit bit)
{
    buffer printable = { 0 };
    buffer_value(&printable, bit.source);
    buffer_char(&printable, '{');
    buffer_int(&printable, (int64_t)bit.index);
    buffer_char(&printable, '}');

    json_begin_object(json);
    bool of_variable = td_value_kind_of(bit.source) == TD_VALUE_VARIABLE;
    if (of_variable)
        json_int(json_key(json, "index"), (int64_t)bit.index);
    json_text(json_key(json, "kind"), of_variable ? "varbit" : "complex");
    json_bytes(json_key(json, "printable"), printable.bytes, printable.length);
    if (of_variable)
        json_text(json_key(json, "var"), td_value_string(bit.source));
    json_end_object(json);
    buffer_free(&printable);
}

static void write_bit(json_writer *json, td_bit bit)
{
    switch (bit.kind) {
    case TD_BIT_ZERO:
    case TD_BIT_ONE:
        buffer_char(json_raw(json), bit.kind == TD_BIT_ONE ? '1' : '0');
        break;
    case TD_BIT_UNSET:
        json_nothing(json);
        break;
    case TD_BIT_OF:
        write_bit_of_value(json, bit);
        break;
    case TD_BIT_WHOLE:
        json_value(json, bit.source);
        break;
    }
}

static void write_bits(json_writer *json, const td_value *bits)
{
    json_begin_array(json);
    for (size_t i = 0, count = td_value_count(bits); i < count; i++)
        write_bit(json, td_value_bit(bits, i));
    json_end_array(json);
}

static void write_int(json_writer *json, const td_value *value)
{
    int64_t number = 0;
    td_value_int(value, &number);
    json_int(json, number);
}

static void write_list(json_writer *json, const td_value *list)
{
    json_begin_array(json);
    for (size_t i = 0, count = td_value_count(list); i < count; i++)
        json_value(json, td_value_item(list, i));
    json_end_array(json);
}

static void write_dag(json_writer *json, const td_value *dag)
{
    json_begin_object(json);
    json_begin_array(json_key(json, "args"));
    for (size_t i = 0, count = td_value_count(dag); i < count; i++) {
        json_begin_array(json);
        json_value(json, td_value_item(dag, i));
        json_text(json, td_dag_argument_name(dag, i));
        json_end_array(json);
    }
    json_end_array(json);
    json_text(json_key(json, "kind"), "dag");
    if (td_dag_operator_name(dag))
        json_text(json_key(json, "name"), td_dag_operator_name(dag));
    json_value(json_key(json, "operator"), td_dag_operator(dag));
    json_printed_value(json_key(json, "printable"), dag);
    json_end_object(json);
}

static void write_def(json_writer *json, const char *name)
{
    json_begin_object(json);
    json_text(json_key(json, "def"), name);
    json_text(json_key(json, "kind"), "def");
    json_text(json_key(json, "printable"), name);
    json_end_object(json);
}

static void write_variable(json_writer *json, const char *name)
{
    json_begin_object(json);
    json_text(json_key(json, "kind"), "var");
    json_text(json_key(json, "printable"), name);
    json_text(json_key(json, "var"), name);
    json_end_object(json);
}

void json_value(json_writer *json, const td_value *value)
{
    switch (td_value_kind_of(value)) {
    case TD_VALUE_UNSET:
        json_nothing(json);
        break;
    case TD_VALUE_BIT:
    case TD_VALUE_VARIABLE_BIT:
        write_bit(json, td_value_bit(value, 0));
        break;
    case TD_VALUE_BITS:
        write_bits(json, value);
        break;
    case TD_VALUE_INT:
        write_int(json, value);
        break;
    case TD_VALUE_STRING:
        json_bytes(json, td_value_string(value), td_value_count(value));
        break;
    case TD_VALUE_LIST:
        write_list(json, value);
        break;
    case TD_VALUE_DAG:
        write_dag(json, value);
        break;
    case TD_VALUE_DEF:
        write_def(json, td_record_name(td_value_def(value)));
        break;
    case TD_VALUE_VARIABLE:
        write_variable(json, td_value_string(value));
        break;
    case TD_VALUE_EXPRESSION:
        write_expression(json, value);
        break;
    }
}
