/* The tables behind prefix_describe(). */
#include "backends/c/instrs.h"

#include "backends/c/instrs_rules.h"
#include "backends/target/asm_strings.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

typedef struct descriptor_tables {
    c_writer *w;
    c_rows traits, registers, tests, defaults;
    c_numbers operand_defaults, operand_gaps, gap_texts, operand_rules;
    c_strings gap_pool;
    key_index gaps;
    index_list rule_runs;    /* by shape: one more than its start in operand_rules */
    index_list operand_rows; /* by target_operands number: one more than its first row */
    size_t operand_count;
} descriptor_tables;

/* ---- Operands, which are written as they are met ---- */

/* The PREFIX_OPERAND_ flags. */
enum { READ = 1, WRITTEN = 2, TAKES_REG = 4, TAKES_IMM = 8, OPTIONAL = 16, PC_RELATIVE = 32 };

static unsigned kind_flags(target_operand_kind kind)
{
    switch (kind) {
    case TARGET_OPERAND_REGISTER:
        return TAKES_REG;
    case TARGET_OPERAND_IMMEDIATE:
    case TARGET_OPERAND_PC_RELATIVE:
        return TAKES_IMM;
    case TARGET_OPERAND_ANY:
        break;
    }
    return TAKES_REG | TAKES_IMM;
}

/* A plain register field cannot say that its register is absent, but a hook or a group can. */
static unsigned operand_flags(const target_operand *operand, const target_operand_group *group)
{
    unsigned flags = kind_flags(operand->type->kind) | (operand->is_written ? WRITTEN : READ);
    if (flags & TAKES_REG && (operand->type != group->type || operand->type->encode))
        flags |= OPTIONAL;
    if (operand->default_value.kind == TARGET_DEFAULT_REGISTER)
        flags |= TAKES_REG | (operand->default_value.reg ? 0 : OPTIONAL);
    if (group->type->kind == TARGET_OPERAND_PC_RELATIVE)
        flags |= PC_RELATIVE;
    return flags;
}

static void put_operand(c_writer *w, const target_instr *instr, const target_operand *operand)
{
    const target_class *reg_class = operand->type->reg_class;
    buffer_text(&w->out, "    { ");
    c_literal(w, instr->record, operand->name);
    buffer_text(&w->out, ", ");
    c_literal(w, instr->record, td_record_name(operand->type->record));
    buffer_printf(&w->out, ", %s, %d, 0x%02X },\n",
                  reg_class ? w->unit->target_names->classes.items[reg_class->number] : "0",
                  operand->tie, operand_flags(operand, &instr->operands->groups[operand->group]));
}

static void add_default(descriptor_tables *tables, target_default value)
{
    uint64_t row[] = { (uint64_t)value.number, value.reg ? value.reg->number : 0,
                       value.kind == TARGET_DEFAULT_REGISTER };
    c_numbers_add(&tables->operand_defaults,
                  value.kind == TARGET_DEFAULT_NONE ? 0 : c_share_rows(&tables->defaults, row, 1));
}

static void put_method(buffer *text, const target_call *call)
{
    if (call)
        buffer_printf(text, ", %s", call->text);
}

/* The text of the error for an operand that has neither rule nor hook. */
static void add_gap(descriptor_tables *tables, const target_operands *operands, size_t position)
{
    pool *memory = tables->w->unit->memory;
    const target_operand *operand = &operands->items[position];
    const target_operand_group *group = &operands->groups[operand->group];
    bool is_whole = position == group->first &&
                    (group->type->print || group->type->encode || group->type->decode);
    const target_operand_type *type = is_whole ? group->type : operand->type;
    buffer text = { 0 };
    buffer_printf(&text, "no rule or hook for the operand $%s (%s",
                  is_whole ? group->name : operand->name, td_record_name(type->record));
    put_method(&text, type->print);
    put_method(&text, type->encode);
    put_method(&text, type->decode);
    buffer_char(&text, ')');

    size_t number = key_index_add(memory, &tables->gaps, text.bytes, text.length);
    if (number == tables->gap_texts.values.count)
        c_numbers_add(&tables->gap_texts,
                      c_strings_add_bytes(&tables->gap_pool, text.bytes, text.length));
    c_numbers_add(&tables->operand_gaps, number);
    buffer_free(&text);
}

static size_t first_operand_row(descriptor_tables *tables, const target_instr *instr)
{
    const target_operands *operands = instr->operands;
    ARRAY_RESERVE(tables->w->unit->memory, &tables->operand_rows, operands->number + 1);
    size_t *known = &tables->operand_rows.items[operands->number];
    if (!*known) {
        *known = tables->operand_count + 1;
        tables->operand_count += operands->count;
        for (size_t i = 0; i < operands->count; i++) {
            put_operand(tables->w, instr, &operands->items[i]);
            add_default(tables, operands->items[i].default_value);
            add_gap(tables, operands, i);
        }
    }
    return *known - 1;
}

/* ---- Instructions ---- */

/* 0 if none of its operands has a rule. */
static size_t first_rule(descriptor_tables *tables, const target_instr *instr)
{
    const c_unit *unit = tables->w->unit;
    if (!target_has_rules(unit->model))
        return 0;
    const target_encoding *encoding =
        target_encoding_of(target_encodings_of(unit->model), instr, 0);
    size_t shape = target_rule_shape(unit->model, instr, encoding);
    ARRAY_RESERVE(unit->memory, &tables->rule_runs, shape + 1);
    size_t *known = &tables->rule_runs.items[shape];
    if (!*known) {
        size_t count = instr->operands->count;
        uint64_t *rules = POOL_ARRAY(unit->memory, uint64_t, count);
        for (size_t i = 0; i < count; i++)
            rules[i] = c_rule_number(target_operand_rule(unit->model, instr, i));
        *known = c_numbers_add_run(&tables->operand_rules, rules, count) + 1;
    }
    return *known - 1;
}

static size_t add_traits(descriptor_tables *tables, const target_instr *instr)
{
    budget_focus(instr->record);
    uint64_t row[] = {
        instr->ts_flags,
        instr->flags | (uint64_t)instr->operands->is_variadic << C_FLAG_VARIADIC_BIT,
        instr->size,
        first_operand_row(tables, instr),
        instr->operands->count,
        c_share_registers(&tables->registers, instr->uses),
        instr->uses.count,
        c_share_registers(&tables->registers, instr->defs),
        instr->defs.count,
        c_share_tests(&tables->tests, instr->condition),
        instr->condition->count,
        first_rule(tables, instr),
    };
    return c_share_rows(&tables->traits, row, 1);
}

static void define_mnemonics(c_writer *w, const target_instrs *instrs)
{
    c_strings mnemonics = { .memory = w->unit->memory };
    c_numbers offsets = { .memory = w->unit->memory };
    for (size_t i = 0; i < instrs->count; i++) {
        const char *mnemonic = asm_mnemonic(w->unit->memory, instrs->items[i].asm_string);
        c_numbers_add(&offsets, c_strings_add(&mnemonics, mnemonic));
    }
    c_define_strings(w, "prefix_mnemonic_pool", &mnemonics, NULL);
    c_define_numbers(w, "prefix_mnemonic_offsets", &offsets, "In prefix_mnemonic_pool, by opcode.");
}

void c_define_descriptors(c_writer *w)
{
    const target_instrs *instrs = target_instrs_of(w->unit->model);
    descriptor_tables tables = {
        .w = w,
        .traits = c_new_rows(w->unit, "xxdddddddddd", NULL),
        .registers = c_register_rows(w->unit),
        .tests = c_test_rows(w->unit),
        .defaults = c_new_rows(w->unit, "xnb", &w->unit->target_names->registers),
        .operand_defaults.memory = w->unit->memory,
        .operand_gaps.memory = w->unit->memory,
        .gap_texts.memory = w->unit->memory,
        .gap_pool.memory = w->unit->memory,
        .operand_rules.memory = w->unit->memory,
    };
    c_numbers_add(&tables.operand_rules, 0);
    c_append_row(&tables.defaults, (uint64_t[3]){ 0 });
    c_numbers by_opcode = { .memory = w->unit->memory };

    c_template(w, "lookups.descriptor_types");
    c_printf(w, "\nstatic const prefix_operand_desc prefix_operand_descs[] = {\n");
    for (size_t i = 0; i < instrs->count; i++)
        c_numbers_add(&by_opcode, add_traits(&tables, &instrs->items[i]));
    c_printf(w, "    { NULL, NULL, 0, -1, 0 }\n};\n");

    c_define_rows(w, "prefix_default", "prefix_defaults", &tables.defaults, "The first is unused.");
    c_define_numbers(w, "prefix_operand_defaults", &tables.operand_defaults,
                     "In prefix_defaults, for each of prefix_operand_descs; 0 if it has none.");
    c_define_numbers(w, "prefix_operand_gaps", &tables.operand_gaps,
                     "In prefix_gap_texts, for each of prefix_operand_descs.");
    c_printf(w, "\nenum { PREFIX_NUM_GAPS = %zu };\n", tables.gap_texts.values.count);
    c_define_numbers(w, "prefix_gap_texts", &tables.gap_texts, "In prefix_gap_pool.");
    c_define_strings(w, "prefix_gap_pool", &tables.gap_pool, "The errors for missing rules.");
    c_define_numbers(w, "prefix_operand_rules", &tables.operand_rules, "In prefix_rules.");
    c_define_rows(w, "prefix_reg", "prefix_implicit_regs", &tables.registers, NULL);
    c_define_rows(w, "prefix_feature_test", "prefix_required_features", &tables.tests, NULL);
    c_define_rows(w, "prefix_traits", "prefix_trait_rows", &tables.traits, NULL);
    c_define_numbers(w, "prefix_opcode_traits", &by_opcode, "In prefix_trait_rows, by opcode.");
    define_mnemonics(w, instrs);
    c_template(w, "lookups.descriptors");
}
