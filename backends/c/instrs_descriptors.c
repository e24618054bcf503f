/* The tables behind prefix_describe(). */
#include "backends/c/instrs.h"

#include "backends/c/instrs_rules.h"
#include "backends/target/asm_strings.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rewrites.h"
#include "backends/target/rules/rules.h"

typedef struct descriptor_tables {
    c_writer *w;
    c_rows traits, operands, tests, defaults;
    c_numbers registers, operand_defaults, operand_gaps, gap_texts, operand_rules;
    c_strings gap_pool;
    const uint32_t *inferred_flags; /* by opcode; NULL for the engine, which reads no effects */
    key_index gaps;
    index_list rule_runs;    /* by shape: one more than its start in operand_rules */
    index_list operand_rows; /* by target_operands number: one more than its first row */
    size_t next_expansion, next_compression;
} descriptor_tables;

/* ---- Operands ---- */

static unsigned kind_flags(target_operand_kind kind)
{
    switch (kind) {
    case TARGET_OPERAND_REGISTER:
        return PREFIX_OPERAND_TAKES_REG;
    case TARGET_OPERAND_IMMEDIATE:
    case TARGET_OPERAND_PC_RELATIVE:
        return PREFIX_OPERAND_TAKES_IMM;
    case TARGET_OPERAND_ANY:
        break;
    }
    return PREFIX_OPERAND_TAKES_REG | PREFIX_OPERAND_TAKES_IMM;
}

/* A plain register field cannot say that its register is absent, but a hook or a group can. */
static unsigned operand_flags(const target_operand *operand, const target_operand_group *group)
{
    unsigned flags = kind_flags(operand->type->kind) |
                     (operand->is_written ? PREFIX_OPERAND_WRITTEN : PREFIX_OPERAND_READ);
    if (flags & PREFIX_OPERAND_TAKES_REG && (operand->type != group->type || operand->type->encode))
        flags |= PREFIX_OPERAND_OPTIONAL;
    if (operand->default_value.kind == TARGET_DEFAULT_REGISTER)
        flags |=
            PREFIX_OPERAND_TAKES_REG | (operand->default_value.reg ? 0 : PREFIX_OPERAND_OPTIONAL);
    if (group->type->kind == TARGET_OPERAND_PC_RELATIVE)
        flags |= PREFIX_OPERAND_PC_RELATIVE;
    return flags;
}

static void add_operand(descriptor_tables *tables, const target_instr *instr,
                        const target_operand *operand)
{
    const target_operand_type *type = operand->type;
    C_APPEND(&tables->operands, prefix_operand_desc,
             .name = c_short_text(tables->w, instr->record, operand->name),
             .type = c_short_text(tables->w, instr->record, td_record_name(type->record)),
             .regclass = type->reg_class ? type->reg_class->number : 0,
             .tie = (int16_t)operand->tie,
             .flags = operand_flags(operand, &instr->operands->groups[operand->group]));
}

static void add_default(descriptor_tables *tables, target_default value)
{
    size_t row = 0;
    if (value.kind != TARGET_DEFAULT_NONE)
        row = C_SHARE(&tables->defaults, prefix_default, .imm = (uint64_t)value.number,
                      .reg = value.reg ? value.reg->number : 0,
                      .is_reg = value.kind == TARGET_DEFAULT_REGISTER);
    c_numbers_add(&tables->operand_defaults, row);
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
        *known = tables->operands.count + 1;
        for (size_t i = 0; i < operands->count; i++) {
            add_operand(tables, instr, &operands->items[i]);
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

/* The position of the instruction's first, or else their count. *next moves on with the opcodes. */
static size_t first_rewrite(const target_rewrite_list *rewrites, const target_instr *instr,
                            size_t *next)
{
    while (*next < rewrites->count && rewrites->items[*next].from->opcode < instr->opcode)
        ++*next;
    return *next < rewrites->count && rewrites->items[*next].from == instr ? *next
                                                                           : rewrites->count;
}

static size_t add_traits(descriptor_tables *tables, const target_instr *instr)
{
    budget_focus(instr->record);
    uint32_t flags = tables->inferred_flags ? tables->inferred_flags[instr->opcode] : instr->flags;
    const target_rewrites *rewrites = target_rewrites_of(tables->w->unit->model);
    size_t first_use = c_share_registers(&tables->registers, instr->uses);
    size_t first_def = c_share_registers(&tables->registers, instr->defs);
    return C_SHARE(
        &tables->traits, prefix_traits, .ts_flags = instr->ts_flags,
        .flags = flags | (uint32_t)instr->operands->is_variadic << C_FLAG_VARIADIC_BIT,
        .size = instr->size, .first_operand = first_operand_row(tables, instr),
        .operand_count = instr->operands->count, .first_use = first_use,
        .use_count = instr->uses.count, .first_def = first_def, .def_count = instr->defs.count,
        .first_test = c_share_tests(&tables->tests, instr->condition),
        .test_count = instr->condition->count, .first_rule = first_rule(tables, instr),
        .first_expansion = first_rewrite(&rewrites->expansions, instr, &tables->next_expansion),
        .first_compression =
            first_rewrite(&rewrites->compressions, instr, &tables->next_compression));
}

static void define_mnemonics(c_writer *w, const target_instrs *instrs)
{
    c_strings mnemonics = { .memory = w->unit->memory };
    c_numbers offsets = { .memory = w->unit->memory };
    for (size_t i = 0; i < instrs->count; i++) {
        const char *mnemonic = asm_mnemonic(w->unit->model, instrs->items[i].asm_string);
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
        .inferred_flags = w->kept ? NULL : target_infer_flags(w->unit->model),
        .traits = C_ROWS(w->unit, prefix_traits),
        .operands = C_NAMED_ROWS(w->unit, prefix_operand_desc),
        .registers.memory = w->unit->memory,
        .tests = C_NAMED_ROWS(w->unit, prefix_feature_test),
        .defaults = C_NAMED_ROWS(w->unit, prefix_default),
        .operand_defaults.memory = w->unit->memory,
        .operand_gaps.memory = w->unit->memory,
        .gap_texts.memory = w->unit->memory,
        .gap_pool.memory = w->unit->memory,
        .operand_rules.memory = w->unit->memory,
    };
    c_numbers_add(&tables.operand_rules, 0);
    C_APPEND(&tables.defaults, prefix_default, 0);
    c_numbers by_opcode = { .memory = w->unit->memory };

    for (size_t i = 0; i < instrs->count; i++)
        c_numbers_add(&by_opcode, add_traits(&tables, &instrs->items[i]));
    C_APPEND(&tables.operands, prefix_operand_desc, .tie = -1);

    c_template(w, "lookups.descriptor_types");
    c_define_rows(w, "prefix_operand_descs", &tables.operands, NULL);
    c_define_rows(w, "prefix_defaults", &tables.defaults, "The first is unused.");
    c_define_numbers(w, "prefix_operand_defaults", &tables.operand_defaults,
                     "In prefix_defaults, for each of prefix_operand_descs; 0 if it has none.");
    c_define_numbers(w, "prefix_operand_gaps", &tables.operand_gaps,
                     "In prefix_gap_texts, for each of prefix_operand_descs.");
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_NUM_GAPS", .value = tables.gap_texts.values.count });
    c_define_numbers(w, "prefix_gap_texts", &tables.gap_texts, "In prefix_gap_pool.");
    c_define_strings(w, "prefix_gap_pool", &tables.gap_pool, "The errors for missing rules.");
    c_define_numbers(w, "prefix_operand_rules", &tables.operand_rules, "In prefix_rules.");
    c_define_ids(w, "prefix_reg", "prefix_implicit_regs", &tables.registers, NULL);
    c_define_rows(w, "prefix_required_features", &tables.tests, NULL);
    c_define_rows(w, "prefix_trait_rows", &tables.traits, NULL);
    c_define_numbers(w, "prefix_opcode_traits", &by_opcode, "In prefix_trait_rows, by opcode.");
    define_mnemonics(w, instrs);
    c_template(w, "lookups.descriptors");
}
