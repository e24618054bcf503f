#include "backends/c/decoder_trees.h"
#include "backends/c/headers.h"
#include "backends/c/instrs.h"
#include "backends/c/instrs_rules.h"
#include "backends/c/shortcuts/forms.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"
#include "backends/target/storage.h"

/* A register field with larger values than this has no table, and its class is searched. */
enum { MAX_REGISTER_FIELD = 1023 };

/* Some consecutive rows of a table. */
typedef struct row_run {
    size_t first, count;
} row_run;

typedef struct decoder_tables {
    c_unit *unit;
    c_rows slices, fields, tests, forms, patterns;
    c_numbers words, registers;
    c_conditions conditions;
    ARRAY(c_ruled_field) sources; /* of the rows of `fields` */
    index_list field_rows;        /* by shape: one more than its first row */
    key_index register_fields;
    ARRAY(row_run) register_runs; /* by the number in register_fields */
    size_t most_words;
} decoder_tables;

/* ---- Fields ---- */

/* As prefix_compare_claims(). */
static bool has_better_claim(const target_register *reg, const target_register *other)
{
    if (!reg->spelling != !other->spelling)
        return reg->spelling != 0;
    return reg->encoding < other->encoding;
}

/* For each value of a field, the register that prefix_regclass_find() would give. */
static row_run add_register_table(decoder_tables *tables, const target_class *reg_class,
                                  uint64_t mask)
{
    const target_register *best[MAX_REGISTER_FIELD + 1] = { 0 };
    uint64_t numbers[MAX_REGISTER_FIELD + 1] = { 0 };
    size_t count = 0;
    if (reg_class->is_unnumbered) /* no value names a register */
        return (row_run){ c_numbers_add_run(&tables->registers, numbers, 1), 1 };
    budget_spend(reg_class->members.count);
    for (size_t i = 0; i < reg_class->members.count; i++) {
        const target_register *reg = reg_class->members.items[i];
        uint64_t value = reg->encoding & mask;
        if (value > MAX_REGISTER_FIELD)
            return (row_run){ 0 };
        if (!best[value] || has_better_claim(reg, best[value])) {
            best[value] = reg;
            numbers[value] = reg->number;
        }
        count = value < count ? count : value + 1;
    }
    return (row_run){ c_numbers_add_run(&tables->registers, numbers, count), count };
}

static row_run register_table(decoder_tables *tables, const target_class *reg_class, uint64_t mask)
{
    pool *memory = tables->unit->memory;
    uint64_t key[] = { reg_class->number, mask };
    size_t number = key_index_add(memory, &tables->register_fields, key, sizeof key);
    if (number == tables->register_runs.count)
        ARRAY_PUSH(memory, &tables->register_runs, add_register_table(tables, reg_class, mask));
    return tables->register_runs.items[number];
}

/* A plain field that names no register of its class leaves the bits to other instructions. */
static void append_field(decoder_tables *tables, const target_field *field, operand_rule found,
                         const target_class *reg_class, uint64_t implied)
{
    uint64_t mask = field->mask | field->constant_mask | implied;
    row_run registers = reg_class ? register_table(tables, reg_class, mask) : (row_run){ 0 };
    size_t slices = c_share_slices(&tables->slices, field->slices, field->slice_count);
    tables->sources.count = tables->fields.count; /* rows may have been taken back */
    ARRAY_PUSH(tables->unit->memory, &tables->sources, (c_ruled_field){ *field, found.rule });
    C_APPEND(&tables->fields, prefix_decoder_field, .mask = mask,
             .constant = field->constant | implied, .call = c_call_number(field->decode),
             .encode_call = c_call_number(field->encode), .rule = c_rule_number(found.rule),
             .regclass = reg_class ? reg_class->number : 0, .first_reg = registers.first,
             .reg_count = registers.count, .first_slice = slices, .slice_count = field->slice_count,
             .operand = field->operand.first,
             .is_complete = field->decode && field->decoder_is_complete,
             .is_unruled = !found.rule && !found.is_plain);
}

static void append_operand(decoder_tables *tables, const target_encoding *encoding,
                           const target_field *field, operand_rule found, bool is_new)
{
    const target_operand *operand = &encoding->instr->operands->items[field->operand.first];
    if (is_new && !field->decode && !found.rule && field->operand.count > 1)
        report_record_error(tables->unit->report, encoding->record,
                            "'%s' stores the %zu parts of '$%s' in one field, so '%s' needs a "
                            "DecoderMethod or a rule",
                            encoding->instr->name, field->operand.count, field->name,
                            td_record_name(field->operand.type->record));
    if (field->decode)
        append_field(tables, field, found, NULL, 0);
    else
        append_field(tables, field, found, operand->type->reg_class,
                     target_implied_bits(encoding, field));
}

static void append_layout(decoder_tables *tables, const target_encoding *encoding, bool is_new)
{
    index_list order = target_decoding_order(tables->unit->model, encoding, tables->unit->memory);
    for (size_t i = 0; i < order.count; i++) {
        const target_field *field = &encoding->layout->fields[order.items[i]];
        operand_rule found = target_field_rule(tables->unit->model, encoding, field);
        append_operand(tables, encoding, field, found, is_new);
    }
}

/* An instruction's own hook is called as if for a field that holds the whole first word. Where the
 * fields can do without it, they follow. */
static row_run add_whole_instruction(decoder_tables *tables, const target_encoding *encoding)
{
    target_slice *slice = POOL_NEW(tables->unit->memory, target_slice);
    slice->width = encoding->size < 8 ? encoding->size * 8 : 64;
    target_field field = { .decode = encoding->decode,
                           .decoder_is_complete = encoding->decoder_is_complete,
                           .mask = UINT64_MAX >> (64 - slice->width),
                           .slices = slice,
                           .slice_count = 1 };
    size_t first = tables->fields.count;
    append_field(tables, &field, (operand_rule){ .is_plain = true }, NULL, 0);
    if (target_is_by_fields(tables->unit->model, encoding->decode))
        append_layout(tables, encoding, true);
    size_t count = tables->fields.count - first;
    return (row_run){ c_share_rows_from(&tables->fields, first), count };
}

static row_run add_fields(decoder_tables *tables, const target_encoding *encoding)
{
    if (encoding->decode)
        return add_whole_instruction(tables, encoding);

    size_t shape = target_rule_shape(tables->unit->model, encoding->instr, encoding);
    ARRAY_RESERVE(tables->unit->memory, &tables->field_rows, shape + 1);
    size_t *known = &tables->field_rows.items[shape];
    if (!*known || target_has_gaps(encoding->layout)) {
        size_t first = tables->fields.count;
        append_layout(tables, encoding, !*known);
        *known = c_share_rows_from(&tables->fields, first) + 1;
    }
    return (row_run){ *known - 1, encoding->layout->count };
}

/* ---- Patterns ---- */

/* Positions in prefix_decoder_words. */
typedef struct pattern_words {
    size_t masks, bits;
} pattern_words;

static pattern_words add_words(decoder_tables *tables, const target_pattern *pattern,
                               c_ruled_fields fields)
{
    const target_encoding *encoding = pattern->encoding;
    size_t words = target_encoding_words(encoding);
    uint64_t masks[PREFIX_MASK_KINDS * TARGET_MAX_WORDS], bits[TARGET_MAX_WORDS];
    for (size_t i = 0; i < words; i++) {
        masks[PREFIX_MASK_NEEDED * words + i] = pattern->mask[i];
        masks[PREFIX_MASK_FIXED * words + i] = pattern->mask[i];
        masks[PREFIX_MASK_SOFT * words + i] = encoding->soft_fail[i];
        bits[i] = encoding->bits[i];
    }
    c_add_needed_bits(fields, &masks[PREFIX_MASK_NEEDED * words], bits);
    size_t first = c_numbers_add_run(&tables->words, masks, PREFIX_MASK_KINDS * words);
    return (pattern_words){ first, c_numbers_add_run(&tables->words, bits, words) };
}

static void add_pattern(decoder_tables *tables, const target_pattern *pattern)
{
    const target_encoding *encoding = pattern->encoding;
    budget_focus(encoding->record);
    row_run fields = add_fields(tables, encoding);
    c_ruled_fields sources = { fields.count ? &tables->sources.items[fields.first] : NULL,
                               fields.count };
    pattern_words words = add_words(tables, pattern, sources);
    prefix_decoder_form form = {
        .masks = words.masks,
        .first_field = fields.first,
        .first_test = c_share_tests(&tables->tests, encoding->condition),
        .field_count = fields.count,
        .test_count = encoding->condition->count,
        .operand_count = encoding->instr->operands->count,
        .fixed_bit_count = pattern->fixed_bit_count,
        .size = encoding->size,
        .condition = c_condition_number(&tables->conditions, encoding->condition),
        .is_hook_optional = target_is_by_fields(tables->unit->model, encoding->decode),
    };
    c_note_all_fields(sources, encoding, &form);
    C_APPEND(&tables->patterns, prefix_pattern, .opcode = encoding->instr->opcode,
             .bits = words.bits, .form = c_share_row(&tables->forms, "prefix_decoder_form", &form));
    tables->most_words = TD_MAX(target_encoding_words(encoding), tables->most_words);
}

static void define_tables(c_writer *w, const target_patterns *patterns)
{
    c_unit *unit = w->unit;
    decoder_tables tables = {
        .unit = unit,
        .slices = C_ROWS(unit, prefix_slice),
        .fields = C_NAMED_ROWS(unit, prefix_decoder_field),
        .tests = C_NAMED_ROWS(unit, prefix_feature_test),
        .forms = C_ROWS(unit, prefix_decoder_form),
        .patterns = C_NAMED_ROWS(unit, prefix_pattern),
        .conditions = c_list_conditions(unit),
        .words = { .memory = unit->memory, .are_bits = true },
        .registers.memory = unit->memory,
        .most_words = 1,
    };
    C_APPEND(&tables.patterns, prefix_pattern, 0); /* the number 0 ends a leaf */
    for (size_t i = 0; i < patterns->groups.count; i++)
        for (size_t j = 0; j < patterns->groups.items[i].count; j++)
            add_pattern(&tables, &patterns->groups.items[i].patterns[j]);

    C_DEFINE_CONSTANTS(w,
                       { .name = "PREFIX_DECODER_IS_EMPTY", .value = patterns->groups.count == 0 },
                       { .name = "PREFIX_DECODER_WORDS",
                         .value = tables.most_words,
                         .comment = "in the longest instruction" });
    c_define_rows(w, "prefix_decoder_slices", &tables.slices, NULL);
    c_define_numbers(w, "prefix_regs_by_field", &tables.registers, NULL);
    c_define_rows(w, "prefix_decoder_fields", &tables.fields, NULL);
    c_define_rows(w, "prefix_decoder_tests", &tables.tests, NULL);
    c_define_numbers(w, "prefix_decoder_words", &tables.words, "Least significant first.");
    c_define_rows(w, "prefix_decoder_forms", &tables.forms, NULL);
    c_define_rows(w, "prefix_patterns", &tables.patterns, "The first is unused.");
    c_define_trees(w, patterns);
    c_define_meanings(w, &tables.conditions, tables.sources.items, tables.fields.count);
}

/* ---- The header ---- */

static void declare_namespaces(c_writer *w, const string_list *namespaces)
{
    c_unit *unit = w->unit;
    const char *stem = c_expand(unit, "PREFIX_NAMESPACE_");
    string_list names = { 0 };
    ARRAY_PUSH(unit->memory, &names, c_expand(unit, "PREFIX_NAMESPACE_Default"));
    for (size_t i = 1; i < namespaces->count; i++)
        ARRAY_PUSH(unit->memory, &names,
                   c_claim(&unit->names, target_record(unit->model), stem, namespaces->items[i]));
    c_declare_constants(w, "Decoder namespaces. The default is the one without a name.", &names,
                        (c_constant){ .name = "PREFIX_NUM_NAMESPACES", .value = names.count });
}

static void define_namespaces(c_writer *w, const string_list *namespaces)
{
    string_list texts = { 0 };
    for (size_t i = 0; i < namespaces->count; i++)
        ARRAY_PUSH(w->unit->memory, &texts,
                   c_short_text(w, target_record(w->unit->model), namespaces->items[i]));
    c_define_texts(w, "prefix_namespace_names", &texts);
}

bool c_write_decoder(c_writer *w)
{
    target_patterns patterns;
    const bool *is_selected = c_selected_opcodes(w->unit);
    if (!target_read_patterns(w->unit->model, is_selected, &patterns) ||
        !target_rules_of(w->unit->model))
        return false;
    if (!w->kept)
        target_report_slips(w->unit->model, is_selected);

    c_begin_header(w, "decodes instructions", C_NEEDS_INSTRS);
    declare_namespaces(w, &patterns.namespaces);
    c_template(w, "decoder.declarations");

    c_begin_implementation(w);
    c_template(w, "decoder.types");
    define_namespaces(w, &patterns.namespaces);
    define_tables(w, &patterns);
    c_template(w, "decoder.readings");
    c_template(w, "decoder_shortcuts.functions");
    c_template(w, "decoder.functions");
    c_end_header(w);
    return true;
}
