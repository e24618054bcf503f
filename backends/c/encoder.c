#include "backends/c/headers.h"
#include "backends/c/instrs_rules.h"
#include "backends/c/shortcuts/code_ranges.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"
#include "backends/target/storage.h"

/* What the encodings of one shape have in common. */
typedef struct shape_fields {
    bool is_known;
    size_t first_row;
    uint64_t settled; /* as in prefix_encoder_form */
} shape_fields;

typedef struct encoder_tables {
    pool *memory;
    target_model *model;
    c_rows slices, fields, unstored, forms;
    index_list positions; /* of the encoding in hand */
    ARRAY(shape_fields) shapes;
    c_code_ranges ranges;
    c_numbers words;
    c_numbers opcode_forms, opcode_bits;
} encoder_tables;

/* ---- Fields ---- */

static void append_field(encoder_tables *tables, const target_encoding *encoding,
                         const target_field *field)
{
    const target_operand_type *type = encoding->instr->operands->items[field->operand.first].type;
    uint64_t implied = target_implied_bits(encoding, field);
    size_t slices = c_share_slices(&tables->slices, field->slices, field->slice_count);
    operand_rule found = target_field_rule(tables->model, encoding, field);
    C_APPEND(&tables->fields, prefix_encoder_field, .mask = field->mask,
             .known = field->mask | field->constant_mask | implied,
             .constant = field->constant | implied, .implied = implied,
             .call = c_call_number(field->encode), .decode_call = c_call_number(field->decode),
             .rule = c_rule_number(found.rule), .first_slice = slices,
             .first_range = c_code_ranges_for(&tables->ranges, found.rule),
             .slice_count = field->slice_count, .operand = field->operand.first,
             .part_count = field->operand.count,
             .is_unnumbered = type->reg_class && type->reg_class->is_unnumbered,
             .is_unruled = !found.rule && !found.is_plain);
}

static bool is_constant(const target_field *field)
{
    return !field->mask && field->constant_mask;
}

static size_t add_fields(encoder_tables *tables, const target_encoding *encoding)
{
    const target_layout *layout = encoding->layout;
    size_t first = tables->fields.count;
    for (size_t i = 0; i < layout->count; i++)
        if (layout->fields[i].mask)
            append_field(tables, encoding, &layout->fields[i]);
    for (size_t i = 0; i < layout->count; i++)
        if (is_constant(&layout->fields[i]))
            append_field(tables, encoding, &layout->fields[i]);
    return c_share_rows_from(&tables->fields, first);
}

static uint64_t settled_operands(target_model *model, const target_encoding *encoding)
{
    const target_instr *instr = encoding->instr;
    uint64_t settled = 0;
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        size_t position = field->operand.first;
        const target_rule *rule = target_field_rule(model, encoding, field).rule;
        if (field->mask && rule && position < 64 && instr->operands->items[position].tie < 0 &&
            rule == target_operand_rule(model, instr, position))
            settled |= (uint64_t)1 << position;
    }
    return settled;
}

/* Rows are made once for each shape, unless they depend on the fixed bits. */
static shape_fields fields_of(encoder_tables *tables, const target_encoding *encoding)
{
    size_t shape = target_rule_shape(tables->model, encoding->instr, encoding);
    ARRAY_RESERVE(tables->memory, &tables->shapes, shape + 1);
    shape_fields *known = &tables->shapes.items[shape];
    if (!known->is_known)
        known->settled = settled_operands(tables->model, encoding);
    if (!known->is_known || target_has_gaps(encoding->layout))
        known->first_row = add_fields(tables, encoding);
    known->is_known = true;
    return *known;
}

/* ---- Operands without bits ---- */

/* The hook of a `bits<0>` field that begins at this operand, or NULL. */
static const target_call *decoder_at(const target_layout *layout, size_t position)
{
    for (size_t i = 0; i < layout->count; i++)
        if (layout->fields[i].operand.first == position)
            return layout->fields[i].decode;
    return NULL;
}

/* After its condition, a predicate names the register that is tested, which assembly leaves out. */
static const target_call *hiding_printer(const target_operands *operands, size_t position)
{
    const target_operand_group *group = &operands->groups[operands->items[position].group];
    bool is_hidden = position > group->first &&
                     td_record_is_a(group->type->record, "PredicateOp") &&
                     operands->items[position].default_value.kind == TARGET_DEFAULT_REGISTER;
    return is_hidden ? group->type->print : NULL;
}

static size_t add_unstored(encoder_tables *tables, const target_encoding *encoding)
{
    size_t first = tables->unstored.count;
    target_find_unstored(tables->model, encoding, &tables->positions);
    for (size_t i = 0; i < tables->positions.count; i++) {
        size_t position = tables->positions.items[i];
        C_APPEND(&tables->unstored, prefix_unstored_operand,
                 .decode_call = c_call_number(decoder_at(encoding->layout, position)),
                 .print_call = c_call_number(hiding_printer(encoding->instr->operands, position)),
                 .operand = position, .is_never_implied = target_is_bare_number(encoding));
    }
    return c_share_rows_from(&tables->unstored, first);
}

/* ---- Registers without a class ---- */

static int compare_uses(const void *left, const void *right, const void *context)
{
    const size_t *uses = context;
    return COMPARE_NUMBERS(uses[*(const size_t *)right], uses[*(const size_t *)left]);
}

static bool holds_integers(const target_class *reg_class)
{
    const td_record *type =
        td_value_def(td_value_item(td_record_get(reg_class->record, "RegTypes"), 0));
    return type && *td_record_name(type) == 'i';
}

/* An operand without a class is a pointer, so the commonest integer registers come first. */
static void add_registers_by_use(const encoder_tables *tables, c_numbers *list)
{
    const target_registers *registers = target_registers_of(tables->model);
    const target_instrs *instrs = target_instrs_of(tables->model);
    size_t *class_uses = POOL_ARRAY(tables->memory, size_t, registers->class_count + 1);
    for (size_t i = 0; i < instrs->count; i++) {
        const target_operands *operands = instrs->items[i].operands;
        for (size_t j = 0; j < operands->count; j++)
            if (operands->items[j].type->reg_class)
                class_uses[operands->items[j].type->reg_class->number]++;
    }

    size_t *uses = POOL_ARRAY(tables->memory, size_t, registers->count + 1);
    for (size_t i = 0; i < registers->class_count; i++) {
        const target_class *each = &registers->classes[i];
        size_t weight = holds_integers(each) ? class_uses[each->number] : 0;
        for (size_t j = 0; j < each->members.count; j++)
            uses[each->members.items[j]->number] += weight;
    }

    index_list order = { 0 };
    for (size_t number = 1; number <= registers->count; number++)
        ARRAY_PUSH(tables->memory, &order, number);
    ARRAY_SORT(&order, compare_uses, uses);
    for (size_t i = 0; i < order.count; i++)
        c_numbers_add(list, order.items[i]);
}

/* ---- Forms ---- */

static size_t add_form(encoder_tables *tables, const target_encoding *encoding)
{
    /* LLVM's own tools leave out trailing operands that have no bits, so the encoder allows that.
     */
    size_t operands_needed = 0, field_count = 0, constant_count = 0;
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        size_t end = field->operand.first + field->operand.count;
        if (field->mask && end > operands_needed)
            operands_needed = end;
        field_count += field->mask != 0;
        constant_count += is_constant(field);
    }

    shape_fields fields = fields_of(tables, encoding);
    size_t first_unstored = add_unstored(tables, encoding);
    return C_SHARE(&tables->forms, prefix_encoder_form, .settled = fields.settled,
                   .first_field = fields.first_row, .first_unstored = first_unstored,
                   .post_call = c_call_number(encoding->post_encode), .field_count = field_count,
                   .constant_count = constant_count, .unstored_count = tables->positions.count,
                   .operands_needed = operands_needed, .size = encoding->size,
                   .is_post_call_optional =
                       target_is_by_fields(tables->model, encoding->post_encode));
}

static void add_encoding(encoder_tables *tables, const target_encoding *encoding, bool is_selected)
{
    size_t form = is_selected ? PREFIX_FORM_NO_ENCODING : PREFIX_FORM_LEFT_OUT, bits = 0;
    if (is_selected && encoding && target_can_encode(encoding)) {
        budget_focus(encoding->record);
        form = add_form(tables, encoding);
        uint64_t words[TARGET_MAX_WORDS];
        target_starting_bits(tables->model, encoding, words);
        bits = c_numbers_add_run(&tables->words, words, target_encoding_words(encoding));
    }
    c_numbers_add(&tables->opcode_forms, form);
    c_numbers_add(&tables->opcode_bits, bits);
}

static void define_tables(c_writer *w, const target_encodings *encodings)
{
    pool *memory = w->unit->memory;
    encoder_tables tables = {
        .memory = memory,
        .slices = C_ROWS(w->unit, prefix_slice),
        .model = w->unit->model,
        .fields = C_ROWS(w->unit, prefix_encoder_field),
        .unstored = C_ROWS(w->unit, prefix_unstored_operand),
        .forms = C_ROWS(w->unit, prefix_encoder_form),
        .ranges = c_start_code_ranges(w->unit),
        .words = { .memory = memory, .are_bits = true },
        .opcode_forms.memory = memory,
        .opcode_bits.memory = memory,
    };
    for (size_t form = PREFIX_FORM_LEFT_OUT; form <= PREFIX_FORM_NO_ENCODING; form++)
        C_APPEND(&tables.forms, prefix_encoder_form, 0);

    const target_instrs *instrs = target_instrs_of(w->unit->model);
    for (const target_instr *instr = instrs->items; instr < TD_END(*instrs); instr++)
        for (size_t mode = 0; mode < encodings->mode_count; mode++)
            add_encoding(&tables, target_encoding_of(encodings, instr, mode),
                         c_is_selected(w->unit, instr));

    c_numbers registers = { .memory = memory };
    add_registers_by_use(&tables, &registers);

    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_ENCODER_MODES", .value = encodings->mode_count });
    c_define_rows(w, "prefix_encoder_slices", &tables.slices, NULL);
    c_define_rows(w, "prefix_encoder_fields", &tables.fields, NULL);
    c_define_rows(w, "prefix_code_ranges", &tables.ranges.rows, NULL);
    c_define_rows(w, "prefix_unstored_operands", &tables.unstored, NULL);
    c_define_ids(w, "prefix_reg", "prefix_regs_by_use", &registers,
                 "Stands in for the class of a register that has none.");
    c_define_rows(w, "prefix_encoder_forms", &tables.forms, NULL);
    c_define_numbers(w, "prefix_fixed_bits", &tables.words, "Words, least significant first.");
    c_define_numbers(w, "prefix_opcode_forms", &tables.opcode_forms,
                     "In prefix_encoder_forms, by opcode and then by hardware mode.");
    c_define_numbers(w, "prefix_opcode_bits", &tables.opcode_bits,
                     "In prefix_fixed_bits, likewise.");
}

bool c_write_encoder(c_writer *w)
{
    const target_encodings *encodings = target_encodings_of(w->unit->model);
    if (!encodings || !target_check_strays(w->unit->model) || !target_rules_of(w->unit->model))
        return false;
    if (!w->kept)
        target_report_slips(w->unit->model, c_selected_opcodes(w->unit));

    c_begin_header(w, "encodes and checks instructions", C_NEEDS_INSTRS);

    size_t max_size = encodings->max_size + target_rules_of(w->unit->model)->literal_size;
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_MAX_SIZE",
                            .value = max_size ? max_size : 1,
                            .comment = "the longest encoding, in bytes; at least 1" });
    c_template(w, "encoder.declarations");

    c_begin_implementation(w);
    c_template(w, "encoder.types");
    c_template(w, "encoder_shortcuts.types");
    define_tables(w, encodings);
    c_template(w, "encoder.functions");
    c_template(w, "encoder_shortcuts.functions");
    c_template(w, "check.functions");
    c_end_header(w);
    return true;
}
