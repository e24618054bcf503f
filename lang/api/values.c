/* Reading types and values. */
#include "api/context.h"
#include "model/bits.h"
#include "model/convert.h"
#include "model/format.h"
#include "model/sequence.h"

/* ---- Types ---- */

td_type_kind td_type_kind_of(const td_type *type)
{
    return type->kind;
}

static void name_type(void *type)
{
    td_type_text(type);
}

const char *td_type_name(const td_type *type)
{
    if (!type->name)
        td_guard(type->model, name_type, (td_type *)type);
    return type->name;
}

size_t td_type_width(const td_type *type)
{
    return type->width;
}

const td_type *td_type_element(const td_type *type)
{
    return type->element;
}

td_record_span td_type_classes(const td_type *type)
{
    return type->classes;
}

/* ---- Values ---- */

td_value_kind td_value_kind_of(const td_value *value)
{
    static const td_value_kind kinds[] = {
        [TD_UNSET] = TD_VALUE_UNSET,
        [TD_BIT] = TD_VALUE_BIT,
        [TD_INT] = TD_VALUE_INT,
        [TD_BITS] = TD_VALUE_BITS,
        [TD_STRING] = TD_VALUE_STRING,
        [TD_LIST] = TD_VALUE_LIST,
        [TD_DAG] = TD_VALUE_DAG,
        [TD_DEF] = TD_VALUE_DEF,
        [TD_VARIABLE] = TD_VALUE_VARIABLE,
        [TD_BIT_PART] = TD_VALUE_VARIABLE_BIT,
        [TD_ANONYMOUS] = TD_VALUE_EXPRESSION,
        [TD_OPERATION] = TD_VALUE_EXPRESSION,
        [TD_INSTANCE] = TD_VALUE_EXPRESSION,
        [TD_TYPE] = TD_VALUE_EXPRESSION,
    };
    return kinds[value->kind];
}

static bool is_a(const td_value *value, td_kind kind)
{
    return value && value->kind == kind;
}

const td_type *td_value_type(const td_value *value)
{
    return value ? value->type : NULL;
}

size_t td_value_number(const td_value *value)
{
    return value->number / (sizeof *value / TD_WORD_SIZE); /* values are at least that far apart */
}

bool td_value_int(const td_value *value, int64_t *result)
{
    for (size_t i = 1; is_a(value, TD_BITS) && i < td_words_for(value->count); i++)
        if (td_bits_ones(value)[i])
            return false;
    return value && td_as_int(value, result);
}

static void end_string(void *string)
{
    td_c_string(string);
}

const char *td_value_string(const td_value *value)
{
    if (is_a(value, TD_VARIABLE))
        return td_name_text(value->name);
    if (!is_a(value, TD_STRING))
        return NULL;
    return !value->has_reserve || td_guard(value->type->model, end_string, td_notes(value))
               ? value->text
               : NULL;
}

bool td_value_is_code(const td_value *value)
{
    return value && value->is_code;
}

const td_record *td_value_def(const td_value *value)
{
    return is_a(value, TD_DEF) ? value->record : NULL;
}

size_t td_value_count(const td_value *value)
{
    if (is_a(value, TD_DAG))
        return td_dag_size(value);
    return is_a(value, TD_STRING) || is_a(value, TD_BITS) || is_a(value, TD_LIST) ? value->count
                                                                                  : 0;
}

const td_value *td_value_item(const td_value *value, size_t index)
{
    if (is_a(value, TD_DAG) && index < td_dag_size(value))
        return value->items[td_dag_place(index)];
    return is_a(value, TD_LIST) && index < value->count ? value->items[index] : NULL;
}

const td_value *td_dag_operator(const td_value *dag)
{
    return is_a(dag, TD_DAG) ? dag->items[TD_DAG_OPERATOR] : NULL;
}

const char *td_dag_operator_name(const td_value *dag)
{
    return is_a(dag, TD_DAG) ? td_value_string(dag->items[TD_DAG_OPERATOR_NAME]) : NULL;
}

const char *td_dag_argument_name(const td_value *dag, size_t index)
{
    bool exists = is_a(dag, TD_DAG) && index < td_dag_size(dag);
    return exists ? td_value_string(dag->items[td_dag_place(index) + 1]) : NULL;
}

td_bit td_value_bit(const td_value *value, size_t index)
{
    if (is_a(value, TD_BITS) && index < value->count)
        return td_bits_at(value, (uint32_t)index);
    if (is_a(value, TD_BIT) && index == 0)
        return (td_bit){ .kind = value->integer ? TD_BIT_ONE : TD_BIT_ZERO };
    if (is_a(value, TD_BIT_PART) && index == 0)
        return (td_bit){ TD_BIT_OF, (size_t)value->integer, value->operands[0] };
    return (td_bit){ .kind = TD_BIT_UNSET };
}

static size_t trailing_ones(uint64_t word)
{
    return ~word ? (size_t)__builtin_ctzll(~word) : 64;
}

td_bit_stretch td_value_bits_from(const td_value *value, size_t index)
{
    if (!is_a(value, TD_BITS) || index >= value->count) {
        td_bit only = td_value_bit(value, index);
        return (td_bit_stretch){ only, 1, only.kind == TD_BIT_ONE };
    }
    uint64_t known = td_bits_known(value)[index / 64] >> index % 64;
    size_t in_word = TD_MIN(64 - index % 64, value->count - index);
    if (known & 1) {
        size_t width = TD_MIN(trailing_ones(known), in_word);
        uint64_t ones = td_bits_ones(value)[index / 64] >> index % 64 & UINT64_MAX >> (64 - width);
        return (td_bit_stretch){ { .kind = ones & 1 ? TD_BIT_ONE : TD_BIT_ZERO }, width, ones };
    }
    const td_run *run = td_run_reaching(value, (uint32_t)index);
    size_t run_start = run < td_bits_runs_end(value) ? run->at : value->count;
    if (index < run_start) {
        size_t width = TD_MIN(TD_MIN(trailing_ones(~known), in_word), run_start - index);
        return (td_bit_stretch){ { .kind = TD_BIT_UNSET }, width, 0 };
    }
    td_bit first = { run->is_whole ? TD_BIT_WHOLE : TD_BIT_OF, run->from + (index - run->at),
                     run->source };
    return (td_bit_stretch){ first, run->is_whole ? 1 : run->at + run->width - index, 0 };
}

size_t td_value_format(const td_value *value, char *text, size_t capacity)
{
    td_sink sink = { .text = text, .capacity = capacity };
    td_put_value(&sink, value);
    if (capacity)
        text[sink.length < capacity ? sink.length : capacity - 1] = '\0';
    return sink.length;
}

/* ---- Writing ---- */

enum { PIECE_SIZE = 4096 };

void td_value_write_with(const td_value *value, td_text_writer *writer, td_value_override *override,
                         void *user)
{
    char text[PIECE_SIZE];
    td_sink sink = { text, sizeof text, .drain = writer, .override = override, .user = user };
    td_put_value(&sink, value);
    writer(text, sink.length, user);
}

void td_value_write(const td_value *value, td_text_writer *writer, void *user)
{
    td_value_write_with(value, writer, NULL, user);
}

void td_record_write_superclasses(const td_record *record, const char *gap, td_text_writer *writer,
                                  void *user)
{
    char text[PIECE_SIZE];
    td_sink sink = { text, sizeof text, .drain = writer, .user = user };
    td_put_ancestors(&sink, gap, td_record_superclasses(record));
    writer(text, sink.length, user);
}

void td_field_write_declarator(const td_field *field, bool holds_code, td_text_writer *writer,
                               void *user)
{
    char text[PIECE_SIZE];
    td_sink sink = { text, sizeof text, .drain = writer, .user = user };
    td_put_declarator(&sink, field, holds_code);
    writer(text, sink.length, user);
}
