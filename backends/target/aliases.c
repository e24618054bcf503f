#include "backends/target/aliases.h"

#include "backends/target/model.h"

/* Pairs the arguments of an alias's ResultInst with the operands of its instruction. */
typedef struct result_reader {
    target_model *model;
    target_alias *alias;
    const td_value *result;
    size_t argument;                   /* the next */
    ARRAY(target_operand_group) named; /* the operands that the alias's AsmString may name */
} result_reader;

static bool report_fault(const result_reader *in, const char *fault)
{
    return report_record_error(in->model->report, in->alias->record, "the alias's result %s %s",
                               shown_value(in->model, in->result), fault);
}

static void add_test(const result_reader *in, alias_test_kind kind, size_t operand, int64_t value)
{
    ARRAY_PUSH(in->model->memory, &in->alias->tests, (alias_test){ kind, operand, value });
}

static const target_operand_group *find_named(const result_reader *in, const char *name)
{
    for (size_t i = 0; i < in->named.count; i++)
        if (!strcmp(in->named.items[i].name, name))
            return &in->named.items[i];
    return NULL;
}

static bool read_named(result_reader *in, const td_record *def, size_t first, size_t count)
{
    const char *name = td_dag_argument_name(in->result, in->argument);
    if (!name)
        return report_fault(in, pool_printf(in->model->memory, "needs a name for its operand '%s'",
                                            td_record_name(def)));
    const target_operand_group *earlier = find_named(in, name);
    if (earlier) {
        for (size_t i = 0; i < count && i < earlier->count; i++)
            add_test(in, ALIAS_IS_SAME, first + i, (int64_t)(earlier->first + i));
        return true;
    }

    const target_operand_type *type = target_operand_type_of(in->model, def);
    const target_call *predicate = target_alias_predicate(in->model, def);
    if (type->reg_class && !td_record_is_a(def, "Operand"))
        add_test(in, ALIAS_IS_IN_CLASS, first, (int64_t)type->reg_class->number);
    else if (predicate)
        add_test(in, ALIAS_SATISFIES, first, (int64_t)predicate->number);
    ARRAY_PUSH(
        in->model->memory, &in->named,
        (target_operand_group){ .name = name, .type = type, .first = first, .count = count });
    return true;
}

/* Reads the next argument, which stands for `count` flat operands. */
static bool read_argument(result_reader *in, size_t first, size_t count)
{
    const td_value *value = td_value_item(in->result, in->argument);
    const td_record *def = td_value_def(value);
    const target_register *reg = target_find_register(in->model, def);
    int64_t number;
    if (!value)
        return report_fault(in, "has too few operands");
    if (td_value_int(value, &number))
        add_test(in, ALIAS_IS_IMMEDIATE, first, number);
    else if (!def)
        return report_fault(in, "may hold only registers, numbers and named operands");
    else if (reg || !strcmp(td_record_name(def), "zero_reg"))
        add_test(in, ALIAS_IS_REGISTER, first, reg ? (int64_t)reg->number : 0);
    else if (!read_named(in, def, first, count))
        return false;
    in->argument++;
    return true;
}

/* An operand that repeats an earlier one of its type has no argument. */
static bool is_implied(const target_operands *operands, const target_operand_group *group)
{
    int tie = group->count == 1 ? operands->items[group->first].tie : -1;
    return tie >= 0 && (size_t)tie < group->first &&
           operands->groups[operands->items[tie].group].type == group->type;
}

/* Whether an argument stands for all the parts of an operand, rather than for the first. */
static bool stands_for_whole(const td_record *argument, const td_record *operand)
{
    return argument && (argument == operand ||
                        (td_record_is_a(argument, "Operand") &&
                         td_record_get(argument, "Type") == td_record_get(operand, "Type")));
}

static bool read_group(result_reader *in, const target_operand_group *group)
{
    if (stands_for_whole(td_value_def(td_value_item(in->result, in->argument)),
                         group->type->record))
        return read_argument(in, group->first, group->count);
    for (size_t i = 0; i < group->count; i++)
        if (!read_argument(in, group->first + i, 1))
            return false;
    return true;
}

static bool read_result(result_reader *in)
{
    in->alias->instr = target_find_instr(in->model, td_value_def(td_dag_operator(in->result)));
    if (!in->alias->instr)
        return report_fault(in, "must start with an instruction");
    const target_operands *operands = in->alias->instr->operands;
    for (size_t i = 0; i < operands->group_count; i++)
        if (!is_implied(operands, &operands->groups[i]) && !read_group(in, &operands->groups[i]))
            return false;
    return in->argument == td_value_count(in->result) || report_fault(in, "has too many operands");
}

/* The spaces and tabs in a variant of an assembly string. */
static size_t count_gaps(pool *memory, const char *asm_string, size_t variant)
{
    size_t gaps = 0;
    for (const char *c = asm_choose_variant(memory, asm_string, variant); c && *c; c++)
        gaps += *c == ' ' || *c == '\t';
    return gaps;
}

/* An alias is meant to abbreviate, so as in LLVM one with more words is never printed. */
static bool is_wordier(target_model *model, const target_alias *alias, size_t variant)
{
    const char *asm_string = text_or_empty(td_record_get(alias->record, "AsmString"));
    return count_gaps(model->memory, asm_string, variant) >
           count_gaps(model->memory, alias->instr->asm_string, variant);
}

static bool read_alias(target_model *model, const td_record *record, size_t variant,
                       target_alias_list *aliases)
{
    target_alias alias = { .record = record };
    alias.priority = int_or(td_record_get(record, "EmitPriority"), 1);
    if (alias.priority < 1)
        return true;
    result_reader in = { model, &alias, .result = td_record_get(record, "ResultInst") };
    if (!value_if(in.result, TD_VALUE_DAG))
        return report_record_error(model->report, record, "the alias has no ResultInst");
    if (!read_result(&in))
        return false;
    if (is_wordier(model, &alias, variant))
        return true;

    const target_operands names = { .groups = in.named.items, .group_count = in.named.count };
    alias.condition = target_condition_of(model, record);
    if (!alias.condition || !asm_read_format(model, record, &names, variant, &alias.format))
        return false;
    if (*alias.format.head || alias.format.pieces.count)
        ARRAY_PUSH(model->memory, aliases, alias);
    return true;
}

static int compare_aliases(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_alias *a = left, *b = right;
    if (a->instr != b->instr)
        return COMPARE_NUMBERS(a->instr->opcode, b->instr->opcode);
    if (a->priority != b->priority)
        return COMPARE_NUMBERS(b->priority, a->priority);
    return COMPARE_NUMBERS(td_record_serial(a->record), td_record_serial(b->record));
}

/* Numbers the aliases so that two share a number if nothing could choose between them. */
static size_t rivalry_of(pool *memory, key_index *known, const target_alias *alias)
{
    ARRAY(int64_t) key = { 0 };
    ARRAY_PUSH(memory, &key, (int64_t)alias->instr->opcode);
    ARRAY_PUSH(memory, &key, (int64_t)alias->condition->number);
    ARRAY_PUSH(memory, &key, alias->priority);
    for (size_t i = 0; i < alias->tests.count; i++) {
        ARRAY_PUSH(memory, &key, alias->tests.items[i].kind);
        ARRAY_PUSH(memory, &key, (int64_t)alias->tests.items[i].operand);
        ARRAY_PUSH(memory, &key, alias->tests.items[i].value);
    }
    return key_index_add(memory, known, key.items, key.count * sizeof *key.items);
}

/* Such aliases are alternative spellings for an assembler, and as in LLVM none is printed. */
static void drop_rivals(pool *memory, target_alias_list *aliases)
{
    key_index known = { 0 };
    size_t *rivalries = POOL_ARRAY(memory, size_t, aliases->count);
    size_t *sizes = POOL_ARRAY(memory, size_t, aliases->count);
    for (size_t i = 0; i < aliases->count; i++) {
        rivalries[i] = rivalry_of(memory, &known, &aliases->items[i]);
        sizes[rivalries[i]]++;
    }
    size_t kept = 0;
    for (size_t i = 0; i < aliases->count; i++)
        if (sizes[rivalries[i]] == 1)
            aliases->items[kept++] = aliases->items[i];
    aliases->count = kept;
}

bool target_read_aliases(target_model *model, size_t variant, target_alias_list *aliases)
{
    td_record_span records = td_defs_derived_from(model->td, "InstAlias");
    bool is_sound = true;
    for (size_t i = 0; i < records.count; i++)
        is_sound &= read_alias(model, records.items[i], variant, aliases);
    drop_rivals(model->memory, aliases);
    ARRAY_SORT(aliases, compare_aliases, NULL);
    return is_sound;
}
