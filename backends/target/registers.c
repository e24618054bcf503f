#include "backends/target/set_evaluator.h"

/* A tuple of tuples has all their names in its own, so names can double at each level. */
enum { MAX_TUPLE_NAME = 65536 };

/* While sets are evaluated, a register is its position in `found`. */
typedef struct register_reader {
    set_evaluator sets; /* first, so that the expander can find the rest */
    ARRAY(target_register) found;
    key_index names; /* numbered as `found` */
} register_reader;

/* ---- Order ---- */

/* A name as runs that are by turns free of digits and made of them. */
static size_t run_length(const char *text, size_t rank)
{
    return rank % 2 ? strspn(text, "0123456789") : strcspn(text, "0123456789");
}

static size_t count_runs(const char *name)
{
    size_t count = 0;
    while (*name)
        name += run_length(name, count++);
    return count;
}

/* Compares the runs of one kind. Comparing their lengths first orders numbers by value. */
static int compare_runs(const char *left, const char *right, bool of_digits)
{
    int order = 0;
    for (size_t rank = 0; !order && *left && *right; rank++) {
        size_t left_length = run_length(left, rank), right_length = run_length(right, rank);
        if (rank % 2 == of_digits) {
            int by_length = COMPARE_NUMBERS(left_length, right_length);
            int by_text = memcmp(left, right, by_length < 0 ? left_length : right_length);
            order = by_length && (of_digits || !by_text) ? by_length : by_text;
        }
        left += left_length;
        right += right_length;
    }
    return order;
}

static int64_t position_order(const target_register *reg)
{
    return int_or(td_record_get(reg->record, "PositionOrder"), 0);
}

typedef struct sort_key {
    size_t found;
    int64_t position_order;
    const char *tuples; /* the name of the RegisterTuples that made it, or "" */
    const char *name;
    size_t runs;
} sort_key;

/* Puts R2 before R10, and the tuples of each RegisterTuples together after the defs. */
static int compare_registers(const void *left, const void *right, const void *context)
{
    (void)context;
    const sort_key *a = left, *b = right;
    int order = COMPARE_NUMBERS(a->position_order, b->position_order);
    order = order ? order : td_compare_numbered(a->tuples, b->tuples);
    order = order ? order : COMPARE_NUMBERS(a->runs, b->runs);
    order = order ? order : compare_runs(a->name, b->name, false);
    return order ? order : compare_runs(a->name, b->name, true);
}

/* A tuple's name may be a list, such as "{r0, r1}". */
static bool is_placeholder(const target_register *reg)
{
    return reg->record == reg->original &&
           (strchr(reg->asm_name, ' ') ||
            int_or(td_record_get(reg->record, "isArtificial"), false));
}

static void find_spellings(pool *memory, target_register *items, size_t count)
{
    key_index names = { 0 };
    MEMO(size_t) firsts = { 0 };
    for (target_register *reg = items; reg < items + count; reg++) {
        if (is_placeholder(reg))
            continue;
        const td_value *alt_names = td_record_get(reg->original, "AltNames");
        size_t key[] = { key_index_add_name(memory, &names,
                                            *reg->asm_name ? reg->asm_name : reg->name),
                         list_count(alt_names) ? td_value_number(alt_names) + 1 : 0 };
        size_t number = key_index_add(memory, &firsts.keys, key, sizeof key);
        if (number == firsts.count)
            ARRAY_PUSH(memory, &firsts, reg->number);
        reg->spelling = firsts.items[number];
    }
}

/* Fills the model's list, and returns the registers in the order found. */
static const target_register **number_registers(target_model *model, const register_reader *reader)
{
    size_t count = reader->found.count;
    sort_key *keys = POOL_ARRAY(model->memory, sort_key, count);
    for (size_t i = 0; i < count; i++) {
        const target_register *reg = &reader->found.items[i];
        const char *tuples = reg->record == reg->original ? "" : td_record_name(reg->record);
        keys[i] = (sort_key){ i, position_order(reg), tuples, reg->name, count_runs(reg->name) };
    }
    stable_sort(keys, count, sizeof *keys, compare_registers, NULL);

    target_register *items = POOL_ARRAY(model->memory, target_register, count);
    const target_register **as_found = POOL_ARRAY(model->memory, const target_register *, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = reader->found.items[keys[i].found];
        items[i].number = i + 1;
        as_found[keys[i].found] = &items[i];
        if (items[i].record == items[i].original)
            MEMO_ADD(model->memory, &model->registers_by_record, &items[i].record,
                     sizeof(const td_record *), &items[i]);
    }
    find_spellings(model->memory, items, count);
    model->registers.items = items;
    model->registers.count = count;
    return as_found;
}

/* ---- Registers and tuples ---- */

static bool add_register(register_reader *reader, target_register reg, index_list *elements)
{
    target_model *model = reader->sets.model;
    size_t number = key_index_add_name(model->memory, &reader->names, reg.name);
    if (number < reader->found.count) {
        report_record_error(model->report, reg.record, "there are two registers named '%s'",
                            reg.name);
        report_record_note(model->report, reader->found.items[number].record, "the other is here");
        return false;
    }
    ARRAY_PUSH(model->memory, &reader->found, reg);
    ARRAY_PUSH(model->memory, elements, number);
    return true;
}

static bool add_plain_register(register_reader *reader, const td_record *record,
                               index_list *elements)
{
    const td_value *indices = td_record_get(record, "SubRegIndices");
    size_t part_count = list_count(td_record_get(record, "SubRegs"));
    if (indices && list_count(indices) != part_count)
        report_record_warning(reader->sets.model->report, record,
                              "'%s' has %zu SubRegs, but %zu SubRegIndices", td_record_name(record),
                              part_count, list_count(indices));

    target_register reg = {
        .record = record,
        .original = record,
        .name = td_record_name(record),
        .asm_name = text_or_empty(td_record_get(record, "AsmName")),
        .encoding = known_bits(td_record_get(record, "HWEncoding")),
    };
    return add_register(reader, reg, elements);
}

/* The tuple of each column's register of this rank. It has the encoding of the first. */
static target_register make_tuple(const register_reader *reader, const td_record *record,
                                  const index_list *columns, size_t width, size_t rank)
{
    buffer name = { 0 };
    for (size_t i = 0; i < width; i++) {
        buffer_text(&name, i ? "_" : "");
        buffer_text(&name, reader->found.items[columns[i].items[rank]].name);
    }
    target_register tuple = reader->found.items[columns[0].items[rank]];
    tuple.record = record;
    tuple.name = buffer_finish(&name, reader->sets.model->memory);
    tuple.asm_name = text_or_empty(td_value_item(td_record_get(record, "RegAsmNames"), rank));
    return tuple;
}

static bool add_tuples(register_reader *reader, const td_record *record, index_list *elements)
{
    target_model *model = reader->sets.model;
    const td_value *lists = td_record_get(record, "SubRegs");
    const td_value *indices = td_record_get(record, "SubRegIndices");
    size_t width = list_count(lists), count = SIZE_MAX;
    if (width < 2)
        return report_record_error(model->report, record, "a tuple needs two registers or more");
    if (indices && list_count(indices) != width)
        return report_record_error(model->report, record,
                                   "there are %zu SubRegIndices for %zu lists of registers",
                                   list_count(indices), width);

    index_list *columns = POOL_ARRAY(model->memory, index_list, width);
    for (size_t i = 0; i < width; i++) {
        if (!set_evaluate(&reader->sets, record, td_value_item(lists, i), &columns[i]))
            return false;
        if (columns[i].count < count)
            count = columns[i].count;
    }
    size_t name_count = list_count(td_record_get(record, "RegAsmNames"));
    if (name_count && name_count < count)
        return report_record_error(model->report, record,
                                   "there are %zu RegAsmNames for %zu tuples", name_count, count);

    budget_focus(record);
    for (size_t rank = 0; rank < count; rank++) {
        target_register tuple = make_tuple(reader, record, columns, width, rank);
        if (strlen(tuple.name) > MAX_TUPLE_NAME)
            return report_record_error(model->report, record,
                                       "the name of a tuple exceeds the limit of %d bytes",
                                       MAX_TUPLE_NAME);
        if (!add_register(reader, tuple, elements))
            return false;
    }
    return true;
}

static bool expand_registers(set_evaluator *sets, const td_record *record, index_list *elements)
{
    register_reader *reader = (register_reader *)sets;
    if (td_record_is_a(record, "Register"))
        return add_plain_register(reader, record, elements);
    if (td_record_is_a(record, "RegisterTuples"))
        return add_tuples(reader, record, elements);
    if (td_record_is_a(record, "RegisterClass"))
        return set_evaluate(sets, record, td_record_get(record, "MemberList"), elements);
    return report_record_error(sets->model->report, record,
                               "'%s' is in a set of registers, but is not a Register, a "
                               "RegisterTuples or a RegisterClass",
                               td_record_name(record));
}

static bool expand_all(register_reader *reader, const char *class_name)
{
    td_record_span records = td_defs_derived_from(reader->sets.model->td, class_name);
    element_set ignored;
    bool ok = true;
    for (size_t i = 0; i < records.count; i++)
        ok &= set_expand(&reader->sets, records.items[i], &ignored);
    return ok;
}

/* ---- Classes ---- */

static record_list class_records(target_model *model)
{
    static const char *const class_names[] = { "RegisterClass", "RegClassByHwMode" };
    record_list records = { 0 };
    for (size_t i = 0; i < COUNT_OF(class_names); i++) {
        td_record_span defs = td_defs_derived_from(model->td, class_names[i]);
        for (size_t j = 0; j < defs.count; j++)
            if (i == 0 || !td_record_is_a(defs.items[j], class_names[0]))
                ARRAY_PUSH(model->memory, &records, defs.items[j]);
    }
    ARRAY_SORT(&records, compare_record_names, NULL);
    return records;
}

static target_register_list members_of(register_reader *reader, const td_record *record,
                                       const target_register *const *as_found)
{
    element_set elements;
    set_expand(&reader->sets, record, &elements);
    const target_register **members =
        POOL_ARRAY(reader->sets.model->memory, const target_register *, elements.count);
    for (size_t i = 0; i < elements.count; i++)
        members[i] = as_found[elements.items[i]];
    return (target_register_list){ members, elements.count };
}

static bool is_unnumbered(target_register_list members)
{
    size_t first = 0;
    bool has_several = false;
    for (size_t i = 0; i < members.count; i++) {
        size_t spelling = members.items[i]->spelling;
        if (members.items[i]->encoding)
            return false;
        first = first ? first : spelling;
        has_several |= spelling && spelling != first;
    }
    return has_several;
}

static const target_class *const *classes_by_mode(target_model *model, const td_record *record)
{
    size_t count = model->features.mode_count;
    const target_class **classes = POOL_ARRAY(model->memory, const target_class *, count);
    for (size_t mode = 0; mode < count; mode++)
        classes[mode] = target_find_class(model, select_by_mode(model, record, mode));
    return classes;
}

static void read_classes(register_reader *reader, const target_register *const *as_found)
{
    target_model *model = reader->sets.model;
    record_list records = class_records(model);
    target_class *classes = POOL_ARRAY(model->memory, target_class, records.count);
    model->registers.classes = classes;
    model->registers.class_count = records.count;
    for (size_t i = 0; i < records.count; i++)
        key_index_add(model->memory, &model->class_records, &records.items[i],
                      sizeof(const td_record *));

    for (size_t i = 0; i < records.count; i++) {
        classes[i] = (target_class){ .record = records.items[i], .number = i + 1 };
        if (td_record_is_a(records.items[i], "RegisterClass"))
            classes[i].members = members_of(reader, records.items[i], as_found);
        else
            classes[i].by_mode = classes_by_mode(model, records.items[i]);
        classes[i].is_unnumbered = is_unnumbered(classes[i].members);
    }
}

/* ---- Alternative names ---- */

static td_record_span read_alt_names(target_model *model)
{
    td_record_span records = td_defs_derived_from(model->td, "RegAltNameIndex");
    record_list indices = { 0 };
    for (size_t i = 0; i < records.count; i++)
        if (strcmp(td_record_name(records.items[i]), "NoRegAltName") != 0)
            ARRAY_PUSH(model->memory, &indices, records.items[i]);
    return (td_record_span){ indices.items, indices.count };
}

const char *target_register_alt_name(const target_register *reg, const td_record *index)
{
    const td_value *indices = td_record_get(reg->original, "RegAltNameIndices");
    const td_value *names = td_record_get(reg->original, "AltNames");
    for (size_t depth = 0; index && depth < TARGET_MAX_DEPTH; depth++) {
        budget_spend(1 + list_count(indices));
        for (size_t i = 0; i < list_count(indices); i++)
            if (list_def(indices, i) == index && *text_or_empty(td_value_item(names, i)))
                return td_value_string(td_value_item(names, i));
        index = td_value_def(td_record_get(index, "FallbackRegAltNameIndex"));
    }
    return reg->asm_name;
}

/* ---- The part ---- */

static bool read_registers(target_model *model)
{
    register_reader reader = { .sets = { .model = model, .expand = expand_registers } };
    bool ok = target_features_of(model) && expand_all(&reader, "Register") &&
              expand_all(&reader, "RegisterTuples") && expand_all(&reader, "RegisterClass");
    set_evaluator_free(&reader.sets);
    if (!ok)
        return false;
    read_classes(&reader, number_registers(model, &reader));
    model->registers.alt_names = read_alt_names(model);
    return true;
}

const target_registers *target_registers_of(target_model *model)
{
    return read_part(model, &model->registers_state, read_registers) ? &model->registers : NULL;
}

const target_register *target_find_register(const target_model *model, const td_record *record)
{
    size_t number = MEMO_FIND(&model->registers_by_record, &record, sizeof(const td_record *));
    return number == KEY_ABSENT ? NULL : model->registers_by_record.items[number];
}

const target_class *target_find_class(const target_model *model, const td_record *record)
{
    size_t number = key_index_find(&model->class_records, &record, sizeof(const td_record *));
    return number == KEY_ABSENT ? NULL : &model->registers.classes[number];
}

bool target_class_holds(target_model *model, const target_class *reg_class,
                        target_register_list registers)
{
    ARRAY_RESERVE(model->memory, &model->class_members, reg_class->number + 1);
    key_index *members = &model->class_members.items[reg_class->number];
    for (size_t i = members->count; i < reg_class->members.count; i++)
        key_index_add(model->memory, members, &reg_class->members.items[i]->number, sizeof(size_t));
    for (size_t i = 0; i < registers.count; i++)
        if (key_index_find(members, &registers.items[i]->number, sizeof(size_t)) == KEY_ABSENT)
            return false;
    return true;
}
