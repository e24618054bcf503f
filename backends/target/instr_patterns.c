#include "backends/target/instr_patterns.h"

#include "backends/target/model.h"
#include "backends/target/rules/rules.h"

/* Pairs the arguments of a dag with the operands of its instruction. */
typedef struct pattern_reader {
    target_model *model;
    const pattern_source *source;
    instr_pattern *pattern;
} pattern_reader;

/* The next argument of the result, or of a dag within it. */
typedef struct cursor {
    const td_value *dag;
    size_t index;
} cursor;

static bool report_fault(const pattern_reader *in, const char *fault)
{
    const pattern_source *source = in->source;
    const char *dag = shown_value(in->model, source->dag);
    if (source->is_optional)
        report_record_warning(in->model->report, source->record, "%s %s %s, so it is left out",
                              source->subject, dag, fault);
    else
        report_record_error(in->model->report, source->record, "%s %s %s", source->subject, dag,
                            fault);
    return false;
}

static void add_test(const pattern_reader *in, operand_test_kind kind, size_t operand,
                     int64_t value)
{
    ARRAY_PUSH(in->model->memory, &in->pattern->tests,
               (operand_test){ kind, operand, value, NULL });
}

const target_operand_group *find_named_operand(const instr_pattern *pattern, const char *name)
{
    budget_spend(1 + pattern->named.count / 8);
    for (size_t i = 0; i < pattern->named.count; i++)
        if (!strcmp(pattern->named.items[i].name, name))
            return &pattern->named.items[i];
    return NULL;
}

/* ---- Arguments that the instruction could never have ---- */

static const target_class *class_in_mode(const target_class *reg_class, size_t mode)
{
    return reg_class && reg_class->by_mode ? reg_class->by_mode[mode] : reg_class;
}

static void warn_of_misfit(const pattern_reader *in, size_t position, const char *argument)
{
    const target_operand *operand = &in->pattern->instr->operands->items[position];
    if (!in->source->warns_of_misfits)
        return;
    report_record_warning(
        in->model->report, in->source->record,
        "the alias gives %s for '$%s' of '%s', which takes only registers of '%s'", argument,
        operand->name, in->pattern->instr->name, td_record_name(operand->type->reg_class->record));
}

static const target_class *class_at(const pattern_reader *in, size_t position)
{
    return in->pattern->instr->operands->items[position].type->reg_class;
}

/* It is enough that a class fits in one mode, since predicates may confine the alias to that. */
static void check_class(const pattern_reader *in, size_t position, const target_class *given)
{
    const target_class *wanted = class_at(in, position);
    if (!wanted || given == wanted || in->source->mode)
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

static void check_register(const pattern_reader *in, size_t position, const target_register *reg,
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

/* The operand must satisfy the type's MCOperandPredicate, or else fit its rule. */
static void add_fit_test(const pattern_reader *in, target_operand_ref operand)
{
    const target_call *predicate = target_alias_predicate(in->model, operand.type->record);
    operand_test test = { OPERAND_FITS, operand.first, predicate ? (int64_t)predicate->number : 0,
                          target_type_rule(in->model, in->pattern->instr, operand) };
    if (predicate || test.rule)
        ARRAY_PUSH(in->model->memory, &in->pattern->tests, test);
}

static bool read_named(pattern_reader *in, const td_record *def, const char *name, size_t first,
                       size_t count)
{
    if (!name)
        return report_fault(in, pool_printf(in->model->memory, "needs a name for its operand '%s'",
                                            td_record_name(def)));
    const target_operand_group *earlier = find_named_operand(in->pattern, name);
    if (earlier) {
        for (size_t i = 0; i < count && i < earlier->count; i++)
            add_test(in, OPERAND_IS_SAME, first + i, (int64_t)(earlier->first + i));
        return true;
    }

    const target_operand_type *type = target_operand_type_of(in->model, def);
    if (type->reg_class && !td_record_is_a(def, "Operand")) {
        check_class(in, first, type->reg_class);
        add_test(in, OPERAND_IS_IN_CLASS, first, (int64_t)type->reg_class->number);
    } else {
        add_fit_test(in, (target_operand_ref){ first, count, type });
    }
    ARRAY_PUSH(
        in->model->memory, &in->pattern->named,
        (target_operand_group){ .name = name, .type = type, .first = first, .count = count });
    return true;
}

static void read_register(const pattern_reader *in, const target_register *reg, size_t position)
{
    if (reg && !in->source->mode)
        check_register(in, position, reg, 0, in->model->features.mode_count);
    add_test(in, OPERAND_IS_REGISTER, position, reg ? (int64_t)reg->number : 0);
}

static void read_register_by_mode(pattern_reader *in, const td_record *selection, size_t position)
{
    const target_register *reg =
        target_find_register(in->model, select_by_mode(in->model, selection, in->source->mode));
    in->pattern->varies_by_mode = true;
    in->pattern->lacks_mode |= !reg;
    if (!reg)
        return;
    check_register(in, position, reg, in->source->mode, in->source->mode + 1);
    add_test(in, OPERAND_IS_IN_MODE, position, (int64_t)in->source->mode);
    add_test(in, OPERAND_IS_REGISTER, position, (int64_t)reg->number);
}

static void read_number(const pattern_reader *in, int64_t number, size_t position)
{
    const target_operand_type *type = in->pattern->instr->operands->items[position].type;
    if (type->reg_class && type->kind == TARGET_OPERAND_REGISTER && !in->source->mode)
        warn_of_misfit(in, position, "a number");
    add_test(in, OPERAND_IS_IMMEDIATE, position, number);
}

/* Reads the next argument, which stands for `count` flat operands. */
static bool read_argument(pattern_reader *in, cursor *at, size_t first, size_t count)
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

/* An operand that repeats an earlier one has no argument: in an alias, if it is of the same type.
 */
static bool is_implied(const pattern_reader *in, const target_operand_group *group)
{
    const target_operands *operands = in->pattern->instr->operands;
    int tie = group->count == 1 ? operands->items[group->first].tie : -1;
    if (tie < 0 || (size_t)tie > group->first)
        return false;
    if (in->source->may_give_ties)
        return td_value_count(in->source->dag) < operands->group_count;
    return operands->groups[operands->items[tie].group].type == group->type;
}

/* Whether an argument stands for all the parts of an operand, rather than for the first. */
static bool stands_for_whole(const td_record *argument, const td_record *operand)
{
    return argument && (argument == operand ||
                        (td_record_is_a(argument, "Operand") &&
                         td_record_get(argument, "Type") == td_record_get(operand, "Type")));
}

static bool read_parts(pattern_reader *in, cursor *at, const target_operand_group *group)
{
    for (size_t i = 0; i < group->count; i++)
        if (!read_argument(in, at, group->first + i, 1))
            return false;
    return true;
}

/* An operand's parts are given as `(type a, b)`, one by one, or all by one name. */
static bool read_group(pattern_reader *in, cursor *at, const target_operand_group *group)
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

static bool read_result(pattern_reader *in)
{
    in->pattern->instr =
        target_find_instr(in->model, td_value_def(td_dag_operator(in->source->dag)));
    if (!in->pattern->instr)
        return report_fault(in, "must start with an instruction");
    const target_operands *operands = in->pattern->instr->operands;
    cursor at = { in->source->dag, 0 };
    for (size_t i = 0; i < operands->group_count; i++)
        if (!is_implied(in, &operands->groups[i]) && !read_group(in, &at, &operands->groups[i]))
            return false;
    return at.index == td_value_count(in->source->dag) || report_fault(in, "has too many operands");
}

bool read_instr_pattern(target_model *model, const pattern_source *source, instr_pattern *pattern)
{
    *pattern = (instr_pattern){ 0 };
    pattern_reader in = { model, source, pattern };
    return read_result(&in);
}
