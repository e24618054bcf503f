#include "model/format.h"

#include "base/decimal.h"
#include "model/bits.h"
#include "model/model.h"
#include "model/operator.h"
#include "model/sequence.h"

void td_put_overflow(td_sink *sink, const char *bytes, size_t length)
{
    if (sink->drain) {
        sink->drain(sink->text, sink->length, sink->user);
        sink->drain(bytes, length, sink->user);
        sink->length = 0;
        return;
    }
    if (sink->length < sink->capacity) {
        size_t room = sink->capacity - sink->length;
        memcpy(sink->text + sink->length, bytes, length < room ? length : room);
    }
    sink->length += length;
}

void td_put_int(td_sink *sink, int64_t integer)
{
    char room[TD_DECIMAL_SIZE];
    const char *first = td_decimal_before(room + sizeof room, integer);
    td_put_bytes(sink, first, (size_t)(room + sizeof room - first));
}

void td_put_values(td_sink *sink, const td_value *const *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (i)
            td_put(sink, ", ");
        td_put_value(sink, values[i]);
    }
}

void td_put_bare(td_sink *sink, const td_value *value)
{
    if (value->kind == TD_STRING)
        td_put_bytes(sink, value->text, value->count);
    else
        td_put_value(sink, value);
}

static void put_string(td_sink *sink, const td_value *string)
{
    td_put(sink, string->is_code ? "[{" : "\"");
    td_put_bytes(sink, string->text, string->count);
    td_put(sink, string->is_code ? "}]" : "\"");
}

static void put_bit(td_sink *sink, td_bit bit)
{
    if (bit.source)
        td_put_value(sink, bit.source);
    else if (bit.kind == TD_BIT_UNSET)
        td_put(sink, "?");
    else
        td_put_bytes(sink, bit.kind == TD_BIT_ONE ? "1" : "0", 1);
    if (bit.kind == TD_BIT_OF) {
        td_put(sink, "{");
        td_put_int(sink, (int64_t)bit.index);
        td_put(sink, "}");
    }
}

static void put_bits(td_sink *sink, const td_value *bits)
{
    td_put(sink, "{ ");
    for (uint32_t i = bits->count; i-- > 0;) {
        put_bit(sink, td_bits_at(bits, i));
        if (i)
            td_put(sink, ", ");
    }
    td_put(sink, " }");
}

static void put_dag(td_sink *sink, const td_value *dag)
{
    td_put(sink, "(");
    for (size_t i = 0; i < dag->count; i += 2) {
        if (i != TD_DAG_OPERATOR)
            td_put(sink, i == TD_DAG_ARGUMENTS ? " " : ", ");
        td_put_value(sink, dag->items[i]);
        if (dag->items[i + 1]) {
            td_put(sink, ":$");
            td_put_bare(sink, dag->items[i + 1]);
        }
    }
    td_put(sink, ")");
}

static void put_operation(td_sink *sink, const td_value *operation)
{
    const td_operator *op = operation->op;
    if (op->format) {
        op->format(sink, operation);
        return;
    }
    size_t first = operation->operands[0]->kind == TD_TYPE ? 1 : 0; /* a type goes in < > */
    td_put(sink, "!");
    td_put(sink, op->name);
    if (op->type_argument == TD_TYPE_REQUIRED) {
        td_put(sink, "<");
        td_put(sink, td_type_text(first ? operation->operands[0]->type : operation->type));
        td_put(sink, ">");
    }
    td_put(sink, "(");
    for (size_t i = first; i < operation->count; i++) {
        bool is_bound_name = i >= op->first_bound && i < op->first_bound + op->bound_count;
        if (i > first)
            td_put(sink, op->takes_clauses && i % 2 ? ": " : ", ");
        if (is_bound_name)
            td_put_bare(sink, operation->operands[i]);
        else
            td_put_value(sink, operation->operands[i]);
    }
    td_put(sink, ")");
}

static void put_instance(td_sink *sink, const td_value *instance)
{
    const td_value *keys = instance->operands[0];
    td_put_bare(sink, instance->type->classes.items[0]->name);
    td_put(sink, "<");
    for (size_t i = 0; i < keys->count; i++) {
        if (i)
            td_put(sink, ", ");
        td_put_value(sink, keys->items[i]);
        td_put(sink, ": ");
        td_put_value(sink, instance->operands[i + 1]);
    }
    td_put(sink, ">");
}

static bool is_overridden(td_sink *sink, const td_value *value)
{
    sink->drain(sink->text, sink->length, sink->user);
    sink->length = 0;
    return sink->override(value, sink->user);
}

void td_put_value(td_sink *sink, const td_value *value)
{
    if (TD_UNLIKELY(sink->override) && is_overridden(sink, value))
        return;
    switch (value->kind) {
    case TD_UNSET:
        td_put(sink, "?");
        break;
    case TD_BIT:
    case TD_INT:
        td_put_int(sink, value->integer);
        break;
    case TD_BITS:
        put_bits(sink, value);
        break;
    case TD_STRING:
        put_string(sink, value);
        break;
    case TD_LIST:
        td_put(sink, "[");
        td_put_values(sink, value->items, value->count);
        td_put(sink, "]");
        break;
    case TD_DAG:
        put_dag(sink, value);
        break;
    case TD_DEF:
        td_put_bare(sink, value->record->name);
        break;
    case TD_VARIABLE:
        td_put_bare(sink, value->name->string);
        break;
    case TD_BIT_PART:
        put_bit(sink, (td_bit){ TD_BIT_OF, (size_t)value->integer, value->operands[0] });
        break;
    case TD_ANONYMOUS:
        td_put_bare(sink, value->operands[0]);
        break;
    case TD_OPERATION:
        put_operation(sink, value);
        break;
    case TD_INSTANCE:
        put_instance(sink, value);
        break;
    case TD_TYPE:
        td_put(sink, td_type_text(value->type));
        break;
    }
}

/* ---- Records ---- */

void td_put_declarator(td_sink *sink, const td_field *field, bool holds_code)
{
    if (field->is_marked)
        td_put(sink, "field ");
    td_put(sink, holds_code ? "code" : td_type_text(field->type));
    td_put(sink, " ");
    td_put_bare(sink, field->name->string);
    td_put(sink, " = ");
}

void td_put_ancestors(td_sink *sink, const char *gap, td_record_span ancestors)
{
    if (ancestors.count) {
        td_put(sink, gap);
        td_put(sink, "//");
    }
    for (size_t i = 0; i < ancestors.count; i++) {
        td_put(sink, " ");
        td_put_bare(sink, ancestors.items[i]->name);
    }
}

static void put_fields(td_sink *sink, const td_record *def, bool marked)
{
    for (uint32_t i = 0; i < def->layout->count; i++) {
        const td_field *field = def->layout->fields[i];
        if (field->is_marked != marked)
            continue;
        td_put(sink, "  ");
        td_put_declarator(sink, field, td_slot(def->layout->model, def, i)->is_code);
        td_put_value(sink, td_slot(def->layout->model, def, i));
        td_put(sink, ";\n");
    }
}

void td_put_def(td_sink *sink, const td_value *def)
{
    const td_record *record = def->record;
    td_put_bare(sink, record->name);
    td_put(sink, " {");
    td_put_ancestors(sink, "\t", td_lineage_ancestors(def->type->model, record->lineage));
    td_put(sink, "\n");
    put_fields(sink, record, true);
    put_fields(sink, record, false);
    td_put(sink, "}\n");
}

const td_value *td_written_string(td_model *m, td_value_writer *writer, const td_value *value)
{
    char small[256];
    td_sink sink = { .text = small, .capacity = sizeof small };
    writer(&sink, value);
    if (sink.length <= sink.capacity)
        return td_string(m, small, sink.length, TD_PLAIN);

    td_check_limit(m, TD_OPTION_MAX_STRING, sink.length);
    td_spend(m, sink.length);
    td_arena_mark mark = td_arena_save(&m->scratch);
    sink = (td_sink){ .text = td_arena_alloc(&m->scratch, sink.length), .capacity = sink.length };
    writer(&sink, value);
    const td_value *string = td_string(m, sink.text, sink.length, TD_PLAIN);
    td_arena_release(&m->scratch, mark);
    return string;
}
