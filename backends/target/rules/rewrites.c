#include "backends/target/rules/rewrites.h"

#include "backends/target/rules/machine.h"
#include "backends/target/rules/reader.h"

static bool gives_value(const operand_test *test)
{
    return test->kind == OPERAND_IS_REGISTER || test->kind == OPERAND_IS_IMMEDIATE;
}

/* Fills in each result that repeats another, whether by its name or by a tie. */
static void copy_repeats(const instr_pattern *to, operand_test *results, bool *is_known)
{
    for (size_t i = 0; i < to->tests.count; i++) {
        const operand_test *test = &to->tests.items[i];
        if (test->kind == OPERAND_IS_SAME) {
            results[test->operand] = results[test->value];
            is_known[test->operand] = is_known[test->value];
        }
    }
    for (size_t i = 0; i < to->instr->operands->count; i++) {
        int tie = to->instr->operands->items[i].tie;
        if (!is_known[i] && tie >= 0 && is_known[tie]) {
            results[i] = results[tie];
            is_known[i] = true;
        }
    }
}

/* False if `from` does not give all that `to` needs. */
static bool find_results(pool *memory, const instr_pattern *from, const instr_pattern *to,
                         operand_test_list *list)
{
    size_t count = to->instr->operands->count;
    operand_test *results = POOL_ARRAY(memory, operand_test, count);
    bool *is_known = POOL_ARRAY(memory, bool, count);
    for (size_t i = 0; i < to->tests.count; i++) {
        if (gives_value(&to->tests.items[i])) {
            results[to->tests.items[i].operand] = to->tests.items[i];
            is_known[to->tests.items[i].operand] = true;
        }
    }
    for (size_t i = 0; i < to->named.count; i++) {
        const target_operand_group *named = &to->named.items[i];
        const target_operand_group *source = find_named_operand(from, named->name);
        for (size_t j = 0; source && j < named->count && j < source->count; j++) {
            results[named->first + j] =
                (operand_test){ .kind = OPERAND_IS_SAME, .value = (int64_t)(source->first + j) };
            is_known[named->first + j] = true;
        }
    }
    copy_repeats(to, results, is_known);
    for (size_t i = 0; i < count; i++)
        results[i].operand = i;
    *list = (operand_test_list){ results, count, count };
    return !memchr(is_known, false, count);
}

/* What `to` asks of its operands, `from` must give. */
static void add_tests(pool *memory, target_rewrite *rewrite, const instr_pattern *from,
                      const instr_pattern *to)
{
    for (size_t i = 0; i < from->tests.count; i++)
        ARRAY_PUSH(memory, &rewrite->tests, from->tests.items[i]);
    for (size_t i = 0; i < to->tests.count; i++) {
        operand_test test = to->tests.items[i];
        const operand_test *result = &rewrite->results.items[test.operand];
        if (gives_value(&test) || test.kind == OPERAND_IS_SAME)
            continue;
        test.operand = result->kind == OPERAND_IS_SAME ? (size_t)result->value : 0;
        ARRAY_PUSH(memory, &rewrite->tests, test);
    }
}

/* Operands are copied as they are, and so must mean the same in both instructions. */
static bool keeps_targets(target_model *model, const target_rewrite *rewrite)
{
    for (size_t i = 0; i < rewrite->results.count; i++) {
        const operand_test *result = &rewrite->results.items[i];
        if (result->kind == OPERAND_IS_SAME &&
            !jump_alike(target_operand_rule(model, rewrite->from, (size_t)result->value),
                        target_operand_rule(model, rewrite->to, i)))
            return report_record_error(model->report, rewrite->record,
                                       "the same number would lead '%s' and '%s' to different "
                                       "addresses; with one mnemonic, they need no pattern",
                                       rewrite->from->name, rewrite->to->name);
    }
    return true;
}

static bool add_rewrite(target_model *model, const td_record *record, const instr_pattern *from,
                        const instr_pattern *to, target_rewrite_list *list)
{
    target_rewrite rewrite = { .record = record,
                               .from = from->instr,
                               .to = to->instr,
                               .condition = target_condition_of(model, record) };
    if (!rewrite.condition)
        return false;
    rewrite.condition = target_both_conditions(model, rewrite.condition, to->instr->condition);
    if (!find_results(model->memory, from, to, &rewrite.results))
        return report_record_error(model->report, record, "'%s' needs an operand that '%s' lacks",
                                   to->instr->name, from->instr->name);
    add_tests(model->memory, &rewrite, from, to);
    ARRAY_PUSH(model->memory, list, rewrite);
    return keeps_targets(model, &rewrite);
}

static bool read_side(target_model *model, const td_record *record, const char *field, size_t mode,
                      instr_pattern *pattern)
{
    pattern_source source = { .record = record,
                              .dag = value_if(td_record_get(record, field), TD_VALUE_DAG),
                              .subject = "the pattern",
                              .mode = mode,
                              .may_give_ties = true };
    if (source.dag)
        return read_instr_pattern(model, &source, pattern);
    report_record_error(model->report, record, "the pattern has no %s", field);
    return false;
}

/* One that holds a RegisterByHwMode becomes a pair of rewrites for each mode. */
static bool read_compression(target_model *model, const td_record *record, target_rewrites *all)
{
    budget_focus(record);
    for (size_t mode = 0; mode < model->features.mode_count; mode++) {
        instr_pattern full, compressed;
        if (!read_side(model, record, "Input", mode, &full) ||
            !read_side(model, record, "Output", mode, &compressed))
            return false;
        bool expands = !int_or(td_record_get(record, "isCompressOnly"), 0);
        if (!full.lacks_mode && !compressed.lacks_mode &&
            (!add_rewrite(model, record, &full, &compressed, &all->compressions) ||
             (expands && !add_rewrite(model, record, &compressed, &full, &all->expansions))))
            return false;
        if (!full.varies_by_mode && !compressed.varies_by_mode)
            break;
    }
    return true;
}

static int compare_rewrites(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_rewrite *a = left, *b = right;
    return COMPARE_NUMBERS(a->from->opcode, b->from->opcode);
}

static bool read_rewrites(target_model *model)
{
    target_rewrites *all = model->rewrites = POOL_NEW(model->memory, target_rewrites);
    if (!model->machine->compresses)
        return true;
    record_list defs = rule_defs(model, "CompressPat");
    bool is_sound = true;
    for (size_t i = 0; i < defs.count; i++)
        is_sound &= read_compression(model, defs.items[i], all);
    ARRAY_SORT(&all->expansions, compare_rewrites, NULL);
    ARRAY_SORT(&all->compressions, compare_rewrites, NULL);
    return is_sound;
}

const target_rewrites *target_rewrites_of(target_model *model)
{
    return read_part(model, &model->rewrites_state, read_rewrites) ? model->rewrites : NULL;
}
