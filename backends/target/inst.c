#include "backends/target/inst.h"

static bool has_room(const inst_reader *reader, uint64_t width)
{
    return width <= (size_t)TARGET_MAX_SIZE * 8 - reader->width ||
           report_record_error(reader->model->report, reader->record,
                               "the encoding of '%s' is longer than %d bytes",
                               td_record_name(reader->record), TARGET_MAX_SIZE);
}

/* ---- Bits ---- */

static void add_field_bits(inst_reader *reader, const char *name, size_t index, size_t width)
{
    inst_run *last = reader->runs.count ? &reader->runs.items[reader->runs.count - 1] : NULL;
    if (last && last->name == name && last->inst_bit + last->width == reader->width &&
        last->value_bit + last->width == index) {
        last->width += width;
        return;
    }
    inst_run run = { .name = name, .inst_bit = reader->width, .value_bit = index, .width = width };
    ARRAY_PUSH(reader->model->memory, &reader->runs, run);
}

/* A bit that comes from an unresolved expression, as a `field` allows, is as good as unset. Fixed
 * bits must lie within one word. */
static void add_stretch(inst_reader *reader, td_bit_stretch bits)
{
    td_bit first = bits.first;
    bool is_fixed = first.kind == TD_BIT_ZERO || first.kind == TD_BIT_ONE;
    bool is_stored = !is_fixed && value_if(first.source, TD_VALUE_VARIABLE);
    if (is_fixed) {
        uint64_t mask = UINT64_MAX >> (64 - bits.width);
        reader->bits[reader->width / 64] |= (bits.ones & mask) << reader->width % 64;
        reader->fixed[reader->width / 64] |= mask << reader->width % 64;
    } else if (is_stored) {
        add_field_bits(reader, td_value_string(first.source),
                       first.kind == TD_BIT_OF ? first.index : 0, bits.width);
    }
    reader->sets_bits |= is_fixed || is_stored;
    reader->width += bits.width;
}

static bool add_bits(inst_reader *reader, const td_value *bits, bool is_reversed)
{
    size_t width = value_if(bits, TD_VALUE_BITS) ? td_value_count(bits) : 1;
    if (!has_room(reader, width))
        return false;
    for (size_t done = 0; done < width;) {
        td_bit_stretch next = td_value_bits_from(bits, is_reversed ? width - 1 - done : done);
        next.width = is_reversed ? 1 : TD_MIN(next.width, 64 - reader->width % 64);
        add_stretch(reader, next);
        done += next.width;
    }
    return true;
}

/* ---- Dags ---- */

static bool refuse(const inst_reader *reader, const td_value *part, const char *problem)
{
    return report_record_error(reader->model->report, reader->record, "%s in an encoding %s",
                               shown_value(reader->model, part), problem);
}

static bool read_bit_number(const td_value *dag, size_t index, size_t *number)
{
    int64_t value = int_or(value_if(td_value_item(dag, index), TD_VALUE_INT), -1);
    *number = (size_t)value;
    return value >= 0 && value <= INT32_MAX;
}

/* Adds the run, with the name that begins the dag and any hooks that end it. */
static bool add_operand_run(inst_reader *reader, const td_value *dag, inst_run run)
{
    const char *name = text_or_empty(td_value_item(dag, 0));
    if (*name != '$')
        return refuse(reader, dag, "needs an operand's name, such as \"$dst\"");
    if (!has_room(reader, run.width))
        return false;

    for (size_t i = 2; i < td_value_count(dag); i++) {
        const td_value *option = td_value_item(dag, i);
        const char *method = text_or_empty(td_value_item(option, 0));
        if (strcmp(operator_name(option), "encoder") == 0)
            run.encode = call_of_method(reader->model, TARGET_HOOK_ENCODE, method, reader->record);
        if (strcmp(operator_name(option), "decoder") == 0)
            run.decode = call_of_method(reader->model, TARGET_HOOK_DECODE, method, reader->record);
    }
    run.name = name;
    run.inst_bit = reader->width;
    ARRAY_PUSH(reader->model->memory, &reader->runs, run);
    reader->width += run.width;
    reader->sets_bits = true;
    return true;
}

static bool add_operand(inst_reader *reader, const td_value *dag)
{
    size_t width;
    if (!read_bit_number(dag, 1, &width) || !width)
        return refuse(reader, dag, "needs a name and a positive width");
    return add_operand_run(reader, dag, (inst_run){ .width = width });
}

static bool add_slice(inst_reader *reader, const td_value *dag)
{
    size_t from, to;
    if (!read_bit_number(dag, 1, &from) || !read_bit_number(dag, 2, &to))
        return refuse(reader, dag, "needs a name and two bit numbers");
    size_t low = from < to ? from : to, high = from < to ? to : from;
    return add_operand_run(reader, dag, (inst_run){ .value_bit = low, .width = high - low + 1 });
}

static bool add_part(inst_reader *reader, const td_value *part, size_t depth)
{
    const char *name = operator_name(part);
    budget_spend(1);
    if (value_if(part, TD_VALUE_BITS) || value_if(part, TD_VALUE_BIT))
        return add_bits(reader, part, false);
    if (strcmp(name, "operand") == 0)
        return add_operand(reader, part);
    if (strcmp(name, "slice") == 0)
        return add_slice(reader, part);

    bool descends = strcmp(name, "descend") == 0;
    if (!descends && strcmp(name, "ascend") != 0)
        return refuse(reader, part, "is neither bits nor ascend, descend, operand or slice");
    if (depth == TARGET_MAX_DEPTH)
        return refuse(reader, part, "nests too deep");
    size_t count = td_value_count(part);
    for (size_t i = 0; i < count; i++)
        if (!add_part(reader, td_value_item(part, descends ? count - 1 - i : i), depth + 1))
            return false;
    return true;
}

bool read_inst(inst_reader *reader, const td_record *record, const td_value *inst, bool is_reversed)
{
    size_t used = (reader->width + 63) / 64 * sizeof(uint64_t);
    memset(reader->bits, 0, used);
    memset(reader->fixed, 0, used);
    reader->record = record;
    reader->width = reader->runs.count = 0;
    reader->sets_bits = false;
    reader->is_dag = value_if(inst, TD_VALUE_DAG) != NULL;

    if (reader->is_dag)
        return add_part(reader, inst, 0);
    if (!value_if(inst, TD_VALUE_BITS) || inst == reader->blank)
        return true;
    if (!add_bits(reader, inst, is_reversed))
        return false;
    reader->blank = reader->sets_bits ? reader->blank : inst;
    return true;
}

size_t first_bit_used_past(const inst_reader *reader, size_t width)
{
    size_t first = width;
    while (first < reader->width && !(reader->bits[first / 64] >> first % 64 & 1))
        first++;
    for (size_t i = 0; i < reader->runs.count; i++) {
        const inst_run *run = &reader->runs.items[i];
        if (run->inst_bit < first && run->inst_bit + run->width > width)
            first = run->inst_bit > width ? run->inst_bit : width;
    }
    return first < reader->width ? first : 0;
}
