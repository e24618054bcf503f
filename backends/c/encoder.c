#include "backends/c/headers.h"
#include "backends/c/rows.h"

/* As in the template. */
enum { FORM_LEFT_OUT, FORM_NO_ENCODING };

typedef struct encoder_tables {
    pool *memory;
    c_rows slices, fields, forms;
    index_list field_rows; /* by layout: one more than its first row */
    c_numbers words;
    c_numbers opcode_forms, opcode_bits;
} encoder_tables;

/* Where two slices keep a value's bits in place, fixed bits between them stand for those between.
 */
static uint64_t fixed_in_gaps(const target_encoding *encoding, const target_field *field)
{
    uint64_t ones = 0;
    for (size_t i = 1; i < field->slice_count; i++) {
        const target_slice *low = &field->slices[i - 1], *high = &field->slices[i];
        size_t distance = high->inst_bit - low->inst_bit;
        if (low->value_bit + distance != high->value_bit)
            continue;
        for (size_t offset = low->width; offset < distance; offset++) {
            size_t bit = low->inst_bit + offset;
            ones |= (encoding->bits[bit / 64] >> bit % 64 & 1) << (low->value_bit + offset);
        }
    }
    return ones;
}

/* The bits of a value that no slice holds, but that the opcode stands for. */
static uint64_t implied_bits(const target_encoding *encoding, const target_field *field)
{
    return (field->constant | field->operand.type->default_value | fixed_in_gaps(encoding, field)) &
           ~field->mask;
}

static size_t add_fields(encoder_tables *tables, const target_encoding *encoding)
{
    const target_layout *layout = encoding->layout;
    c_rows rows = { .columns = tables->fields.columns, .cells.memory = tables->memory };
    for (size_t i = 0; i < layout->count; i++) {
        const target_field *field = &layout->fields[i];
        size_t slices = c_share_slices(&tables->slices, field->slices, field->slice_count);
        c_append_row(&rows, (uint64_t[]){ field->mask, implied_bits(encoding, field),
                                          c_call_number(field->encode), slices, field->slice_count,
                                          field->operand.first, field->operand.count });
    }
    return c_share_rows(&tables->fields, rows.cells.values.items, layout->count);
}

/* LLVM's own tools leave out trailing operands that have no bits, so the encoder allows that. */
static size_t operands_needed(const target_layout *layout)
{
    size_t count = 0;
    for (size_t i = 0; i < layout->count; i++) {
        size_t end = layout->fields[i].operand.first + layout->fields[i].operand.count;
        count = end > count ? end : count;
    }
    return count;
}

/* Rows are made once for each layout, unless they depend on the fixed bits. */
static size_t first_field_row(encoder_tables *tables, const target_encoding *encoding)
{
    const target_layout *layout = encoding->layout;
    for (size_t i = 0; i < layout->count; i++)
        if (fixed_in_gaps(encoding, &layout->fields[i]))
            return add_fields(tables, encoding);

    ARRAY_RESERVE(tables->memory, &tables->field_rows, layout->number + 1);
    size_t *known = &tables->field_rows.items[layout->number];
    if (!*known)
        *known = add_fields(tables, encoding) + 1;
    return *known - 1;
}

static size_t add_form(encoder_tables *tables, const target_encoding *encoding)
{
    const target_layout *layout = encoding->layout;
    uint64_t row[] = { first_field_row(tables, encoding), c_call_number(encoding->post_encode),
                       layout->count, operands_needed(layout), encoding->size };
    return c_share_rows(&tables->forms, row, 1);
}

static void add_encoding(encoder_tables *tables, const target_encoding *encoding, bool is_selected)
{
    size_t form = is_selected ? FORM_NO_ENCODING : FORM_LEFT_OUT, bits = 0;
    if (is_selected && encoding && target_can_encode(encoding)) {
        form = add_form(tables, encoding);
        bits = c_numbers_add_run(&tables->words, encoding->bits, target_encoding_words(encoding));
    }
    c_numbers_add(&tables->opcode_forms, form);
    c_numbers_add(&tables->opcode_bits, bits);
}

static void define_tables(c_writer *w, const target_encodings *encodings)
{
    pool *memory = w->unit->memory;
    encoder_tables tables = {
        .memory = memory,
        .slices = c_slice_rows(w->unit),
        .fields = c_new_rows(w->unit, "xxddddd", NULL),
        .forms = c_new_rows(w->unit, "ddddd", NULL),
        .words = { .memory = memory, .are_bits = true },
        .opcode_forms.memory = memory,
        .opcode_bits.memory = memory,
    };
    for (size_t form = FORM_LEFT_OUT; form <= FORM_NO_ENCODING; form++)
        c_append_row(&tables.forms, (uint64_t[5]){ 0 });

    const target_instrs *instrs = target_instrs_of(w->unit->model);
    for (const target_instr *instr = instrs->items; instr < instrs->items + instrs->count; instr++)
        for (size_t mode = 0; mode < encodings->mode_count; mode++)
            add_encoding(&tables, target_encoding_of(encodings, instr, mode),
                         c_is_selected(w->unit, instr));

    c_printf(w, "\nenum { PREFIX_ENCODER_MODES = %zu };\n", encodings->mode_count);
    c_define_rows(w, "prefix_slice", "prefix_encoder_slices", &tables.slices, NULL);
    c_define_rows(w, "prefix_encoder_field", "prefix_encoder_fields", &tables.fields, NULL);
    c_define_rows(w, "prefix_encoder_form", "prefix_encoder_forms", &tables.forms, NULL);
    c_define_numbers(w, "prefix_fixed_bits", &tables.words, "Words, least significant first.");
    c_define_numbers(w, "prefix_opcode_forms", &tables.opcode_forms,
                     "In prefix_encoder_forms, by opcode and then by hardware mode.");
    c_define_numbers(w, "prefix_opcode_bits", &tables.opcode_bits,
                     "In prefix_fixed_bits, likewise.");
}

bool c_write_encoder(c_writer *w)
{
    const target_encodings *encodings = target_encodings_of(w->unit->model);
    if (!encodings || !target_check_strays(w->unit->model) || !target_hooks_of(w->unit->model))
        return false;

    c_begin_header(w, "encodes and checks instructions", C_NEEDS_INSTRS);
    c_printf(w, "\n/* The longest encoding, in bytes; at least 1. */\n");
    c_printf(w, "enum { PREFIX_MAX_SIZE = %zu };\n", encodings->max_size ? encodings->max_size : 1);
    c_template(w, "encoder.declarations");

    c_begin_implementation(w);
    c_template(w, "encoder.types");
    define_tables(w, encodings);
    c_template(w, "encoder.functions");
    c_end_header(w);
    return true;
}
