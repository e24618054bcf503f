#include "backends/target/set_evaluator.h"

/* Scratch memory beyond this is freed before the next outermost expression. */
enum { SCRATCH_KEPT = 1024 * 1024 };

/* One use of an operator. */
typedef struct operation {
    set_evaluator *sets;
    const td_record *owner;
    const td_value *dag;
    size_t count; /* of its arguments */
    element_set *result;
} operation;

/* ---- Lists of elements ---- */

/* Of the elements from `begin` to before `end`, those that there are. */
static element_set range_of(element_set set, size_t begin, size_t end)
{
    end = end < set.count ? end : set.count;
    return begin < end ? (element_set){ set.items + begin, end - begin } : (element_set){ 0 };
}

static void append_set(pool *memory, index_list *list, element_set set)
{
    budget_spend(1 + set.count);
    ARRAY_RESERVE(memory, list, list->count + set.count);
    for (size_t i = 0; i < set.count; i++)
        list->items[list->count++] = set.items[i];
}

static bool is_marked(const set_evaluator *sets, size_t element)
{
    return element < sets->marks.capacity && sets->marks.items[element] == sets->round;
}

static void mark(set_evaluator *sets, size_t element)
{
    ARRAY_RESERVE(sets->model->memory, &sets->marks, element + 1);
    sets->marks.items[element] = sets->round;
}

/* Drops the list's repeats, and leaves just its elements marked. */
static element_set set_of_list(set_evaluator *sets, index_list *list)
{
    size_t kept = 0;
    sets->round++;
    for (size_t i = 0; i < list->count; i++) {
        if (!is_marked(sets, list->items[i]))
            list->items[kept++] = list->items[i];
        mark(sets, list->items[i]);
    }
    return (element_set){ list->items, kept };
}

/* ---- Operators ---- */

static bool refuse(const operation *op, const char *problem)
{
    target_model *model = op->sets->model;
    return report_record_error(model->report, op->owner, "'%s' %s: %s", operator_name(op->dag),
                               problem, shown_value(model, op->dag));
}

static bool evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                     element_set *elements);

static bool set_argument(const operation *op, size_t index, element_set *set)
{
    return evaluate(op->sets, op->owner, td_value_item(op->dag, index), set);
}

/* The union of a dag's arguments or a list's elements from `first` on, which it leaves marked. */
static bool unite(const operation *op, size_t first, element_set *elements)
{
    index_list all = { 0 };
    for (size_t i = first; i < op->count; i++) {
        element_set each;
        if (!set_argument(op, i, &each))
            return false;
        append_set(&op->sets->scratch, &all, each);
    }
    *elements = set_of_list(op->sets, &all);
    return true;
}

static bool int_argument(const operation *op, size_t index, int64_t *number)
{
    return td_value_int(value_if(td_value_item(op->dag, index), TD_VALUE_INT), number);
}

static bool set_and_number(const operation *op, int64_t least, element_set *set, int64_t *number)
{
    if (op->count != 2 || !int_argument(op, 1, number))
        return refuse(op, "takes a set and an integer");
    if (*number < least)
        return refuse(op, least ? "needs a positive number" : "cannot take a negative number");
    return set_argument(op, 0, set);
}

static bool apply_add(const operation *op)
{
    return op->count == 1 ? set_argument(op, 0, op->result) : unite(op, 0, op->result);
}

/* The elements of the first argument that are, or are not, in the others. */
static bool filter(const operation *op, bool is_in_others)
{
    element_set first, others;
    if (!set_argument(op, 0, &first) || !unite(op, 1, &others))
        return false;
    index_list kept = { 0 };
    budget_spend(first.count);
    for (size_t i = 0; i < first.count; i++)
        if (is_marked(op->sets, first.items[i]) == is_in_others)
            ARRAY_PUSH(&op->sets->scratch, &kept, first.items[i]);
    *op->result = (element_set){ kept.items, kept.count };
    return true;
}

static bool apply_sub(const operation *op)
{
    return op->count >= 2 ? filter(op, false) : refuse(op, "takes two sets or more");
}

static bool apply_and(const operation *op)
{
    return op->count == 2 ? filter(op, true) : refuse(op, "takes two sets");
}

static bool cut(const operation *op, bool keeps_head)
{
    element_set set = { 0 };
    int64_t number = 0;
    if (!set_and_number(op, 0, &set, &number))
        return false;
    size_t at = (uint64_t)number < set.count ? (size_t)number : set.count;
    *op->result = keeps_head ? range_of(set, 0, at) : range_of(set, at, set.count);
    return true;
}

static bool apply_shl(const operation *op)
{
    return cut(op, false);
}

static bool apply_trunc(const operation *op)
{
    return cut(op, true);
}

static bool rotate(const operation *op, int64_t direction)
{
    element_set set = { 0 };
    int64_t number = 0;
    if (!set_and_number(op, INT64_MIN, &set, &number))
        return false;
    index_list rotated = { 0 };
    if (set.count) {
        int64_t count = (int64_t)set.count;
        size_t first = (size_t)((number % count * direction + count) % count);
        append_set(&op->sets->scratch, &rotated, range_of(set, first, set.count));
        append_set(&op->sets->scratch, &rotated, range_of(set, 0, first));
    }
    *op->result = (element_set){ rotated.items, rotated.count };
    return true;
}

static bool apply_rotl(const operation *op)
{
    return rotate(op, 1);
}

static bool apply_rotr(const operation *op)
{
    return rotate(op, -1);
}

static bool apply_decimate(const operation *op)
{
    element_set set = { 0 };
    int64_t step = 1;
    if (!set_and_number(op, 1, &set, &step))
        return false;
    index_list kept = { 0 };
    for (uint64_t i = 0; i < set.count; i += (uint64_t)step)
        append_set(&op->sets->scratch, &kept, range_of(set, i, i + 1));
    *op->result = (element_set){ kept.items, kept.count };
    return true;
}

static bool apply_interleave(const operation *op)
{
    element_set *sets = POOL_ARRAY(&op->sets->scratch, element_set, op->count);
    size_t longest = 0;
    for (size_t i = 0; i < op->count; i++) {
        if (!set_argument(op, i, &sets[i]))
            return false;
        if (sets[i].count > longest)
            longest = sets[i].count;
    }
    index_list all = { 0 };
    for (size_t rank = 0; rank < longest; rank++)
        for (size_t i = 0; i < op->count; i++)
            append_set(&op->sets->scratch, &all, range_of(sets[i], rank, rank + 1));
    *op->result = set_of_list(op->sets, &all);
    return true;
}

/* Appends a number as a printf conversion, which starts after its `%`, would. Returns the text
 * after the conversion, or NULL if it is not one for an integer. */
static const char *convert_number(buffer *name, const char *conversion, unsigned number)
{
    enum { MAX_WIDTH = 1000 };
    bool pads_with_zeros = *conversion == '0' || *conversion == '.';
    int width = 0;
    for (conversion += *conversion == '.'; *conversion >= '0' && *conversion <= '9'; conversion++)
        if ((width = width * 10 + *conversion - '0') > MAX_WIDTH)
            return NULL;

    int digits = pads_with_zeros && width ? width : 1;
    if (*conversion == 'u' || *conversion == 'd' || *conversion == 'i')
        buffer_printf(name, "%*.*u", width, digits, number);
    else if (*conversion == 'x')
        buffer_printf(name, "%*.*x", width, digits, number);
    else if (*conversion == 'X')
        buffer_printf(name, "%*.*X", width, digits, number);
    else if (*conversion == 'o')
        buffer_printf(name, "%*.*o", width, digits, number);
    else
        return NULL;
    return conversion + 1;
}

/* NULL if the format is not valid. */
static const char *format_name(pool *memory, const char *format, unsigned number, bool *varies)
{
    buffer name = { 0 };
    *varies = false;
    while (format && *format) {
        if (format[0] != '%' || format[1] == '%') {
            buffer_char(&name, *format);
            format += *format == '%' ? 2 : 1;
        } else {
            format = *varies ? NULL : convert_number(&name, format + 1, number);
            *varies = true;
        }
    }
    const char *text = buffer_finish(&name, memory);
    return format ? text : NULL;
}

static bool apply_sequence(const operation *op)
{
    enum { LIMIT = 1 << 30 };
    target_model *model = op->sets->model;
    const td_value *format = value_if(td_value_item(op->dag, 0), TD_VALUE_STRING);
    int64_t from, to, step = 1;
    if (!format || op->count > 4 || !int_argument(op, 1, &from) || !int_argument(op, 2, &to) ||
        (op->count == 4 && !int_argument(op, 3, &step)))
        return refuse(op, "takes a format, two integers and perhaps a step");
    if (from < 0 || from >= LIMIT || to < 0 || to >= LIMIT || !step || step <= -LIMIT ||
        step >= LIMIT)
        return refuse(op, "has a number out of range");

    index_list all = { 0 };
    bool varies = true;
    step *= from <= to ? 1 : -1;
    for (int64_t i = from; varies && (step > 0 ? i <= to : i >= to); i += step) {
        const char *name = format_name(&op->sets->scratch, td_value_string(format), i, &varies);
        if (!name)
            return refuse(op, "needs a format with one integer conversion, such as %u");
        const td_record *record = td_find_def(model->td, name);
        if (!record)
            return refuse(op, pool_printf(model->memory, "names '%s', which is no def", name));
        element_set each;
        if (!set_expand(op->sets, record, &each))
            return false;
        append_set(&op->sets->scratch, &all, each);
    }
    *op->result = set_of_list(op->sets, &all);
    return true;
}

static const struct {
    const char *name;
    bool (*apply)(const operation *);
} operators[] = {
    { "add", apply_add },           { "sub", apply_sub },
    { "and", apply_and },           { "shl", apply_shl },
    { "trunc", apply_trunc },       { "rotl", apply_rotl },
    { "rotr", apply_rotr },         { "decimate", apply_decimate },
    { "sequence", apply_sequence }, { "interleave", apply_interleave },
};

/* ---- Expressions ---- */

static bool apply(const operation *op)
{
    if (value_if(op->dag, TD_VALUE_LIST))
        return apply_add(op);
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (strcmp(operators[i].name, operator_name(op->dag)) == 0)
            return operators[i].apply(op);
    return refuse(op, "is not a set operator");
}

/* An expression may use one part many times over, so each is evaluated once. */
static bool evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                     element_set *elements)
{
    target_model *model = sets->model;
    *elements = (element_set){ 0 };
    if (td_value_def(expression))
        return set_expand(sets, td_value_def(expression), elements);
    if (!value_if(expression, TD_VALUE_DAG) && !value_if(expression, TD_VALUE_LIST))
        return report_record_error(model->report, owner, "%s is neither a def nor a set",
                                   shown_value(model, expression));
    if (sets->depth == TARGET_MAX_DEPTH)
        return report_record_error(model->report, owner, "sets nest more than %d deep",
                                   TARGET_MAX_DEPTH);

    budget_focus(owner);
    size_t number = MEMO_FIND(&sets->expressions, &expression, sizeof(const td_value *));
    if (number != KEY_ABSENT) {
        *elements = sets->expressions.items[number];
        return true;
    }
    sets->depth++;
    bool ok = apply(&(operation){ sets, owner, expression, td_value_count(expression), elements });
    sets->depth--;
    if (!ok)
        return false;
    /* A set that holds itself has met the expression again in the meantime. */
    if (key_index_add(&sets->scratch, &sets->expressions.keys, &expression,
                      sizeof(const td_value *)) == sets->expressions.count)
        ARRAY_PUSH(&sets->scratch, &sets->expressions, *elements);
    return true;
}

void set_evaluator_free(set_evaluator *sets)
{
    pool_free(&sets->scratch);
    memset(&sets->expressions, 0, sizeof sets->expressions);
}

bool set_evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                  index_list *elements)
{
    if (sets->depth == 0 && sets->scratch.size > SCRATCH_KEPT)
        set_evaluator_free(sets);
    element_set found;
    bool ok = evaluate(sets, owner, expression, &found);
    append_set(sets->model->memory, elements, found);
    return ok;
}

bool set_expand(set_evaluator *sets, const td_record *record, element_set *elements)
{
    pool *memory = sets->model->memory;
    size_t number = key_index_add(memory, &sets->records.keys, &record, sizeof(const td_record *));
    if (number == sets->records.count) {
        index_list found = { 0 };
        ARRAY_PUSH(memory, &sets->records, (set_result){ 0 });
        bool ok = sets->expand(sets, record, &found);
        sets->records.items[number] = (set_result){ { found.items, found.count }, !ok };
    }
    *elements = sets->records.items[number].elements;
    return !sets->records.items[number].failed;
}
