#include "backends/target/set_evaluator.h"

struct expansion {
    index_list elements;
    bool failed;
};

/* One use of an operator. */
typedef struct operation {
    set_evaluator *sets;
    const td_record *owner;
    const td_value *dag;
    size_t count; /* of its arguments */
    index_list *result;
} operation;

/* ---- Lists of elements ---- */

static void append_range(set_evaluator *sets, index_list *list, const index_list *from,
                         size_t begin, size_t end)
{
    for (size_t i = begin; i < end && i < from->count; i++)
        ARRAY_PUSH(sets->model->memory, list, from->items[i]);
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

static void drop_repeats(set_evaluator *sets, index_list *list)
{
    size_t kept = 0;
    sets->round++;
    for (size_t i = 0; i < list->count; i++) {
        if (!is_marked(sets, list->items[i]))
            list->items[kept++] = list->items[i];
        mark(sets, list->items[i]);
    }
    list->count = kept;
}

/* ---- Operators ---- */

static bool refuse(const operation *op, const char *problem)
{
    target_model *model = op->sets->model;
    return report_record_error(model->report, op->owner, "'%s' %s: %s", operator_name(op->dag),
                               problem, shown_value(model, op->dag));
}

static bool evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                     index_list *elements);

/* The union of a range of a dag's arguments or of a list's elements. */
static bool unite(const operation *op, size_t begin, size_t end, index_list *elements)
{
    for (size_t i = begin; i < end; i++)
        if (!evaluate(op->sets, op->owner, td_value_item(op->dag, i), elements))
            return false;
    drop_repeats(op->sets, elements);
    return true;
}

static bool int_argument(const operation *op, size_t index, int64_t *number)
{
    return td_value_int(value_if(td_value_item(op->dag, index), TD_VALUE_INT), number);
}

static bool set_and_number(const operation *op, int64_t least, index_list *set, int64_t *number)
{
    if (op->count != 2 || !int_argument(op, 1, number))
        return refuse(op, "takes a set and an integer");
    if (*number < least)
        return refuse(op, least ? "needs a positive number" : "cannot take a negative number");
    return unite(op, 0, 1, set);
}

static bool apply_add(const operation *op)
{
    return unite(op, 0, op->count, op->result);
}

/* The elements of the first argument that are, or are not, in the others. */
static bool filter(const operation *op, bool is_in_others)
{
    index_list first = { 0 }, others = { 0 };
    if (!unite(op, 0, 1, &first) || !unite(op, 1, op->count, &others))
        return false;
    for (size_t i = 0; i < first.count; i++) /* unite() left the others marked */
        if (is_marked(op->sets, first.items[i]) == is_in_others)
            append_range(op->sets, op->result, &first, i, i + 1);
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
    index_list set = { 0 };
    int64_t number = 0;
    if (!set_and_number(op, 0, &set, &number))
        return false;
    size_t at = (uint64_t)number < set.count ? (size_t)number : set.count;
    append_range(op->sets, op->result, &set, keeps_head ? 0 : at, keeps_head ? at : set.count);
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
    index_list set = { 0 };
    int64_t number = 0;
    if (!set_and_number(op, INT64_MIN, &set, &number))
        return false;
    if (set.count) {
        int64_t count = (int64_t)set.count;
        size_t first = (size_t)((number % count * direction + count) % count);
        append_range(op->sets, op->result, &set, first, set.count);
        append_range(op->sets, op->result, &set, 0, first);
    }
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
    index_list set = { 0 };
    int64_t step = 1;
    if (!set_and_number(op, 1, &set, &step))
        return false;
    for (uint64_t i = 0; i < set.count; i += (uint64_t)step)
        append_range(op->sets, op->result, &set, i, i + 1);
    return true;
}

static bool apply_interleave(const operation *op)
{
    index_list *sets = POOL_ARRAY(op->sets->model->memory, index_list, op->count);
    size_t longest = 0;
    for (size_t i = 0; i < op->count; i++) {
        if (!unite(op, i, i + 1, &sets[i]))
            return false;
        if (sets[i].count > longest)
            longest = sets[i].count;
    }
    for (size_t rank = 0; rank < longest; rank++)
        for (size_t i = 0; i < op->count; i++)
            append_range(op->sets, op->result, &sets[i], rank, rank + 1);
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

    bool varies = true;
    step *= from <= to ? 1 : -1;
    for (int64_t i = from; varies && (step > 0 ? i <= to : i >= to); i += step) {
        const char *name = format_name(model->memory, td_value_string(format), i, &varies);
        if (!name)
            return refuse(op, "needs a format with one integer conversion, such as %u");
        const td_record *record = td_find_def(model->td, name);
        if (!record)
            return refuse(op, pool_printf(model->memory, "names '%s', which is no def", name));
        if (!set_expand(op->sets, record, op->result))
            return false;
    }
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

/* May leave repeats. */
static bool evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                     index_list *elements)
{
    target_model *model = sets->model;
    if (td_value_def(expression))
        return set_expand(sets, td_value_def(expression), elements);
    if (!value_if(expression, TD_VALUE_DAG) && !value_if(expression, TD_VALUE_LIST))
        return report_record_error(model->report, owner, "%s is neither a def nor a set",
                                   shown_value(model, expression));
    if (sets->depth == TARGET_MAX_DEPTH)
        return report_record_error(model->report, owner, "sets nest more than %d deep",
                                   TARGET_MAX_DEPTH);

    sets->depth++;
    bool ok = apply(&(operation){ sets, owner, expression, td_value_count(expression), elements });
    sets->depth--;
    return ok;
}

bool set_evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                  index_list *elements)
{
    bool ok = evaluate(sets, owner, expression, elements);
    drop_repeats(sets, elements);
    return ok;
}

bool set_expand(set_evaluator *sets, const td_record *record, index_list *elements)
{
    pool *memory = sets->model->memory;
    size_t number = key_index_add(memory, &sets->records, &record, sizeof(const td_record *));
    if (number == sets->expansions.count) {
        struct expansion found = { 0 };
        ARRAY_PUSH(memory, &sets->expansions, found);
        found.failed = !sets->expand(sets, record, &found.elements);
        sets->expansions.items[number] = found;
    }
    const struct expansion *known = &sets->expansions.items[number];
    append_range(sets, elements, &known->elements, 0, SIZE_MAX);
    return !known->failed;
}
