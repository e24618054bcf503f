#include "backends/target/aliases.h"

#include "backends/target/model.h"

/* Pairs the arguments of an alias's ResultInst with the operands of its instruction. */
typedef struct result_reader {
    target_model *model;
    target_alias *alias;
    const td_value *result;
    size_t mode;                       /* in which a RegisterByHwMode is read */
    bool varies_by_mode, lacks_mode;   /* whether there is one; whether it has no register there */
    ARRAY(target_operand_group) named; /* the operands that the alias's AsmString may name */
} result_reader;

/* The next argument of the result, or of a dag within it. */
typedef struct cursor {
    const td_value *dag;
    size_t index;
} cursor;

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
    budget_spend(1 + in->named.count / 8);
    for (size_t i = 0; i < in->named.count; i++)
        if (!strcmp(in->named.items[i].name, name))
            return &in->named.items[i];
    return NULL;
}

/* ---- Arguments that the instruction could never have ---- */

static const target_class *class_in_mode(const target_class *reg_class, size_t mode)
{
    return reg_class && reg_class->by_mode ? reg_class->by_mode[mode] : reg_class;
}

static void warn_of_misfit(const result_reader *in, size_t position, const char *argument)
{
    const target_operand *operand = &in->alias->instr->operands->items[position];
    report_record_warning(
        in->model->report, in->alias->record,
        "the alias gives %s for '$%s' of '%s', which takes only registers of '%s'", argument,
        operand->name, in->alias->instr->name, td_record_name(operand->type->reg_class->record));
}

static const target_class *class_at(const result_reader *in, size_t position)
{
    return in->alias->instr->operands->items[position].type->reg_class;
}

/* It is enough that a class fits in one mode, since predicates may confine the alias to that. */
static void check_class(const result_reader *in, size_t position, const target_class *given)
{
    const target_class *wanted = class_at(in, position);
    if (!wanted || given == wanted || in->mode)
        return;
    for (size_t mode = 0; mode < in->model->features.mode_count; mode++) {
        const target_class *inner = class_in_mode(given, mode),
                           *outer = class_in_mode(wanted, mode);
        if (inner && outer && target_class_holds(in->model, outer, inner->members))
            return;
    }
    warn_of_misfit(in, position,
                   pool_printf(in->model->memory, "the class '%s'", td_record_name(given->record)));
}

static void check_register(const result_reader *in, size_t position, const target_register *reg,
                           size_t first_mode, size_t end_mode)
{
    const target_class *wanted = class_at(in, position);
    if (!wanted)
        return;
    for (size_t mode = first_mode; mode < end_mode; mode++) {
        const target_class *outer = class_in_mode(wanted, mode);
        if (outer && target_class_holds(in->model, outer, (target_register_list){ &reg, 1 }))
            return;
    }
    warn_of_misfit(in, position, pool_printf(in->model->memory, "'%s'", reg->name));
}

/* ---- Arguments ---- */

static bool read_named(result_reader *in, const td_record *def, const char *name, size_t first,
                       size_t count)
{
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
    if (type->reg_class && !td_record_is_a(def, "Operand")) {
        check_class(in, first, type->reg_class);
        add_test(in, ALIAS_IS_IN_CLASS, first, (int64_t)type->reg_class->number);
    } else if (predicate) {
        add_test(in, ALIAS_SATISFIES, first, (int64_t)predicate->number);
    }
    ARRAY_PUSH(
        in->model->memory, &in->named,
        (target_operand_group){ .name = name, .type = type, .first = first, .count = count });
    return true;
}

static void read_register(const result_reader *in, const target_register *reg, size_t position)
{
    if (reg && !in->mode)
        check_register(in, position, reg, 0, in->model->features.mode_count);
    add_test(in, ALIAS_IS_REGISTER, position, reg ? (int64_t)reg->number : 0);
}

static void read_register_by_mode(result_reader *in, const td_record *selection, size_t position)
{
    const target_register *reg =
        target_find_register(in->model, select_by_mode(in->model, selection, in->mode));
    in->varies_by_mode = true;
    in->lacks_mode |= !reg;
    if (!reg)
        return;
    check_register(in, position, reg, in->mode, in->mode + 1);
    add_test(in, ALIAS_IS_IN_MODE, position, (int64_t)in->mode);
    add_test(in, ALIAS_IS_REGISTER, position, (int64_t)reg->number);
}

static void read_number(const result_reader *in, int64_t number, size_t position)
{
    const target_operand_type *type = in->alias->instr->operands->items[position].type;
    if (type->reg_class && type->kind == TARGET_OPERAND_REGISTER && !in->mode)
        warn_of_misfit(in, position, "a number");
    add_test(in, ALIAS_IS_IMMEDIATE, position, number);
}

/* Reads the next argument, which stands for `count` flat operands. */
static bool read_argument(result_reader *in, cursor *at, size_t first, size_t count)
{
    const td_value *value = td_value_item(at->dag, at->index);
    const char *name = td_dag_argument_name(at->dag, at->index++);
    const td_record *def = td_value_def(value);
    const target_register *reg = target_find_register(in->model, def);
    int64_t number;
    if (!value)
        return report_fault(in, "has too few operands");
    if (td_value_int(value, &number))
        read_number(in, number, first);
    else if (!def)
        return report_fault(in, "may hold only registers, numbers and named operands");
    else if (reg || is_zero_reg(def))
        read_register(in, reg, first);
    else if (!name && td_record_is_a(def, "RegisterByHwMode"))
        read_register_by_mode(in, def, first);
    else
        return read_named(in, def, name, first, count);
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

static bool read_parts(result_reader *in, cursor *at, const target_operand_group *group)
{
    for (size_t i = 0; i < group->count; i++)
        if (!read_argument(in, at, group->first + i, 1))
            return false;
    return true;
}

/* An operand's parts are given as `(type a, b)`, one by one, or all by one name. */
static bool read_group(result_reader *in, cursor *at, const target_operand_group *group)
{
    const td_record *type = group->type->record;
    const td_value *argument = td_value_item(at->dag, at->index);
    if (stands_for_whole(td_value_def(argument), type))
        return read_argument(in, at, group->first, group->count);
    if (!value_if(argument, TD_VALUE_DAG))
        return read_parts(in, at, group);

    if (td_value_def(td_dag_operator(argument)) != type || td_value_count(argument) != group->count)
        return report_fault(in, pool_printf(in->model->memory,
                                            "must give '$%s' as a dag of '%s' with %zu part%s",
                                            group->name, td_record_name(type), group->count,
                                            group->count == 1 ? "" : "s"));
    at->index++;
    return read_parts(in, &(cursor){ argument, 0 }, group);
}

static bool read_result(result_reader *in)
{
    in->alias->instr = target_find_instr(in->model, td_value_def(td_dag_operator(in->result)));
    if (!in->alias->instr)
        return report_fault(in, "must start with an instruction");
    const target_operands *operands = in->alias->instr->operands;
    cursor at = { in->result, 0 };
    for (size_t i = 0; i < operands->group_count; i++)
        if (!is_implied(operands, &operands->groups[i]) &&
            !read_group(in, &at, &operands->groups[i]))
            return false;
    return at.index == td_value_count(in->result) || report_fault(in, "has too many operands");
}

/* ---- Aliases ---- */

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

static bool add_alias(const result_reader *in, size_t variant, target_alias_list *aliases)
{
    target_model *model = in->model;
    target_alias *alias = in->alias;
    if (in->lacks_mode || is_wordier(model, alias, variant))
        return true;

    const target_operands names = { .groups = in->named.items, .group_count = in->named.count };
    alias->condition = target_condition_of(model, alias->record);
    if (!alias->condition ||
        !asm_read_format(model, alias->record, &names, variant, &alias->format))
        return false;
    if (*alias->format.head || alias->format.pieces.count)
        ARRAY_PUSH(model->memory, aliases, *alias);
    return true;
}

/* One that holds a RegisterByHwMode becomes an alias for each mode. */
static bool read_alias(target_model *model, const td_record *record, size_t variant,
                       target_alias_list *aliases)
{
    int64_t priority = int_or(td_record_get(record, "EmitPriority"), 1);
    const td_value *result = td_record_get(record, "ResultInst");
    if (priority < 1)
        return true;
    if (!value_if(result, TD_VALUE_DAG))
        return report_record_error(model->report, record, "the alias has no ResultInst");

    budget_focus(record);
    for (size_t mode = 0; mode < model->features.mode_count; mode++) {
        target_alias alias = { .record = record, .priority = priority };
        result_reader in = { .model = model, .alias = &alias, .result = result, .mode = mode };
        if (!read_result(&in) || !add_alias(&in, variant, aliases))
            return false;
        if (!in.varies_by_mode)
            break;
    }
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
