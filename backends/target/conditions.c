/* Turns AssemblerPredicates, which nest all_of, any_of and not, into clauses of feature tests. */
#include "backends/target/model.h"

/* any_of multiplies the clauses of its arguments, so their size needs a bound. */
enum { MAX_TESTS = 4096 };

typedef ARRAY(target_feature_test) test_list;

typedef struct predicate_reader {
    target_model *model;
    const td_record *predicate;
    size_t depth;
} predicate_reader;

static size_t clause_end(const test_list *tests, size_t begin)
{
    while (tests->items[begin].or_next)
        begin++;
    return begin + 1;
}

static void append_tests(pool *memory, test_list *to, const test_list *from, size_t begin,
                         size_t end)
{
    for (size_t i = begin; i < end; i++)
        ARRAY_PUSH(memory, to, from->items[i]);
}

/* Holds if either does: each clause of one is joined with each clause of the other. */
static test_list either(pool *memory, const test_list *left, const test_list *right)
{
    test_list joined = { 0 };
    for (size_t i = 0; i < left->count; i = clause_end(left, i)) {
        for (size_t j = 0; j < right->count && joined.count <= MAX_TESTS;
             j = clause_end(right, j)) {
            append_tests(memory, &joined, left, i, clause_end(left, i));
            joined.items[joined.count - 1].or_next = true;
            append_tests(memory, &joined, right, j, clause_end(right, j));
        }
    }
    return joined;
}

static bool refuse(const predicate_reader *reader, const td_value *expression, const char *problem)
{
    return report_record_error(reader->model->report, reader->predicate,
                               "%s in an assembler predicate %s",
                               shown_value(reader->model, expression), problem);
}

static bool read_tests(predicate_reader reader, const td_value *expression, bool wanted,
                       test_list *tests);

static bool read_combination(predicate_reader reader, const td_value *dag, bool wanted,
                             bool needs_all, test_list *tests)
{
    pool *memory = reader.model->memory;
    for (size_t i = 0; i < td_value_count(dag); i++) {
        test_list argument = { 0 };
        if (!read_tests(reader, td_value_item(dag, i), wanted, &argument))
            return false;
        if (needs_all || i == 0)
            append_tests(memory, tests, &argument, 0, argument.count);
        else
            *tests = either(memory, tests, &argument);
        if (tests->count > MAX_TESTS)
            return refuse(&reader, dag, "is too complex");
    }
    return true;
}

/* Fills an empty list with tests that hold when the expression's truth is `wanted`. */
static bool read_tests(predicate_reader reader, const td_value *expression, bool wanted,
                       test_list *tests)
{
    budget_focus(reader.predicate);
    const target_feature *feature = find_feature(reader.model, td_value_def(expression));
    if (feature) {
        ARRAY_PUSH(reader.model->memory, tests, (target_feature_test){ feature, wanted, false });
        return true;
    }
    if (++reader.depth > TARGET_MAX_DEPTH)
        return refuse(&reader, expression, "nests too deep");

    const char *name = operator_name(expression);
    size_t count = td_value_count(expression);
    if (strcmp(name, "not") == 0 && count == 1)
        return read_tests(reader, td_value_item(expression, 0), !wanted, tests);
    if (strcmp(name, "all_of") == 0 && count)
        return read_combination(reader, expression, wanted, wanted, tests);
    if (strcmp(name, "any_of") == 0 && count)
        return read_combination(reader, expression, wanted, !wanted, tests);
    return refuse(&reader, expression,
                  "is not a SubtargetFeature, nor all_of, any_of or not with their arguments");
}

static const target_condition *intern_condition(target_model *model, const test_list *tests)
{
    size_t *key = POOL_ARRAY(model->memory, size_t, tests->count);
    for (size_t i = 0; i < tests->count; i++) {
        const target_feature_test *test = &tests->items[i];
        key[i] = test->feature->number << 2 | (size_t)test->present << 1 | test->or_next;
    }
    size_t number = MEMO_FIND(&model->conditions, key, tests->count * sizeof *key);
    if (number != KEY_ABSENT)
        return model->conditions.items[number];

    target_condition *condition = POOL_NEW(model->memory, target_condition);
    *condition = (target_condition){ model->conditions.count, tests->items, tests->count };
    MEMO_ADD(model->memory, &model->conditions, key, tests->count * sizeof *key, condition);
    return condition;
}

const target_condition *target_no_condition(target_model *model)
{
    return model->conditions.count ? model->conditions.items[0]
                                   : intern_condition(model, &(test_list){ 0 });
}

const target_condition *target_both_conditions(target_model *model, const target_condition *first,
                                               const target_condition *second)
{
    if (!first->count || !second->count || first == second)
        return first->count ? first : second;
    test_list all = { 0 };
    for (size_t i = 0; i < first->count + second->count; i++)
        ARRAY_PUSH(model->memory, &all,
                   i < first->count ? first->tests[i] : second->tests[i - first->count]);
    return intern_condition(model, &all);
}

static const target_condition *read_condition(target_model *model, const td_value *predicates)
{
    test_list all = { 0 };
    target_no_condition(model);
    for (size_t i = 0; i < list_count(predicates); i++) {
        const td_record *predicate = list_def(predicates, i);
        if (!predicate || !int_or(td_record_get(predicate, "AssemblerMatcherPredicate"), 0))
            continue;
        const td_value *dag = value_if(td_record_get(predicate, "AssemblerCondDag"), TD_VALUE_DAG);
        test_list tests = { 0 };
        if (dag && !read_tests((predicate_reader){ model, predicate, 0 }, dag, true, &tests))
            return NULL;
        append_tests(model->memory, &all, &tests, 0, tests.count);
    }
    return intern_condition(model, &all);
}

const target_condition *target_condition_of_list(target_model *model, const td_value *predicates)
{
    if (!target_features_of(model))
        return NULL;

    size_t number = MEMO_FIND(&model->conditions_by_list, &predicates, sizeof(const td_value *));
    if (number != KEY_ABSENT)
        return model->conditions_by_list.items[number];

    const target_condition *condition = read_condition(model, predicates);
    MEMO_ADD(model->memory, &model->conditions_by_list, &predicates, sizeof(const td_value *),
             condition);
    return condition;
}

const target_condition *target_condition_of(target_model *model, const td_record *record)
{
    return target_condition_of_list(model, td_record_get(record, "Predicates"));
}

/* ---- Hardware modes ---- */

/* Reads "+a,-b", as a HwMode gives its features before LLVM 22. */
static const target_condition *condition_of_text(target_model *model, const char *text)
{
    test_list tests = { 0 };
    for (size_t length; *text; text += length + (text[length] == ',')) {
        length = strcspn(text, ",");
        const target_feature *found = NULL;
        budget_spend(model->features.count);
        for (size_t i = 0; length && i < model->features.count; i++) {
            const char *name = model->features.items[i].name;
            if (strncmp(name, text + 1, length - 1) == 0 && !name[length - 1])
                found = &model->features.items[i];
        }
        if (!found || !strchr("+-", *text))
            return NULL;
        ARRAY_PUSH(model->memory, &tests, (target_feature_test){ found, *text == '+', false });
    }
    target_no_condition(model);
    return intern_condition(model, &tests);
}

const target_condition *condition_of_mode(target_model *model, const td_record *mode)
{
    const char *features = text_or_empty(td_record_get(mode, "Features"));
    if (*features)
        return condition_of_text(model, features);
    const td_value *predicates = td_record_get(mode, "Predicates");
    for (size_t i = 0; i < list_count(predicates); i++) {
        const td_record *predicate = list_def(predicates, i);
        if (!predicate || !int_or(td_record_get(predicate, "AssemblerMatcherPredicate"), 0))
            return NULL;
    }
    return list_count(predicates) ? target_condition_of_list(model, predicates) : NULL;
}
