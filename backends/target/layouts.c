/* Binds the runs of an `Inst` to operands, by name. */
#include "backends/target/inst.h"

typedef struct open_field {
    target_field field;
    ARRAY(target_slice) slices;
} open_field;

/* A group of one part, and without hooks of its own, is decoded as that part. */
static target_field new_field(const target_operands *operands, const char *name,
                              target_operand_ref operand)
{
    const target_operand_type *decoded = operand.type;
    if (!decoded->decode && operand.count == 1)
        decoded = operands->items[operand.first].type;
    return (target_field){ .name = name,
                           .operand = operand,
                           .encode = operand.type->encode,
                           .decode = decoded->decode,
                           .decoder_is_complete = decoded->decoder_is_complete };
}

static open_field *field_for(pool *memory, field_list *fields, target_field wanted)
{
    budget_spend(1 + fields->count / 8);
    for (size_t i = 0; i < fields->count; i++)
        if (strcmp(fields->items[i].field.name, wanted.name) == 0)
            return &fields->items[i];
    ARRAY_PUSH(memory, fields, (open_field){ .field = wanted });
    return &fields->items[fields->count - 1];
}

/* Cuts the run at each multiple of 64, and drops what is past the instruction or the value. */
static void add_run(pool *memory, open_field *open, inst_run run, size_t inst_width)
{
    open->field.encode = run.encode ? run.encode : open->field.encode;
    open->field.decode = run.decode ? run.decode : open->field.decode;
    while (run.width && run.value_bit < 64 && run.inst_bit < inst_width) {
        size_t in_words = 64 - TD_MAX(run.value_bit, run.inst_bit % 64);
        size_t width = TD_MIN(TD_MIN(run.width, inst_width - run.inst_bit), in_words);
        ARRAY_PUSH(memory, &open->slices, (target_slice){ run.inst_bit, run.value_bit, width });
        open->field.mask |= UINT64_MAX >> (64 - width) << run.value_bit;
        run.inst_bit += width;
        run.value_bit += width;
        run.width -= width;
    }
}

static bool report_stray(target_model *model, const td_record *record, const target_instr *instr,
                         const char *name)
{
    return report_record_error(model->report, record,
                               "the encoding of '%s' uses '%s', which is not one of its operands%s",
                               instr->name, name, suggest_operand(model, instr->operands, name));
}

bool report_strays(target_model *model, const target_encoding *encoding)
{
    for (size_t i = 0; i < encoding->layout->strays.count; i++)
        report_stray(model, encoding->record, encoding->instr, encoding->layout->strays.items[i]);
    return !encoding->layout->strays.count;
}

/* A `field` may stay unresolved; its bits are then as good as unset. */
static bool is_marked(const td_record *record, const char *name)
{
    size_t position = td_record_position(record, name);
    return position != SIZE_MAX && td_field_is_marked(td_record_field(record, position));
}

static void add_stray(pool *memory, string_list *strays, const char *name)
{
    for (size_t i = 0; i < strays->count; i++)
        if (strays->items[i] == name)
            return;
    ARRAY_PUSH(memory, strays, name);
}

static bool bind_runs(const inst_reader *reader, const target_instr *instr, size_t width,
                      field_list *fields, string_list *strays)
{
    target_model *model = reader->model;
    for (size_t i = 0; i < reader->runs.count; i++) {
        inst_run run = reader->runs.items[i];
        bool is_from_dag = *run.name == '$';
        const char *name = run.name + is_from_dag;
        target_operand_ref operand;
        if (!target_find_operand(instr->operands, name, strlen(name), &operand)) {
            if (is_from_dag)
                return report_stray(model, reader->record, instr, name);
            if (!is_marked(reader->record, name))
                add_stray(model->memory, strays, name);
        } else if (run.value_bit < 64 && run.inst_bit < width) {
            target_field field = new_field(instr->operands, name, operand);
            add_run(model->memory, field_for(model->memory, fields, field), run, width);
        }
    }
    return true;
}

/* ---- Constants: `bits<3> rd = 6`, `let imm{0} = 1` and `bits<0> sp` ---- */

static uint64_t constant_mask_of(const td_value *value)
{
    size_t width =
        value_if(value, TD_VALUE_BIT) ? 1 : td_value_count(value_if(value, TD_VALUE_BITS));
    uint64_t mask = 0;
    for (size_t i = 0; i < width && i < 64; i++) {
        td_bit_kind kind = td_value_bit(value, i).kind;
        mask |= (uint64_t)(kind == TD_BIT_ZERO || kind == TD_BIT_ONE) << i;
    }
    return mask;
}

static bool covers(target_operand_ref operand, size_t position)
{
    return position >= operand.first && position < operand.first + operand.count;
}

/* Whether a field already gives the operand, a part of it, or the operand that it is tied to. */
static bool is_given(const field_list *fields, const target_operands *operands,
                     target_operand_ref operand)
{
    int tie = operands->items[operand.first].tie;
    for (size_t i = 0; i < fields->count; i++) {
        const target_field *field = &fields->items[i].field;
        if (covers(field->operand, operand.first) || covers(operand, field->operand.first) ||
            (tie >= 0 && covers(field->operand, (size_t)tie)))
            return true;
    }
    return false;
}

static void add_constant_field(const inst_reader *reader, const target_operands *operands,
                               const char *name, field_list *fields)
{
    const td_value *value = td_record_get(reader->record, name);
    target_operand_ref operand;
    if (!value || !target_find_operand(operands, name, strlen(name), &operand) ||
        is_given(fields, operands, operand))
        return;
    target_field field = new_field(operands, name, operand);
    bool can_decode = field.decode || operand.count == 1;
    if (is_zero_width(value) ? field.decode != NULL : constant_mask_of(value) && can_decode)
        field_for(reader->model->memory, fields, field);
}

static void add_constants(const inst_reader *reader, const target_operands *operands,
                          field_list *fields)
{
    for (size_t i = 0; i < operands->group_count; i++) {
        const target_operand_group *group = &operands->groups[i];
        add_constant_field(reader, operands, group->name, fields);
        for (size_t j = 0; group->names_parts && j < group->count; j++)
            add_constant_field(reader, operands, operands->items[group->first + j].name, fields);
    }
    for (size_t i = 0; i < fields->count; i++) {
        target_field *field = &fields->items[i].field;
        const td_value *value = td_record_get(reader->record, field->name);
        field->constant_mask = constant_mask_of(value) & ~field->mask;
        field->constant = known_bits(value) & field->constant_mask;
    }
}

/* ---- Layouts ---- */

static int compare_fields(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_field *a = left, *b = right;
    return COMPARE_NUMBERS(a->operand.first, b->operand.first);
}

static const target_layout *new_layout(inst_reader *reader, const target_instr *instr, size_t width)
{
    target_model *model = reader->model;
    field_list *open = &reader->open_fields;
    open->count = 0;
    string_list strays = { 0 };
    if (!bind_runs(reader, instr, width, open, &strays))
        return NULL;
    if (!reader->is_dag)
        add_constants(reader, instr->operands, open);

    target_field *fields = POOL_ARRAY(model->memory, target_field, open->count);
    for (size_t i = 0; i < open->count; i++) {
        fields[i] = open->items[i].field;
        fields[i].slices = open->items[i].slices.items;
        fields[i].slice_count = open->items[i].slices.count;
    }
    stable_sort(fields, open->count, sizeof *fields, compare_fields, NULL);

    target_layout *layout = POOL_NEW(model->memory, target_layout);
    *layout = (target_layout){ model->layouts.count, fields, open->count, strays };
    return layout;
}

static void add_to_key(inst_reader *reader, const void *bytes, size_t length)
{
    pool *memory = reader->model->memory;
    ARRAY_RESERVE(memory, &reader->key, reader->key.count + length);
    if (length)
        memcpy(TD_END(reader->key), bytes, length);
    reader->key.count += length;
}

static void add_position(const inst_reader *reader, index_list *positions, const char *name)
{
    size_t position = td_record_position(reader->record, name);
    if (position != SIZE_MAX)
        ARRAY_PUSH(reader->model->memory, positions, position);
}

/* Which entry of `operand_fields` lists the record's fields that are named for these operands. */
static size_t match_fields(inst_reader *reader, const target_operands *operands)
{
    pool *memory = reader->model->memory;
    const size_t key[] = { operands->number, td_record_layout(reader->record) };
    size_t number = key_index_add(memory, &reader->operand_fields.keys, key, sizeof key);
    if (number < reader->operand_fields.count)
        return number;

    index_list positions = { 0 };
    for (size_t i = 0; i < operands->group_count; i++) {
        const target_operand_group *group = &operands->groups[i];
        add_position(reader, &positions, group->name);
        for (size_t j = 0; group->names_parts && j < group->count; j++)
            add_position(reader, &positions, operands->items[group->first + j].name);
    }
    ARRAY_PUSH(memory, &reader->operand_fields, positions);
    return number;
}

/* All that a layout depends on. Equal values are the same pointer. */
static void make_key(inst_reader *reader, const target_operands *operands, size_t width)
{
    size_t numbers[] = { match_fields(reader, operands), width };
    const index_list *positions = &reader->operand_fields.items[numbers[0]];
    reader->key.count = 0;
    add_to_key(reader, numbers, sizeof numbers);
    for (size_t i = 0; i < positions->count; i++) {
        const td_value *value = td_record_value(reader->record, positions->items[i]);
        add_to_key(reader, &value, sizeof(const td_value *));
    }
    add_to_key(reader, reader->runs.items, reader->runs.count * sizeof(inst_run));
}

const target_layout *layout_of_inst(inst_reader *reader, const target_instr *instr, size_t width)
{
    target_model *model = reader->model;
    make_key(reader, instr->operands, width);
    size_t number = MEMO_FIND(&model->layouts, reader->key.items, reader->key.count);
    if (number != KEY_ABSENT)
        return model->layouts.items[number];

    const target_layout *layout = new_layout(reader, instr, width);
    if (layout)
        MEMO_ADD(model->memory, &model->layouts, reader->key.items, reader->key.count, layout);
    return layout;
}
